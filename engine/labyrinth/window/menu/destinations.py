"""Where the menu leads. Each is imported when first wanted, so that the menu opens sooner."""

from collections.abc import Sequence
from pathlib import Path

from labyrinth.errors import ThemeError
from labyrinth.model.values import Seat
from labyrinth.theme.design import Design
from labyrinth.theme.finding import find_theme
from labyrinth.window.ui.screen import Services


def new_game(shell: Services, design: Design, seats: Sequence[Seat], first: int) -> None:
    from labyrinth.client.local import start_game
    from labyrinth.window.screens.game import GameScreen
    from labyrinth.window.screens.joining import join

    shell.show(join(shell, start_game(design, seats, None, first), GameScreen))


def saved_game(shell: Services, path: Path, *, dropped: bool = False) -> None:
    from labyrinth.client.local import resume_game, take_in_game
    from labyrinth.window.screens.game import GameScreen
    from labyrinth.window.screens.joining import join

    shell.show(join(shell, (take_in_game if dropped else resume_game)(path), GameScreen))


def saved_games(shell: Services) -> None:
    from labyrinth.window.screens.saved import SavedScreen

    shell.open(SavedScreen(shell))


def join_form(shell: Services) -> None:
    from labyrinth.window.screens.join_form import JoinForm

    shell.open(JoinForm(shell))


def rules(shell: Services, design: Design, seats: Sequence[Seat]) -> None:
    from labyrinth.presenting.summaries import info_of
    from labyrinth.window.screens.rules import rules_pages

    shell.open(rules_pages(shell, info_of(design, seats)))


def make(shell: Services, chosen: Path, name: str) -> None:
    from labyrinth.window.editor.start import StartSheet

    shell.open(StartSheet(shell, chosen, name))


def change(shell: Services, chosen: Path) -> None:
    """A package's game cannot be changed, so the player is asked before a new one is made."""
    from labyrinth.editing.copies import can_be_changed
    from labyrinth.game.themes import checked_design
    from labyrinth.window.editor.start import editor_for

    try:
        file = find_theme(chosen)
    except LookupError as error:  # its files have gone
        raise ThemeError(str(error)) from None
    if can_be_changed(file):
        shell.show(editor_for(shell, chosen))
    else:
        make(shell, chosen, checked_design(file).name)


def journey(shell: Services) -> None:
    from labyrinth.window.menu.journey_screen import JourneyScreen

    shell.show(JourneyScreen(shell))


def lesson(shell: Services) -> None:
    from labyrinth.window.screens.lesson import new_lesson

    shell.show(new_lesson(shell))
