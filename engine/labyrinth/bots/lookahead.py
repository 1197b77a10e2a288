"""What one more push could open up, on bitboards or, if a rule changes the links, by the engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import Self

from labyrinth.bots.shifts import Goals, Shift, pushing
from labyrinth.maze.bits import Grid, Walls, each_bit, flood, grid_for, walls_of
from labyrinth.maze.board import Board, chassis_of, open_sides, spare_sides
from labyrinth.maze.fan import fan_for
from labyrinth.maze.notation import Cell, Entry, Place, Push
from labyrinth.maze.reach import shortest_paths
from labyrinth.maze.tile import SIDES, turnings
from labyrinth.model.action import Action
from labyrinth.model.internals import exits_of, with_pawns, with_steps
from labyrinth.model.state import State
from labyrinth.model.values import Step, Target
from labyrinth.pacing import checkpoint
from labyrinth.solver.search import ClosedAfter, Goal


def grid_of(board: Board) -> Grid:
    return grid_for(board.rows, board.columns, board.entries, chassis_of(board).holes, board.wraps)


def place_bit(grid: Grid, place: Place) -> int:
    """A cell's bit; a spare's comes after the last cell's."""
    return grid.bit(place) if isinstance(place, Cell) else 1 << grid.size


def goals_of(state: State, targets: Iterable[Target]) -> Goals:
    grid, goals = grid_of(state.board), []
    for target in targets:
        place = state.where(target)
        if isinstance(place, Cell) or (place and place == state.board.spare_of(state.step.seat)):
            bit = grid.bit(place) if isinstance(place, Cell) else 0
            loose = target.item in state.tokens
            goals.append(Goal(bit, "cell" if target.cell else "loose" if loose else "printed"))
    return tuple(goals)


def item_places(board: Board, tokens: Mapping[str, Cell]) -> dict[str, Place]:
    printed = board.tiles().items()
    return {id_: at for at, tile in printed if tile.item for id_ in tile.items} | dict(tokens)


def learn_closures(state: State) -> ClosedAfter:
    """Which entries each push closes to the next, found by trying it under the game's rules."""
    turn = Step("push", state.turn_seat), Step("walk", state.turn_seat)
    spare = spare_sides(state.board, state.turn_seat)
    state = _off_its_target(state)

    @cache
    def closed_after(entry: Entry) -> frozenset[Entry]:
        push = Action("push", Push(entry, spare))
        replies = with_steps(with_steps(state, *turn).after(push), *turn).actions()
        still_open = {action.args[0].entry for action in replies if action.verb == "push"}
        # With no reply at all the game has ended, which says nothing about the entries.
        return frozenset(state.board.entries) - still_open if still_open else frozenset()

    return closed_after


def _off_its_target(state: State) -> State:
    """Or a rule may play out every pair of pushes, to see whether it would win."""
    seat = state.turn_seat
    sought = [state.where(target) for target in state.targets(seat)]
    if not state.pawns or state.pawns[seat] not in sought:
        return state
    aside = next((cell for cell in state.board.cells if cell not in sought), state.pawns[seat])
    return with_pawns(state, (*state.pawns[:seat], aside, *state.pawns[seat + 1 :]))


