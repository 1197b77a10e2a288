"""Sharing out the exact search's work among the ways to end a turn."""

import heapq
from collections.abc import Callable, Sequence
from math import isqrt
from typing import NamedTuple

from labyrinth.bots.expert.forcing import Forcing
from labyrinth.bots.expert.outlooks import Outlook, outlook_for
from labyrinth.bots.expert.stakes import Stakes
from labyrinth.bots.lookahead import BitLookahead, LinkedLookahead, Lookahead
from labyrinth.maze.bits import each_bit

_FLOODS = 4500
"""For one choice on the classic board. It decides how often a win in five turns is seen."""
_MOST_EFFORT = 5
"""A larger board gets up to so many times the classic one's time."""
_LINKED_CELLS = 30_000
"""Where a rule changes the links, each cell of each maze is asked about."""
_FEWEST_SEARCHED = 6
_WORTH_FORCING = 0.05
"""A wait worth less than this share of the target leaves too many escapes to be searched."""


class Effort(NamedTuple):
    floods: int
    searched: int
    """How many shifts can have every reply looked at, with half of the floods."""

    @property
    def is_enough(self) -> bool:
        return self.searched >= _FEWEST_SEARCHED


def effort_for(maze: Lookahead, times: float) -> Effort:
    """`times` multiplies the work that is allowed."""
    grid, replies = maze.grid, max(1, len(maze.shifts()))
    if isinstance(maze, LinkedLookahead):
        floods = int(times * _LINKED_CELLS / (replies * grid.size))
    else:
        replies = 3 * len(grid.lines) if isinstance(maze, BitLookahead) else replies
        # A flood costs a fixed part, and a part that grows with the fan and with its corridors.
        size = grid.size * replies / (49 * 36)
        cost = 0.6 + 0.4 * size * isqrt(grid.size) / 7
        floods = int(times * _FLOODS * min(_MOST_EFFORT, max(1, size)) / max(1, cost))
    return Effort(floods, floods // (2 * replies))


class Wait(NamedTuple):
    """The best come first."""

    cost: float
    place: int
    """Its outlook's place in the list that was ranked."""
    cell: int
    whim: float


class Foresight:
    def __init__(self, effort: Effort, patience: float, whim: Callable[[], float]) -> None:
        self._effort, self._patience, self._whim = effort, patience, whim
        self._search = Forcing(effort.floods)
        self._outlooks: dict[object, Outlook] = {}

    def outlook(self, maze: Lookahead, stakes: Stakes) -> Outlook:
        key = maze.key(), stakes
        if key not in self._outlooks:
            self._outlooks[key] = outlook_for(maze, stakes, self._search, self._patience)
        return self._outlooks[key]

    def settled(self, outlook: Outlook, cell: int) -> float:
        """The value of one cell, searched as deep as the work that is left allows."""
        outlook.look_at_replies()
        if self._search.work > -self._effort.floods:
            outlook.look_for_their_force()
        if self._search.work > 0 and outlook.value(cell) > _WORTH_FORCING:
            outlook.look_for_our_force(cell)
        return outlook.value(cell)

    def ranked(self, choices: Sequence[tuple[Outlook, int]]) -> list[Wait]:
        """The cells that can be reached in each outlook, the best first."""
        outlooks = [outlook for outlook, _ in choices]
        places = list(range(len(choices)))
        if len(places) > (most := self._effort.searched):
            glances = [max(map(o.value, each_bit(cells))) + self._whim() for o, cells in choices]
            places = sorted(places, key=lambda place: -glances[place])[:most]

        def wait(place: int, cell: int, whim: float) -> Wait:
            return Wait(-outlooks[place].value(cell) - whim, place, cell, whim)

        for place in places:
            outlooks[place].look_at_replies()
        queue = [wait(n, cell, self._whim()) for n in places for cell in each_bit(choices[n][1])]
        heapq.heapify(queue)
        # A look for their force only lowers a value, so the first that keeps its value is the best.
        safe: list[Wait] = []
        while queue:
            best = heapq.heappop(queue)
            if safe and (self._search.work <= 0 or -best.cost - best.whim < _WORTH_FORCING):
                break
            if self._search.work > -self._effort.floods:
                outlooks[best.place].look_for_their_force()
            if (now := wait(*best[1:])).cost > best.cost:
                heapq.heappush(queue, now)
            elif outlooks[best.place].look_for_our_force(best.cell):
                return sorted([*safe, wait(*best[1:])])
            else:
                safe.append(now)
                if not outlooks[best.place].may_be_forced:
                    break
        return safe
