"""A theme's board, items and cards on one sheet, shown again whenever its files change."""

import math
from pathlib import Path

from labyrinth.art.appearance import read_appearance
from labyrinth.art.cache import forget_pictures
from labyrinth.art.figures import card_back
from labyrinth.art.palette import WARNING
from labyrinth.art.text import forget_text
from labyrinth.assets.copies import saved_as
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.errors import LabyrinthError, without_folder
from labyrinth.game.game import begin
from labyrinth.game.themes import checked_design
from labyrinth.model.state import State
from labyrinth.painting.painter import Painter, paint_figure, patched
from labyrinth.presenting.summaries import summary_of
from labyrinth.presenting.titles import players_told
from labyrinth.scene.layouts import arrows_named
from labyrinth.scene.maze import read_maze
from labyrinth.scene.things import figure_of, thing_figure
from labyrinth.scene.tiles import tile_figure
from labyrinth.scene.whole import still_life
from labyrinth.scene.words import SIGNS, signs_of
from labyrinth.sentences import joined, say, spoken
from labyrinth.theme.design import Design
from labyrinth.theme.watched_files import WatchedFiles
from labyrinth.window.play.cards_panel import paint_card
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.split import split_screen

_PNG_SIZE = (1800, 1000)


class Sheet:
    def __init__(self, design: Design) -> None:
        moment = begin(design, design.players[-1], 1, 0)
        self.design = design
        summary = summary_of(moment)
        self._appearance = read_appearance(summary.appearance)
        view = summary.view | {"seeking": []}
        self._stage = still_life(view, summary.appearance, arrows_named(moment.state.actions()))
        maze = read_maze(view, summary.appearance)
        spares = [maze.faces[place] for place in summary.view["spares"]]
        shown = [face for face in spares if face.item] or spares[:1]
        self._spares = [tile_figure(maze, face) for face in shown]
        self._signs = list(signs_of(maze))
        self.cells = {s["key"]: s["outline"] for s in self._stage["spots"] if s["always"]}
        self.pawn_cells = [str(cell) for cell in moment.state.pawns]
        self._has_backs = _turns_cards_over(moment.state)
        hands = {hand: pile.label for pile in moment.state.piles for hand in pile.drawn_from}
        self._cards: list[tuple[str, tuple[str, ...]]] = [
            *((design.item(id_).name, (id_,)) for id_ in (*design.items, *design.pieces)),
            *((design.wording.say(label), hand) for hand, label in hands.items() if hand),
        ]

    def paint_board(self, canvas: Canvas, room: Rect) -> Painter:
        painter = Painter(canvas, self._appearance, room, self._stage["box"])
        painter.paint(patched(self._stage["sprites"]))
        return painter

    def paint_legend(self, canvas: Canvas, row: Rect) -> None:
        """The spare, since an item on it would seem lost, and what the board's signs mean."""
        if self._spares or self._signs:
            canvas.panel(row, canvas.colors.well, 12, canvas.colors.edge)
        row = row.inset(12, 5)
        for figure in self._spares:
            tile, row = row.cut_left(row.height, 6)
            paint_figure(canvas, self._appearance, figure, tile)
        if self._spares:
            words, row = row.cut_left(canvas.width_of(spoken(say("Spare")), 13) + 4, 16)
            canvas.text(say("Spare"), words, 13)
        for sign, line in zip(self._signs, row.grid(1, len(self._signs) or 1), strict=False):
            art, words = line.cut_left(20, 6)
            paint_figure(canvas, self._appearance, figure_of(sign), art)
            canvas.text(SIGNS[sign], words, 13)

    def paint(self, canvas: Canvas) -> None:
        design, appearance, colors = self.design, self._appearance, canvas.colors
        whole = self._stage["box"]
        board, side = split_screen(canvas.area, whole[2] / whole[3])
        self.paint_board(canvas, board)
        canvas.panel(side, colors.panel, 12)
        title, room = side.inset(12, 10).cut_top(28)
        canvas.text(design.name, title, 22, colors.accent, bold=True)
        facts, room = room.cut_top(18, 8)
        canvas.text(_summary(design), facts, 13, colors.faint)
        for note in design.notes:
            used = canvas.paragraph(note.text, room.cut_top(52)[0], 13, WARNING)
            room = room.cut_top(used, 6)[1]
        row, room = room.cut_top(70, 8)
        boxes = iter(row.grid(max(6, len(appearance.pawns) + len(self._spares) + 1), 1, 4))
        for figure, spare in zip(self._spares, boxes, strict=False):
            tile = Rect.around(_caption(canvas, spare, say("Spare")).centre, min(52, spare.width))
            paint_figure(canvas, appearance, figure, tile)
        if self._has_backs:
            back = card_back(design.look, canvas.px(39), canvas.px(52))
            canvas.image(back, _caption(canvas, next(boxes), say("Card")).centre)
        for pawn, box in zip(appearance.pawns, boxes, strict=False):
            canvas.pawn(pawn, _caption(canvas, box, pawn.name).centre, min(50, box.width))
        self._paint_cards(canvas, room)

    def _paint_cards(self, canvas: Canvas, room: Rect) -> None:
        count = max(12, len(self._cards))
        columns = math.ceil(math.sqrt(count * room.width / room.height))
        boxes = room.grid(columns, math.ceil(count / columns), 3 if count < 200 else 0)
        for number, ((title, ids), box) in enumerate(zip(self._cards, boxes, strict=False)):
            items = self._appearance.items
            figures = [thing_figure(id_, items[id_].value, len(ids) > 1) for id_ in ids]
            paint_card(canvas, box, self._appearance, title, figures)
            canvas.hotspot(
                number + 1, box, tip=joined(", ", (self._appearance.about[i] for i in ids))
            )


