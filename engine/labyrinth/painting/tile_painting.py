"""Painting one tile with all that is on it."""

from labyrinth.art.appearance import Appearance
from labyrinth.art.colors import DARK_INK
from labyrinth.art.figures import die_figure, facing_figure
from labyrinth.art.items import HALO_OPACITY, halo, printed_share
from labyrinth.art.tiles import tile_image
from labyrinth.art.towers import SIDE_GAP, TOP_DEPTH, top_of
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.canvas.tags import paint_tag
from labyrinth.maze.notation import Place
from labyrinth.model.view import MarkView
from labyrinth.painting.item_painting import describe, paint_item
from labyrinth.painting.scene import Face, Scene
from labyrinth.sentences import joined, say


def is_dim(face: Face) -> bool:
    return any(mark["kind"] == "dim" for mark in face.marks)


def _level(face: Face) -> int:
    return max((mark["level"] for mark in face.marks if mark["kind"] == "height"), default=0)


def tower_top(appearance: Appearance, face: Face | None, box: Rect) -> Rect | None:
    """None unless the tile is drawn as a tower."""
    if not face or appearance.look.walls.style != "none" or not (level := _level(face)):
        return None
    size = box.width * (1 - 2 * SIDE_GAP), box.height * TOP_DEPTH
    return Rect.around(box.at(0.5, top_of(level)), *size)


def floor_of(appearance: Appearance, face: Face | None, box: Rect) -> Rect:
    """The tile's box, moved up to where things stand on it."""
    top = tower_top(appearance, face, box)
    return Rect.around(top.centre, box.width) if top else box


def mark_color(appearance: Appearance, mark: MarkView, default: str) -> str:
    return mark["color"] or (
        default if mark["seat"] is None else appearance.pawns[mark["seat"]].color
    )


def paint_ground(
    canvas: Canvas,
    appearance: Appearance,
    face: Face,
    box: Rect,
    fixed: bool = False,
    opacity: float = 1,
) -> None:
    """The tile itself, under whatever stands on it."""
    level = _level(face)
    tile = tile_image(appearance.look, face.sides, canvas.px(box.width), fixed, is_dim(face), level)
    canvas.image(tile, box.centre, opacity)
    for mark in face.marks:
        if mark["kind"] == "tint":
            canvas.fill(box, mark_color(appearance, mark, canvas.colors.accent), 0.45 * opacity)


def paint_print(
    canvas: Canvas,
    appearance: Appearance,
    face: Face,
    box: Rect,
    opacity: float = 1,
    *,
    with_item: bool = True,
) -> None:
    """The printed item and the rules' marks."""
    size, whole, box = box.width, box, floor_of(appearance, face, box)
    if face.item and with_item:
        item = appearance.item(face.item)
        if light := halo(item, appearance.look, canvas.px(size), dim=is_dim(face)):
            canvas.image(light, box.centre, HALO_OPACITY * opacity)
        paint_item(canvas, item, box.centre, size * printed_share(item), opacity=opacity)
    badges = 0
    for mark in face.marks:
        if mark["kind"] == "picture":
            share = 0.44 if face.item else 0.72
            canvas.picture(
                appearance.item(mark["item"]).picture,
                box.at(0.74, 0.26) if face.item else box.centre,
                size * share,
                opacity,
            )
        elif mark["kind"] == "die":
            canvas.image(
                die_figure(mark["level"], canvas.px(size * 0.4)), box.at(0.76, 0.24), opacity
            )
        elif mark["kind"] == "height" and opacity > 0.5:
            paint_tag(canvas, str(mark["level"]), whole.at(0.17, 0.88), size * 0.135, DARK_INK)
        elif mark["kind"] == "badge":
            alone = mark["item"] and not face.item and len(face.marks) == 1
            centre = box.centre if alone else box.at(0.77 - 0.3 * badges, 0.77)
            badges += 1
            if mark["item"]:
                item = appearance.item(mark["item"])
                paint_item(
                    canvas,
                    item,
                    centre,
                    size * (0.52 if alone else 0.44),
                    disc=True,
                    opacity=opacity,
                )
            if mark["text"] and opacity > 0.5:
                fill = mark_color(appearance, mark, DARK_INK)
                below = (centre[0], centre[1] + size * 0.1 * bool(mark["item"]))
                paint_tag(canvas, mark["text"], below, size * 0.19, fill, size * 0.7)


def paint_facing(canvas: Canvas, appearance: Appearance, face: Face, box: Rect) -> None:
    """It reaches into the next tile, so it goes over all the tiles' contents."""
    for mark in face.marks:
        if mark["kind"] == "facing":
            color, pixels = mark_color(appearance, mark, "#ff5a1f"), canvas.px(box.width * 1.5)
            canvas.image(facing_figure(mark["side"], color, pixels), box.centre)


def paint_tile(
    canvas: Canvas, appearance: Appearance, face: Face, box: Rect, opacity: float = 1
) -> None:
    """A tile that is off the board, or on its way."""
    paint_ground(canvas, appearance, face, box, opacity=opacity)
    paint_print(canvas, appearance, face, box, opacity)


def tile_tip(appearance: Appearance, scene: Scene, place: Place) -> str:
    if (face := scene.faces.get(place)) is None:
        return ""
    things = [item for item in scene.things_on(place) if item in scene.sought or not is_dim(face)]
    lines = [describe(appearance.item(item)) for item in things]
    for mark in face.marks:
        if mark["item"]:
            lines.append(describe(appearance.item(mark["item"])))
        elif mark["kind"] == "height":
            lines.append(say("Height {level}", level=mark["level"]))
        lines.append(mark["text"])
    return joined("\n", lines)
