"""Painting the maze."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from labyrinth.art.colors import BLACK, DARK_INK, WHITE, ink_on, mix, shade
from labyrinth.art.figures import arrow_figure, one_way_figure
from labyrinth.art.panels import glow
from labyrinth.art.pawns import (
    FEET,
    beacon,
    home_figure,
    pawn_figure,
    pin_figure,
    pointer,
    spotlight,
)
from labyrinth.art.tiles import corridor_image
from labyrinth.maze.notation import Cell, Entry, line_label
from labyrinth.maze.tile import STEP
from labyrinth.window.board.appearance import Appearance
from labyrinth.window.board.item_painting import paint_item
from labyrinth.window.board.layout import BoardLayout
from labyrinth.window.board.scene import Scene
from labyrinth.window.board.tile_painting import (
    floor_of,
    is_dim,
    paint_facing,
    paint_ground,
    paint_print,
    tower_top,
)
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Point, Rect, between

_PAWN = 0.9
_STANDS_AT = 0.23
"""Below the middle of its tile, so that as little as can be of the wall behind it is hidden."""
_CORNERS = [(0.15, 0.22), (0.85, 0.22), (0.15, 0.8), (0.85, 0.8)]
_FEW_TARGETS = 3
"""With more than this, each is marked more quietly."""
_UNREACHED = 0.36


@dataclass
class BoardPainter:
    canvas: Canvas
    layout: BoardLayout
    appearance: Appearance
    seeker: int | None = None
    """The seat whose targets stand out."""
    active: int | None = None
    owners: Mapping[int, Point] = field(default_factory=dict)
    """Where each seat's finds fly to."""

    def whole(self, scene: Scene) -> None:
        """A board with nothing going on."""
        self.rim()
        for entry in scene.frame.entries:
            self.arrow(entry)
        self.grounds(scene, scene.cells)
        self.contents(scene, scene.cells)
        self.pawns(scene)

    def floor(self, scene: Scene, cell: Cell) -> Rect:
        return floor_of(self.appearance, scene.faces.get(cell), self.layout.box(cell))

    # The rim

    def rim(self) -> None:
        canvas, layout, color = self.canvas, self.layout, self.appearance.look.frame
        canvas.panel(layout.whole, color, layout.rim * 0.4, shade(color, 0.22), 1.5)
        canvas.fill(layout.tiles.inset(-min(2, layout.rim / 4)), shade(color, -0.65))

    def coordinates(self) -> None:
        """The names of the lines that have no arrow."""
        layout, frame, color = self.layout, self.layout.frame, self.appearance.look.frame
        out, ink = -layout.rim / layout.cell / 2, mix(color, ink_on(color), 0.42)
        for side, count in (("top", frame.columns), ("left", frame.rows)):
            for entry in (Entry(side, line) for line in range(count)):
                if entry not in frame.lines:
                    box = layout.box(Cell(0, entry.line) if side == "top" else Cell(entry.line, 0))
                    centre = box.at(0.5, out) if side == "top" else box.at(out, 0.5)
                    size, words = min(12, layout.rim * 0.8), Rect.around(centre, 30, 14)
                    self.canvas.text(line_label(entry), words, size, ink, align="centre")

    def arrow(
        self, entry: Entry, *, opacity: float = 1, banned: bool = False, pointed: bool = False
    ) -> None:
        look, centre, size = self.appearance.look, self.layout.arrow(entry).centre, self.layout.rim
        colors = ("#8d8d94", "#66666d") if banned else (look.arrow, look.arrow_trim)
        if pointed and not banned:
            self.canvas.image(glow(self.canvas.px(size * 1.3), look.arrow), centre, 0.5)
        pixels = self.canvas.px(size * (0.98 if pointed else 0.8))
        self.canvas.image(arrow_figure(entry.side, *colors, pixels, banned), centre, opacity)

    def entry_mark(self, entry: Entry, color: str) -> None:
        self.canvas.panel(self.layout.arrow(entry).inset(2), color, 6, opacity=0.55)

    # Tiles, and what lies on them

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

    def contents(
        self,
        scene: Scene,
        cells: Collection[Cell],
        shift: Point = (0, 0),
        without: Collection[object] = (),
        unreached: Collection[Cell] = (),
    ) -> None:
        """Homes, items, marks, tokens and barriers, and the pins on what is sought."""
        canvas, size = self.canvas, self.layout.cell
        tokens: dict[Cell, list[str]] = {}
        for item, cell in scene.tokens.items():
            tokens.setdefault(cell, []).extend([] if item in without else [item])
        seekers = {
            cell: self.seekers_of(scene, [cell, scene.faces[cell].item, *tokens.get(cell, ())])
            for cell in (cells if scene.sought else ())
        }
        counts = Counter(seat for seats in scene.sought.values() for seat in seats)
        for cell in cells:
            box, lit = self.layout.box(cell).moved(*shift), self.seeker in seekers.get(cell, ())
            if cell in unreached and lit:
                canvas.fill(box, BLACK, _UNREACHED)
            if lit and self.seeker is not None:
                strength = 1 if counts[self.seeker] <= _FEW_TARGETS else 0.7
                self.beacon(self.floor(scene, cell).moved(*shift), strength)
            self._things(scene, cell, box, tokens.get(cell, []))
            if cell in unreached and not lit:
                canvas.fill(box, BLACK, _UNREACHED)
        self._cuts(scene, cells)
        for cell in (cell for cell in cells if scene.faces[cell].marks):
            paint_facing(
                canvas, self.appearance, scene.faces[cell], self.layout.box(cell).moved(*shift)
            )
        for cell, seats in seekers.items():
            for seat in [self.seeker] if self.seeker in seats else seats[:1]:
                share = (0.62 if seat == self.seeker else 0.36) * (
                    1 if counts[seat] <= _FEW_TARGETS else 0.68
                )
                self.pin(seat, self.floor(scene, cell).moved(*shift), size * share)

    def _things(self, scene: Scene, cell: Cell, box: Rect, loose: Sequence[str]) -> None:
        """They make way for a pawn, and for each other."""
        canvas, appearance, face = self.canvas, self.appearance, scene.faces[cell]
        floor, occupied = floor_of(appearance, face, box), cell in scene.pawns
        for seat, home in enumerate(scene.homes):
            if home == cell and (appearance.starts_at_home or home in scene.sought):
                canvas.image(
                    home_figure(appearance.pawns[seat], canvas.px(box.width * 0.46)), floor.centre
                )
        paint_print(canvas, appearance, face, box, with_item=not occupied)
        seen = [
            i for i in loose if i not in appearance.items or i in scene.sought or not is_dim(face)
        ]
        crowded = occupied or face.item or len(seen) > 1
        for count, item in enumerate([face.item, *seen] if occupied and face.item else seen):
            share = 0.62 if not crowded else 0.4 if item in appearance.items else 0.54
            self.token(item, floor.at(*_CORNERS[count % 4]) if crowded else floor.centre, share)

    def _cuts(self, scene: Scene, cells: Collection[Cell]) -> None:
        size = self.layout.cell
        for one, two in (*scene.barriers, *scene.one_ways):
            if one in cells and two in cells:
                middle = between(self.layout.box(one).centre, self.layout.box(two).centre, 0.5)
                if (one, two) in scene.one_ways:
                    step = two.row - one.row, two.column - one.column
                    side = next(side for side in STEP if STEP[side] == step)
                    self.canvas.image(one_way_figure(side, self.canvas.px(size * 0.36)), middle)
                else:
                    long, thin = size * 0.44, size * 0.1
                    bar = Rect.around(
                        middle, *((thin, long) if one.row == two.row else (long, thin))
                    )
                    self.canvas.panel(bar, "#12101a", thin / 2, "#ffb3a8", 1.5)

    def token(self, item: str, centre: Point, share: float = 0.62, opacity: float = 1) -> None:
        size = self.layout.cell * share
        paint_item(
            self.canvas, self.appearance.item(item), centre, size, disc=True, opacity=opacity
        )

    # What is sought

    def seekers_of(self, scene: Scene, things: Sequence[str | Cell | None]) -> list[int]:
        return [seat for thing in things if thing for seat in scene.sought.get(thing, ())]

    def beacon(self, floor: Rect, strength: float = 1) -> None:
        color = self.appearance.pawns[self.seeker or 0].color
        self.canvas.image(beacon(color, self.canvas.px(floor.width * 0.92)), floor.centre, strength)

    def pin(self, seat: int, floor: Rect, size: float) -> None:
        """In a corner, where there is always wall, so that it hides no opening."""
        x, y = floor.at(0.64, 0.34)
        figure = pin_figure(self.appearance.pawns[seat], self.canvas.px(size))
        self.canvas.image(figure, (x + size * 0.42, y - size * 0.42))

    # Pawns

    def feet(self, scene: Scene) -> list[Point]:
        """Where each pawn stands. Those that share a tile stand in a ring on its path."""
        places = []
        for seat, cell in enumerate(scene.pawns):
            sharing = [other for other, at in enumerate(scene.pawns) if at == cell]
            angle = math.tau * sharing.index(seat) / len(sharing) + math.pi * 1.12
            spread = 0.2 if len(sharing) > 1 else 0
            places.append(
                self.spot(scene, cell, spread * math.cos(angle), spread * 0.55 * math.sin(angle))
            )
        return places

    def spot(self, scene: Scene, cell: Cell, right: float = 0, down: float = 0) -> Point:
        box = self.layout.box(cell)
        raised = tower_top(self.appearance, scene.faces.get(cell), box)
        return self.floor(scene, cell).at(0.5 + right, 0.5 + down + (0.1 if raised else _STANDS_AT))

    def pawns(self, scene: Scene) -> None:
        self.stand(dict(enumerate(self.feet(scene))))

    def stand(self, feet: Mapping[int, Point]) -> None:
        """From the back to the front."""
        canvas, size, active = self.canvas, self.layout.cell * _PAWN, self.active
        if active is not None:
            light = spotlight(self.appearance.pawns[active].color, canvas.px(size * 0.92))
            canvas.image(light, feet[active])
        for seat, (x, y) in sorted(feet.items(), key=lambda place: place[1][1]):
            figure = pawn_figure(self.appearance.pawns[seat], canvas.px(size))
            canvas.image(figure, (x, y - size * (FEET - 0.5)))
        if active is not None:
            arrow = pointer(self.appearance.pawns[active].color, canvas.px(size * 0.4))
            canvas.image(arrow, (feet[active][0], feet[active][1] - size * (FEET + 0.14)))

    # Choices and paths

    def tint(self, scene: Scene, cells: Collection[Cell], color: str, strength: float) -> None:
        """Colour, and a dot for those who cannot see the colour."""
        canvas, size = self.canvas, self.layout.cell
        for cell in cells:
            face, floor = scene.faces.get(cell), self.floor(scene, cell)
            if top := tower_top(self.appearance, face, self.layout.box(cell)):
                canvas.fill(top, color, 0.3 * strength)
                canvas.panel(top, "", 2, color, size * 0.035, strength)
            elif face:
                paths = corridor_image(self.appearance.look, face.sides, canvas.px(size), color)
                canvas.image(paths, floor.centre, strength)
            dot = Rect.around(floor.centre, size * 0.15)
            canvas.panel(dot, WHITE, size, shade(color, -0.5), 1.5, strength)

    def trail(self, scene: Scene, path: Sequence[Cell], color: str) -> None:
        size = max(3, self.layout.cell * 0.11)
        for start, end in pairwise(self.floor(scene, cell).centre for cell in path):
            for share in (0, 1 / 3, 2 / 3):
                dot = Rect.around(between(start, end, share), size)
                self.canvas.panel(dot, color, size, BLACK, 1, 0.9)

    def outline(self, rect: Rect, color: str) -> None:
        self.canvas.panel(rect.inset(-2), "", 6, DARK_INK, 5)
        self.canvas.panel(rect.inset(-1), "", 5, color, 3)
