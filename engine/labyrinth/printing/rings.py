"""A round board on paper, to be cut into rings that turn."""

import math
from collections.abc import Callable, Iterator
from itertools import product

from labyrinth.canvas.geometry import Rect
from labyrinth.painting.painter import Painter
from labyrinth.printing.components import Components
from labyrinth.printing.page import MM, Page
from labyrinth.printing.sheets import Sheet, paint_heading, under_heading
from labyrinth.protocol.scenes import UNIT, Sprite
from labyrinth.scene.paper import ringed_board
from labyrinth.sentences import say

PART_MM = (180, 225)
"""The room on one page."""


def ring_sheets(parts: Components, tile_mm: int, new_page: Callable[[], Page]) -> Iterator[Sheet]:
    stage = ringed_board(parts.board)
    side = stage["box"][2] / UNIT * tile_mm
    columns, rows = (math.ceil(side / room) for room in PART_MM)
    for row, column in product(range(rows), range(columns)):
        page, width, height = new_page(), side * MM / columns, side * MM / rows
        part = under_heading(page.room)._replace(width=width, height=height)
        whole = Rect(part.x - column * width, part.y - row * height, side * MM, side * MM)
        painter = Painter(page, parts.appearance, whole, stage["box"], sharp=False)
        with page.cut_to(part):
            painter.paint(each for each in stage["sprites"] if _reaches(painter, each, part))
        title = say(
            "The board, row {row}, part {part}: tape it to its neighbours",
            row=row + 1,
            part=column + 1,
        )
        paint_heading(page, page.room, title if rows * columns > 1 else say("The board"))
        page.crop_marks([part])
        yield page, new_page()


def _reaches(painter: Painter, sprite: Sprite, part: Rect) -> bool:
    reach = math.hypot(*sprite[4:6]) / 2 * painter.scale
    return part.inset(-reach).holds(painter.point(*sprite[2:4]))
