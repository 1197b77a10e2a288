"""A theme's `board.grows`: its map is put in the middle of the largest board."""

from dataclasses import replace

from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import MAX_SIDE, Cell
from labyrinth.theme.board_map import HOLE
from labyrinth.theme.board_plan import BoardPlan
from labyrinth.theme.nodes import Node, Problems

_REFUSED = {
    "slides": "its lines have no ends to push at",
    "wraps": "it has no edges to join",
    "shape": "it cannot be round",
}


def grown(plan: BoardPlan, board: Node, problems: Problems) -> BoardPlan:
    """The plan as it is, unless the board grows."""
    written, small = board.data(), plan.chassis
    if not written.get("grows"):
        return plan
    for key, why in _REFUSED.items():
        if written.get(key) not in (None, [], "square"):
            grows, node = board.nearest("grows"), board.nearest(key)
            where = grows if node.inherited_by(grows) else node
            problems.add(where.key, f"the board grows, so {why}; take out `{key}` or `grows`")
    down, right = (MAX_SIDE - small.rows) // 2, (MAX_SIDE - small.columns) // 2

    def moved(cell: Cell) -> Cell:
        return Cell(cell.row + down, cell.column + right)

    chassis = Chassis(MAX_SIDE, MAX_SIDE, (), frozenset(map(moved, small.fixed)), grows=True)
    return replace(
        plan,
        chassis=chassis,
        drawn=dict.fromkeys(chassis.cells, HOLE) | {moved(c): w for c, w in plan.drawn.items()},
        traits={moved(cell): facts for cell, facts in plan.traits.items()},
        homes=tuple(map(moved, plan.homes)),
        starts=tuple(map(moved, plan.starts)),
        places=tuple(moved(place) if isinstance(place, Cell) else place for place in plan.places),
    )
