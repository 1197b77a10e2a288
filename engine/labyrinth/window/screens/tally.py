"""Adding a finished game to the records of the people at this screen."""

from labyrinth.language.languages import load_language
from labyrinth.sentences import Phrase, readers_language
from labyrinth.window.play.controller import Controller
from labyrinth.window.screens.people import add_game

_CONTEXT = "theme"


def count_game(controller: Controller, winners: list[int]) -> None:
    update, game = controller.follower.update, _in_english(controller.info["name"])
    for seat in controller.joined["seats"]:
        if not update["bots"][seat]:
            add_game(
                controller.shell.settings, update["view"]["names"][seat], game, seat in winners
            )


def _in_english(game: str) -> str:
    """A screen is told a game's name in its own language, and one record serves them all."""
    for catalogue in load_language(readers_language()).catalogues:
        for (context, english), forms in catalogue.forms.items():
            if context == _CONTEXT and forms == (game,):
                return english
    return game


def game_title(game: str) -> str:
    return Phrase(game, _CONTEXT)
