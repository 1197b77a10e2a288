"""A small picture of a position, for the list of saved games."""

from PIL.Image import Image

from labyrinth.art.appearance import Appearance
from labyrinth.canvas.canvas import Canvas
from labyrinth.model.view import View
from labyrinth.painting.layout import BoardLayout
from labyrinth.painting.painter import BoardPainter
from labyrinth.painting.scene import read_scene


def thumbnail(appearance: Appearance, view: View, pixels: int) -> Image:
    scene, canvas = read_scene(view), Canvas((pixels, pixels), appearance.look)
    canvas.fill(canvas.area, appearance.look.frame)
    layout = BoardLayout(canvas.area, scene.chassis, canvas.scale, rim=0.3)  # room for a head
    painter = BoardPainter(canvas, layout, appearance, seeker=0)
    painter.grounds(scene, scene.cells)
    painter.contents(scene, scene.cells)
    painter.pawns(scene)
    painter.pins(scene, scene.cells)
    return canvas.flatten().convert("RGBA")
