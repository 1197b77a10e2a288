"""Finding bots by name, and keeping every one of them honest."""

import secrets
from collections.abc import Callable
from textwrap import shorten
from typing import Protocol

from labyrinth.errors import IllegalAction, InvalidAction, LabyrinthError, PluginError
from labyrinth.game.game import Game, moment_of
from labyrinth.game.refusals import GAME_OVER
from labyrinth.hooks.installed import BUNDLED, Loadable, cause, gives_way, installed, line_in, pick
from labyrinth.hooks.registry import bot_entry, local_bots
from labyrinth.model.action import Action

_BY_STRENGTH = ("gentle", "easy", "medium", "hard", "expert", "random")
_LONGEST = 160
FIRST_RIVAL = "easy"


class Bot(Protocol):
    """A computer player."""

    def choose(self, game: Game) -> Action:
        """An action for `game.actor`."""


def known_bots() -> list[Loadable]:
    entries = installed("labyrinth.bots")
    ours = [entry for name in _BY_STRENGTH for entry in entries if entry.key == name]
    others = {entry.key: entry for entry in entries if entry.package != BUNDLED}
    return ours + list((others | local_bots()).values())


def _find_bot(name: str) -> Loadable:
    try:
        return pick(str(name), known_bots(), "bot")
    except LookupError as error:
        known = f"; there are {', '.join(bot_keys())}, and --plugin loads those in a file"
        raise PluginError(f"{error}{'' if ';' in str(error) else known}") from None


def bot_keys() -> list[str]:
    return [_key_of(entry) for entry in known_bots()]


def bot_key(name: str) -> str:
    """A name that will mean the same bot in a save, or in another process."""
    return _key_of(_find_bot(name))


def _key_of(entry: Loadable) -> str:
    shared = sum(other.name == entry.name for other in known_bots()) > 1
    return f"{entry.package}:{entry.name}" if shared and gives_way("bot", entry.name) else entry.key


def make_bot(name: str | Callable[[int], Bot], seed: int | None = None) -> Bot:
    """A bot by its name or class. It only ever sees a copy of the game, its secrets dealt again."""
    entry = bot_entry("local", name) if callable(name) else _find_bot(name)
    return _Blindfolded(entry, secrets.randbits(48) if seed is None else seed)


class _Blindfolded:
    def __init__(self, entry: Loadable, seed: int) -> None:
        self._key = entry.key
        self._seed = seed
        factory = entry.load()
        try:
            self._bot: Bot = factory(seed)
        except Exception as error:
            line = _own_line(error)
            how = "" if line else "; it needs `__init__(self, seed)`"
            why = f"{cause(error)}{how}"
            raise PluginError(f"the bot `{self._key}` cannot be made{line}: {why}") from error

    def choose(self, game: Game) -> Action:
        moment = moment_of(game)
        if moment.actor is None:
            raise IllegalAction(GAME_OVER)
        if not moment.state.actions():
            raise PluginError(
                f"the rules leave nothing to do at the step `{moment.state.step.kind}`"
            )
        copy = game.guess(self._seed)
        try:
            choice = self._bot.choose(copy)
        except PluginError:
            raise
        except (Exception, SystemExit) as error:
            why = error if isinstance(error, LabyrinthError) else cause(error)
            raise PluginError(f"the bot `{self._key}` failed{_own_line(error)}: {why}") from error
        try:
            return moment.checked(choice)
        except (IllegalAction, InvalidAction) as error:
            chose, why = (shorten(str(text), _LONGEST, placeholder="…") for text in (choice, error))
            raise PluginError(f"the bot `{self._key}` chose `{chose}`: {why}") from None


def _own_line(error: BaseException) -> str:
    """In the file of the function that we called."""
    called = error.__traceback__ and error.__traceback__.tb_next
    return line_in(called.tb_frame.f_code.co_filename, error) if called else ""
