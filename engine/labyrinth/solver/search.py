"""The fewest turns for one pawn alone to reach one target.

Only pushes branch, since the search carries the set of cells that the pawn could
be on. It first pretends that every spare is a cross, which can only help the pawn
and spares it the turnings; each line of pushes that works so is then tried for real.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from labyrinth.maze.bits import Grid, Walls, flood
from labyrinth.maze.fan import Fan, fan_for
from labyrinth.maze.notation import Cell, Entry, Push
from labyrinth.maze.tile import turnings

ClosedAfter = Callable[[Entry], Collection[Entry]]
"""The entries that a push at one entry closes to the next push."""


class Goal(NamedTuple):
    """A target's bit (0 on the spare), and how a push moves it."""

    bit: int
    kind: Literal["printed", "loose", "cell"]

    def after(self, grid: Grid, entry: Entry) -> "Goal":
        line = grid.lines[entry]
        if self.kind == "cell":
            return self
        if self.kind == "loose":
            return Goal(line.carry(self.bit), "loose")
        return Goal(line.slide(self.bit) if self.bit else line.first, "printed")

    def fanned(self, fan: Fan) -> int:
        if self.kind == "cell":
            return self.bit * fan.ones
        return fan.pawns(self.bit) if self.kind == "loose" else fan.tile(self.bit)


class Problem(NamedTuple):
    grid: Grid
    walls: Walls
    spare: str
    starts: int
    goal: Goal
    closed_after: ClosedAfter
    last_push: Entry | None = None


class Solution(NamedTuple):
    start: Cell
    turns: list[tuple[Push, Cell | None]]
    """Each push, and the cell to walk to, or None to stay."""


_Spread = tuple[Walls, int, int, int, int, int]
"""Fanned over every push: the walls, the links across and down, the pawns, the goal, its region."""


class _Turn(NamedTuple):
    push: Push
    walls: Walls
    starts: int


