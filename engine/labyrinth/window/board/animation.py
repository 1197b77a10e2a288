"""How the board gets from one scene to the next."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from labyrinth.art.colors import WHITE
from labyrinth.art.panels import glow
from labyrinth.host.messages import Find, Motion, Slide
from labyrinth.maze.notation import SPARE, Cell, Entry
from labyrinth.window.board.painter import BoardPainter
from labyrinth.window.board.scene import Scene
from labyrinth.window.board.tile_painting import paint_ground, paint_print
from labyrinth.window.ui.geometry import Point, Rect, between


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
    def __init__(self, before: Scene, slide: Slide) -> None:
        entry = Entry.parse(slide["entry"])
        line = before.frame.lines[entry]
        wrapping = [item for item, cell in before.tokens.items() if cell == line[-1]]
        wraps = wrapping or line[-1] in before.pawns
        super().__init__(before.after(slide), 0.75 if wraps else 0.4, "push", line, wrapping)
        self._before, self._entry = before, entry

    def paint(self, painter: BoardPainter, share: float) -> None:
        share, layout = _eased(share), painter.layout
        line = self.scene.frame.lines[self._entry]
        shift = layout.travel(self._entry, share - 1)
        leaving = layout.box(line[-1]).moved(*layout.travel(self._entry, share))
        fading = min(1, 2.5 * (1 - share))
        paint_ground(
            painter.canvas, painter.appearance, self.scene.faces[SPARE], leaving, opacity=fading
        )
        paint_print(
            painter.canvas,
            painter.appearance,
            self.scene.faces[SPARE],
            leaving,
            self.scene.sought,
            fading,
        )
        painter.grounds(self.scene, line, shift)
        painter.contents(self.scene, line, shift, without=self.tokens)
        for item in self.tokens:
            painter.token(
                item, _hop(layout.box(line[-1]).centre, layout.box(line[0]).centre, share)
            )
        places = zip(
            painter.pawn_places(self._before), painter.pawn_places(self.scene), strict=True
        )
        for seat, ((start, _), (end, size)) in enumerate(places):
            move = _hop if self._before.pawns[seat] == line[-1] else between
            painter.pawn(seat, move(start, end, share), size)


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
            cell for cell in after.frame.cells if before.faces[cell] != after.faces[cell]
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
