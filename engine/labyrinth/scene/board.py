"""Drawing a whole board as it stands: tiles, homes, barriers, flags and pawns."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from labyrinth.model.view import MarkView
from labyrinth.protocol.scenes import Sprite
from labyrinth.scene import sprites
from labyrinth.scene.marks import color_of
from labyrinth.scene.maze import Face, Maze
from labyrinth.scene.seams import passages
from labyrinth.scene.sprites import Box, Point, outline, sprite, tag
from labyrinth.scene.tiles import floor_of, is_tower, plain_sprites, tile_picture, tile_sprites
from labyrinth.sentences import joined

FEET = 0.85
"""How far down its picture a pawn stands."""
_PAWN = 86
_STANDS_AT = 0.23
"""Below the middle of its tile, so that as little as can be of the wall behind it is hidden."""


class _Plain(NamedTuple):
    """The tiles that have at most one item with no number, as if nothing stood on them."""

    sprites: dict[str, Sequence[Sprite]]
    places: dict[str, str]
    """Of their items."""
    others: set[str]
    """The cells that are left to be drawn."""


def _plain_tiles(maze: Maze) -> _Plain:
    faces, items, made = maze.faces, maze.appearance["items"], _Plain({}, {}, set())
    drawn, places, _ = made
    for cell, plain in plain_sprites(maze.layout, maze.fixed).items():
        sides, item, marks, others = faces[cell]
        if sides and not (item or marks):
            drawn[cell] = (plain[sides],)
        elif (
            item
            and item in items
            and items[item]["value"] is None
            and not (marks or others or item in places)
        ):
            drawn[cell] = plain[sides], (plain.printed[0], f"print/{item}", *plain.printed[2:])
            places[item] = cell
        else:
            drawn[cell] = ()
            if sides or marks or cell not in maze.layout.holes:
                made.others.add(cell)
    return made


def board_sprites(maze: Maze, walker: int | None = None) -> list[Sprite]:
    """Nothing makes way for the pawn of a `walker`, which has yet to come."""
    loose, layout, plain = maze.loose(), maze.layout, maze.of_the_tiles(_plain_tiles)
    occupied = [cell for seat, cell in enumerate(maze.pawns) if seat != walker]
    sought = map(plain.places.get, maze.sought_items, repeat(""))
    by_cell = plain.sprites.copy()
    for cell in {*plain.others, *occupied, *loose, *maze.sought_cells, *sought}:
        if by_cell.get(cell) or cell in plain.others:
            face, box = maze.faces[cell], layout.cells[cell]
            by_cell[cell] = tile_sprites(
                maze, cell, face, box, loose.get(cell, ()), cell in occupied
            )
    drawn = list(chain(*by_cell.values()))
    for seat, home in enumerate(maze.homes):
        if not layout.apart and (maze.appearance["starts_at_home"] or home in maze.sought_cells):
            at = floor_at(maze, home).centre
            drawn.append(sprite(f"home {seat}", f"home/{seat}", at, 46, sprites.HOMES))
    return [*drawn, *passages(maze), *_cuts(maze), *_flags(maze), *_pawns(maze)]


def floor_at(maze: Maze, cell: str) -> Box:
    face, box = maze.faces[cell], maze.layout.cells[cell]
    return floor_of(maze, face, box) if face.marks else box


def _cuts(maze: Maze) -> Iterator[Sprite]:
    for picture, size, pairs in (("barrier", 46, maze.barriers), ("one-way", 36, maze.one_ways)):
        for one, two in pairs:
            for key, door in zip((one, f"{one} far"), maze.layout.doors(one, two), strict=False):
                at, angle = door.centre, door.angle
                yield sprite(f"{key}-{two}", picture, at, size, sprites.CUTS, angle=angle)


def _flags(maze: Maze) -> Iterator[Sprite]:
    """Flags in one place share an outline and a label."""
    places: dict[str, list[MarkView]] = {}
    for mark in maze.flags:
        places.setdefault(mark["at"] or "", []).append(mark)
    layout = maze.layout
    for at, marks in places.items():
        if not (box := layout.cells.get(at) or layout.arrows.get(at)):
            continue
        key, color = f"flag {at}", color_of(maze, marks[0])
        around = box if box.radius else box._replace(angle=0)
        yield from outline(key, around.grown(-2), color, layout.thickness)
        if sides := next((mark["tile"] for mark in marks if mark["tile"]), ""):
            size = min(box.width, box.height, 60) - 10
            yield sprite(f"{key}:tile", tile_picture(Face(sides)), box.centre, size, sprites.LABELS)
        left, top = box.at(0, 0)
        seats = dict.fromkeys(mark["seat"] for mark in marks if mark["seat"] is not None)
        for count, seat in enumerate(seats):
            corner = max(12, left + 8 + 22 * count), max(20, top + 10)
            yield sprite(f"{key}:{seat}", f"pawn/{seat}", corner, 40, sprites.TAGS)
        if text := joined(", ", dict.fromkeys(mark["text"] for mark in marks)):
            x = min(max(box.x, layout.whole.at(0, 0)[0] + 60), layout.whole.at(1, 0)[0] - 60)
            yield tag(f"{key}:text", text, (x, box.at(0, 1)[1] - 12), 17, color, 120)


def standing(maze: Maze, cell: str, right: float = 0, down: float = 0) -> Point:
    """Where a pawn's feet are on that cell."""
    low = 0.1 if is_tower(maze, maze.faces[cell]) else _STANDS_AT
    return floor_at(maze, cell).at(0.5 + right, 0.5 + down + low)


def feet_of(maze: Maze, seat: int) -> Point:
    """Pawns that share a tile stand in a ring on its path."""
    if (count := maze.pawns.count(cell := maze.pawns[seat])) == 1:
        return standing(maze, cell)
    angle = math.tau * maze.pawns[:seat].count(cell) / count + math.pi * 1.12
    return standing(maze, cell, 0.2 * math.cos(angle), 0.11 * math.sin(angle))


def pawn_size(maze: Maze, seat: int) -> float:
    size = min(129, max(98, 9 * maze.layout.span)) if maze.stands_out([seat]) else _PAWN
    return size * maze.layout.pawn_scale


def _pawns(maze: Maze) -> Iterator[Sprite]:
    """From the back to the front, but the seeker's is never hidden."""
    feet = [(seat, feet_of(maze, seat)) for seat in range(len(maze.pawns))]
    in_order = sorted(feet, key=lambda at: (at[0] == maze.seeker, at[1][1]))
    for rank, (seat, (x, y)) in enumerate(in_order):
        size = pawn_size(maze, seat)
        at = x, y - size * (FEET - 0.5)
        yield sprite(f"pawn {seat}", f"pawn/{seat}", at, size, sprites.PAWNS + rank)
