"""Exact search on the walls alone: who can make sure of a target, whatever the other does.

Only the shifts of the maze branch. Where a pawn might wait is carried as a set of cells.
"""

from collections.abc import Iterator
from itertools import chain, zip_longest

from labyrinth.bots.lookahead import Lookahead
from labyrinth.bots.shifts import Goals, Shift


class Forcing:
    def __init__(self, work: int) -> None:
        self.work = work
        """How many more mazes may be flooded. A search that has begun is finished."""
        self._last_refutation: Shift | None = None

    def takers(self, maze: Lookahead, goals: Goals, shift: Shift) -> int:
        """The cells, as they are now, from which a goal can be taken in the turn after it."""
        self.work -= 1
        return shift.carry_back(maze.after(shift).approach(shift.goals(goals)))

    def forces(self, maze: Lookahead, goals: Goals, pawn: int, shift: Shift) -> bool:
        """Whether, after this shift, the pawn can wait where no reply keeps it from a goal."""
        after, moved = maze.after(shift), shift.goals(goals)
        cells = after.region(shift.carry(pawn))
        for reply in self._likeliest_refutations(after):
            cells &= self.takers(after, moved, reply)
            if not cells:
                self._last_refutation = reply
                return False
        return True

    def forces_against(self, maze: Lookahead, goals: Goals, pawn: int, rivals: int) -> bool:
        """Whether the pawn, to move, is sure of a shared goal on its second turn.

        The rival is on one of `rivals`, and the pawn will know which.
        """
        for shift in maze.shifts():
            left = rivals & self.takers(maze, goals, shift)
            if left != rivals and self.forces(maze, goals, pawn, shift):
                rivals = left
            if not rivals:
                return True
        return False

    def _likeliest_refutations(self, maze: Lookahead) -> Iterator[Shift]:
        """The entry matters far more than the turning, so each is tried once before any twice."""
        if self._last_refutation and (again := maze.like(self._last_refutation)):
            yield again
        yield from filter(None, chain(*zip_longest(*maze.by_kind())))
