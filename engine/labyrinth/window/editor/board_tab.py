"""Board: its size and shape, and a plan to paint fixed tiles, holes and homes on."""

from collections.abc import Mapping, Sequence
from functools import partial

from labyrinth.art.palette import WARNING
from labyrinth.art.pawns import home_figure
from labyrinth.art.signs import sign
from labyrinth.art.tiles import tile_image
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Point, Rect
from labyrinth.colors import mix
from labyrinth.editing import board
from labyrinth.editing.board import Plan, plan_of
from labyrinth.maze.notation import MAX_SIDE, Cell, is_column
from labyrinth.maze.tile import Tile
from labyrinth.painting.painter import Painter
from labyrinth.sentences import say, spoken
from labyrinth.theme.board_map import HOLE, LOOSE, RANDOM_JUNCTION
from labyrinth.theme.look import PLAIN_PAWNS, Pawn
from labyrinth.window.editor.bench import Bench, Tab
from labyrinth.window.editor.controls import choice
from labyrinth.window.ui.widgets import ROW, Button, button_row, stepper

_HOME = "home"
_FIXED = say("Click a square to fix this tile there, and again to turn it.")
_BRUSHES = {
    LOOSE: (say("Loose"), say("Click a square to make its tile loose.")),
    "NS": (say("Straight"), _FIXED),
    "ES": (say("Corner"), _FIXED),
    "ESW": (say("Junction"), _FIXED),
    "NESW": (say("Crossing"), _FIXED),
    HOLE: (say("Hole"), say("Click a square to make it a hole, and again to fill it.")),
    _HOME: (say("Home"), say("Click a square to add a home there, or to take one away.")),
}
"""Each one's label, and what it does."""
_NO_BRUSH = say("Choose one of these, and then click squares below.")
_SHAPES = {
    "square": say("Full"),
    "diamond": say("Diamond"),
    "cross": say("Cross"),
    "frame": say("Hollow"),
}
_SIDES = range(3, MAX_SIDE + 1, 2)
_INWARDS = {"top": "down", "bottom": "up", "left": "right", "right": "left"}