@dataclass
class Solver:
    problem: Problem
    tick: Callable[[], object] | None = None
    """Called before each position is expanded; it stops the search by raising."""

    def __post_init__(self) -> None:
        grid = self.problem.grid
        self._fan = fan_for(grid, "NESW")
        self._lines = [line.cells for line in grid.lines.values() if line.shift > 0]
        self._root = self._spread(self.problem.walls, self.problem.starts, self.problem.goal)

    def shortest(self, max_turns: int) -> Solution | None:
        for turns in range(1, max_turns + 1):
            if turns == 3 and self._walled_off():
                break
            for solution in self.solutions(turns):
                return solution
        return None

    def solutions(self, turns: int) -> Iterator[Solution]:
        """One solution for each different series of entries that takes this many turns."""
        problem = self.problem
        allowed = self._open_after(problem.last_push) if problem.last_push else self._fan.flags
        for entries in self._hopes(self._root, allowed, turns):
            goals = [problem.goal]
            for entry in entries:
                goals.append(goals[-1].after(problem.grid, entry))
            if played := self._play(
                problem.walls, problem.spare, problem.starts, entries, goals[-1]
            ):
                yield self._walks(played, goals[-1])

    def _open_after(self, entry: Entry) -> int:
        return self._fan.open_flags(self.problem.closed_after(entry))

    def _spread(self, walls: Walls, pawns: int, goal: Goal) -> _Spread:
        if self.tick:
            self.tick()
        fan = self._fan
        fanned = fan.walls(walls)
        across, down = fan.links(fanned)
        goals = goal.fanned(fan)
        return (
            fanned,
            across,
            down,
            fan.pawns(pawns),
            goals,
            flood(goals, across, down, fan.grid.width),
        )

    def _hopes(self, spread: _Spread, allowed: int, turns: int) -> Iterator[tuple[Entry, ...]]:
        """The series of entries that would work if every spare were a cross, likeliest first."""
        fan, width, board = self._fan, self.problem.grid.width, self.problem.grid.all
        fanned, across, down, starts, goals, near_goal = spread
        north, east, south, west = fanned
        kind = self.problem.goal.kind
        if turns == 1:
            if hits := (near_goal ^ goals if kind == "loose" else near_goal) & starts:
                for entry, _, _ in fan.slots(fan.occupied(hits) & allowed):
                    yield (entry,)
            return
        reached = flood(starts, across, down, width)
        if turns == 2:
            pawn_side = fan.opened_onto(reached, fanned)
            goal_side = fan.opened_onto(near_goal, fanned)
        for entry, _, at in self._nearest_first(reached, near_goal, allowed):
            if turns == 2 and not self._may_join(pawn_side >> at & board, goal_side >> at & board):
                continue
            after = (
                north >> at & board,
                east >> at & board,
                south >> at & board,
                west >> at & board,
            )
            child = self._spread(after, reached >> at & board, Goal(goals >> at & board, kind))
            for rest in self._hopes(child, self._open_after(entry), turns - 1):
                yield (entry, *rest)

    def _nearest_first(
        self, reached: int, near_goal: int, left: int
    ) -> Iterator[tuple[Entry, str, int]]:
        fan = self._fan
        on_spare = left & ~fan.occupied(near_goal)
        left ^= on_spare
        for gap in range(2 * self.problem.grid.size):
            meeting = fan.occupied(reached & near_goal) & left
            left ^= meeting
            if gap == 2 or not left:  # a target on the spare can come back almost anywhere
                meeting, on_spare = meeting | on_spare, 0
            yield from fan.slots(meeting)
            if not left:
                return
            reached = fan.grown(reached)

    def _may_join(self, pawn_side: int, goal_side: int) -> bool:
        """One push can join two regions only if its line touches both, or they are joined now."""
        if not goal_side or pawn_side & goal_side:
            return True
        for line in self._lines:  # noqa: SIM110 (any() is much slower here)
            if line & pawn_side and line & goal_side:
                return True
        return False

    def _play(
        self, walls: Walls, spare: str, pawns: int, entries: tuple[Entry, ...], goal: Goal
    ) -> list[_Turn]:
        """Turnings of the spares that make these entries work, if there are any."""
        if self.tick:
            self.tick()
        grid, entry = self.problem.grid, entries[0]
        line = grid.lines[entry]
        starts, dropped = line.carry(pawns), line.dropped(walls)
        for sides in turnings(spare):
            after = line.push(walls, sides)
            if len(entries) == 1:
                walkers = starts & ~goal.bit if goal.kind == "loose" else starts
                if grid.reach(after, goal.bit) & walkers:
                    return [_Turn(Push(entry, sides), after, starts)]
            elif rest := self._play(after, dropped, grid.reach(after, starts), entries[1:], goal):
                return [_Turn(Push(entry, sides), after, starts), *rest]
        return []

    def _walks(self, played: list[_Turn], goal: Goal) -> Solution:
        """Working back from the target, a cell to end each turn on."""
        grid, end = self.problem.grid, goal.bit
        turns: list[tuple[Push, Cell | None]] = []
        for push, walls, starts in reversed(played):
            if not turns and goal.kind == "loose":
                starts &= ~end
            origins = end & starts or grid.reach(walls, end) & starts
            start = origins & -origins
            turns.append((push, None if start == end else grid.cell(end)))
            end = grid.lines_back[push.entry].carry(start)
        return Solution(grid.cell(end), turns[::-1])

    def _walled_off(self) -> bool:
        """Whether tiles that never move keep the pawn from the target for good."""
        grid, goal = self.problem.grid, self.problem.goal
        north, east, south, west = (plane | grid.sliding for plane in self.problem.walls)

        def region(cells: int) -> int:
            moves = not cells or cells & grid.sliding
            return grid.reach((north, east, south, west), cells | grid.sliding if moves else cells)

        return not region(self.problem.starts) & region(goal.bit)
