"""The fewest turns for one pawn alone to reach one target.

Only pushes branch, since the search carries the set of cells that the pawn could
be on. It first pretends that every spare is a cross, which can only help the pawn
and spares it the turnings; each line of pushes that works so is then tried for real.
"""

import heapq
from collections.abc import Callable, Collection, Iterator
from operator import attrgetter
from typing import Literal, NamedTuple

from labyrinth.maze.bits import Grid, Passages, Walls, flood
from labyrinth.maze.fan import Fan, fan_for, widest_turnings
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


_Spread = tuple[Walls, Passages, int, int, int]
"""Fanned over every push: the walls, the links, the pawns, the goal, its region."""


_PAIRED_AT = 4
"""With so many turns left, the next two pushes are ranked together. Trying all that follows
from one first push before any other is what would make a few positions very slow."""


class _Lead(NamedTuple):
    """Some pushes, and the slot of a spread that they lead to."""

    gap: int
    entries: tuple[Entry, ...]
    spread: _Spread
    reached: int
    at: int


_Turn = tuple[Push, Walls, int]
"""The walls after a push, and the cells that the pawn may then be on."""


class Solver:
    def __init__(self, problem: Problem, tick: Callable[[], object] | None = None) -> None:
        """`tick` is called before each position is expanded; it stops the search by raising."""
        self.problem, self.tick = problem, tick
        self._fan = fan_for(problem.grid, "NESW")
        self._root: _Spread | None = None

    def shortest(self, max_turns: int) -> Solution | None:
        for turns in range(1, max_turns + 1):
            if turns == 3 and self._walled_off():
                break
            for solution in self.solutions(turns):
                return solution
        return None

    def solutions(self, turns: int) -> Iterator[Solution]:
        """One solution for each different series of entries that takes this many turns."""
        return self._in_one_turn() if turns == 1 else self._in_several(turns)

    def _in_one_turn(self) -> Iterator[Solution]:
        """With the real spare, since pretending would cost more than it saves."""
        if self.tick:
            self.tick()
        grid, walls, spare, starts, goal, closed_after, last_push = self.problem
        fan, found = fan_for(grid, spare), None
        goals = goal.fanned(fan)
        near_goal = flood(goals, fan.links(fan.walls(walls)))
        hits = (near_goal ^ goals if goal.kind == "loose" else near_goal) & fan.pawns(starts)
        allowed = fan.open_flags(closed_after(last_push)) if last_push else fan.flags
        for entry, sides, at in fan.slots(fan.occupied(hits) & allowed):
            if entry is not found:
                found, turn = entry, (Push(entry, sides), walls, hits >> at & grid.all)
                yield self._walks([turn], goals >> at & grid.all)

    def _in_several(self, turns: int) -> Iterator[Solution]:
        problem = self.problem
        self._root = self._root or self._spread(problem.walls, problem.starts, problem.goal)
        allowed = self._open_after(problem.last_push) if problem.last_push else self._fan.flags
        for entries in self._hopes(self._root, allowed, turns):
            goal = problem.goal
            for entry in entries:
                goal = goal.after(problem.grid, entry)
            if played := self._play(problem.walls, problem.spare, problem.starts, entries, goal):
                yield self._walks(played, goal.bit)

    def _open_after(self, entry: Entry) -> int:
        return self._fan.open_flags(self.problem.closed_after(entry))

    def _spread(self, walls: Walls, pawns: int, goal: Goal) -> _Spread:
        if self.tick:
            self.tick()
        fan = self._fan
        fanned = fan.walls(walls)
        links, goals = fan.links(fanned), goal.fanned(fan)
        return fanned, links, fan.pawns(pawns), goals, flood(goals, links)

    def _hopes(self, spread: _Spread, allowed: int, turns: int) -> Iterator[tuple[Entry, ...]]:
        """The series of entries that would work if every spare were a cross, likeliest first."""
        if turns == 1:
            _, _, starts, goals, near_goal = spread
            fan, loose = self._fan, self.problem.goal.kind == "loose"
            if hits := (near_goal ^ goals if loose else near_goal) & starts:
                for entry, _, _ in fan.slots(fan.occupied(hits) & allowed):
                    yield (entry,)
            return
        leads = self._leads((), spread, allowed, last_but_one=turns == 2)
        if turns == _PAIRED_AT:
            followed = [
                self._leads(lead.entries, self._follow(lead), self._open_after(lead.entries[-1]))
                for lead in leads
            ]
            leads = heapq.merge(*followed, key=attrgetter("gap"))
        for lead in leads:
            allowed, left = self._open_after(lead.entries[-1]), turns - len(lead.entries)
            for rest in self._hopes(self._follow(lead), allowed, left):
                yield (*lead.entries, *rest)

    def _follow(self, lead: _Lead) -> _Spread:
        _, _, ((north, east, south, west), _, _, goals, _), reached, at = lead
        board = self.problem.grid.all
        walls = north >> at & board, east >> at & board, south >> at & board, west >> at & board
        goal = Goal(goals >> at & board, self.problem.goal.kind)
        return self._spread(walls, reached >> at & board, goal)

    def _leads(
        self, before: tuple[Entry, ...], spread: _Spread, left: int, *, last_but_one: bool = False
    ) -> Iterator[_Lead]:
        """The pushes, by how near they bring the pawn's region to the goal's."""
        fan, grid = self._fan, self.problem.grid
        fanned, links, starts, _, near_goal = spread
        grown = reached = flood(starts, links)
        on_spare = left & ~fan.occupied(near_goal)
        left ^= on_spare
        if last_but_one:
            left &= self._joinable(
                fan.opened_onto(reached, fanned), fan.opened_onto(near_goal, fanned)
            )
        for gap in range(2 * grid.size):
            meeting = fan.occupied(grown & near_goal) & left
            left ^= meeting
            if gap == 2 or not left:  # a target on the spare can come back almost anywhere
                meeting, on_spare = meeting | on_spare, 0
            for entry, _, at in fan.slots(meeting):
                yield _Lead(gap, (*before, entry), spread, reached, at)
            if not left:
                return
            grown = fan.grown(grown)

    def _joinable(self, pawn_side: int, goal_side: int) -> int:
        """One push can join two regions only if its line touches both, or they are joined now."""
        fan = self._fan
        flags = fan.occupied(pawn_side & goal_side)
        for line in fan.lines:
            flags |= fan.occupied(line & pawn_side) & fan.occupied(line & goal_side)
        return flags

    def _play(
        self, walls: Walls, spare: str, pawns: int, entries: tuple[Entry, ...], goal: Goal
    ) -> list[_Turn]:
        """Turnings of the spares that make these entries work, if there are any."""
        if self.tick:
            self.tick()
        grid, entry = self.problem.grid, entries[0]
        line = grid.lines[entry]
        starts, later = line.carry(pawns), entries[1:]
        if not later:
            walkers = starts & ~goal.bit if goal.kind == "loose" else starts
            for sides in widest_turnings(entry, spare, grid.wraps):
                after = line.push(walls, sides)
                if arriving := grid.reach(after, goal.bit) & walkers:
                    return [(Push(entry, sides), after, arriving)]
            return []
        dropped = line.dropped(walls)
        moves_again = any(grid.lines[other].cells & line.first for other in later)
        for sides in turnings(spare) if moves_again else widest_turnings(entry, spare, grid.wraps):
            after = line.push(walls, sides)
            if rest := self._play(after, dropped, grid.reach(after, starts), later, goal):
                return [(Push(entry, sides), after, starts), *rest]
        return []

    def _walks(self, played: list[_Turn], end: int) -> Solution:
        """Working back from the target, a cell to end each turn on."""
        grid = self.problem.grid
        turns: list[tuple[Push, Cell | None]] = []
        for push, walls, starts in reversed(played):
            origins = end & starts or (grid.reach(walls, end) & starts if turns else starts)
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
