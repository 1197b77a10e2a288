"""Finding bots by name, and keeping every one of them honest."""

import secrets
from typing import Protocol

from labyrinth.errors import IllegalAction, InvalidAction, LabyrinthError, PluginError
from labyrinth.game.game import Game
from labyrinth.game.imagining import imagine, seen_turns
from labyrinth.hooks.installed import BUNDLED, Offer, cause, installed, pick
from labyrinth.model.action import Action

_BY_STRENGTH = ("easy", "medium", "hard", "random")


class Bot(Protocol):
    """A computer player."""

    def choose(self, game: Game) -> Action:
        """An action for `game.actor`."""


def bot_offers() -> list[Offer]:
    offers = installed("labyrinth.bots")
    ours = [offer for name in _BY_STRENGTH for offer in offers if offer.key == name]
    return ours + [offer for offer in offers if offer.package != BUNDLED]


def find_bot(name: str) -> Offer:
    try:
        return pick(str(name), bot_offers(), "bot")
    except LookupError as error:
        known = "" if ";" in str(error) else f"; there are {', '.join(o.key for o in bot_offers())}"
        raise PluginError(f"{error}{known}") from None


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A bot by name. It only ever sees a copy of the game with the secrets dealt again."""
    return _Blindfolded(find_bot(name), secrets.randbits(48) if seed is None else seed)


class _Blindfolded:
    def __init__(self, offer: Offer, seed: int) -> None:
        self._key = offer.key
        self._seed = seed
        factory = offer.load()
        try:
            self._bot: Bot = factory(seed)
        except Exception as error:
            raise PluginError(f"the bot `{self._key}` cannot be made: {cause(error)}") from error

    def choose(self, game: Game) -> Action:
        moment = game._moment
        if moment.actor is None:
            raise IllegalAction("The game is over.")
        if not moment.state.actions():
            raise PluginError(
                f"the rules leave nothing to do at the step `{moment.state.step.kind}`"
            )
        copy = Game(imagine(moment, moment.actor, self._seed), seen_turns(moment))
        try:
            choice = self._bot.choose(copy)
        except LabyrinthError as error:
            if isinstance(error, PluginError):
                raise
            raise PluginError(f"the bot `{self._key}` failed: {error}") from error
        except (Exception, SystemExit) as error:
            raise PluginError(f"the bot `{self._key}` failed: {cause(error)}") from error
        try:
            return moment.checked(choice)
        except (IllegalAction, InvalidAction) as error:
            raise PluginError(f"the bot `{self._key}` chose `{choice}`: {error}") from None
