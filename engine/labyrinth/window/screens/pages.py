"""Pages of text over the game: its rules, and its log."""

from functools import partial
from typing import NamedTuple

from labyrinth.art.figures import pawn_figure
from labyrinth.host.messages import Info, LogLine
from labyrinth.sentences import joined, say
from labyrinth.theme.look import Pawn
from labyrinth.window.board.appearance import Appearance, Locate
from labyrinth.window.ui.canvas import LEADING, Canvas
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import ROW, close_button, pager, sheet

_SIZE = 14.5
_KEYS = say(
    "Arrows or Tab move, and Enter chooses. S stays, H hints, U undoes, Y redoes, L opens the log "
    "and F1 these rules. Hold C to see your card. F11 is full screen, and Esc goes back."
)
_SPARE_KEY = say("R turns the spare.")
ART_CREDITS = say(
    "Emoji: OpenMoji, CC BY-SA 4.0. Font: Liberation Sans, SIL OFL. This game is unofficial."
)


class Paragraph(NamedTuple):
    text: str
    heading: str = ""
    pawn: Pawn | None = None
    picture: str = ""


class Pages(Screen):
    overlay = True

    def __init__(self, shell: Services, title: str, paragraphs: list[Paragraph]) -> None:
        super().__init__(shell)
        self._title, self._paragraphs, self._page = title, paragraphs, 0
        self._margin = 150 if any(paragraph.heading for paragraph in paragraphs) else 30

    def paint(self, canvas: Canvas) -> None:
        footer, room = sheet(canvas, 820, 700, self._title).cut_bottom(ROW, 8)
        pages = self._paginate(canvas, room)
        self._page = max(0, min(self._page, len(pages) - 1))
        for paragraph, height in pages[self._page]:
            row, room = room.cut_top(height)
            margin, words = row.cut_left(self._margin)
            first_line = margin.cut_top(_SIZE * LEADING)[0].cut_right(8)[1]
            canvas.text(paragraph.heading, first_line, _SIZE, canvas.colors.accent, bold=True)
            icon = (first_line.right - 11, first_line.centre[1])
            if paragraph.pawn:
                canvas.image(pawn_figure(paragraph.pawn, canvas.px(21)), icon)
            elif paragraph.picture:
                canvas.panel(Rect.around(icon, 22), canvas.colors.text, 11)
                canvas.picture(paragraph.picture, icon, 20)
            canvas.paragraph(paragraph.text, words, _SIZE)
        pager(canvas, "page", footer, self._page, len(pages), partial(setattr, self, "_page"))
        close_button(canvas, footer, self.close, say("Back to the game (Esc)."))

    def _paginate(self, canvas: Canvas, room: Rect) -> list[list[tuple[Paragraph, float]]]:
        pages: list[list[tuple[Paragraph, float]]] = [[]]
        used = 0.0
        for paragraph in self._paragraphs:
            lines = len(canvas.lines(paragraph.text, room.width - self._margin, _SIZE))
            height = min(room.height, lines * _SIZE * LEADING + (9 if paragraph.heading else 5))
            if used + height > room.height + 5:
                pages.append([])
                used = 0.0
            pages[-1].append((paragraph, height))
            used += height
        return pages

    def wheel(self, clicks: int) -> None:
        self._page -= clicks

    def key(self, name: str) -> bool:
        self._page += {"pageup": -1, "pagedown": 1}.get(name, 0)
        return super().key(name)


def rules_pages(shell: Services, info: Info, locate: Locate) -> Pages:
    paragraphs = [
        Paragraph(passage["text"], passage["heading"], picture=locate(passage["picture"]))
        for passage in info["rules_page"]
    ]
    keys = joined(" ", [_KEYS, _SPARE_KEY if "push" in info["turn"] else ""])
    paragraphs.append(Paragraph(keys, say("Keys")))
    paragraphs.append(Paragraph(joined(" ", [info["credits"], ART_CREDITS]), say("Credits")))
    return Pages(shell, say("How to play {game}", game=info["name"]), paragraphs)


def log_pages(shell: Services, lines: list[LogLine], appearance: Appearance) -> Pages:
    paragraphs = [Paragraph(line["text"], pawn=appearance.pawns[line["seat"]]) for line in lines]
    nothing = Paragraph(say("Nothing has happened yet."))
    return Pages(shell, say("Log, latest first"), paragraphs or [nothing])
