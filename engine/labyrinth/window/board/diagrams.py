"""Small pictures of the steps of a turn, in a game's own tiles."""

from labyrinth.art.appearance import Appearance
from labyrinth.art.colors import WHITE
from labyrinth.art.figures import push_arrow
from labyrinth.art.pawns import beacon, pawn_figure, pin_figure
from labyrinth.art.signs import sign
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect, between
from labyrinth.painting.scene import Face
from labyrinth.painting.tile_painting import paint_ground, paint_print
from labyrinth.protocol.messages import StepKind
from labyrinth.window.ui.hand import HAND

_PLACES = {"turn": 2.8, "push": 5, "slide": 3.7, "walk": 3, "choose": 2}


def paint_diagram(canvas: Canvas, room: Rect, appearance: Appearance, kind: StepKind) -> None:
    size = min(room.height * 0.86, room.width / _PLACES[kind])
    row = Rect.around(room.centre, size * _PLACES[kind], size)
    look, pawn = appearance.look, appearance.pawns[0]

    def at(place: float) -> Rect:
        return Rect(row.x + place * size, row.y, size, size)

    def tiles(start: float, *sides: str, opacity: float = 1) -> None:
        for number, each in enumerate(sides):
            paint_ground(
                canvas, appearance, Face(each, None, ()), at(start + number), opacity=opacity
            )

    def arrow(place: float) -> None:
        figure = push_arrow(look, "left", canvas.px(size * 0.66))
        canvas.image(figure, at(place).centre)

    match kind:
        case "turn":
            tiles(0, "NE")
            canvas.image(sign("turn", canvas.colors.accent, canvas.px(size * 0.62)), at(0.9).centre)
            tiles(1.8, "ES")
        case "push":
            tiles(0, "EW")
            tiles(1.7, "ESW", "NW")
            tiles(3.95, "NS", opacity=0.45)
            arrow(0.85)
        case "slide":
            tiles(0.7, "ESW", "NW")
            canvas.panel(at(2.7).inset(2), "", 6, canvas.colors.faint, 2)
            arrow(-0.15)
        case "walk":
            tiles(0, "ES", "EW", "NW")
            for share in (0.22, 0.36, 0.5, 0.64, 0.78):
                dot = Rect.around(between(at(0).centre, at(2).centre, share), size * 0.12)
                canvas.panel(dot, WHITE, size, "#000000")
            canvas.image(beacon(pawn.color, canvas.px(size)), at(2).centre)
            paint_print(
                canvas, appearance, Face("NW", next(iter(appearance.items), None), ()), at(2)
            )
            canvas.image(pin_figure(pawn, canvas.px(size * 0.55)), at(2).at(0.87, 0.12))
            canvas.image(pawn_figure(pawn, canvas.px(size * 0.9)), at(0).at(0.5, 0.42))
        case "choose":
            canvas.image(pawn_figure(pawn, canvas.px(size)), at(0).centre)
            canvas.picture(HAND, at(1).centre, size)
