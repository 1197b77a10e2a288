"""Sound, animation, full screen and tips."""

from labyrinth.sentences import say
from labyrinth.settings import SPEEDS
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.screen import Screen
from labyrinth.window.ui.widgets import ROW, close_button, labelled, sheet, stepper, switch

_SPEED_NAMES = {
    "none": say("None"),
    "fast": say("Fast"),
    "normal": say("Normal"),
    "slow": say("Slow"),
}


class SettingsScreen(Screen):
    overlay = True

    def paint(self, canvas: Canvas) -> None:
        settings = self.shell.settings
        footer, room = sheet(canvas, 460, 310, say("Settings")).cut_bottom(ROW, 16)
        volume, speed, screen, tips = room.grid(1, 4, 12)
        level, pace = settings["volume"], settings["animation"]
        stepper(
            canvas,
            "volume",
            labelled(canvas, volume, say("Volume")),
            range(11),
            level,
            self._set_volume,
            say("{percent}%", percent=10 * level) if level else say("Off"),
            say("How loud the sounds are."),
        )
        stepper(
            canvas,
            "animation",
            labelled(canvas, speed, say("Animation")),
            list(SPEEDS),
            pace,
            lambda value: settings.change(animation=value),
            _SPEED_NAMES[pace],
            say("How quickly tiles and pawns move."),
        )
        full, guided = settings["fullscreen"], settings["guided"]
        switch(
            canvas,
            "fullscreen",
            screen,
            say("Full screen"),
            full,
            lambda: settings.change(fullscreen=not full),
            say("F11 does this too."),
        )
        switch(
            canvas,
            "tips",
            tips,
            say("Tips for a first game"),
            not guided,
            lambda: settings.change(guided=not guided),
            say("Three short prompts."),
        )
        close_button(canvas, footer, self.close, say("Settings are kept as you change them."))

    def _set_volume(self, level: int) -> None:
        self.shell.settings.change(volume=level)
        self.shell.sound("find")
