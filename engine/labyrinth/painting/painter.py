"""Painting the maze."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from labyrinth.art.appearance import Appearance
from labyrinth.art.colors import BLACK, DARK_INK, WHITE, ink_on, mix, shade
from labyrinth.art.figures import one_way_figure, push_arrow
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
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Point, Rect, between
from labyrinth.maze.notation import Cell, Entry, line_label
from labyrinth.maze.tile import STEP
from labyrinth.painting.item_painting import paint_item
from labyrinth.painting.layout import BoardLayout
from labyrinth.painting.scene import Scene
from labyrinth.painting.tile_painting import (
    floor_of,
    is_dim,
    paint_facing,
    paint_ground,
    paint_print,
    tower_top,
)

_PAWN, _ACTING = 0.86, 1.14
"""Of a tile, and how much larger the pawn is whose turn it is."""
_STANDS_AT = 0.23
"""Below the middle of its tile, so that as little as can be of the wall behind it is hidden."""
_CORNERS = [(0.15, 0.22), (0.85, 0.22), (0.15, 0.8), (0.85, 0.8)]
_FEW_TARGETS = 3
"""With more than this, each is marked more quietly."""
_UNREACHED = 0.36
_LEAST_PIN, _LEAST_ACTING = 44, 62
"""In points, so that they stand out on a large board too."""


def _tokens_by_cell(scene: Scene, without: Collection[object] = ()) -> dict[Cell, list[str]]:
    tokens: dict[Cell, list[str]] = {}
    for item, cell in scene.tokens.items():
        if item not in without:
            tokens.setdefault(cell, []).append(item)
    return tokens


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
        for entry in scene.chassis.entries:
            self.arrow(entry)
        self.grounds(scene, scene.cells)
        self.contents(scene, scene.cells)
        self.pawns(scene)
        self.pins(scene, scene.cells)

    def floor(self, scene: Scene, cell: Cell) -> Rect:
        return floor_of(self.appearance, scene.faces.get(cell), self.layout.box(cell))

    # The rim

    def rim(self) -> None:
        canvas, layout, color = self.canvas, self.layout, self.appearance.look.frame
        canvas.panel(layout.whole, color, layout.rim * 0.4, shade(color, 0.22), 1.5)
        canvas.fill(layout.tiles.inset(-min(2, layout.rim / 4)), shade(color, -0.65))

    def coordinates(self) -> None:
        """A line with an arrow is named only if none beside it is, to count from."""
        layout, chassis, color = self.layout, self.layout.chassis, self.appearance.look.frame
        out, ink = -layout.rim / layout.cell / 2, mix(color, ink_on(color), 0.5)
        for side, count in (("top", chassis.columns), ("left", chassis.rows)):
            for entry in (Entry(side, line) for line in range(count)):
                beside = (Entry(side, entry.line + step) for step in (-1, 0, 1))
                lost = all(e in chassis.lines or e.line not in range(count) for e in beside)
                if entry not in chassis.lines or lost:
                    box = layout.box(Cell(0, entry.line) if side == "top" else Cell(entry.line, 0))
                    along = 0.14 if lost else 0.5
                    centre = box.at(along, out) if side == "top" else box.at(out, along)
                    size, words = min(12, layout.rim * 0.8), Rect.around(centre, 30, 14)
                    self.canvas.text(line_label(entry), words, size, ink, align="centre")

    def arrow(
        self, entry: Entry, *, opacity: float = 1, banned: bool = False, pointed: bool = False
    ) -> None:
        look, centre, size = self.appearance.look, self.layout.arrow(entry).centre, self.layout.rim
        if pointed and not banned:
            self.canvas.image(glow(self.canvas.px(size * 1.3), look.arrow), centre, 0.5)
        pixels = self.canvas.px(size * (0.98 if pointed else 0.8))
        self.canvas.image(push_arrow(look, entry.side, pixels, banned=banned), centre, opacity)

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
                self.canvas, self.appearance, scene.faces[cell], box, cell in scene.chassis.fixed
            )

    def contents(
        self,
        scene: Scene,
        cells: Collection[Cell],
        shift: Point = (0, 0),
        without: Collection[object] = (),
        unreached: Collection[Cell] = (),
    ) -> None:
        """Homes, items, marks, tokens and barriers, and the light under what is sought."""
        canvas = self.canvas
        tokens = _tokens_by_cell(scene, without)
        many = self._has_many(scene, self.seeker)
        for cell in cells:
            box, loose = self.layout.box(cell).moved(*shift), tokens.get(cell, [])
            lit = self.seeker in self.seekers_of(scene, [cell, scene.faces[cell].item, *loose])
            if cell in unreached and lit:
                canvas.fill(box, BLACK, _UNREACHED)
            if lit:
                self.beacon(self.floor(scene, cell).moved(*shift), 0.7 if many else 1)
            self._things(scene, cell, box, loose)
            if cell in unreached and not lit:
                canvas.fill(box, BLACK, _UNREACHED)
        self._cuts(scene, cells)
        for cell in (cell for cell in cells if scene.faces[cell].marks):
            box = self.layout.box(cell).moved(*shift)
            paint_facing(canvas, self.appearance, scene.faces[cell], box)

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

    def _has_many(self, scene: Scene, seat: int | None) -> bool:
        return sum(seat in seats for seats in scene.sought.values()) > _FEW_TARGETS

    def pins(self, scene: Scene, cells: Collection[Cell], shift: Point = (0, 0)) -> None:
        """If a pawn stands in front of what the seeker wants, that shows in the pin."""
        tokens = _tokens_by_cell(scene)
        for cell in cells if scene.sought else ():
            things = [scene.faces[cell].item, *tokens.get(cell, ())]
            if not (seats := self.seekers_of(scene, [cell, *things])):
                continue
            seat = next((seat for seat in seats if seat == self.seeker), seats[0])
            size, hidden = self.layout.cell * 0.36, None
            if seat == self.seeker:
                size = max(self.layout.cell * 0.62, min(_LEAST_PIN, self.layout.cell * 1.5))
                behind = [i for i in things if seat in self.seekers_of(scene, [i])]
                hidden = behind[0] if behind and cell in scene.pawns else None
            size *= (0.68 if self._has_many(scene, seat) else 1) * (1.35 if hidden else 1)
            floor = self.floor(scene, cell).moved(*shift)
            head = self.pin(seat, floor.moved(floor.width * 0.2 * (cell in scene.pawns), 0), size)
            if hidden:
                self.token(hidden, head, size * 0.52 / self.layout.cell)

    def pin(self, seat: int, floor: Rect, size: float) -> Point:
        """In a corner, where there is always wall, so as to hide no opening. Returns its head."""
        x, y = floor.at(0.64, 0.34)
        figure = pin_figure(self.appearance.pawns[seat], self.canvas.px(size))
        self.canvas.image(figure, (x + size * 0.42, y - size * 0.42))
        return x + size * 0.51, y - size * 0.51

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
        """From the back to the front, but the seeker's is larger, and never hidden."""
        canvas, active, usual = self.canvas, self.active, self.layout.cell * _PAWN
        larger = max(usual * _ACTING, min(_LEAST_ACTING, usual * 1.5))
        if active is not None:
            light = spotlight(self.appearance.pawns[active].color, canvas.px(larger * 0.9))
            canvas.image(light, feet[active])
        for seat, (x, y) in sorted(feet.items(), key=lambda at: (at[0] == self.seeker, at[1][1])):
            size = larger if seat == self.seeker else usual
            figure = pawn_figure(self.appearance.pawns[seat], canvas.px(size))
            canvas.image(figure, (x, y - size * (FEET - 0.5)))
        if active is not None:
            x, y = feet[active]
            # On the rim it would hide a push arrow, or be taken for one.
            upwards = y - larger * 0.96 < self.layout.tiles.y
            arrow = pointer(self.appearance.pawns[active].color, canvas.px(larger * 0.42), upwards)
            canvas.image(arrow, (x, y + larger * (0.4 if upwards else -0.96)))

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

    def trail(self, scene: Scene, path: Sequence[Cell], color: str, opacity: float = 0.9) -> None:
        size = max(3, self.layout.cell * 0.11)
        for start, end in pairwise(self.floor(scene, cell).centre for cell in path):
            for share in (0, 1 / 3, 2 / 3):
                dot = Rect.around(between(start, end, share), size)
                self.canvas.panel(dot, color, size, BLACK, 1, opacity)

    def outline(self, rect: Rect, color: str) -> None:
        self.canvas.panel(rect.inset(-2), "", 6, DARK_INK, 5)
        self.canvas.panel(rect.inset(-1), "", 5, color, 3)
