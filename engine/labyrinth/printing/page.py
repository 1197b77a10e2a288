"""One side of a sheet of paper, painted as a screen is."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.colors import DARK_INK, WHITE
from labyrinth.sentences import say
from labyrinth.theme.look import Look

DOTS_PER_INCH = 300
MM = 96 / 25.4
"""In a canvas's points, which on paper are a 96th of an inch."""
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
ROOM_MM = (190, 250)
"""What both papers have inside a printer's margins, so that a set is the same size on either."""
FAINT = "#77747c"

_HAIR = 0.6
_MARK_GAP, _MARK_LENGTH = 2 * MM, 3 * MM
_RULER_MM = 50


class Page(Canvas):
    def __init__(self, paper: str, look: Look) -> None:
        width, height = (round(side / 25.4 * DOTS_PER_INCH) for side in PAPERS[paper])
        super().__init__((width, height), look)
        self.scale = DOTS_PER_INCH / 96
        self.area = Rect(0, 0, width / self.scale, height / self.scale)
        # In the very middle, so that a back lies behind its front.
        self.room = Rect.around(self.area.centre, ROOM_MM[0] * MM, ROOM_MM[1] * MM)
        self.fill(self.area, WHITE)

    def behind(self, box: Rect) -> Rect:
        """Where a box's back is, once the sheet is turned over on its long edge."""
        return box._replace(x=self.area.width - box.right)

    @contextmanager
    def only_within(self, box: Rect) -> Iterator[None]:
        """Of what is painted meanwhile, keep what has its middle in the box."""
        before, self.stamps, said = self.stamps, [], len(self.texts)
        yield
        self.texts[said:] = [each for each in self.texts[said:] if box.holds(each[1].centre)]
        self.stamps = before + [
            s
            for s in self.stamps
            if box.holds(((s.x + s.width / 2) / self.scale, (s.y + s.height / 2) / self.scale))
        ]

    @contextmanager
    def cut_to(self, box: Rect) -> Iterator[None]:
        """Of the whole page, keep only what is painted meanwhile in the box."""
        said = len(self.texts)
        yield
        self.texts[said:] = [each for each in self.texts[said:] if box.holds(each[1].centre)]
        area = self.area
        for blank in (
            area.cut_left(box.x),
            area.cut_top(box.y),
            area.cut_right(area.right - box.right),
            area.cut_bottom(area.bottom - box.bottom),
        ):
            self.fill(blank[0], WHITE)

    def line(self, x: float, y: float, width: float, height: float, color: str = DARK_INK) -> None:
        """Across or down: one of the two lengths is zero."""
        centre = (x + width / 2, y + height / 2)
        self.fill(Rect.around(centre, width or _HAIR, height or _HAIR), color)

    def dashes(self, x: float, y: float, width: float) -> None:
        for box in Rect(x, y, width, 0).grid(max(1, round(width / (2.5 * MM))), 1, MM):
            self.line(box.x, y, box.width, 0)

    def outline(self, box: Rect, color: str = FAINT) -> None:
        for y in (box.y, box.bottom):
            self.line(box.x, y, box.width, 0, color)
        for x in (box.x, box.right):
            self.line(x, box.y, 0, box.height, color)

    def crop_marks(self, boxes: Iterable[Rect]) -> None:
        """Round a block of boxes, at each end of every cut."""
        xs, ys = set(), set()
        for box in boxes:
            xs |= {round(box.x, 2), round(box.right, 2)}
            ys |= {round(box.y, 2), round(box.bottom, 2)}
        for x in xs:
            for y in (min(ys) - _MARK_GAP - _MARK_LENGTH, max(ys) + _MARK_GAP):
                self.line(x, y, 0, _MARK_LENGTH)
        for y in ys:
            for x in (min(xs) - _MARK_GAP - _MARK_LENGTH, max(xs) + _MARK_GAP):
                self.line(x, y, _MARK_LENGTH, 0)

    def footer(self, words: str) -> None:
        """With a line to measure, since printers like to shrink a page."""
        row = Rect(self.room.x, self.room.bottom + 4 * MM, self.room.width, 4 * MM)
        ruler, rest = row.cut_right(_RULER_MM * MM, 2 * MM)
        label, rest = rest.cut_right(60 * MM, 2 * MM)
        self.text(words, rest, 10, FAINT)
        self.text(
            say("At true size, this is {length} mm:", length=_RULER_MM),
            label,
            10,
            FAINT,
            align="right",
        )
        self.line(ruler.x, ruler.centre[1], ruler.width, 0)
        for tick in range(0, _RULER_MM + 1, 10):
            self.line(ruler.x + tick * MM, ruler.centre[1] - MM, 0, 2 * MM)
