"""The public handle on a game."""

import os
import secrets
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from labyrinth.encoding import copied
from labyrinth.errors import IllegalAction, ThemeError
from labyrinth.frozen import plain_int
from labyrinth.game.moment import NO_HISTORY, Moment, new_match
from labyrinth.game.position_key import position_key
from labyrinth.game.redealing import redealt
from labyrinth.game.saves import read_save, write_save
from labyrinth.game.seen_turns import RECALLED_TURNS, SeenTurn, seen_turns
from labyrinth.game.text_board import board_text
from labyrinth.game.themes import ThemeSource, chosen_design, start_match
from labyrinth.game.views import build_view
from labyrinth.hooks.registry import bot_to_store
from labyrinth.hooks.rule import Rule
from labyrinth.language.languages import checked_language
from labyrinth.model.action import Action
from labyrinth.model.random import WideSeed
from labyrinth.model.state import State
from labyrinth.model.values import Event, Outcome, Seat
from labyrinth.model.view import View
from labyrinth.sentences import reading, say, spoken
from labyrinth.theme.design import Design
from labyrinth.theme.nodes import plain_text

MAX_NAME = 200
NOTHING_TO_UNDO = say("There is nothing to undo.")


class Game:
    """A game in progress, from `new_game` or `load_game`."""

    def __init__(self, moment: Moment, seen: tuple[SeenTurn, ...] = ()) -> None:
        self._moment = moment
        self._seen = seen

    @property
    def actor(self) -> int | None:
        """The seat to act, from 0, or of several the one that has waited longest; else None."""
        return self._moment.actor

    @property
    def actors(self) -> list[int]:
        """Every seat that may act now, the lowest first; none once the game is over."""
        return list(self._moment.state.actors)

    @property
    def outcome(self) -> Outcome | None:
        """The winners and the reason, once the game is over."""
        outcome = self._moment.state.outcome
        return outcome and Outcome(list(outcome.winners), outcome.reason)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Who plays each seat."""
        return self._moment.match.seats

    def actions(self, seat: int | None = None) -> list[Action]:
        """A seat's legal actions, in a stable order. The seat is by default the actor."""
        if seat is None:
            return list(self._moment.state.actions())
        if (seat := self._checked(seat)) not in self.actors:
            return []
        return list(self._moment.facing(seat).state.actions())

    def play(self, action: Action | str, seat: int | None = None) -> list[Event]:
        """Play an action or its text, and return the events that its seat may see."""
        self._moment = self._moment.play(action, self._checked(seat))
        return self._moment.seen_by(self._moment.mover)

    def why_not(
        self, action: Action | str, language: str = "en", seat: int | None = None
    ) -> str | None:
        """The reason that a player would read, or None if the action is legal."""
        with reading(checked_language(language)):
            reason = self._moment.why_not(action, self._checked(seat))
            return reason and spoken(reason)

    def view(self, seat: int | None, language: str = "en") -> View:
        """What a seat may know, as JSON-ready data. None gives an onlooker's view."""
        with reading(checked_language(language)):
            return copied(build_view(self._moment, self._checked(seat)))

    def _checked(self, seat: int | None) -> int | None:
        if seat is None:
            return None
        if type(seat := plain_int(seat)) is not int or seat not in self._moment.state.seats:
            raise ValueError(f"{seat!r} is not a seat in this game")
        return seat

    def copy(self) -> "Game":
        """An independent game in the same position, with the same history."""
        return Game(self._moment, self._seen)

    @property
    def state(self) -> State:
        """The position as rules read it. In a bot's copy, its secrets are only a guess."""
        return self._moment.state

    def after(self, action: Action | str, seat: int | None = None) -> "Game":
        """A copy in which the action has been played."""
        return Game(self._moment.after(action, self._checked(seat)), self._seen)

    def guess(self, seed: int) -> "Game":
        """A copy with new dice, in which all that the actor cannot see is dealt again."""
        return Game(redealt(self._moment, self.actor, seed), turns_seen_in(self))

    def turns(self) -> list[SeenTurn]:
        """The latest finished turns, in order, as the actor saw them."""
        return list(turns_seen_in(self)[::-1])

    def ranks(self) -> dict[Action, float]:
        """What the rules add to the worth of legal actions, where a score would not show it."""
        return self._moment.match.referee.rules.rank(self.state, self.state.actions())

    def key(self) -> str:
        """Equal for positions that the actor cannot tell apart, however they came about."""
        return position_key(self._moment)

    def undo(self) -> list[Event]:
        """Take back one action. If it had revealed something, return the log's note of that."""
        now = self._moment
        if now.previous is None or now.mover is None:
            raise IllegalAction(NOTHING_TO_UNDO if now.match.has_history else NO_HISTORY)
        self._moment = now.back_to(now.previous, now.mover)
        return [self._moment.notes[-1]] if now.revealed() else []

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game and its pictures to one file, whole or not at all."""
        write_save(self._moment, Path(path))

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __str__(self) -> str:
        return board_text(self.view(None))

    def _repr_png_(self) -> bytes:
        """A notebook looks for this on the game, though drawing is the work of a layer above."""
        png: bytes = import_module("labyrinth.notebook").onlookers_png(self._moment)
        return png

    def __repr__(self) -> str:
        return f"<Game of {self._moment.match.design.name}, turn {self._moment.state.turn + 1}>"


def moment_of(game: Game) -> Moment:
    """For the engine's other packages, as is `turns_seen_in`: every member of a Game is public."""
    return game._moment


