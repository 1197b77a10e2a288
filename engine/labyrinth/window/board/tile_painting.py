"""Painting items, and one tile with all that is on it."""

from collections.abc import Collection

from labyrinth.art.colors import DARK_INK, WHITE, ink_on
from labyrinth.art.figures import token_figure
from labyrinth.art.panels import glow
from labyrinth.art.pictures import is_photograph
from labyrinth.art.tiles import tile_image
from labyrinth.maze.notation import Place
from labyrinth.model.values import Item
from labyrinth.window.board.scene import Cast, Face, MarkData, Scene
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Point, Rect

_PLAIN_RIM = "#9c8358"


def describe(item: Item) -> str:
    name = (
        item.name
        if item.value is None or str(item.value) in item.name
        else f"{item.name} ({item.value})"
    )
    return f"{name}: {item.help}" if item.help else name


def paint_tag(
    canvas: Canvas, text: str, centre: Point, size: float, fill: str, widest: float = 999
) -> None:
    """A word or a number on a pill."""
    height = size * 1.3
    box = Rect.around(
        centre, min(widest, max(height, canvas.width_of(text, size, True) + size * 0.6)), height
    )
    canvas.panel(box, fill, height / 2, ink_on(fill), 0.8)
    canvas.text(text, box.inset(size * 0.2, 0), size, ink_on(fill), bold=True, align="centre")


def paint_item(
    canvas: Canvas,
    item: Item,
    centre: Point,
    size: float,
    *,
    disc: bool = False,
    opacity: float = 1,
) -> None:
    if disc or item.color:
        canvas.image(
            token_figure(item.picture, item.color or _PLAIN_RIM, canvas.px(size)), centre, opacity
        )
    else:
        canvas.picture(item.picture, centre, size, opacity)
    if item.value is not None and size >= 16 and opacity > 0.5:
        corner = (centre[0] + size * 0.27, centre[1] + size * 0.31)
        paint_tag(
            canvas, str(item.value), corner, max(min(10.5, size * 0.45), size * 0.3), DARK_INK
        )


def is_dim(face: Face) -> bool:
    return any(mark["kind"] == "dim" for mark in face.marks)


def mark_color(cast: Cast, mark: MarkData, default: str) -> str:
    return mark["color"] or (default if mark["seat"] is None else cast.pawns[mark["seat"]].color)


def paint_ground(
    canvas: Canvas, cast: Cast, face: Face, box: Rect, fixed: bool = False, opacity: float = 1
) -> None:
    """The tile itself, under whatever stands on it."""
    level = max((mark["level"] for mark in face.marks if mark["kind"] == "height"), default=0)
    tile = tile_image(
        cast.design.look, face.sides, canvas.px(box.width), fixed, is_dim(face), level
    )
    canvas.image(tile, box.centre, opacity)
    for mark in face.marks:
        if mark["kind"] == "tint":
            canvas.fill(box, mark_color(cast, mark, canvas.colors.accent), 0.45 * opacity)


def paint_print(
    canvas: Canvas,
    cast: Cast,
    face: Face,
    box: Rect,
    lit: Collection[object] = (),
    opacity: float = 1,
) -> None:
    """The printed item and the rules' marks. In the dark, only `lit` items show."""
    size, design = box.width, cast.design
    if face.item and (face.item in lit or not is_dim(face)):
        item = design.item(face.item)
        solid = is_photograph(item.picture)  # kept small, or it would hide the corridors
        if not solid:
            canvas.image(glow(canvas.px(size * 0.74), WHITE), box.centre, 0.5 * opacity)
        paint_item(canvas, item, box.centre, size * (0.46 if solid else 0.58), opacity=opacity)
    badges = 0
    for mark in face.marks:
        if mark["kind"] == "picture":
            share = 0.44 if face.item else 0.72
            canvas.picture(
                design.item(mark["item"]).picture,
                box.at(0.74, 0.26) if face.item else box.centre,
                size * share,
                opacity,
            )
        elif mark["kind"] == "height" and opacity > 0.5:
            paint_tag(canvas, str(mark["level"]), box.at(0.17, 0.82), size * 0.19, DARK_INK)
        elif mark["kind"] == "badge":
            alone = mark["item"] and not face.item and len(face.marks) == 1
            centre = box.centre if alone else box.at(0.77 - 0.3 * badges, 0.77)
            badges += 1
            if mark["item"]:
                item = design.item(mark["item"])
                paint_item(
                    canvas,
                    item,
                    centre,
                    size * (0.52 if alone else 0.44),
                    disc=True,
                    opacity=opacity,
                )
            if mark["text"] and opacity > 0.5:
                fill = mark_color(cast, mark, DARK_INK)
                below = (centre[0], centre[1] + size * 0.1 * bool(mark["item"]))
                paint_tag(canvas, mark["text"], below, size * 0.19, fill, size * 0.7)


def tile_tip(cast: Cast, scene: Scene, place: Place) -> str:
    face = scene.faces[place]
    things = [item for item in scene.things_on(place) if item in scene.sought or not is_dim(face)]
    lines = [describe(cast.design.item(item)) for item in things]
    for mark in face.marks:
        if mark["item"]:
            lines.append(describe(cast.design.item(mark["item"])))
        elif mark["kind"] == "height":
            lines.append(f"Height {mark['level']}")
        lines += [mark["text"]] if mark["text"] else []
    return "\n".join(lines)
