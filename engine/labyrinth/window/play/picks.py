"""Picking a tile, a piece or a tile's turning, on the board."""

from functools import partial

from labyrinth.art.colors import BLACK, DARK_INK, WHITE
from labyrinth.art.signs import sign
from labyrinth.canvas.geometry import Rect
from labyrinth.maze.notation import Cell, Push
from labyrinth.painting.painter import BoardPainter
from labyrinth.painting.tile_painting import paint_ground
from labyrinth.window.play.controller import Controller

HINT_COLOR = "#39e6ff"
_TURNING_SIZES = (44, 66)
_GAP = 11


def cells_to_pick(controller: Controller) -> set[Cell]:
    builder, tokens = controller.builder, controller.scene.tokens
    if not controller.ready or builder.kind not in ("cell", "piece"):
        return set()
    cells = [tokens.get(option, option) for option in builder.options()]
    return {cell for cell in cells if isinstance(cell, Cell)}


def picks_tiles(controller: Controller) -> bool:
    """Whether the cells on offer are tiles to act on, and so must not look like a place to walk."""
    builder = controller.builder
    if not controller.ready or builder.kind != "cell" or not builder.of_a_rule:
        return False
    for_a_pawn = controller.view["step"] == "walk" or any(isinstance(a, Push) for a in builder.args)
    return "turning" in builder.kinds or not for_a_pawn


def turning_cell(controller: Controller) -> Cell | None:
    """The tile whose turning is being chosen, if the player has picked one."""
    builder = controller.builder
    cells = [arg for arg in builder.args if isinstance(arg, Cell) and arg in controller.scene.faces]
    return cells[-1] if controller.ready and builder.kind == "turning" and cells else None


def paint_picks(painter: BoardPainter, controller: Controller, *, previewing: bool) -> None:
    canvas, layout, builder = painter.canvas, painter.layout, controller.builder
    tokens, size = controller.scene.tokens, layout.cell
    chosen = [tokens[arg] for arg in builder.args if controller.ready and arg in tokens]
    offered = cells_to_pick(controller) if builder.kind == "piece" else ()
    for cell in (*chosen, *offered):
        ring = Rect.around(layout.box(cell).centre, size * 0.86)
        canvas.panel(ring.inset(-1.5), "", size, DARK_INK, 7)
        canvas.panel(ring, "", size, WHITE if cell in chosen else canvas.colors.accent, 4)
    if picks_tiles(controller) and not previewing:
        for cell in cells_to_pick(controller):
            badge = Rect.around(layout.box(cell).at(0.88, 0.88), min(19, size * 0.22))
            canvas.panel(badge, canvas.colors.accent, size, DARK_INK, 1.5)
            name = "turn" if "turning" in builder.kinds else "tick"
            canvas.image(sign(name, DARK_INK, canvas.px(badge.width * 0.8)), badge.centre)
    if picked := turning_cell(controller):
        _paint_turnings(painter, controller, picked)


def _paint_turnings(painter: BoardPainter, controller: Controller, cell: Cell) -> None:
    """Beside the tile, on the side away from the pawn, so that its paths stay in sight."""
    canvas, layout, options = painter.canvas, painter.layout, controller.builder.options()
    tile, size = (
        layout.box(cell),
        max(_TURNING_SIZES[0], min(_TURNING_SIZES[1], layout.cell * 0.55)),
    )
    painter.outline(tile, WHITE)
    width, height = len(options) * (size + _GAP) + _GAP, size + 2 * _GAP
    above, below = tile.y - height - 4, tile.bottom + 4
    upwards = cell.row <= (controller.actors_cell or cell).row
    top = above if above >= 0 and (upwards or below + height > canvas.area.bottom) else below
    left = max(layout.whole.x, min(layout.whole.right - width, tile.centre[0] - width / 2))
    tray = Rect(left, top, width, height)
    canvas.panel(tray.inset(-4), BLACK, 14, opacity=0.55)
    canvas.panel(tray, canvas.colors.well, 10, WHITE, 2)
    canvas.hotspot("turnings", tray, focusable=False)
    hinted = controller.hinted.args if controller.hinted and cell in controller.hinted.args else ()
    for sides, box in zip(options, tray.inset(_GAP).grid(len(options), 1, _GAP), strict=True):
        pointed = canvas.hotspot(("choice", sides), box, partial(controller.choose, sides))
        paint_ground(
            canvas, painter.appearance, controller.scene.faces[cell]._replace(sides=sides), box
        )
        if pointed or sides in hinted:
            painter.outline(box, canvas.colors.accent if pointed else HINT_COLOR)