def turns_seen_in(game: Game) -> tuple[SeenTurn, ...]:
    """Newest first. A bot's copy has those from before it was made in place of a history."""
    return (seen_turns(game._moment) + game._seen)[:RECALLED_TURNS]


def new_game(
    theme: ThemeSource,
    players: int | Sequence[Seat] | None = None,
    seed: int | None = None,
    first: int = 0,
    rules: Mapping[str, Any] | None = None,
    seat_rules: Mapping[int, Mapping[str, Any]] | None = None,
) -> Game:
    """Start a game. `players` is a number (by default the theme's fewest) or a list of seats.

    `rules` changes the theme as a child theme's `rules` would, and `seat_rules` does the same
    for single seats, where the rules allow it.
    """
    design = chosen_design(theme, rules, seat_rules)
    if isinstance(players, list | tuple) and all(isinstance(s, Seat) for s in players):
        players = [replace(seat, bot=seat.bot and bot_to_store(seat.bot)) for seat in players]
    return Game(begin(design, players, seed, first))


def begin(
    design: Design, players: int | Sequence[Seat] | None, seed: int | None, first: int
) -> Moment:
    players = design.players[0] if players is None else plain_int(players)
    first, seed = plain_int(first), seed if type(seed) is WideSeed else plain_int(seed)
    listed = isinstance(players, list | tuple) and all(isinstance(s, Seat) for s in players)
    count = len(players) if listed and not isinstance(players, int) else players
    if type(count) is not int or count not in design.players:
        limits = [c.key for c in design.rules if c.rule.player_counts != Rule.player_counts]
        game = f"{design.name} with `{limits[0]}`" if limits else design.name
        raise ThemeError(f"{game} is for {design.players_phrase}, not {count!r}")
    if type(first) is not int or not 0 <= first < count:
        raise ThemeError(f"the first seat must be from 0 to {count - 1}, not {first!r}")
    if (last := max(design.special_seats, default=0)) >= count:
        raise ThemeError(f"seat {last} has rules of its own, but the seats are 0 to {count - 1}")
    if seed is not None and type(seed) not in (int, WideSeed):
        raise ThemeError(f"the seed must be a whole number, not {seed!r}")
    seats = [Seat()] * count if isinstance(players, int) else players
    for seat in seats:
        if not isinstance(seat.name, str) or not isinstance(seat.bot, str | None):
            raise ThemeError(
                f'a seat is a name and a bot\'s name, like Seat("Ada", "easy"), not {seat!r}'
            )
    seats = [replace(seat, name=plain_text(seat.name).strip()[:MAX_NAME]) for seat in seats]
    return start_match(
        new_match(design, seats, first, secrets.randbits(48) if seed is None else seed)
    )


def load_game(path: str | os.PathLike[str]) -> Game:
    """Open a saved game. It warns if the game opens without its history or its pictures."""
    moment = read_save(Path(path))
    for notice in moment.match.notices:
        warnings.warn(f"{path}: {notice}", stacklevel=2)
    return Game(moment)
