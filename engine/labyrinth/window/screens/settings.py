"""The settings, and the ways to People and to the player's files."""

from collections.abc import Sequence
from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.errors import writing_to
from labyrinth.files import user_folder
from labyrinth.language.languages import known_languages, own_name
from labyrinth.sentences import say
from labyrinth.settings import SPEEDS, TEXT_SIZES
from labyrinth.window.screens.people_screen import people_button
from labyrinth.window.ui.screen import Screen
from labyrinth.window.ui.widgets import (
    ROW,
    Button,
    button,
    close_button,
    labelled,
    sheet,
    stepper,
    switch,
)

_SPEED_NAMES = {
    "none": say("None"),
    "fast": say("Fast"),
    "normal": say("Normal"),
    "slow": say("Slow"),
}
_SIZE_NAMES = {"normal": say("Normal"), "large": say("Large"), "largest": say("Largest")}
_AMOUNTS: dict[str, tuple[Sequence[object], str]] = {  # the values, and the tip
    "volume": (range(11), say("How loud the sounds are.")),
    "animation": (list(SPEEDS), say("How quickly things move. None also leaves out the confetti.")),
    "text_size": (list(TEXT_SIZES), say("Text grows as far as the window has room for it.")),
}
_SWITCHES = {  # the label, the tip, and the value at which it is on
    "fullscreen": (say("Full screen"), say("F11 does this too."), True),
    "guided": (say("Tips for a first game"), say("Three short prompts."), False),
    "reactions": (
        say("Reactions"),
        say("The small pictures that players on several screens send each other."),
        True,
    ),
}


def _open_files() -> None:
    from labyrinth.window import desktop  # only now, so that the menu opens sooner

    with writing_to(folder := user_folder()):
        folder.mkdir(parents=True, exist_ok=True)
    desktop.open_folder(folder)


class SettingsScreen(Screen):
    overlay = True

    def paint(self, canvas: Canvas) -> None:
        settings, amount = self.shell.settings, partial(self._paint_amount, canvas)
        footer, room = sheet(canvas, 520, 454, say("Settings")).cut_bottom(ROW, 16)
        language, volume, speed, text, *switches = room.grid(1, 7, 12)
        self._paint_language(canvas, language)
        level, pace, size = (settings[name] for name in _AMOUNTS)
        percent = say("{percent}%", percent=10 * level)
        amount("volume", labelled(canvas, volume, say("Volume")), percent if level else say("Off"))
        amount("animation", labelled(canvas, speed, say("Animation")), _SPEED_NAMES[pace])
        amount("text_size", labelled(canvas, text, say("Text size")), _SIZE_NAMES[size])
        for row, (name, (label, tip, on)) in zip(switches, _SWITCHES.items(), strict=True):
            flip = partial(self._change, name, not settings[name])
            switch(canvas, name, row, label, settings[name] == on, flip, tip)
        people, rest = footer.cut_left(150, 10)
        button(canvas, people, people_button(self.shell))
        tip = say("Open the folder of your saved games, themes, plugins and languages.")
        files = Button("files", say("Your files"), _open_files, tip, sign="folder")
        button(canvas, rest.cut_left(170)[0], files)
        close_button(canvas, footer, self.close, say("Settings are kept as you change them."))

    def _paint_amount(self, canvas: Canvas, name: str, box: Rect, shown: str) -> None:
        (values, tip), change = _AMOUNTS[name], partial(self._change, name)
        stepper(canvas, name, box, values, self.shell.settings[name], change, shown, tip)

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

    def _change(self, name: str, value: object) -> None:
        self.shell.settings.change(**{name: value})
        if name == "volume":
            self.shell.sound("find")
