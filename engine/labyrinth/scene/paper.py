"""The board as it is printed: its fixed tiles, and a place for each loose one."""

from collections.abc import Iterator, Mapping

from labyrinth.colors import WHITE, mix, shade
from labyrinth.frozen import EMPTY
from labyrinth.maze.notation import Entry
from labyrinth.model.view import MarkView
from labyrinth.protocol.scenes import Sprite, Stage
from labyrinth.scene import sprites
from labyrinth.scene.layout import Layout
from labyrinth.scene.marks import KINDS, Marked
from labyrinth.scene.maze import Maze
from labyrinth.scene.round import RoundLayout
from labyrinth.scene.seams import seam_sprites
from labyrinth.scene.sprites import Box, block, covering, sprite
from labyrinth.scene.stage import arrow, labels
from labyrinth.scene.tiles import tile_sprites


def empty_board(
    maze: Maze, rim: float, beneath: Mapping[str, tuple[MarkView, ...]] = EMPTY
) -> Stage:
    """The maze's faces are its fixed tiles. Paper has room for only a narrow rim."""
    layout = Layout(maze.layout.chassis, rim, map(Entry.parse, maze.layout.arrows))
    color = maze.appearance["look"]["frame"]
    drawn = [arrow(layout, entry, size=rim * 0.85) for entry in layout.arrows]
    drawn += (*seam_sprites(layout, color), *labels(layout, color))
    drawn += _cells(maze, layout, mix(color, WHITE, 0.86))
    for cell, marks in beneath.items():
        drawn += _marks(maze, cell, marks, layout.cells[cell])
    return layout.stage(drawn)


def ringed_board(maze: Maze) -> Stage:
    """With every tile, and a white line to cut away on each side of a ring that turns."""
    layout = RoundLayout(maze.layout.chassis, -0.5)  # so that pages meet between tiles
    color = maze.appearance["look"]["frame"]
    drawn = [sprite("hub", "hub", layout.whole.centre, 2 * layout.hub + 6, 0)]
    for cell, box in layout.cells.items():
        outermost = box.radius == layout.radius(0)
        under = layout.reaching_the_edge(cell) if outermost else box
        if outermost or cell in layout.holes:
            drawn.append(covering(f"{cell}:under", block(color), under.grown(1), sprites.RIM))
    drawn += (*labels(layout, color), *_cells(maze, layout, color))
    for cell in sorted(layout.turning):
        drawn.append(covering(f"cut {cell}", f"cuts/{WHITE[1:]}", layout.cells[cell], sprites.CUTS))
    return layout.stage(drawn)


def _marks(maze: Maze, cell: str, marks: tuple[MarkView, ...], box: Box) -> Iterator[Sprite]:
    """They make way for the square's name."""
    kinds = [mark["kind"] for mark in marks]
    for count, mark in enumerate(marks):
        earlier = kinds[:count].count(mark["kind"])
        on = Marked(maze, mark, f"{cell}:mark {count}", box, box, True, earlier)
        yield from KINDS[mark["kind"]].draw(on)


def _cells(maze: Maze, layout: Layout, pale: str) -> Iterator[Sprite]:
    for cell, box in layout.cells.items():
        if cell in maze.faces:
            yield from tile_sprites(maze, cell, maze.faces[cell], box)
        elif cell not in layout.holes or (maze.layout.apart and cell in maze.layout.cells):
            yield covering(cell, block(pale, 0, shade(pale, -0.2), 1), box, sprites.TILES)
            name = f"text/{shade(pale, -0.35)[1:]}/{cell}"
            yield covering(f"{cell}:name", name, Box(*box.centre, 60, 15), sprites.THINGS)
    for seat, (home, start) in enumerate(zip(maze.homes, maze.pawns, strict=True)):
        yield sprite(f"home {seat}", f"home/{seat}", layout.cells[home].centre, 50, sprites.HOMES)
        if start != home:
            at = layout.cells[start].centre
            yield sprite(f"pawn {seat}", f"pawn/{seat}", at, 40, sprites.PAWNS, 80)
