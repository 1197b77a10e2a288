"""How the board gets from one scene to the next."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from labyrinth.art.colors import WHITE
from labyrinth.art.figures import token_figure
from labyrinth.art.tiles import turning_image
from labyrinth.canvas.geometry import Point, Rect, between, eased
from labyrinth.maze.notation import Cell, Entry, Place, parse_place
from labyrinth.maze.reach import distance
from labyrinth.maze.tile import turn_sides
from labyrinth.painting.layout import BoardLayout
from labyrinth.painting.painter import BoardPainter
from labyrinth.painting.scene import Scene
from labyrinth.painting.tile_painting import is_dim, paint_tile
from labyrinth.protocol.messages import Find, Motion, Slide
from labyrinth.window.ui.confetti import paint_burst

_DEGREES = 6
"""A turning tile is drawn at steps of so many. Fewer is smoother, and needs more pictures."""
_RISING, _FLYING = 0.28, 0.5
"""Of a find's time: when it has risen, and when it sets off."""
_LANDED = 26


def _hop(start: Point, end: Point, share: float) -> Point:
    """Along an arc, as if lifted over the board."""
    x, y = between(start, end, share)
    lift = math.sin(math.pi * share) * 0.12
    return x + abs(end[1] - start[1]) * lift, y - abs(end[0] - start[0]) * lift


@dataclass
class Animation:
    """It ends in `scene`. `paint` draws the pawns, `cells` and `tokens`; the rest is `still`."""

    scene: Scene
    seconds: float
    sound: str
    cells: Collection[Cell] = ()
    tokens: Collection[str] = ()

    @property
    def still(self) -> Scene:
        return self.scene

    def paint(self, painter: BoardPainter, share: float) -> None:
        raise NotImplementedError


class Sliding(Animation):
    """Tiles that move or turn, with all that rides on them."""

    def __init__(self, before: Scene, slide: Slide) -> None:
        self._before, self._entry = before, Entry.parse(slide["entry"]) if slide["entry"] else None
        self._moves = [(parse_place(m["start"]), parse_place(m["end"])) for m in slide["tiles"]]
        rides = {Cell.parse(start): Cell.parse(end) for start, end in slide["riders"].items()}
        self._hopping = {start for start, end in rides.items() if (start, end) not in self._moves}
        self._hopping |= {start for start, end in rides.items() if distance(start, end) > 1}
        hopping = [item for item, cell in before.tokens.items() if cell in self._hopping]
        seconds = 0.75 if hopping or self._hopping.intersection(before.pawns) else 0.45
        cells = [end for _, end in self._moves if isinstance(end, Cell)]
        super().__init__(before.after(slide), seconds, "push", cells, hopping)

    def paint(self, painter: BoardPainter, share: float) -> None:
        share, layout = eased(share), painter.layout
        shifted: dict[Point, list[Cell]] = defaultdict(list)
        for start, end in self._moves:
            if start == end and isinstance(end, Cell):
                self._paint_turning(painter, end, share)
            elif isinstance(end, Cell):
                shifted[self._shift(layout, start, end, share)].append(end)
            elif isinstance(start, Cell):
                away = layout.travel(self._entry, share) if self._entry else (0, 0)
                box, fading = layout.box(start).moved(*away), min(1, 2.5 * (1 - share))
                paint_tile(painter.canvas, painter.appearance, self.scene.faces[end], box, fading)
        for shift, cells in shifted.items():
            painter.grounds(self.scene, cells, shift)
            painter.contents(self.scene, cells, shift, without=self.tokens)
            painter.pins(self.scene, cells, shift)
        for item in self.tokens:
            ends = [layout.box(scene.tokens[item]).centre for scene in (self._before, self.scene)]
            painter.token(item, _hop(ends[0], ends[1], share))
        feet = enumerate(zip(painter.feet(self._before), painter.feet(self.scene), strict=True))
        hops = [cell in self._hopping for cell in self._before.pawns]
        painter.stand({s: (_hop if hops[s] else between)(*ends, share) for s, ends in feet})

    def _shift(self, layout: BoardLayout, start: Place, end: Cell, share: float) -> Point:
        """How far a tile still is from where it will lie."""
        if not isinstance(start, Cell):
            return layout.travel(self._entry, share - 1) if self._entry else (0, 0)
        away = (start.column - end.column) * layout.cell, (start.row - end.row) * layout.cell
        return (_hop if distance(start, end) > 1 else between)(away, (0, 0), share)

    def _paint_turning(self, painter: BoardPainter, cell: Cell, share: float) -> None:
        new, box = self.scene.faces[cell], painter.layout.box(cell)
        old = self._before.faces.get(cell, new).sides
        quarters = next((n for n in (0, 1, -1, 2) if turn_sides(old, n % 4) == new.sides), 0)
        degrees = round(90 * quarters * (share - 1) / _DEGREES) * _DEGREES
        look, pixels = painter.appearance.look, painter.canvas.px(box.width)
        painter.canvas.image(
            turning_image(look, new.sides, pixels, is_dim(new), degrees), box.centre
        )
        painter.contents(self.scene, [cell])


