"""How the board gets from one scene to the next."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from labyrinth.art.colors import WHITE
from labyrinth.art.panels import glow
from labyrinth.art.tiles import turning_image
from labyrinth.host.messages import Find, Motion, Slide
from labyrinth.maze.notation import Cell, Entry, Place, parse_place
from labyrinth.maze.reach import distance
from labyrinth.maze.tile import turn_sides
from labyrinth.window.board.layout import BoardLayout
from labyrinth.window.board.painter import BoardPainter
from labyrinth.window.board.scene import Scene
from labyrinth.window.board.tile_painting import is_dim, paint_tile
from labyrinth.window.ui.geometry import Point, Rect, between

_DEGREES = 6
"""A turning tile is drawn at steps of so many. Fewer is smoother, and needs more pictures."""


def _eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def _hop(start: Point, end: Point, share: float) -> Point:
    """Along an arc, as if lifted over the board."""
    x, y = between(start, end, share)
    lift = math.sin(math.pi * share) * 0.12
    return x + abs(end[1] - start[1]) * lift, y - abs(end[0] - start[0]) * lift


@dataclass
class Animation:
    """`scene` stands still, less its pawns, its `cells` and its `tokens`, which `paint` draws."""

    scene: Scene
    seconds: float
    sound: str
    cells: Collection[Cell] = ()
    tokens: Collection[str] = ()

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
        seconds = 0.75 if hopping or self._hopping.intersection(before.pawns) else 0.4
        cells = [end for _, end in self._moves if isinstance(end, Cell)]
        super().__init__(before.after(slide), seconds, "push", cells, hopping)

    def paint(self, painter: BoardPainter, share: float) -> None:
        share, layout = _eased(share), painter.layout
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
        for item in self.tokens:
            ends = [layout.box(scene.tokens[item]).centre for scene in (self._before, self.scene)]
            painter.token(item, _hop(ends[0], ends[1], share))
        places = zip(
            painter.pawn_places(self._before), painter.pawn_places(self.scene), strict=True
        )
        for seat, ((first, _), (last, size)) in enumerate(places):
            move = _hop if self._before.pawns[seat] in self._hopping else between
            painter.pawn(seat, move(first, last, share), size)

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
        super().__init__(before.with_pawn(seat, path[-1]), min(1.4, 0.2 + 0.1 * len(path)), "step")
        self._before, self._seat, self._path = before, seat, path

    def paint(self, painter: BoardPainter, share: float) -> None:
        seat, path = self._seat, self._path
        points = [painter.layout.box(cell).centre for cell in path]
        points[0], points[-1] = (
            painter.pawn_places(s)[seat][0] for s in (self._before, self.scene)
        )
        steps = share * (len(path) - 1)
        step = min(int(steps), len(path) - 2)
        painter.trail(path[: step + 1], painter.appearance.pawns[seat].color)
        painter.pawns(self.scene, without=[seat])
        painter.pawn(
            seat, _hop(points[step], points[step + 1], steps - step), painter.layout.cell * 0.62
        )


class Settling(Animation):
    """Whatever the rules changed besides: pieces glide, changed tiles flash, a find rises."""

    def __init__(self, before: Scene, after: Scene, finds: Sequence[Find]) -> None:
        moved = [
            item for item, cell in after.tokens.items() if before.tokens.get(item, cell) != cell
        ]
        super().__init__(after, 0.7 if finds else 0.5, "find" if finds else "", tokens=moved)
        self._before, self._finds = before, finds
        self._changed = [
            cell for cell in after.frame.cells if before.faces.get(cell) != after.faces.get(cell)
        ]

    @property
    def needed(self) -> bool:
        return bool(
            self._finds or self._changed or self.tokens or self._before.pawns != self.scene.pawns
        )

    def paint(self, painter: BoardPainter, share: float) -> None:
        canvas, layout, eased = painter.canvas, painter.layout, _eased(share)
        for cell in self._changed:
            canvas.fill(
                layout.box(cell), WHITE if len(self._changed) < 9 else "#000000", 0.7 * (1 - share)
            )
        for item in self.tokens:
            start, end = (layout.box(s.tokens[item]).centre for s in (self._before, self.scene))
            painter.token(item, _hop(start, end, eased))
        places = zip(
            painter.pawn_places(self._before), painter.pawn_places(self.scene), strict=True
        )
        for seat, ((start, _), (end, size)) in enumerate(places):
            painter.pawn(seat, _hop(start, end, eased), size)
        for find in self._finds:
            x, y = layout.box(self._before.pawns[find["seat"]]).centre
            fading = min(1, 3 * (1 - share))
            halo = Rect.around((x, y), layout.cell * (1 + 1.4 * eased))
            canvas.stretch(glow(128, canvas.colors.accent), halo, 0.7 * (1 - share))
            if find["item"]:
                painter.token(find["item"], (x, y - layout.cell * 0.6 * eased), 0.9, fading)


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
