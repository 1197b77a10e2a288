"""The whole set as a PDF. Every page has a back, so that all of it prints on both sides."""

import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import chain

from labyrinth.printing.board import board_sheets, tile_millimetres
from labyrinth.printing.components import components_of
from labyrinth.printing.cut_outs import batches
from labyrinth.printing.page import DOTS_PER_INCH, Page
from labyrinth.printing.rules_sheet import rules_sheets
from labyrinth.printing.sheets import cut_out_sheets
from labyrinth.sentences import say, spoken
from labyrinth.theme.design import Design

_ON_THE_TABLE_MM = 45
"""The side of a tile where there is no board. Four fit across a page."""


def pages_of(design: Design, paper: str) -> Iterator[Page]:
    parts, new_page = components_of(design), partial(Page, paper, design.look)
    chassis = design.plan.chassis
    cut_outs = batches(parts, _ON_THE_TABLE_MM if chassis.grows else tile_millimetres(parts))
    sheets = chain(
        rules_sheets(parts, new_page),
        () if chassis.grows else board_sheets(parts, new_page),
        cut_out_sheets(cut_outs, new_page),
    )
    for number, (front, back) in enumerate(sheets, 1):
        front.footer(say("{game}, sheet {number}", game=design.name, number=number))
        yield from (front, back)


def print_and_play(design: Design, paper: str) -> tuple[bytes, int]:
    """The file, and its number of pages. They are added one by one, to keep memory flat."""
    with tempfile.TemporaryFile() as file:
        count = 0
        for page in pages_of(design, paper):
            file.seek(0)
            page.flatten().save(
                file,
                "PDF",
                append=count > 0,
                resolution=DOTS_PER_INCH,
                quality=88,
                subsampling=0,
                title=spoken(design.name),
            )
            count += 1
        file.seek(0)
        return file.read(), count
