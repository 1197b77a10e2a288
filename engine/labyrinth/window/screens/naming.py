"""Asking for a person's name, and asking before anyone is merged or removed."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, runtime_checkable

from labyrinth.canvas.canvas import Canvas
from labyrinth.sentences import say
from labyrinth.window.screens.people import Person, people
from labyrinth.window.screens.renaming import remove, rename
from labyrinth.window.ui.dialog import Dialog
from labyrinth.window.ui.screen import Services
from labyrinth.window.ui.text_box import Form, TextBox
from labyrinth.window.ui.widgets import ROW, Button, button_row, sheet

_LONGEST = 40


@runtime_checkable
class SeatsPeople(Protocol):
    """A screen that holds names of its own."""

    def person_renamed(self, old: str, new: str) -> None:
        """`new` is empty if they were removed."""


class NameForm(Form):
    def __init__(
        self, shell: Services, title: str, name: str, save: Callable[[str], object]
    ) -> None:
        self._title, self._name, self._save = title, TextBox(shell, name, _LONGEST), save
        super().__init__(shell, name=self._name)

    def paint(self, canvas: Canvas) -> None:
        footer, room = sheet(canvas, 480, 170, self._title).cut_bottom(ROW, 14)
        self._name.paint(canvas, "name", room.cut_top(ROW + 4)[0], say("Name"), say("Name"))
        save = self.confirm if self._name.text.strip() else None
        buttons = [
            Button("close", say("Cancel"), self.close, say("Change nothing.")),
            Button("confirm", say("Save"), save, primary=True),
        ]
        button_row(canvas, footer.cut_right(260)[0], buttons)

    def confirm(self) -> None:
        if name := self._name.text.strip():
            self.close()
            self._save(name)


def ask_for_name(shell: Services, person: Person) -> None:
    def save(name: str) -> None:
        shell.settings.refresh("people")
        others = (other for other in people(shell.settings) if other.name != person.name)
        if taken := next((o for o in others if o.name.casefold() == name.casefold()), None):
            ask_to_merge(shell, person, taken, say("That name is taken. Merge?"))
        else:
            _replace(shell, person.name, name)

    title = say("What is the new name?") if person.name else say("What is your name?")
    shell.open(NameForm(shell, title, person.name, save))


def ask_to_merge(shell: Services, gone: Person, kept: Person, title: str) -> None:
    text = say(
        "All the games, stars and solved days of “{one}” will go to “{other}”, who keeps their "
        "own pawn and handicap. This cannot be undone.",
        one=gone.label,
        other=kept.label,
    )
    merge = partial(_replace, shell, gone.name, kept.name)
    shell.open(Dialog(shell, title, text, (say("Merge"), merge)))


def ask_to_claim(shell: Services, name: str) -> None:
    """When whoever was playing with no name has picked one that is known."""
    text = say(
        "Some puzzles were solved before anyone gave a name. Shall they count for {name}?",
        name=name,
    )
    claim = say("Yes"), partial(_replace, shell, "", name)
    shell.open(Dialog(shell, say("Was that you?"), text, claim, say("No")))


def ask_to_remove(shell: Services, person: Person) -> None:
    text = say(
        "All the games, stars and streaks of “{name}” will be forgotten. This cannot be undone. "
        "Saved games are kept.",
        name=person.label,
    )
    confirm = say("Remove"), partial(_replace, shell, person.name, "")
    shell.open(Dialog(shell, say("Remove this person?"), text, confirm))


def _replace(shell: Services, old: str, new: str) -> None:
    if new:
        rename(shell.settings, old, new)
    else:
        remove(shell.settings, old)
    for screen in shell.screens:
        if isinstance(screen, SeatsPeople):
            screen.person_renamed(old, new)
