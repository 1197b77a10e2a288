"""What one more push could open up, on bitboards or, if a rule changes the links, by the engine."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from functools import cached_property

from labyrinth.game.referee import push_actions
from labyrinth.maze.bits import Grid, Walls, each_bit, flood, grid_for, walls_of
from labyrinth.maze.board import Board
from labyrinth.maze.fan import fan_for
from labyrinth.maze.notation import SPARE, Cell, Entry, Place, Push
from labyrinth.maze.reach import shortest_paths
from labyrinth.maze.tile import turnings
from labyrinth.model.action import Action
from labyrinth.model.state import State
from labyrinth.model.values import Step, Target
from labyrinth.pacing import checkpoint
from labyrinth.solver.search import Goal

Goals = tuple[Goal, ...]


def grid_of(board: Board) -> Grid:
    return grid_for(board.rows, board.columns, board.entries)


def place_bit(grid: Grid, place: Place) -> int:
    """A cell's bit; the spare's comes after the last cell's."""
    return 1 << grid.size if place == SPARE else grid.bit(place)


def goals_of(state: State, targets: Iterable[Target]) -> Goals:
    grid, goals = grid_of(state.board), []
    for target in targets:
        if (place := state.where(target)) is not None:
            bit = 0 if place == SPARE else grid.bit(place)
            loose = target.item in state.tokens
            goals.append(Goal(bit, "cell" if target.cell else "loose" if loose else "printed"))
    return tuple(goals)


def item_places(board: Board, tokens: Mapping[str, Cell]) -> dict[str, Place]:
    return {tile.item: place for place, tile in board.tiles().items() if tile.item} | dict(tokens)


def allows_push_back(state: State) -> bool:
    """Found by trying, since bots know no rule by name."""
    pushing = state.at_step(Step("push", state.turn_seat))
    for action in pushing.actions():
        if action.verb == "push":
            back = action.args[0].entry.opposite
            again = pushing.after(action).at_step(Step("push", state.turn_seat))
            return any(a.verb == "push" and a.args[0].entry == back for a in again.actions())
    return False


class Lookahead(ABC):
    """Sets of cells are masks on `grid`."""

    def __init__(self, grid: Grid, spare: str, last: Entry | None, push_back: bool) -> None:
        self.grid = grid
        self.spare = spare
        self.push_back = push_back
        self.banned = None if push_back or last is None else last.opposite
        self._children: dict[Push, Lookahead] = {}
        self._approaches: dict[Goals, int] = {}

    def pushes(self) -> list[Push]:
        actions = push_actions(tuple(self.grid.lines), turnings(self.spare))
        return [action.args[0] for action in actions if action.args[0].entry != self.banned]

    def after(self, push: Push) -> "Lookahead":
        if push not in self._children:
            self._children[push] = self._after(push)
        return self._children[push]

    def approach(self, goals: Goals) -> int:
        """The cells from which one push and one walk reach a goal."""
        if goals not in self._approaches:
            checkpoint()
            self._approaches[goals] = self._approach(goals)
        return self._approaches[goals]

    @abstractmethod
    def region(self, cells: int) -> int:
        """Where a walk from these cells can end."""

    @abstractmethod
    def leading_to(self, cells: int) -> int:
        """Where a walk to these cells can start."""

    @abstractmethod
    def within_reach(self, cell: int) -> int:
        """The tiles, by their places now, that one push and one walk from the cell can end on."""

    @abstractmethod
    def _after(self, push: Push) -> "Lookahead": ...

    @abstractmethod
    def _approach(self, goals: Goals) -> int: ...


class BitLookahead(Lookahead):
    def __init__(
        self, grid: Grid, walls: Walls, spare: str, last: Entry | None, push_back: bool
    ) -> None:
        super().__init__(grid, spare, last, push_back)
        self.walls = walls
        self._fan = fan_for(grid, turnings(spare))

    @classmethod
    def of(cls, board: Board, last: Push | None, push_back: bool) -> "BitLookahead":
        walls = walls_of([tile.sides for tile in board._tiles])
        return cls(grid_of(board), walls, board.spare.sides, last and last.entry, push_back)

    def region(self, cells: int) -> int:
        return self.grid.reach(self.walls, cells)

    leading_to = region

    def within_reach(self, cell: int) -> int:
        checkpoint()
        return self._fan.origins(self._flood(self._fan.pawns(cell)), wrapping=False)

    def _after(self, push: Push) -> Lookahead:
        line = self.grid.lines[push.entry]
        walls = line.push(self.walls, push.sides)
        return BitLookahead(self.grid, walls, line.dropped(self.walls), push.entry, self.push_back)

    def _approach(self, goals: Goals) -> int:
        sought = tokens = 0
        for goal in goals:
            fanned = goal.fanned(self._fan)
            sought |= fanned
            tokens |= fanned if goal.kind == "loose" else 0
        return self._fan.origins(self._flood(sought) & ~tokens, wrapping=True)

    @cached_property
    def _links(self) -> tuple[int, int]:
        return self._fan.links(self._fan.walls(self.walls))

    def _flood(self, fanned: int) -> int:
        if self.banned:
            flags = self._fan.flags_of[self.banned]
            fanned &= ~(flags - (flags >> self.grid.size))
        return flood(fanned, *self._links, self.grid.width)


class LinkedLookahead(Lookahead):
    def __init__(self, state: State, push_back: bool) -> None:
        last = state.last_push and state.last_push.entry
        super().__init__(grid_of(state.board), state.board.spare.sides, last, push_back)
        self._state = state

    def region(self, cells: int) -> int:
        return self.grid.mask(shortest_paths(self._state._exits(), *self._beginnings(cells)))

    def leading_to(self, cells: int) -> int:
        return self.grid.mask(shortest_paths(self._entrances.__getitem__, *self._beginnings(cells)))

    def within_reach(self, cell: int) -> int:
        tiles = 0
        for push in self.pushes():
            line = self.grid.lines[push.entry]
            reached = self.after(push).region(line.carry(cell))
            tiles |= line.reverse().slide(reached) | bool(reached & line.first) << self.grid.size
        return tiles

    def _after(self, push: Push) -> Lookahead:
        checkpoint()
        seat = self._state.turn_seat
        pushing = self._state._but(steps=(Step("push", seat), Step("walk", seat)))
        return LinkedLookahead(pushing.after(Action("push", push)), self.push_back)

    def _approach(self, goals: Goals) -> int:
        cells = 0
        for push in self.pushes():
            for goal in goals:
                bit = goal.after(self.grid, push.entry).bit
                starts = self.after(push).leading_to(bit) & ~(bit if goal.kind == "loose" else 0)
                cells |= self.grid.lines[push.entry].reverse().carry(starts)
        return cells

    @cached_property
    def _entrances(self) -> dict[Cell, list[Cell]]:
        entrances: dict[Cell, list[Cell]] = {cell: [] for cell in self._state.board.cells}
        exits = self._state._exits()
        for cell in entrances:
            for other in exits(cell):
                entrances[other].append(cell)
        return entrances

    def _beginnings(self, cells: int) -> list[tuple[Cell]]:
        return [(self.grid.cell(bit),) for bit in each_bit(cells)]


def lookahead_of(state: State, push_back: bool, *, linked: bool) -> Lookahead:
    if linked:
        return LinkedLookahead(state, push_back)
    return BitLookahead.of(state.board, state.last_push, push_back)
