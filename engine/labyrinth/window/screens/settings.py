"""Language, sound, animation, text size, full screen, tips and reactions."""

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.language.languages import known_languages, own_name
from labyrinth.sentences import say
from labyrinth.settings import SPEEDS, TEXT_SIZES
from labyrinth.window.ui.screen import Screen
from labyrinth.window.ui.widgets import ROW, close_button, labelled, sheet, stepper, switch

_SPEED_NAMES = {
    "none": say("None"),
    "fast": say("Fast"),
    "normal": say("Normal"),
    "slow": say("Slow"),
}
_SIZE_NAMES = {"normal": say("Normal"), "large": say("Large"), "largest": say("Largest")}


class SettingsScreen(Screen):
    overlay = True

    def paint(self, canvas: Canvas) -> None:
        settings = self.shell.settings
        footer, room = sheet(canvas, 520, 454, say("Settings")).cut_bottom(ROW, 16)
        language, volume, speed, text, screen, tips, reactions = room.grid(1, 7, 12)
        self._paint_language(canvas, language)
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
            say("How quickly things move. None also leaves out the confetti."),
        )
        stepper(
            canvas,
            "text-size",
            labelled(canvas, text, say("Text size")),
            list(TEXT_SIZES),
            settings["text_size"],
            lambda value: settings.change(text_size=value),
            _SIZE_NAMES[settings["text_size"]],
            say("Text grows as far as the window has room for it."),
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
        shown = settings["reactions"]
        switch(
            canvas,
            "reactions",
            reactions,
            say("Reactions"),
            shown,
            lambda: settings.change(reactions=not shown),
            say("The small pictures that players on several screens send each other."),
        )
        close_button(canvas, footer, self.close, say("Settings are kept as you change them."))

    def _paint_language(self, canvas: Canvas, row: Rect) -> None:
        choices = ["", *known_languages()]
        chosen = self.shell.language if self.shell.language in choices else ""
        icon, row = row.cut_left(22, 6)  # so that it can be found in a language one cannot read
        canvas.picture("🌐", icon.centre, 24)
        stepper(
            canvas,
            "language",
            labelled(canvas, row, say("Language")),
            choices,
            chosen,
            self.shell.choose_language,
            own_name(chosen) if chosen else say("Automatic"),
            say("Automatic follows this computer's language."),
        )

    def _set_volume(self, level: int) -> None:
        self.shell.settings.change(volume=level)
        self.shell.sound("find")
