"""Sound, animation, full screen and tips."""

from labyrinth.window.settings import SPEEDS
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.screen import Screen
from labyrinth.window.ui.widgets import ROW, Button, button, labelled, sheet, stepper, switch


class SettingsScreen(Screen):
    overlay = True

    def paint(self, canvas: Canvas) -> None:
        settings = self.shell.settings
        footer, room = sheet(canvas, 460, 310, "Settings").cut_bottom(ROW, 16)
        volume, speed, screen, tips = room.grid(1, 4, 12)
        level, pace = settings["volume"], settings["animation"]
        shown = f"{level}0%" if level else "Off"
        stepper(
            canvas,
            "volume",
            labelled(canvas, volume, "Volume"),
            range(11),
            level,
            self._set_volume,
            shown,
            "How loud the sounds are.",
        )
        stepper(
            canvas,
            "animation",
            labelled(canvas, speed, "Animation"),
            list(SPEEDS),
            pace,
            lambda value: settings.change(animation=value),
            pace.capitalize(),
            "How quickly tiles and pawns move.",
        )
        full, guided = settings["fullscreen"], settings["guided"]
        switch(
            canvas,
            "fullscreen",
            screen,
            "Full screen",
            full,
            lambda: settings.change(fullscreen=not full),
            "F11 does this too.",
        )
        switch(
            canvas,
            "tips",
            tips,
            "Tips for a first game",
            not guided,
            lambda: settings.change(guided=not guided),
            "Three short prompts.",
        )
        button(
            canvas,
            footer.cut_right(120)[0],
            Button("Close", self.close, "Settings are kept as you change them.", True),
        )

    def _set_volume(self, level: int) -> None:
        self.shell.settings.change(volume=level)
        self.shell.sound("find")
