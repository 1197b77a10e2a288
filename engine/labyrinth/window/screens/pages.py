"""Pages of text over the game, such as its rules and its log."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Protocol

from labyrinth.art.appearance import Appearance
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.protocol.messages import LogLine
from labyrinth.sentences import say
from labyrinth.theme.look import Pawn
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import ROW, close_button, pager, paginated, sheet

_SIZE = 14.5


class Block(Protocol):
    def height(self, canvas: Canvas, width: float) -> float: ...
    def paint(self, canvas: Canvas, room: Rect) -> None: ...


class Paragraph(NamedTuple):
    text: str
    heading: str = ""
    pawn: Pawn | None = None
    picture: str = ""
    margin: float = 190

    def height(self, canvas: Canvas, width: float) -> float:
        lines = len(canvas.lines(self.text, width - self.margin, _SIZE))
        return lines * canvas.line_height(_SIZE) + (8 if self.heading or self.picture else 5)

    def paint(self, canvas: Canvas, room: Rect) -> None:
        margin, words = room.cut_left(self.margin)
        icon, title = margin.cut_top(canvas.line_height(_SIZE))[0].cut_right(32)
        canvas.text(self.heading, title, _SIZE, canvas.colors.accent, bold=True)
        if self.pawn:
            canvas.pawn(self.pawn, icon.centre, 23)
        elif self.picture:
            canvas.panel(Rect.around(icon.centre, 24), canvas.colors.text, 12)
            canvas.picture(self.picture, icon.centre, 22)
        canvas.paragraph(self.text, words, _SIZE)


class Pages(Screen):
    overlay = True

    def __init__(self, shell: Services, title: str, blocks: Sequence[Block]) -> None:
        super().__init__(shell)
        self._title, self._blocks, self._page = title, blocks, 0

    def paint(self, canvas: Canvas) -> None:
        footer, room = sheet(canvas, 900, 760, self._title).cut_bottom(ROW, 8)
        pages = paginated(self._blocks, lambda block: block.height(canvas, room.width), room.height)
        self._page = max(0, min(self._page, len(pages) - 1))
        for block, height in pages[self._page]:
            row, room = room.cut_top(height)
            block.paint(canvas, row)
        pager(canvas, "page", footer, self._page, len(pages), partial(setattr, self, "_page"))
        close_button(canvas, footer, self.close, say("Close this page (Esc)."))

    def wheel(self, clicks: int) -> None:
        self._page -= clicks

    def key(self, name: str) -> bool:
        self._page += {"pageup": -1, "pagedown": 1}.get(name, 0)
        return super().key(name)


def log_pages(shell: Services, lines: list[LogLine], appearance: Appearance) -> Pages:
    said = [Paragraph(x["text"], pawn=appearance.pawns[x["seat"]], margin=32) for x in lines]
    nothing = Paragraph(say("Nothing has happened yet."), margin=32)
    return Pages(shell, say("Log, latest first"), said or [nothing])