class BoardTab(Tab):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._brush, self._shape = "", "square"

    def paint(self, canvas: Canvas, room: Rect) -> None:
        if (plan := plan_of(self.project)) is None:
            text = say("This game has no fixed board to paint.")
            canvas.paragraph(text, room.inset(10), 16, canvas.colors.faint)
            return
        row, room = room.cut_top(ROW, 6)
        self._paint_size(canvas, row, plan)
        row, room = room.cut_top(30, 10)
        if plan.is_round:
            text = say("Each row is a ring, with the outermost at the top.")
            canvas.text(text, row, 14, canvas.colors.faint, align="centre")
        else:
            tip, size = say("Draw the board anew, in this shape."), _size(plan)
            shapes = [
                Button(("shape", shape), label, partial(self._redraw, *size, shape), tip)
                for shape, label in _SHAPES.items()
            ]
            button_row(canvas, row, shapes)
        row, room = room.cut_top(62, 4)
        self._paint_brushes(canvas, row)
        words, room = room.cut_top(22, 2)
        told = _BRUSHES[self._brush][1] if self._brush else _NO_BRUSH
        canvas.text(told, words, 14, align="centre")
        words, room = room.cut_bottom(36, 2)
        if faults := self.project.faults_about("board"):
            canvas.paragraph(faults[0].text, words, 13, WARNING, align="centre")
        else:
            text = say(
                "Lines with arrows slide. A fixed tile, or a hole between tiles, stops a line."
            )
            canvas.paragraph(text, words, 13, canvas.colors.faint, align="centre")
        row, room = room.cut_bottom(18, 2)
        _paint_key(canvas, row)
        self._paint_plan(canvas, room, plan)

    def on_the_board(self, painter: Painter, cells: Mapping[str, Sequence[Point]]) -> None:
        """A click there paints too. While the game has a fault, that board may be an older one."""
        if (plan := plan_of(self.project)) is None:
            return
        rows, columns = _size(plan)
        for name, corners in cells.items():
            if (cell := Cell.parse(name)).row < rows and cell.column < columns:
                press = partial(self._paint_on, cell, plan)
                box, outline = painter.bounds(corners), [painter.point(*at) for at in corners]
                painter.canvas.hotspot(("tile", name), box, press, focusable=False, outline=outline)

    def _paint_brushes(self, canvas: Canvas, row: Rect) -> None:
        boxes = row.grid(len(_BRUSHES), 1, 4)
        for (brush, (label, tip)), box in zip(_BRUSHES.items(), boxes, strict=True):
            press = partial(setattr, self, "_brush", brush)
            choice(canvas, ("brush", brush), box, press, tip, chosen=brush == self._brush)
            words, art = box.inset(2, 4).cut_bottom(17)
            canvas.text(label, words, 12, align="centre")
            art = Rect.around(art.centre, art.height - 2)
            _paint_square(canvas, art, "NESW" if brush == _HOME else brush, slides=True)
            if brush == _HOME:
                _paint_home(canvas, art, PLAIN_PAWNS[0])

    def _paint_size(self, canvas: Canvas, row: Rect, plan: Plan) -> None:
        rows, columns = _size(plan)
        if plan.is_round:
            redraw, sizes = self._redraw_rings, (board.RINGS, board.TILES_IN_A_RING)
            down = say("{count} ring", "{count} rings", count=rows)
            across = say("{count} tile in a ring", "{count} tiles in a ring", count=columns)
        else:
            redraw, sizes = partial(self._redraw, shape=self._shape), (_SIDES, _SIDES)
            down = say("{count} row", "{count} rows", count=rows)
            across = say("{count} column", "{count} columns", count=columns)
        steppers = (
            ("rows", rows, down, lambda count: redraw(count, columns)),
            ("columns", columns, across, lambda count: redraw(rows, count)),
        )
        tip, boxes = say("Draw the board anew, in this size."), row.grid(2, 1, 8)
        for (key, now, shown, choose), usual, box in zip(steppers, sizes, boxes, strict=True):
            stepper(canvas, key, box, sorted({*usual, now}), now, choose, shown, tip, ends=True)

    def _redraw_rings(self, rings: int, tiles: int) -> None:
        self.bench.change(partial(board.redraw_rings, rings=rings, tiles=tiles))

    def _redraw(self, rows: int, columns: int, shape: str) -> None:
        self._shape = shape
        self.bench.change(partial(board.redraw, rows=rows, columns=columns, shape=shape))

    def _paint_plan(self, canvas: Canvas, room: Rect, plan: Plan) -> None:
        rows, columns = _size(plan)
        side = min(room.width / (columns + 1.4), room.height / (rows + 1.4))
        whole = Rect.around(room.centre, side * columns, side * rows)

        canvas.panel(whole.inset(-3), canvas.colors.well, 5)

        def square(row: float, column: float) -> Rect:
            return Rect(whole.x + column * side, whole.y + row * side, side, side)

        lines = {(is_column(entry), entry.line) for entry in plan.entries}
        pawns = self.project.design.pawns if self.project.design else ()
        pawn_at = dict(zip(plan.homes, [*pawns, *PLAIN_PAWNS[len(pawns) :]], strict=False))
        for cell in (Cell(row, column) for row in range(rows) for column in range(columns)):
            box, word = square(*cell), plan.rows[cell.row][cell.column]
            slides = not lines.isdisjoint({(False, cell.row), (True, cell.column)})
            _paint_square(canvas, box.inset(side * 0.03), word, slides=slides)
            if cell in pawn_at:
                _paint_home(canvas, box, pawn_at[cell])
            if canvas.hotspot(("square", str(cell)), box, partial(self._paint_on, cell, plan)):
                canvas.panel(box, "", 4, canvas.colors.text, 2)
        for entry in plan.entries:
            at = {"top": -0.85, "left": -0.85, "bottom": rows - 0.15, "right": columns - 0.15}
            place = (
                (at[entry.side], entry.line) if is_column(entry) else (entry.line, at[entry.side])
            )
            arrow = sign(_INWARDS[entry.side], canvas.colors.accent, canvas.px(side * 0.6))
            canvas.image(arrow, square(*place).centre)

    def _paint_on(self, cell: Cell, plan: Plan) -> None:
        brush, word = self._brush, plan.rows[cell.row][cell.column]
        signs = LOOSE, HOLE, RANDOM_JUNCTION
        if not brush:
            self.shell.tell(say("First choose what to put there, from the row above the plan."))
            return
        if brush == _HOME:
            self.bench.change(partial(board.toggle_home, cell=cell))
            return
        if brush == word == HOLE:
            brush = LOOSE
        elif brush not in signs and word not in signs and Tile(word).shape == Tile(brush).shape:
            brush = Tile(word).turned().sides
        self.bench.change(partial(board.paint, cell=cell, word=brush))
        if brush == HOLE and cell in plan.homes:
            self.shell.tell(say("A home cannot be on a hole, so it has moved to a tile nearby."))


def _size(plan: Plan) -> tuple[int, int]:
    return len(plan.rows), len(plan.rows[0])


def _paint_key(canvas: Canvas, row: Rect) -> None:
    labels = {True: say("Loose, and slides"), False: say("Loose, but cannot slide")}
    for (slides, label), half in zip(labels.items(), row.grid(2, 1), strict=True):
        width = min(half.width, canvas.width_of(spoken(label), 13) + 28)
        swatch, words = Rect.around(half.centre, width, row.height).cut_left(row.height, 6)
        _paint_square(canvas, swatch, LOOSE, slides=slides)
        canvas.text(label, words, 13)


def _paint_square(canvas: Canvas, box: Rect, word: str, *, slides: bool) -> None:
    colors = canvas.colors
    if word == HOLE:
        canvas.panel(box, "#000000", 3, colors.edge)
        canvas.image(sign("cross", colors.edge, canvas.px(box.width * 0.6)), box.centre)
    elif word == LOOSE:
        canvas.panel(box, mix(colors.edge, colors.accent, 0.35) if slides else colors.edge, 3)
    else:
        sides = "ESW" if word == RANDOM_JUNCTION else word
        canvas.image(tile_image(canvas.look, sides, canvas.px(box.width), True), box.centre)


def _paint_home(canvas: Canvas, box: Rect, pawn: Pawn) -> None:
    canvas.image(home_figure(pawn, canvas.px(box.width * 0.7)), box.centre)
