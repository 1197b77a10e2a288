"""One moment of a game, as rules read it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NoReturn, TypeVar

from labyrinth.frozen import EMPTY, IN_PLACE, Frozen, plain_int
from labyrinth.maze.board import Board, find_printed, open_paths
from labyrinth.maze.notation import Cell, Place, Push
from labyrinth.maze.reach import Exits, Path, shortest_paths
from labyrinth.maze.tile import Tile
from labyrinth.model.action import Action
from labyrinth.model.facts import Facts
from labyrinth.model.values import (
    Item,
    Outcome,
    Pile,
    Score,
    SealedChoice,
    Secret,
    Step,
    Target,
    shared_run,
)
from labyrinth.sentences import say

T = TypeVar("T")
_NO_STEP = Step("", 0)
_UNKNOWN = object()
_set = object.__setattr__

_SECRETS_READ = "secrets read"
_STOCK, _STOCK_LABEL = "stock", say("Stock")


class State:
    """A read-only position with everything in it, secrets included."""

    board: Board
    pawns: tuple[Cell, ...]
    """Where each seat's pawn stands; empty in a game with none."""
    tokens: Mapping[str, Cell]
    """Where each loose token lies, by item id."""
    steps: tuple[Step, ...]
    """What is left of this turn, the current step first."""
    turn: int
    """How many turns came before this one."""
    turn_seat: int
    """Whose turn it is, which may not be who acts now."""
    last_push: Push | None
    outcome: Outcome | None
    teams: tuple[tuple[int, ...], ...]
    """The seats of each team; empty in a game with none."""

    _piles: Mapping[tuple[str, int | None], Pile]
    _memory: Mapping[str, Mapping[str, Any]]
    _secrets: Mapping[tuple[str, int | None], Secret]
    _sealed: tuple[SealedChoice, ...]
    _hidden_traits: tuple[str, ...]
    _next_seat: int | None
    _turn_over: bool
    _opening: bool
    """Whether the first turn has yet to begin."""
    _first: int
    """The seat that had the first turn, and so begins each round."""
    _played: int
    _seed: int
    _facts: Facts
    _cache: dict[object, Any]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise TypeError(IN_PLACE)

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_cache": {}}

    @property
    def step(self) -> Step:
        """The current step. Its kind is empty between turns and once the game is over."""
        return self.steps[0] if self.steps else _NO_STEP

    @property
    def actors(self) -> tuple[int, ...]:
        """Every seat that may act now, the lowest first. A shared step has several."""
        if not self.step.together:
            return (self.steps[0].seat,) if self.steps else ()
        return tuple(sorted([step.seat for step in self._open_steps()]))

    @property
    def seats(self) -> range:
        return range(len(self._facts.names))

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._facts.names

    @property
    def homes(self) -> tuple[Cell, ...]:
        """Each seat's home; empty in a game with no pawns."""
        return self._facts.homes

    @property
    def items(self) -> Mapping[str, Item]:
        """The theme's items by id, in its order. Rules' pieces are not among them."""
        return self._facts.items

    @property
    def places(self) -> tuple[Cell | str, ...]:
        """The theme's places for items: cells, and the shapes of loose tiles. May be empty."""
        return self._facts.places

    @property
    def roles(self) -> frozenset[str]:
        """The roles that this game's rules play."""
        return self._facts.roles

    @property
    def piles(self) -> tuple[Pile, ...]:
        return tuple(self._piles.values())

    def pile(self, name: str, owner: int | None) -> tuple[str, ...]:
        """The ids in a pile, top first; empty if there is no such pile."""
        pile = self._piles.get((name, owner if type(owner) is int else plain_int(owner)))
        return pile.items if pile else ()

    def secret(self, name: str, owner: int | None) -> Any:
        """The value of a secret, or None if there is none. Lists come back as tuples."""
        if secret := self._secrets.get((name, plain_int(owner))):
            self._note_read(secret)
        return secret.value if secret else None

    def team(self, seat: int) -> tuple[int, ...]:
        """A seat with its partners, if it has any."""
        seat = plain_int(seat)
        return next((team for team in self.teams if seat in team), (seat,))

    def held(self, seat: int) -> list[str]:
        """The ids in all of a seat's piles that were made with `held=True`."""
        piles, seat = self._piles.values(), plain_int(seat)
        return [item for pile in piles if pile.held and pile.owner == seat for item in pile.items]

    def item(self, item: str) -> Item:
        """An item or a piece, by id."""
        return self._facts.items.get(item) or self._facts.pieces[item]

    def say(self, text: str, plural: str = "", **args: object) -> str:
        """A sentence for players, with `args` and the theme's wording in its `{placeholders}`.

        `plural` takes the place of `text` unless the argument `count` is 1.
        """
        return self._facts.wording.say(text, plural, **args)

    def where(self, sought: str | Target) -> Place | None:
        """The cell or the spare where an item or a target is, or None if it is nowhere."""
        if isinstance(sought, Target):
            return sought.cell or self.where(sought.item or "")
        return self.tokens.get(sought) or find_printed(self.board, sought)

    def paths(
        self, start: Cell, crossing: Callable[[Cell, Cell], bool] | None = None
    ) -> dict[Cell, Path]:
        """A path to each cell that a walk from `start` can end on, `start` included.

        With `crossing`, a walk may also take one step between unlinked neighbours
        for which `crossing(from_cell, to_cell)` is true.
        """
        paths = self._paths(start)
        if crossing is None:
            return dict(paths)
        crossed = [
            (*path, other)
            for cell, path in paths.items()
            for other in self.board.neighbours(cell)
            if other not in paths and crossing(cell, other)
        ]
        return {**shortest_paths(self._exits(), *crossed), **paths}

    def targets(self, seat: int) -> list[Target]:
        """What a seat seeks now, as all the rules together see it."""
        return list(self._facts.judge.targets(self, seat if type(seat) is int else plain_int(seat)))

    def points(self, seat: int) -> int:
        """A seat's whole score, secret lines included."""
        return sum(line.points for line in self._scores(plain_int(seat)))

    def actions(self) -> tuple[Action, ...]:
        """The legal actions at the current step."""
        return self._facts.judge.actions(self._still())

    def at_step(self, step: Step) -> "State":
        """This position as if that step came now."""
        return self._but(steps=(step, *self.steps))

    def after(self, action: Action) -> "State":
        """The state that an action would lead to. It is not checked, and nothing is changed."""
        return self._facts.judge.after(self._still(), action)

    def _open_steps(self) -> tuple[Step, ...]:
        return shared_run(self.steps, [choice.step.seat for choice in self._sealed])

    def _paths(self, start: Cell) -> Mapping[Cell, Path]:
        """As `paths`, without a copy."""
        return self._once(start, self._find_paths, start)

    def _find_paths(self, start: Cell) -> Mapping[Cell, Path]:
        links = self._facts.judge.links(self)
        if links is None:
            return open_paths(self.board, start)
        return shortest_paths(links.__getitem__, (start,))

    def _scores(self, seat: int) -> list[Score]:
        return self._facts.judge.scores(self, seat)

    def _exits(self) -> Exits:
        links = self._facts.judge.links(self)
        return self.board.connected if links is None else links.__getitem__

    def _once(self, key: object, work: Callable[..., T], *given: object) -> T:
        """The result of `work(*given)`, which is kept with the state under that key."""
        result: T = self._cache.get(key, _UNKNOWN)
        if result is _UNKNOWN:
            result = self._cache[key] = work(*given)
        return result

    def _note_read(self, secret: Secret) -> None:
        self._cache.setdefault(_SECRETS_READ, set()).add(secret)

    def _take_reads(self) -> Iterable[Secret]:
        reads: Iterable[Secret] = self._cache.pop(_SECRETS_READ, ())
        return reads

    def _still(self) -> "State":
        return self

    def _but(self, **changes: Any) -> "State":
        state = object.__new__(State)
        _set(state, "__dict__", {**self.__dict__, "_cache": {}, **changes})
        return state


def first_state(
    facts: Facts, board: Board, stock: Iterable[Tile], pawns: tuple[Cell, ...], seat: int, seed: int
) -> State:
    """A game before any rule has set it up. `stock` has the tiles that are still to be laid."""
    ids = tuple(tile.id for tile in stock)
    pile = Pile(_STOCK, None, ids, "nobody", _STOCK_LABEL, False, _STOCK, ())
    return object.__new__(State)._but(
        board=board,
        pawns=pawns,
        tokens=EMPTY,
        steps=(),
        turn=0,
        turn_seat=seat,
        last_push=None,
        outcome=None,
        teams=(),
        _piles=Frozen({(_STOCK, None): pile}) if ids else EMPTY,
        _memory=EMPTY,
        _secrets=EMPTY,
        _sealed=(),
        _hidden_traits=(),
        _next_seat=None,
        _turn_over=False,
        _opening=False,
        _first=seat,
        _played=0,
        _seed=seed,
        _facts=facts,
    )
