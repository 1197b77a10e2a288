"""Finding bots by name, and keeping every one of them honest."""

import secrets
from collections.abc import Callable
from textwrap import shorten
from typing import Protocol

from labyrinth.errors import IllegalAction, InvalidAction, LabyrinthError, PluginError
from labyrinth.frozen import plain_int
from labyrinth.game.game import Game, moment_of
from labyrinth.game.refusals import GAME_OVER
from labyrinth.hooks.installed import BUNDLED, Loadable, cause, installed, line_in, name_for, pick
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
    known = known_bots()
    return [name_for(entry.key, known) for entry in known]


def bot_key(name: str) -> str:
    """A name that means the same bot here, in a save, and in another process."""
    return name_for(_find_bot(name).key, known_bots())


def stored_bot(key: str) -> str:
    """As `bot_key`, for one from a save, a table or the settings, where a bare name is ours."""
    known, bare = known_bots(), key.removeprefix(f"{BUNDLED}:")
    return name_for(bare, known) if any(entry.key == bare for entry in known) else key


def make_bot(name: str | Callable[[int], Bot], seed: int | None = None) -> Bot:
    """A bot by its name or class. It only ever sees a copy of the game, its secrets dealt again."""
    entry = bot_entry("local", name) if callable(name) else _find_bot(name)
    return _Blindfolded(entry, secrets.randbits(48) if seed is None else plain_int(seed))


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
