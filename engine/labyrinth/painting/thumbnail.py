"""A small picture of a position: for a notebook, and for the list of saved games."""

from PIL.Image import Image

from labyrinth.art.appearance import read_appearance
from labyrinth.canvas.canvas import Canvas
from labyrinth.model.view import View
from labyrinth.painting.painter import Painter, patched
from labyrinth.protocol.messages import AppearanceInfo
from labyrinth.scene.whole import still_life


def thumbnail(info: AppearanceInfo, view: View, pixels: int) -> Image:
    stage, appearance = still_life(view, info), read_appearance(info)
    canvas = Canvas((pixels, pixels), appearance.look)
    canvas.fill(canvas.area, appearance.look.frame)
    Painter(canvas, appearance, canvas.area, stage["box"]).paint(patched(stage["sprites"]))
    return canvas.flatten().convert("RGBA")
