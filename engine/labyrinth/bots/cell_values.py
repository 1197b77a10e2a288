"""How good a place to end a turn is, counted in targets."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from labyrinth.bots.lookahead import Lookahead
from labyrinth.bots.shifts import Goals, Shift
from labyrinth.maze.notation import Cell

NEXT_TURN = 0.75
_TURN_AFTER = 0.2
_STEP, _ACROSS_THE_BOARD = 0.01, 0.2
"""On a large board a step costs less, so that a find always beats waiting beside it."""


@dataclass
class CellValues:
    """`sight` is 0 to go by distance, 1 to see one's next push, 2 to allow for a reply first."""

    lookahead: Lookahead
    goals: Goals
    sight: int
    replies: int

    def of(self, cell: Cell) -> float:
        grid = self.lookahead.grid
        step = min(_STEP, _ACROSS_THE_BOARD / (grid.width + grid.size // grid.width))
        value = -step * self._gaps(cell)
        if self.sight == 0 or not self.goals:
            return value
        bit = grid.bit(cell)
        if self.sight == 1 or not self._after_replies:
            return value + (NEXT_TURN if bit & self.lookahead.approach(self.goals) else 0)
        chance = sum(bool(bit & cells) for cells, _ in self._after_replies) / len(
            self._after_replies
        )
        later = sum(bool(bit & cells) for _, cells in self._after_replies)
        return value + NEXT_TURN * chance + _TURN_AFTER * (1 - chance) * min(later, 4) / 4

    @cached_property
    def _gaps(self) -> Callable[[Cell], float]:
        return self.lookahead.gaps(self.goals)

    @cached_property
    def _after_replies(self) -> list[tuple[int, int]]:
        """For each push, the cells that are one turn away if it is a rival's, or two if ours."""
        found = []
        for shift in self._sample():
            after = self.lookahead.after(shift)
            cells = after.approach(shift.goals(self.goals))
            found.append((shift.carry_back(cells), shift.carry_back(after.leading_to(cells))))
        return found

    def _sample(self) -> list[Shift]:
        """An even spread of the entries."""
        shifts = self.lookahead.one_of_each_kind()
        count = min(self.replies, len(shifts))
        return [shifts[n * len(shifts) // count] for n in range(count)]