class Lookahead(ABC):
    """Sets of cells are masks on `grid`."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._children: dict[Shift, Self] = {}
        self._approaches: dict[Goals, int] = {}

    def by_kind(self) -> Collection[Sequence[Shift]]:
        return _by_kind(self.shifts())

    def one_of_each_kind(self) -> list[Shift]:
        """A fair sample, since the entry matters far more than the turning."""
        return [turned[n % len(turned)] for n, turned in enumerate(self.by_kind())]

    def gaps(self, goals: Goals) -> Callable[[Cell], float]:
        """How far each cell is from the nearest goal."""
        cells = [self.grid.cell(goal.bit) for goal in goals if goal.bit]
        distance = self.grid.distance
        return lambda cell: min([distance(cell, goal) for goal in cells], default=self.grid.width)

    def after(self, shift: Shift) -> Self:
        if shift not in self._children:
            self._children[shift] = self.shifted(shift)
        return self._children[shift]

    def finds(self, goals: Goals, pawn: int, shift: Shift) -> bool:
        """Whether the pawn can walk to a goal after the shift. A token must be walked to."""
        start = shift.carry(pawn)
        region = self.after(shift).region(start)
        moved = shift.goals(goals)
        return any(g.bit & region and (g.kind != "loose" or g.bit != start) for g in moved)

    def within_reach_after(self, shift: Shift, cell: int) -> int:
        """As `within_reach`, once someone else has made the shift."""
        return shift.tiles.back(self.after(shift).within_reach(shift.carry(cell)))

    def approach(self, goals: Goals) -> int:
        """The cells from which one shift and one walk reach a goal."""
        if goals not in self._approaches:
            checkpoint()
            self._approaches[goals] = self._approach(goals)
        return self._approaches[goals]

    @abstractmethod
    def key(self) -> Hashable:
        """Equal for the same maze, whether it was reached on bits or through the engine."""

    @abstractmethod
    def shifts(self) -> tuple[Shift, ...]:
        """Those that the next turn may begin with."""

    @abstractmethod
    def like(self, shift: Shift) -> Shift | None:
        """What stands here for a shift of another maze, if anything does."""

    @abstractmethod
    def region(self, cells: int) -> int:
        """Where a walk from these cells can end."""

    @abstractmethod
    def leading_to(self, cells: int) -> int:
        """Where a walk to these cells can start."""

    @abstractmethod
    def within_reach(self, cell: int) -> int:
        """The tiles, by their places now, that one shift and one walk from the cell can end on."""

    @abstractmethod
    def shifted(self, shift: Shift) -> Self:
        """As `after`, but not kept."""

    @abstractmethod
    def _approach(self, goals: Goals) -> int: ...


@lru_cache(maxsize=256)
def _by_kind(shifts: tuple[Shift, ...]) -> Collection[Sequence[Shift]]:
    kinds: dict[Hashable, list[Shift]] = {}
    for shift in shifts:
        kinds.setdefault(shift.kind, []).append(shift)
    return kinds.values()


@lru_cache(maxsize=256)
def _open_pushes(
    grid: Grid, turned: tuple[str, ...], closed: frozenset[Entry]
) -> tuple[Shift, ...]:
    entries = [entry for entry in grid.lines if entry not in closed]
    return tuple(pushing(grid, Push(entry, sides)) for entry in entries for sides in turned)


class PushLookahead(Lookahead):
    """For a game in which a spare is pushed in."""

    def __init__(
        self, grid: Grid, spare: str, last: Entry | None, closed_after: ClosedAfter
    ) -> None:
        super().__init__(grid)
        self.spare = spare
        self.last = last
        self.closed_after = closed_after

    def closed(self) -> Collection[Entry]:
        return self.closed_after(self.last) if self.last else ()

    def shifts(self) -> tuple[Shift, ...]:
        return _open_pushes(self.grid, turnings(self.spare), frozenset(self.closed()))

    def like(self, shift: Shift) -> Shift | None:
        entry = push_of(shift).entry
        return None if entry in self.closed() else pushing(self.grid, Push(entry, self.spare))


def push_of(shift: Shift) -> Push:
    push: Push = shift.actions[0].args[0]
    return push


class BitLookahead(PushLookahead):
    def __init__(
        self, grid: Grid, walls: Walls, spare: str, last: Entry | None, closed_after: ClosedAfter
    ) -> None:
        super().__init__(grid, spare, last, closed_after)
        self.walls = walls
        self._fan = fan_for(grid, spare)

    @classmethod
    def of(
        cls, board: Board, seat: int, last: Push | None, closed_after: ClosedAfter
    ) -> "BitLookahead":
        walls, spare = walls_of(open_sides(board)), spare_sides(board, seat)
        return cls(grid_of(board), walls, spare, last and last.entry, closed_after)

    def with_one_way_walls(self, state: State) -> "BitLookahead":
        """A side that can be left by, but not entered, is taken for a wall of its tile."""
        board, exits, shut = state.board, exits_of(state), dict.fromkeys(SIDES, 0)
        for cell, around in chassis_of(board).around.items():
            for side, _, other, _ in around if cell in board else ():
                if other in exits(cell) and cell not in exits(other):
                    shut[side] |= self.grid.bit(cell)
        north, east, south, west = (w & ~shut[s] for w, s in zip(self.walls, SIDES, strict=True))
        walls = north, east, south, west
        return BitLookahead(self.grid, walls, self.spare, self.last, self.closed_after)

    def key(self) -> Hashable:
        return self.walls, self.spare, self.last

    def region(self, cells: int) -> int:
        return self.grid.reach(self.walls, cells)

    leading_to = region

    def within_reach(self, cell: int) -> int:
        checkpoint()
        return self._fan.origins(self._flood(self._fan.pawns(cell)), wrapping=False)

    def shifted(self, shift: Shift) -> Self:
        push = push_of(shift)
        line = self.grid.lines[push.entry]
        walls = line.push(self.walls, push.sides)
        spare = line.dropped(self.walls) or "N"  # one-way walls can leave a tile with no side
        return type(self)(self.grid, walls, spare, push.entry, self.closed_after)

    def _approach(self, goals: Goals) -> int:
        sought = tokens = 0
        for goal in goals:
            fanned = goal.fanned(self._fan)
            sought |= fanned
            tokens |= fanned if goal.kind == "loose" else 0
        return self._fan.origins(self._flood(sought) & ~tokens, wrapping=True)

    def _flood(self, fanned: int) -> int:
        fan = self._fan
        flags = fan.open_flags(self.closed())
        return flood(fanned & flags - (flags >> self.grid.size), fan.links(fan.walls(self.walls)))


class LinkedLookahead(PushLookahead):
    def __init__(self, state: State, closed_after: ClosedAfter) -> None:
        last = state.last_push and state.last_push.entry
        spare = spare_sides(state.board, state.step.seat)
        super().__init__(grid_of(state.board), spare, last, closed_after)
        self._state = state

    def key(self) -> Hashable:
        return self._state.board, self.last

    def region(self, cells: int) -> int:
        return self.grid.mask(shortest_paths(exits_of(self._state), *self._beginnings(cells)))

    def leading_to(self, cells: int) -> int:
        return self.grid.mask(shortest_paths(self._entrances.__getitem__, *self._beginnings(cells)))

    def within_reach(self, cell: int) -> int:
        tiles = 0
        for shift in self.shifts():
            tiles |= shift.tiles.back(self.after(shift).region(shift.carry(cell)))
        return tiles

    def shifted(self, shift: Shift) -> Self:
        checkpoint()
        seat = self._state.step.seat
        turn = with_steps(self._state, Step("push", seat), Step("walk", seat))
        return type(self)(turn.after(*shift.actions), self.closed_after)

    def _approach(self, goals: Goals) -> int:
        cells = 0
        for shift in self.shifts():
            for bit, kind in shift.goals(goals):
                starts = self.after(shift).leading_to(bit) & ~(bit if kind == "loose" else 0)
                cells |= shift.carry_back(starts)
        return cells

    @cached_property
    def _entrances(self) -> dict[Cell, list[Cell]]:
        entrances: dict[Cell, list[Cell]] = {cell: [] for cell in self._state.board.cells}
        exits = exits_of(self._state)
        for cell in entrances:
            for other in exits(cell):
                entrances[other].append(cell)
        return entrances

    def _beginnings(self, cells: int) -> list[tuple[Cell]]:
        return [(self.grid.cell(bit),) for bit in each_bit(cells)]


def lookahead_of(state: State, closed_after: ClosedAfter, *, linked: bool) -> PushLookahead:
    if linked:
        return LinkedLookahead(state, closed_after)
    return BitLookahead.of(state.board, state.step.seat, state.last_push, closed_after)
