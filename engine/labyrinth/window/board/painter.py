"""Painting the maze."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from labyrinth.art.colors import BLACK, DARK_INK, WHITE, ink_on, mix, shade
from labyrinth.art.figures import arrow_figure, home_figure, pawn_figure
from labyrinth.art.panels import glow
from labyrinth.art.tiles import corridor_image
from labyrinth.maze.notation import Cell, Entry, Place, line_label
from labyrinth.window.board.appearance import Appearance
from labyrinth.window.board.item_painting import paint_item
from labyrinth.window.board.layout import BoardLayout
from labyrinth.window.board.scene import Scene
from labyrinth.window.board.tile_painting import (
    is_dim,
    mark_color,
    paint_facing,
    paint_ground,
    paint_print,
)
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Point, Rect, between
from labyrinth.window.ui.widgets import paint_tag

_CORNERS = [(0.23, 0.24), (0.77, 0.24), (0.23, 0.76), (0.77, 0.76)]
_CROWD = [
    (0.17, 0.17),
    (0.83, 0.17),
    (0.17, 0.83),
    (0.83, 0.83),
    (0.5, 0.15),
    (0.5, 0.85),
    (0.15, 0.5),
    (0.85, 0.5),
]


@dataclass
class BoardPainter:
    canvas: Canvas
    layout: BoardLayout
    appearance: Appearance
    seeker: int | None = None
    """The seat whose targets glow."""
    active: int | None = None

    def whole(self, scene: Scene) -> None:
        """A board with nothing going on."""
        self.rim()
        for entry in scene.frame.entries:
            self.arrow(entry)
        self.grounds(scene, scene.cells)
        self.contents(scene, scene.cells)
        self.pawns(scene)

    def rim(self) -> None:
        canvas, layout, color = self.canvas, self.layout, self.appearance.look.frame
        canvas.panel(layout.whole, color, layout.rim * 0.4, shade(color, 0.22), 1.5)
        canvas.fill(layout.tiles.inset(-min(2, layout.rim / 4)), shade(color, -0.65))

    def coordinates(self) -> None:
        """The names of the lines that have no arrow."""
        layout, frame, color = self.layout, self.layout.frame, self.appearance.look.frame
        out = -layout.rim / layout.cell / 2
        for side, count in (("top", frame.columns), ("left", frame.rows)):
            for entry in (Entry(side, line) for line in range(count)):
                if entry not in frame.lines:
                    box = layout.box(Cell(0, entry.line) if side == "top" else Cell(entry.line, 0))
                    centre = box.at(0.5, out) if side == "top" else box.at(out, 0.5)
                    self._line_name(entry, centre, mix(color, ink_on(color), 0.62))

    def _line_name(self, entry: Entry, centre: Point, ink: str) -> None:
        size, name = min(13, self.layout.rim * 0.8), line_label(entry)
        self.canvas.text(name, Rect.around(centre, 30, 16), size, ink, align="centre")

    def arrow(
        self, entry: Entry, *, opacity: float = 1, banned: bool = False, pointed: bool = False
    ) -> None:
        look, centre, size = self.appearance.look, self.layout.arrow(entry).centre, self.layout.rim
        colors = ("#8d8d94", "#66666d") if banned else (look.arrow, look.arrow_trim)
        if pointed and not banned:
            self.canvas.image(glow(self.canvas.px(size * 1.3), look.arrow), centre, 0.5)
        pixels = self.canvas.px(size * (0.98 if pointed else 0.84))
        self.canvas.image(arrow_figure(entry.side, *colors, pixels, banned), centre, opacity)

    def entry_mark(self, entry: Entry, color: str) -> None:
        self.canvas.panel(self.layout.arrow(entry).inset(2), color, 6, opacity=0.55)

    def moved_mark(self, cell: Cell, color: str) -> None:
        """Brackets at the corners, which leave the walls and the paths in sight."""
        box = self.layout.box(cell).inset(self.layout.cell * 0.03)
        long, thin = box.width * 0.22, max(2.5, box.width * 0.055)
        for grown, ink in ((1, DARK_INK), (0, color)):
            for x, y in ((0, 0), (0, 1), (1, 0), (1, 1)):
                for width, height in ((long, thin), (thin, long)):
                    left, top = box.x + x * (box.width - width), box.y + y * (box.height - height)
                    self.canvas.fill(Rect(left, top, width, height).inset(-grown), ink)

    def grounds(self, scene: Scene, cells: Collection[Cell], shift: Point = (0, 0)) -> None:
        for cell in cells:
            box = self.layout.box(cell).moved(*shift)
            paint_ground(
                self.canvas, self.appearance, scene.faces[cell], box, cell in scene.frame.fixed
            )

    def _barriers(self, scene: Scene, cells: Collection[Cell]) -> None:
        for one, two in scene.barriers:
            if one in cells and two in cells:
                middle = between(self.layout.box(one).centre, self.layout.box(two).centre, 0.5)
                long, thin = self.layout.cell * 0.86, self.layout.cell * 0.12
                bar = Rect.around(middle, *((thin, long) if one.row == two.row else (long, thin)))
                self.canvas.panel(bar, "#0b0b12", thin / 2, "#c9ccd8", 1)

    def contents(
        self,
        scene: Scene,
        cells: Collection[Cell],
        shift: Point = (0, 0),
        without: Collection[object] = (),
    ) -> None:
        """Barriers, homes, items, marks and tokens, and a frame round each that is sought."""
        canvas = self.canvas
        self._barriers(scene, cells)
        for seat, home in enumerate(scene.homes):
            if home in cells and (self.appearance.starts_at_home or home in scene.sought):
                figure = home_figure(self.appearance.pawns[seat], canvas.px(self.layout.cell * 0.5))
                canvas.image(figure, self.layout.box(home).centre)
        tokens: dict[Cell, list[str]] = {}
        for item, cell in scene.tokens.items():
            tokens.setdefault(cell, []).extend([] if item in without else [item])
        for cell in cells:
            box, face, loose = (
                self.layout.box(cell).moved(*shift),
                scene.faces[cell],
                tokens.get(cell, []),
            )
            paint_print(canvas, self.appearance, face, box)
            for count, item in enumerate(loose):
                crowded = face.item or len(loose) > 1
                centre = box.at(*_CORNERS[-1 - count % 4]) if crowded else box.centre
                piece = item not in self.appearance.items
                if piece or item in scene.sought or not is_dim(face):
                    self.token(item, centre, 0.46 if crowded and not piece else 0.62)
            self.frame_if_sought(scene, box, [cell, face.item, *loose])
        for cell in (cell for cell in cells if scene.faces[cell].marks):
            box = self.layout.box(cell).moved(*shift)
            paint_facing(canvas, self.appearance, scene.faces[cell], box)

    def token(self, item: str, centre: Point, share: float = 0.62, opacity: float = 1) -> None:
        size = self.layout.cell * share
        paint_item(
            self.canvas, self.appearance.item(item), centre, size, disc=True, opacity=opacity
        )

    def frame_if_sought(self, scene: Scene, box: Rect, things: Sequence[str | Cell | None]) -> None:
        seats = [seat for thing in things if thing for seat in scene.sought.get(thing, ())]
        canvas, size = self.canvas, box.width
        if self.seeker in seats:
            # Along the edge, so that the tile's walls and corridors stay in plain sight.
            canvas.panel(box.inset(-size * 0.02), "", size * 0.2, DARK_INK, size * 0.125)
            canvas.panel(box, "", size * 0.18, WHITE, size * 0.085)
            canvas.panel(box, "", size * 0.18, canvas.colors.accent, size * 0.045)
        elif seats:
            pawn = self.appearance.pawns[seats[0]]
            canvas.panel(box.inset(size * 0.02), "", size * 0.16, pawn.color, size * 0.05)
            canvas.image(pawn_figure(pawn, canvas.px(size * 0.26)), box.at(0.88, 0.12))

    def pawn_places(self, scene: Scene) -> list[tuple[Point, float]]:
        """Each pawn's centre and size. Pawns make room for each other and for items."""
        places = []
        for seat, cell in enumerate(scene.pawns):
            sharing = [other for other, at in enumerate(scene.pawns) if at == cell]
            box = self.layout.box(cell)
            pictured = cell in scene.faces and any(mark["item"] for mark in scene.faces[cell].marks)
            if len(sharing) == 1 and not pictured and not scene.things_on(cell):
                places.append((box.centre, box.width * 0.7))
            else:
                spots, share = (
                    (_CORNERS, 0.54 if len(sharing) < 3 else 0.46)
                    if len(sharing) <= 4
                    else (_CROWD, 0.35)
                )
                places.append((box.at(*spots[sharing.index(seat)]), box.width * share))
        return places

    def pawns(self, scene: Scene, without: Collection[object] = ()) -> None:
        for seat, (centre, size) in enumerate(self.pawn_places(scene)):
            if seat not in without:
                self.pawn(seat, centre, size)

    def pawn(self, seat: int, centre: Point, size: float) -> None:
        canvas = self.canvas
        canvas.image(pawn_figure(self.appearance.pawns[seat], canvas.px(size)), centre)
        if seat == self.active:
            pointer = arrow_figure("top", WHITE, WHITE, canvas.px(self.layout.cell * 0.28))
            canvas.image(pointer, (centre[0], centre[1] - size * 0.56))

    def tint(self, scene: Scene, cells: Collection[Cell], color: str, strength: float) -> None:
        """Colour, and a dot for those who cannot see the colour."""
        canvas, size = self.canvas, self.layout.cell
        for cell in cells:
            centre = self.layout.box(cell).centre
            if face := scene.faces.get(cell):
                floor = corridor_image(self.appearance.look, face.sides, canvas.px(size), color)
                canvas.image(floor, centre, strength)
            canvas.panel(
                Rect.around(centre, size * 0.17), WHITE, size, shade(color, -0.5), 1.5, strength
            )

    def trail(self, path: Sequence[Cell], color: str, edge: str = BLACK) -> None:
        size = max(3, self.layout.cell * 0.12)
        for start, end in pairwise(self.layout.box(cell).centre for cell in path):
            for share in (0, 1 / 3, 2 / 3):
                self.canvas.panel(
                    Rect.around(between(start, end, share), size), color, size, edge, 1, 0.9
                )

    def outline(self, rect: Rect, color: str) -> None:
        self.canvas.panel(rect.inset(-2), "", 6, DARK_INK, 5)
        self.canvas.panel(rect.inset(-1), "", 5, color, 3)

    def flags(self, scene: Scene) -> None:
        stacked: dict[Place | Entry, int] = {}
        size = self.layout.cell
        for at, mark in scene.flags:
            if isinstance(at, str):
                continue
            count = stacked[at] = stacked.get(at, -1) + 1
            color = mark_color(self.appearance, mark, self.canvas.colors.accent)
            box = self.layout.arrow(at) if isinstance(at, Entry) else self.layout.box(at)
            self.outline(box.inset(2 + 4 * count), color)
            if mark["seat"] is not None:
                figure = pawn_figure(
                    self.appearance.pawns[mark["seat"]], self.canvas.px(size * 0.32)
                )
                self.canvas.image(figure, box.at(0.9 - 0.3 * count, 0.14))
            if mark["text"]:
                centre = (box.centre[0], box.bottom - 15 * count)
                paint_tag(self.canvas, mark["text"], centre, 12, color, max(80, size * 1.4))
