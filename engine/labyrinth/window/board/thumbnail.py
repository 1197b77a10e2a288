"""A small picture of a position, for the menu and the list of saved games."""

from PIL.Image import Image

from labyrinth.model.view import View
from labyrinth.window.board.appearance import Appearance
from labyrinth.window.board.layout import BoardLayout
from labyrinth.window.board.painter import BoardPainter
from labyrinth.window.board.scene import read_scene
from labyrinth.window.ui.canvas import Canvas


def thumbnail(appearance: Appearance, view: View, pixels: int, *, close_up: bool = False) -> Image:
    """The whole board or, close up, its top left corner."""
    scene = read_scene(view)
    frame = scene.frame
    canvas = Canvas((pixels, pixels), appearance.look)
    canvas.fill(canvas.area, appearance.look.frame)
    cells = scene.cells
    room = canvas.area
    if close_up:
        across = min(
            frame.rows, frame.columns, 3 if frame.columns <= 5 else 4 if frame.columns <= 9 else 5
        )
        cell = (pixels // across + 1.01) / canvas.scale
        room = room._replace(width=cell * frame.columns, height=cell * frame.rows)
        cells = [cell for cell in cells if max(cell) < across]
    layout = BoardLayout(room, frame, canvas.scale, rim=0)
    painter = BoardPainter(canvas, layout, appearance, seeker=0)
    painter.grounds(scene, cells)
    painter.contents(scene, cells)
    painter.pawns(
        scene, without=[seat for seat, cell in enumerate(scene.pawns) if cell not in cells]
    )
    return canvas.flatten().convert("RGBA")
