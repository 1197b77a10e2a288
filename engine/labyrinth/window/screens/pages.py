"""Pages of text over the game: its rules, and its log."""

from functools import partial
from typing import NamedTuple

from labyrinth.art.figures import pawn_figure
from labyrinth.hooks.options import option_values, rule_title, title_of
from labyrinth.theme.look import Pawn
from labyrinth.window.play.session import Session
from labyrinth.window.ui.canvas import LEADING, Canvas
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.screen import Screen
from labyrinth.window.ui.shell import Shell
from labyrinth.window.ui.widgets import ROW, Button, button, pager, sheet

_SIZE = 14.5
_TURN = (
    "Push, then walk. Turn the spare as you like and push it in at an arrow; the tile that drops "
    "out is the new spare, and any pawn on it wraps round. Then walk as far as the paths allow, "
    "or stay."
)
_KEYS = (
    "Arrows or Tab move, and Enter chooses. R turns the spare, S stays, H hints, U undoes, Y "
    "redoes, "
    "L opens the log and F1 these rules. Hold C to see your card. F11 is full screen, and Esc "
    "goes back."
)
_ART = "Emoji: OpenMoji, CC BY-SA 4.0. Font: Liberation Sans, SIL OFL. This game is unofficial."


class Passage(NamedTuple):
    text: str
    heading: str = ""
    pawn: Pawn | None = None
    picture: str = ""


class Pages(Screen):
    overlay = True

    def __init__(self, shell: Shell, title: str, passages: list[Passage], page: int = 0) -> None:
        super().__init__(shell)
        self._title, self._passages, self._page = title, passages, page
        self._margin = 150 if any(passage.heading for passage in passages) else 30

    def paint(self, canvas: Canvas) -> None:
        footer, room = sheet(canvas, 820, 700, self._title).cut_bottom(ROW, 8)
        pages = self._paginate(canvas, room)
        self._page = max(0, min(self._page, len(pages) - 1))
        for passage, height in pages[self._page]:
            row, room = room.cut_top(height)
            margin, words = row.cut_left(self._margin)
            first_line = margin.cut_top(_SIZE * LEADING)[0].cut_right(8)[1]
            canvas.text(passage.heading, first_line, _SIZE, canvas.colors.accent, bold=True)
            icon = (first_line.right - 11, first_line.centre[1])
            if passage.pawn:
                canvas.image(pawn_figure(passage.pawn, canvas.px(21)), icon)
            elif passage.picture:
                canvas.panel(Rect.around(icon, 22), canvas.colors.text, 11)
                canvas.picture(passage.picture, icon, 20)
            canvas.paragraph(passage.text, words, _SIZE)
        pager(canvas, "page", footer, self._page, len(pages), partial(setattr, self, "_page"))
        button(
            canvas,
            footer.cut_right(120)[0],
            Button("Close", self.close, "Back to the game (Esc).", True),
        )

    def _paginate(self, canvas: Canvas, room: Rect) -> list[list[tuple[Passage, float]]]:
        pages: list[list[tuple[Passage, float]]] = [[]]
        used = 0.0
        for passage in self._passages:
            lines = len(canvas.lines(passage.text, room.width - self._margin, _SIZE))
            height = min(room.height, lines * _SIZE * LEADING + (9 if passage.heading else 5))
            if used + height > room.height + 5:
                pages.append([])
                used = 0.0
            pages[-1].append((passage, height))
            used += height
        return pages

    def wheel(self, clicks: int) -> None:
        self._page -= clicks

    def key(self, name: str) -> bool:
        self._page += {"pageup": -1, "pagedown": 1}.get(name, 0)
        return super().key(name)


def rules_pages(shell: Shell, session: Session) -> Pages:
    design = session.cast.design
    passages = [Passage(_TURN, "A turn")]
    for rule in session.moment.match.referee.rules.rules:
        settings = [
            f"{schema.get('title', title_of(name))}: {_shown(rule.options[name])}."
            for name, schema in rule.schema.items()
            if option_values(schema)
        ]
        passages.append(
            Passage(
                design.say(" ".join([rule.help, *settings])), rule_title(type(rule), design.pieces)
            )
        )
        pieces = [design.pieces[id_] for id_ in rule.pieces if id_ in design.pieces]
        passages += [Passage(f"{p.name}: {p.help}", picture=p.picture) for p in pieces if p.help]
    passages += [Passage(_KEYS, "Keys"), Passage(f"{design.credits} {_ART}".strip(), "Credits")]
    return Pages(shell, f"How to play {design.name}", passages)


def _shown(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def log_pages(shell: Shell, session: Session) -> Pages:
    pawns = session.cast.pawns
    passages = [Passage(event.text, pawn=pawns[event.seat % len(pawns)]) for event in session.log()]
    return Pages(shell, "Log, latest first", passages or [Passage("Nothing has happened yet.")])
