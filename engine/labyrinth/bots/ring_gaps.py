"""How far a goal is on a board of turning rings, where a wall stays but a door comes round."""

import heapq
from collections.abc import Iterable

from labyrinth.maze.board import Board, chassis_of, open_sides
from labyrinth.maze.notation import Cell

_STEP, _WAIT, _WALL = 0.1, 4.0, 20.0
"""What each adds. Only some other rule could open a wall, so any way round it comes first."""


def ring_gaps(board: Board, goals: Iterable[Cell]) -> dict[Cell, float]:
    chassis, sides = chassis_of(board), open_sides(board)
    turning = {entry.line for entry in board.entries}
    found: dict[Cell, float] = {}
    crossed = set()
    queue = [(0.0, goal) for goal in goals]
    while queue:
        gap, cell = heapq.heappop(queue)
        if cell in found:
            continue
        found[cell], here = gap, sides[chassis.index[cell]]
        for side, facing, other, at in chassis.around[cell]:
            if other not in found:
                is_open = side in here and facing in sides[at]
                heapq.heappush(queue, (gap + (_STEP if is_open else _WALL), other))
            rings = cell.row, other.row
            if side in "NS" and side in here and rings not in crossed and turning & {*rings}:
                crossed.add(rings)
                for door in range(at - other.column, at - other.column + board.columns):
                    if facing in sides[door]:
                        heapq.heappush(queue, (gap + _WAIT, chassis.cells[door]))
    return found
