"""A small picture of a position, for the menu and the list of saved games."""

from PIL.Image import Image

from labyrinth.game.moment import Moment
from labyrinth.game.views import build_view
from labyrinth.window.board.layout import BoardLayout
from labyrinth.window.board.painter import BoardPainter
from labyrinth.window.board.scene import Cast, read_scene
from labyrinth.window.ui.canvas import Canvas


def thumbnail(moment: Moment, pixels: int, *, close_up: bool = False) -> Image:
    """The whole board or, close up, its top left corner."""
    design, scene = moment.match.design, read_scene(build_view(moment, None))
    frame = scene.frame
    canvas = Canvas((pixels, pixels), design.look)
    canvas.fill(canvas.area, design.look.frame)
    cells = frame.cells
    room = canvas.area
    if close_up:
        across = min(
            frame.rows, frame.columns, 3 if frame.columns <= 5 else 4 if frame.columns <= 9 else 5
        )
        cell = (pixels // across + 1.01) / canvas.scale
        room = room._replace(width=cell * frame.columns, height=cell * frame.rows)
        cells = tuple(cell for cell in cells if max(cell) < across)
    layout = BoardLayout(room, frame, canvas.scale, rim=0)
    painter = BoardPainter(canvas, layout, Cast(design, tuple(moment.match.pawns)), seeker=0)
    painter.grounds(scene, cells)
    painter.contents(scene, cells)
    painter.pawns(
        scene, without=[seat for seat, cell in enumerate(scene.pawns) if cell not in cells]
    )
    return canvas.flatten().convert("RGBA")
