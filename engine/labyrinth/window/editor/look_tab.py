"""Look: walls, floor, colours, background and cards."""

from functools import partial

from labyrinth.art.figures import card_back
from labyrinth.art.signs import sign
from labyrinth.art.textures import texture_sample
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.editing.look import set_look, set_picture, styles_of
from labyrinth.editing.things import own_pictures
from labyrinth.sentences import say
from labyrinth.theme.look import Look, Surface, read_look
from labyrinth.window.editor.bench import Bench, Tab
from labyrinth.window.editor.controls import Swatches, choice
from labyrinth.window.editor.picture_picker import PicturePicker
from labyrinth.window.ui.widgets import Button, button

_STRONG = "#737584 #3a3d4a #a5503c #8a5a33 #c99a3a #3f7d3a #2f8a86 #3f68b5 #7a55b0 #c9598f #e8e8f0"
_LIGHT = "#e9d8b0 #f6f3ea #c9ccd4 #d9b483 #f7e49a #b5dd94 #b4e6dc #b5d5f5 #d7c5f0 #f7c6d9 #f8c9a0"
_DARK = "#23252e #111114 #3b2d22 #4a1f24 #4a3a14 #1c3524 #12383c #17284d #2e1f4d #451a38 #4b4f5c"
_BRIGHT = "#f2c14e #f7f07a #ffffff #ff8a70 #ffab4f #9be06a #62e0d0 #7cc0ff #c2a0ff #ff9bd0 #c9ccd4"
_STYLES = {
    "stone": say("Stone"),
    "brick": say("Brick"),
    "hedge": say("Hedge"),
    "wood": say("Wood"),
    "crystal": say("Crystal"),
    "cloud": say("Cloud"),
    "plain": say("Plain"),
    "none": say("No walls"),
    "flagstone": say("Flagstones"),
    "sand": say("Sand"),
    "grass": say("Grass"),
    "boards": say("Floorboards"),
    "checks": say("Checks"),
}
_LABEL = 104
_AT_THE_EDGES = say("The board hides all but its edges, so a calm picture suits best.")


class LookTab(Tab):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._swatches: dict[str, Swatches] = {}

    def paint(self, canvas: Canvas, room: Rect) -> None:
        look = self.project.design.look if self.project.design else read_look({})
        unit = min(40, (room.height - 68) / 12.6)
        for part, label, colors in (
            ("walls", say("Walls"), _STRONG),
            ("floor", say("Floor"), _LIGHT),
        ):
            row, room = room.cut_top(unit * 1.7, 4)
            self._paint_styles(canvas, _labelled(canvas, row, label), look, part)
            row, room = room.cut_top(unit, 10)
            now = getattr(look, part).color
            self._paint_colors(
                canvas, _labelled(canvas, row, ""), (part, "color"), colors, now, label
            )
        rows = (
            (say("Frame"), ("frame",), _DARK, look.frame, ""),
            (say("Arrows"), ("arrows", "color"), _BRIGHT, look.arrow, ""),
            (say("Highlights"), ("accent",), _BRIGHT, look.accent, ""),
            (
                say("Background"),
                ("background", "color"),
                _DARK,
                look.background,
                look.background_picture,
            ),
            (say("Card backs"), ("cards", "color"), _STRONG, look.card, look.card_picture),
        )
        for label, path, colors, now, picture in rows:
            row, room = room.cut_top(unit, 5)
            self._paint_colors(canvas, _labelled(canvas, row, label), path, colors, now, label)
            if path[0] in ("background", "cards"):
                row, room = room.cut_top(unit, 8)
                self._paint_picture(canvas, _labelled(canvas, row, ""), path[0], label, picture)
        back = card_back(look, canvas.px(unit * 0.95), canvas.px(unit * 1.25))
        canvas.image(back, (row.x + unit * 0.6, row.centre[1]))

    def _paint_styles(self, canvas: Canvas, row: Rect, look: Look, part: str) -> None:
        now: Surface = getattr(look, part)
        for style, box in zip(styles_of(part), row.grid(len(styles_of(part)), 1, 2), strict=False):
            press = partial(self._set, (part, "style"), style)
            choice(canvas, (part, style), box, press, _STYLES[style], chosen=style == now.style)
            if style == "none":
                canvas.image(sign("cross", canvas.colors.faint, canvas.px(20)), box.centre)
            else:
                size = canvas.px(box.width - 8), canvas.px(box.height - 8)
                canvas.image(texture_sample(Surface(style, now.color), *size), box.centre)

    def _paint_colors(
        self, canvas: Canvas, row: Rect, path: tuple[str, ...], colors: str, now: str, label: str
    ) -> None:
        swatches = self._swatches.setdefault(path[0], Swatches(colors.split()))
        swatches.paint(canvas, path[0], row, now, partial(self._set, path), label)

    def _set(self, path: tuple[str, ...], value: str) -> None:
        self.bench.change(partial(set_look, path=path, value=value))

    def _paint_picture(self, canvas: Canvas, row: Rect, part: str, label: str, now: str) -> None:
        def pick(name: str, picture: str) -> None:
            self.bench.change(partial(set_picture, part=part, picture=picture))

        def choose() -> None:
            own = own_pictures(self.project)
            if part == "cards":
                self.shell.open(PicturePicker(self.bench, label, pick, own))
            elif own:
                self.shell.open(
                    PicturePicker(self.bench, label, pick, own, emoji=False, advice=_AT_THE_EDGES)
                )
            else:
                self.bench.choose_pictures(lambda pictures: pick(*pictures.arrived[0]))

        left, right = row.grid(2, 1, 6)
        button(canvas, left, Button((part, "picture"), say("Picture…"), choose, sign="picture"))
        clear = partial(pick, "", "") if now else None
        button(canvas, right, Button((part, "no-picture"), say("No picture"), clear))


def _labelled(canvas: Canvas, row: Rect, label: str) -> Rect:
    words, rest = row.cut_left(_LABEL, 4)
    canvas.text(label, words, 15)
    return rest