class Walking(Animation):
    def __init__(self, before: Scene, seat: int, path: Sequence[Cell]) -> None:
        super().__init__(
            before.with_pawn(seat, path[-1]), min(1.5, 0.25 + 0.12 * len(path)), "step"
        )
        self._before, self._seat, self._path = before, seat, path

    @property
    def still(self) -> Scene:
        """No item makes way for a pawn that has yet to come."""
        return self.scene.with_pawn(self._seat, Cell(-1, -1))

    def paint(self, painter: BoardPainter, share: float) -> None:
        seat, path, feet = self._seat, self._path, dict(enumerate(painter.feet(self.scene)))
        points = [painter.spot(self.scene, cell) for cell in path]
        points[0], points[-1] = painter.feet(self._before)[seat], feet[seat]
        steps = eased(share) * (len(path) - 1)
        step = min(int(steps), len(path) - 2)
        painter.trail(self.scene, path[: step + 1], painter.appearance.pawns[seat].color)
        painter.stand(feet | {seat: _hop(points[step], points[step + 1], steps - step)})


class Settling(Animation):
    """Whatever the rules changed besides: pieces glide, tiles flash, a find flies to its owner."""

    def __init__(self, before: Scene, after: Scene, finds: Sequence[Find]) -> None:
        moved = [
            item for item, cell in after.tokens.items() if before.tokens.get(item, cell) != cell
        ]
        after = replace(after, sought={}) if finds else after  # the next card is yet to be turned
        super().__init__(after, 1.15 if finds else 0.5, "find" if finds else "", tokens=moved)
        self._before, self._finds = before, finds
        self._changed = [
            cell for cell in after.chassis.cells if before.faces.get(cell) != after.faces.get(cell)
        ]

    @property
    def needed(self) -> bool:
        return bool(
            self._finds or self._changed or self.tokens or self._before.pawns != self.scene.pawns
        )

    def paint(self, painter: BoardPainter, share: float) -> None:
        canvas, layout = painter.canvas, painter.layout
        for cell in self._changed:
            canvas.fill(
                layout.box(cell), WHITE if len(self._changed) < 9 else "#000000", 0.7 * (1 - share)
            )
        for item in self.tokens:
            start, end = (layout.box(s.tokens[item]).centre for s in (self._before, self.scene))
            painter.token(item, _hop(start, end, eased(share)))
        feet = enumerate(zip(painter.feet(self._before), painter.feet(self.scene), strict=True))
        painter.stand({seat: _hop(*ends, eased(share)) for seat, ends in feet})
        for number, find in enumerate(self._finds):
            self._paint_find(painter, find, share, number)

    def _paint_find(self, painter: BoardPainter, find: Find, share: float, number: int) -> None:
        """It rises and grows in a burst of confetti, then flies off and shrinks."""
        canvas, cell = painter.canvas, painter.layout.cell
        x, y = painter.floor(self._before, self._before.pawns[find["seat"]]).centre
        rise, flight = eased(share / _RISING), eased((share - _FLYING) / (1 - _FLYING))
        size = max(cell * 1.25, 64)
        held = x + number * size * 0.7 * rise, max(size / 2, y - cell * 0.95 * rise)
        paint_burst(canvas, held, size * 1.2, share / 0.75, 22)
        if find["item"]:
            item = painter.appearance.item(find["item"])
            figure = token_figure(item.picture, item.color or canvas.colors.accent, canvas.px(size))
            across = size * (0.45 + 0.55 * rise) * (1 - flight) + _LANDED * flight
            centre = _hop(held, painter.owners.get(find["seat"], held), flight)
            canvas.stretch(figure, Rect.around(centre, across))


def animations_for(before: Scene, motions: Sequence[Motion], after: Scene) -> list[Animation]:
    animations: list[Animation] = []
    for motion in motions:
        if motion["kind"] == "slide":
            animations.append(Sliding(before, motion))
        elif motion["kind"] == "walk":
            path = list(map(Cell.parse, motion["path"]))
            animations.append(Walking(before, motion["seat"], path))
        before = animations[-1].scene if animations else before
    settling = Settling(before, after, [motion for motion in motions if motion["kind"] == "find"])
    return [*animations, settling] if settling.needed else animations