def _turns_cards_over(state: State) -> bool:
    """A hidden pile counts even while it is empty."""
    audiences = {target.audience for seat in state.seats for target in state.targets(seat)}
    return not audiences.union(pile.audience for pile in state.piles) <= {"all"}


def _summary(design: Design) -> str:
    chassis = design.plan.chassis
    items = say("{count} item", "{count} items", count=len(design.items))
    return joined(
        " · ", [f"{chassis.rows} × {chassis.columns}", players_told(design.players), items]
    )


def _caption(canvas: Canvas, box: Rect, text: str) -> Rect:
    label, art = box.cut_bottom(16)
    canvas.text(text, label, 11.5, canvas.colors.faint, align="centre")
    return art


def preview_png(design: Design) -> bytes:
    canvas = Canvas(_PNG_SIZE, design.look)
    canvas.backdrop()
    Sheet(design).paint(canvas)
    return saved_as(canvas.flatten(), "PNG")


class PreviewScreen(Screen):
    def __init__(self, shell: Services, path: Path) -> None:
        super().__init__(shell)
        self.sheet: Sheet | None = None
        self.error = ""
        self._path = path
        self._watched = WatchedFiles(path)
        self._reload()

    def _reload(self) -> None:
        try:
            with self._watched.reading() as formats:
                self.sheet, self.error = Sheet(checked_design(self._path, formats)), ""
            self.look = self.sheet.design.look
            forget_pictures()
            forget_text()
        except LabyrinthError as error:
            self.error = without_folder(str(error), self._path)
        self.shell.repaint()

    def tick(self, seconds: float) -> None:
        if self._watched.changed_after(seconds):
            self._reload()

    def paint(self, canvas: Canvas) -> None:
        if self.sheet:
            self.sheet.paint(canvas)
        if self.error:
            room = canvas.area.inset(20)
            height = (
                len(canvas.lines(self.error, room.width - 28, 15)) * canvas.line_height(15) + 22
            )
            box = room.cut_bottom(min(height, room.height * 0.6))[0]
            canvas.panel(box, "#3a1210", 10, WARNING, 2, 0.96)
            canvas.paragraph(self.error, box.inset(14, 11), 15)

    def key(self, name: str) -> bool:
        self.shell.wants_to_quit = self.shell.wants_to_quit or name == "escape"
        return False
