"""Exact search on the walls alone: who can make sure of a target, whatever the other pushes.

Only pushes branch. Where a pawn might wait is carried as a set of cells.
"""

from collections.abc import Iterator

from labyrinth.bots.lookahead import Goals, Lookahead
from labyrinth.maze.notation import Entry, Push


class Forcing:
    def __init__(self, work: int) -> None:
        self.work = work
        """How many more mazes may be flooded. A search that has begun is finished."""
        self._last_refutation: Entry | None = None

    def takers(self, maze: Lookahead, goals: Goals, push: Push) -> int:
        """The cells, as they are now, from which a goal can be taken in the turn after the push."""
        self.work -= 1
        grid, entry = maze.grid, push.entry
        moved = tuple([goal.after(grid, entry) for goal in goals])
        return grid.lines_back[entry].carry(maze.after(push).approach(moved))

    def forces(self, maze: Lookahead, goals: Goals, pawn: int, push: Push) -> bool:
        """Whether, after this push, the pawn can wait where no reply keeps it from a goal."""
        grid, after = maze.grid, maze.after(push)
        moved = tuple([goal.after(grid, push.entry) for goal in goals])
        cells = after.region(grid.lines[push.entry].carry(pawn))
        for reply in self._likeliest_refutations(after):
            cells &= self.takers(after, moved, reply)
            if not cells:
                self._last_refutation = reply.entry
                return False
        return True

    def forces_against(self, maze: Lookahead, goals: Goals, pawn: int, rivals: int) -> bool:
        """Whether the pawn, to move, is sure of a shared goal on its second turn.

        The rival is on one of `rivals`, and the pawn will know which.
        """
        for push in maze.pushes():
            left = rivals & self.takers(maze, goals, push)
            if left != rivals and self.forces(maze, goals, pawn, push):
                rivals = left
            if not rivals:
                return True
        return False

    def _likeliest_refutations(self, maze: Lookahead) -> Iterator[Push]:
        """The entry matters far more than the turning, so each is tried once before any twice."""
        if self._last_refutation and self._last_refutation not in maze.closed():
            yield Push(self._last_refutation, maze.spare)
        pushes = maze.pushes()
        turned = len(pushes) // max(1, len(maze.grid.lines) - len(maze.closed()))
        for turning in range(turned):
            yield from pushes[turning::turned]
