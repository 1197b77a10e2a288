"""How far a goal is on a board of turning rings, where a wall stays but a door comes round.

It is the same however the rings stand, or a bot would not turn away one door to bring another.
"""

import heapq
from collections.abc import Iterable

from labyrinth.maze.board import Board, chassis_of, open_sides
from labyrinth.maze.notation import Cell

_DOOR, _WALL = 3.0, 30.0
"""What each adds. Only some other rule could open a wall, so any way round it comes first."""


def ring_gaps(board: Board, goals: Iterable[Cell]) -> dict[Cell, float]:
    chassis, sides = chassis_of(board), open_sides(board)
    turning, crossed = {entry.line for entry in board.entries}, set()
    found: dict[Cell, float] = {}
    queue = [(0.0, goal) for goal in goals]
    while queue:
        gap, cell = heapq.heappop(queue)
        if cell in found:
            continue
        found[cell], here = gap, sides[chassis.index[cell]]
        for side, facing, other, at in chassis.around[cell]:
            rings = cell.row, other.row
            if side in here and other.row != cell.row and not turning.isdisjoint(rings):
                first = at - other.column
                for door in () if rings in crossed else range(first, first + board.columns):
                    if facing in sides[door]:
                        heapq.heappush(queue, (gap + _DOOR, chassis.cells[door]))
                crossed.add(rings)
            elif other not in found:
                is_open = side in here and facing in sides[at]
                heapq.heappush(queue, (gap if is_open else gap + _WALL, other))
    return found
