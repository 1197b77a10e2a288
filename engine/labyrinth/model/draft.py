"""The next state while rules are still changing it."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, TypeVar

from labyrinth.errors import did_you_mean
from labyrinth.frozen import Frozen, freeze
from labyrinth.maze.board import with_tile
from labyrinth.maze.notation import SPARE, Cell, Place
from labyrinth.maze.tile import Tile, parse_sides
from labyrinth.model.random import Random
from labyrinth.model.state import State
from labyrinth.model.values import AUDIENCES, ENGINE_EVENTS, Audience, Event, Pile, Step
from labyrinth.sentences import say

T = TypeVar("T")


@dataclass(slots=True)
class _Work:
    """What a draft keeps for the engine, and no state needs."""

    author: str = ""
    events: deque[tuple[Event, str]] = field(default_factory=deque)
    streams: dict[str, Random] = field(default_factory=dict)
    changed: bool = True


class Draft(State):
    """A state that can be changed, given to `setup` and `on_event`.

    It becomes the game's next state only if no rule raises.
    """

    __slots__ = ("_work",)  # in a slot, so that it stays out of the states copied from this one
    _work: _Work

    def __init__(self, state: State) -> None:
        self.__dict__.update(state.__dict__)
        object.__setattr__(self, "_work", _Work())

    @property
    def random(self) -> Random:
        """The only source of chance that a rule may use."""
        rule, streams = self._work.author.rpartition(":")[2], self._work.streams
        if rule not in streams:
            streams[rule] = Random(self._seed, self._played, rule)
        return streams[rule]

    def add_pile(
        self,
        name: str,
        owner: int | None,
        items: Iterable[str] = (),
        *,
        audience: Audience = "all",
        label: str = "",
        held: bool = False,
        mix: str = "",
        drawn_from: Iterable[Iterable[str]] = (),
    ) -> None:
        """Make a pile.

        `held` piles hold what their owner possesses. A bot imagines a hidden pile by
        shuffling it with the others of its `mix` (by default, of its name), or else by
        taking one of the hands that it was `drawn_from`.
        """
        if (name, owner) in self._piles:
            raise ValueError(f"there is already a pile `{name}` for {_whose(owner)}")
        _check_text(name=name, label=label, mix=mix)
        _check_audience(audience)
        owner = None if owner is None else self._seat(owner)
        hands = tuple(self._known(hand) for hand in drawn_from)
        label = label or name.replace("-", " ").capitalize()
        ids = self._known(items)
        self._store(Pile(name, owner, ids, audience, label, bool(held), mix or name, hands))

    def set_pile(self, name: str, owner: int | None, items: Iterable[str]) -> None:
        """Replace all that is in a pile."""
        self._store(replace(self._existing(name, owner), items=self._known(items)))

    def put(self, name: str, owner: int | None, *items: str) -> None:
        """Add items at the bottom of a pile."""
        self.set_pile(name, owner, (*self.pile(name, owner), *items))

    def take(self, name: str, owner: int | None, item: str | None = None) -> str:
        """Remove an item from a pile, by default the top one, and return its id."""
        items = list(self._existing(name, owner).items)
        if not items or (item is not None and item not in items):
            raise ValueError(f"the pile `{name}` of {_whose(owner)} holds no {item or 'items'}")
        taken = items.pop(0 if item is None else items.index(item))
        self.set_pile(name, owner, items)
        return taken

    def set_tile(self, place: Place, tile: Tile) -> None:
        """Replace the tile on a cell, or the spare."""
        if tile.item is not None:
            self._known([tile.item])
        checked = Tile(parse_sides(tile.sides), tile.item, freeze(tile.traits))
        place = SPARE if place == SPARE else self._cell(place)
        self._set(board=with_tile(self.board, place, checked))

    def set_token(self, item: str, cell: Cell | None) -> None:
        """Lay an item or a piece loose on a cell, or with None lift it off the board."""
        self._known([item])
        tokens = dict(self.tokens)
        if cell is None:
            tokens.pop(item, None)
        else:
            tokens[item] = self._cell(cell)
        self._set(tokens=Frozen(sorted(tokens.items())))

    def set_pawn(self, seat: int, cell: Cell) -> None:
        """Put a pawn on a cell. That is not a walk, and finds nothing."""
        pawns = list(self.pawns)
        pawns[self._seat(seat)] = self._cell(cell)
        self._set(pawns=tuple(pawns))

    def walk(self, seat: int, path: Sequence[Cell]) -> None:
        """Walk a pawn through these cells, walls or not, ending its walk step if it is at one."""
        cells = tuple(map(self._cell, path))
        start = self.pawns[self._seat(seat)]
        if cells[:1] != (start,):
            cells = (start, *cells)
        if self.step.kind == "walk" and self.step.seat == seat:
            self.end_step()
        self.set_pawn(seat, cells[-1])
        text = _walk_sentence(self.names[seat], cells[-1], len(cells) > 1)
        self._queue(Event("walked", seat, text=text, path=cells))

    def add_steps(self, *steps: Step, last: bool = False) -> None:
        """Put steps, in order, before all that are waiting, or with `last` after them."""
        for step in steps:
            self._seat(step.seat)
            _check_text(kind=step.kind, prompt=step.prompt)
        self._set(steps=(*self.steps, *steps) if last else (*steps, *self.steps))

    def end_step(self) -> None:
        """Finish the current step. The turn ends when none is left."""
        self._set(steps=self.steps[1:])

    def set_next_seat(self, seat: int) -> None:
        """Choose whose turn comes after this one."""
        self._set(_next_seat=self._seat(seat))

    def emit(
        self,
        kind: str,
        seat: int | None,
        text: str = "",
        *,
        item: str = "",
        audience: Audience = "all",
        **data: Any,
    ) -> None:
        """Tell every rule, and the log if there is `text`, that something has happened.

        With no `seat`, it counts as happening to the seat whose turn it is.
        """
        seat = self.turn_seat if seat is None else seat
        if kind in ENGINE_EVENTS:
            raise ValueError(f"only the engine emits `{kind}`")
        _check_text(kind=kind, text=text)
        _check_audience(audience)
        self._known([item] if item else [])
        self._queue(Event(kind, self._seat(seat), audience, text, item, data=freeze(data)))

    def _queue(self, event: Event) -> None:
        self._work.events.append((event, self._work.author))

    def _set(self, **changes: Any) -> None:
        self.__dict__.update(changes)
        self._work.changed = True

    def _store(self, pile: Pile) -> None:
        self._set(_piles=Frozen({**self._piles, (pile.name, pile.owner): pile}))

    def _existing(self, name: str, owner: int | None) -> Pile:
        if (name, owner) not in self._piles:
            hint = did_you_mean(name, {pile.name for pile in self.piles} - {name})
            raise ValueError(f"there is no pile `{name}` for {_whose(owner)}{hint}")
        return self._piles[name, owner]

    def _known(self, items: Iterable[str]) -> tuple[str, ...]:
        ids, facts = tuple(items), self._facts
        for item in ids:
            if not isinstance(item, str) or (item not in facts.items and item not in facts.pieces):
                raise ValueError(f"{item!r} is neither an item of the theme nor a rule's piece")
        return ids

    def _cell(self, cell: Cell) -> Cell:
        if not isinstance(cell, Cell) or cell not in self.board:
            raise ValueError(f"{cell!r} is not a Cell on this board")
        return cell

    def _seat(self, seat: int) -> int:
        if type(seat) is not int or seat not in self.seats:
            raise ValueError(f"{seat!r} is not a seat in this game")
        return seat

    def _once(self, key: object, work: Callable[[], T]) -> T:
        return work()

    def _still(self) -> State:
        return self._but()


@lru_cache(maxsize=4096)  # bots try thousands of walks a turn
def _walk_sentence(who: str, cell: Cell, moved: bool) -> str:
    if moved:
        return say("{who} goes to {cell}.", who=who, cell=cell)
    return say("{who} stays on {cell}.", who=who, cell=cell)


def _whose(owner: int | None) -> str:
    return "the table" if owner is None else f"seat {owner}"


def _check_audience(audience: str) -> None:
    if audience not in AUDIENCES:
        raise ValueError(f"the audience {audience!r} is not one of {', '.join(AUDIENCES)}")


def _check_text(**fields: object) -> None:
    for name, value in fields.items():
        if not isinstance(value, str):
            raise TypeError(f"`{name}` must be text, not {value!r}")
