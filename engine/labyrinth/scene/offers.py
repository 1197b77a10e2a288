"""What is drawn over a board that stands still: what may be picked, a preview, and a hint."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from labyrinth.colors import BLACK, HINT, WHITE, bright
from labyrinth.model.action import Action
from labyrinth.protocol.messages import Aftermath, Slide
from labyrinth.protocol.scenes import Patch, Sprite
from labyrinth.scene import sprites
from labyrinth.scene.board import board_sprites, floor_at
from labyrinth.scene.choices import arrows_of, chosen_spots, picks_tiles, spot_of, tracks_of
from labyrinth.scene.forks import Fork
from labyrinth.scene.laying import places_for, tile_in_hand, to_be_lifted
from labyrinth.scene.layout import Layout
from labyrinth.scene.maze import Maze
from labyrinth.scene.seen import Seen
from labyrinth.scene.sprites import Box, block, covering, difference, outline, shrunk, sprite
from labyrinth.scene.stage import arrow
from labyrinth.scene.tiles import is_tower, tile_figure
from labyrinth.scene.traces import last_move, rails, trail, turned_ring, whose_turn
from labyrinth.scene.trays import arranged, arranged_patch

_UNREACHED = 36
_FEW_TILES = 8
"""Outlines round more would hide the maze."""


class Foreseen(NamedTuple):
    """What an action would do."""

    slides: Sequence[Slide] = ()
    reach: Sequence[str] = ()
    """Where the pawn could then walk."""
    aftermath: Aftermath | None = None
    path: Sequence[str] = ()
    """The way that it would walk."""
    to_pick: Sequence[str] = ()
    """The tiles among which its player would then have to choose."""

    def applied(self, maze: Maze) -> Maze:
        maze = reduce(Maze.after, self.slides, maze)
        return maze.with_aftermath(self.aftermath) if self.slides and self.aftermath else maze


NOTHING = Foreseen()


def overlay(
    seen: Seen,
    fork: Fork,
    tried: Fork | None = None,
    foreseen: Foreseen = NOTHING,
    color: str = WHITE,
) -> Patch:
    """`tried` is the next fork, which the player is pointing at."""
    maze, drawn = foreseen.applied(seen.maze), seen.sprites
    patch: Patch = {"sprites": [], "without": []}
    if foreseen.slides:
        patch = difference(seen.sprites, drawn := board_sprites(maze))
    more = patch["sprites"]
    more += () if foreseen.slides else last_move(maze, seen.last_move)
    if seen.acting is not None and maze.pawns and not seen.racing:
        more += whose_turn(maze, seen.acting, drawn)
    if not fork.tree.legal and foreseen is NOTHING:
        return arranged_patch(maze.layout, patch)
    offering = fork
    if tried and tried.verb != fork.verb:  # at a track's arrow, as if its button had been pressed
        fork = fork.tree.begun(tried.verb)
    pointed = spot_of(seen, fork.kind, tried.args[len(fork.args)]) if tried else None
    more += _arrows(seen, offering, pointed)
    more += _lit(maze, _reached(seen, fork, tried, foreseen), seen.acting or 0)
    more += trail(maze, "path", foreseen.path, WHITE, 90)
    for number, slide in enumerate(foreseen.slides):
        more += _slide(maze, f"slide {number}", slide, color)
    more += to_be_lifted(seen.maze, maze, foreseen.slides, foreseen.to_pick)
    if face := tile_in_hand(fork):
        cells = [str(v) for v in fork.values if fork.kind == "cell"]
        chosen = [spot for kind, spot in chosen_spots(seen, fork) if kind == "cell"]
        large = pointed or "".join(chosen[-1:])
        more += () if foreseen.slides else places_for(maze, face, cells or chosen, large)
        return patch
    for spot in () if foreseen.slides else (pointed, *(s for _, s in chosen_spots(seen, fork))):
        more += rails(maze.layout, "picked", maze.layout.ring(spot or ""), WHITE, sprites.OUTLINES)
    more += _picks(seen, fork, previewing=bool(foreseen.slides))
    if pointed and pointed in maze.layout.cells and (fork.push or not foreseen.slides):
        more += _framed(maze, "pointed", pointed, WHITE)
    return arranged_patch(maze.layout, patch)


def hint_sprites(seen: Seen, action: Action, foreseen: Foreseen) -> list[Sprite]:
    """The way to walk, and the cells that the action names."""
    maze, kinds = foreseen.applied(seen.maze), seen.tree.verbs[action.verb]["args"]
    named = [spot_of(seen, kind, arg) for kind, arg in zip(kinds, action.args, strict=True)]
    drawn = list(trail(maze, "hint", foreseen.path, HINT, 90))
    for cell in dict.fromkeys((*foreseen.path[-1:], *named)):
        drawn += _framed(maze, f"hint {cell}", cell, HINT) if cell in maze.layout.cells else ()
    return arranged(maze.layout, drawn)


def _framed(maze: Maze, key: str, cell: str | None, color: str, inset: float = 1) -> list[Sprite]:
    return outline(key, maze.layout.cells[cell or ""].grown(-inset), color, maze.layout.thickness)


def _arrows(seen: Seen, fork: Fork, pointed: str | None) -> Iterator[Sprite]:
    """A track's has a ring, so that it is not taken for a place to push."""
    layout, tracks = seen.maze.layout, tracks_of(seen, fork)
    for entry in tracks:
        ring = Box(*layout.arrows[entry].centre, 43, 43)
        yield from outline(f"{entry}:track", ring, WHITE, layout.thickness, 22)
        yield arrow(layout, entry, size=29 if entry == pointed else 25)
    for entry, allowed in arrows_of(seen, fork).items():
        if allowed:
            yield arrow(layout, entry, size=50 if entry == pointed else 42)
        else:
            yield (banned := arrow(layout, entry, "arrow/banned", 30 if layout.turning else 42))
            yield sprite(f"{entry}:ban", "ban", layout.arrows[entry].centre, 42, banned[7] + 1)


def _reached(seen: Seen, fork: Fork, tried: Fork | None, foreseen: Foreseen) -> set[str]:
    """Where a pawn could go, if that is being chosen or shown."""
    to_walk_to = fork.kind == "cell" and not picks_tiles(seen, fork)
    cells = set(map(str, fork.values if to_walk_to else ()))
    if fork.tree.legal and seen.view["step"] == "walk" and not fork.of_a_rule:
        cells |= {seen.actors_cell} - {""}
    if tried is None or fork.push:
        return cells
    if fork.kind == "push" and tried.kind == "cell":
        return set(map(str, tried.values))
    return cells | set(foreseen.reach)


def _lit(maze: Maze, cells: Collection[str], seat: int) -> Iterator[Sprite]:
    """The rest are shaded, but for what the seeker wants."""
    loose = maze.loose()
    for cell, box in maze.layout.cells.items() if cells else ():
        face = maze.faces[cell]
        if cell in cells:
            top = f"/{face.level}" if is_tower(maze, face) else ""
            picture = f"lit/{face.sides or 'NESW'}/{seat}{top}"
            yield covering(f"{cell}:lit", picture, box, sprites.WASH)
        elif face.sides:
            things = face.item or cell in loose or cell in maze.sought_cells
            wanted = things and maze.seeker in maze.seekers(
                cell, (*face.items, *loose.get(cell, ()))
            )
            layer = sprites.WASH if wanted else sprites.SHADE
            yield _shade(maze.layout, cell, layer)


@lru_cache(maxsize=2048)
def _shade(layout: Layout, cell: str, layer: int) -> Sprite:
    return covering(f"{cell}:lit", block(BLACK), layout.cells[cell], layer, _UNREACHED)


def _slide(maze: Maze, key: str, slide: Slide, color: str) -> Iterator[Sprite]:
    """The tiles that would move and, for a push, the tile that would drop out."""
    layout, entry = maze.layout, slide["entry"]
    if ring := turned_ring(layout, slide):
        yield from rails(layout, key, ring, color, sprites.OUTLINES)
        if entry:
            box = Box(*layout.arrows[entry].centre, 124, 124)
            yield from outline(f"{key} arrow", box, color, layout.thickness, 62)
        return
    if entry:
        yield from outline(key, layout.line(entry), color, layout.thickness)
        box = layout.arrows[entry].grown(-4)._replace(angle=0)
        yield from outline(f"{key} arrow", box, color, layout.thickness)
    for end in (move["end"] for move in slide["tiles"]):
        if not entry and end in layout.cells:
            yield from _framed(maze, f"{key} {end}", end, color, 0)
        elif entry and end not in layout.cells:
            dropped, out = tile_figure(maze, maze.faces[end]), layout.way_out(entry)
            yield from shrunk(f"{key} out", dropped, out.centre, min(out.width, out.height) * 0.94)


def _picks(seen: Seen, fork: Fork, *, previewing: bool) -> Iterator[Sprite]:
    """Pieces, pawns and tiles that are on offer, and those that have been chosen."""
    maze, accent = seen.maze, bright(seen.maze.appearance["look"]["accent"])
    offered = [spot for value in fork.values if (spot := spot_of(seen, fork.kind, value))]
    rings = dict.fromkeys(offered if fork.kind in ("piece", "seat") else (), accent)
    for kind, spot in chosen_spots(seen, fork):
        if kind in ("piece", "seat"):
            rings[spot] = WHITE
        elif kind == "cell":
            yield from _framed(maze, f"chosen {spot}", spot, WHITE, 0)
    for cell, color in rings.items():
        ring = Box(*floor_at(maze, cell).centre, 88, 88)
        yield from outline(f"ring {cell}", ring, color, maze.layout.thickness + 1, 50)
    for cell in offered if picks_tiles(seen, fork) and not previewing else ():
        if len(offered) <= _FEW_TILES:
            yield from _framed(maze, f"pick {cell}", cell, accent, 8)
        else:
            sign = "turn" if "turning" in fork.kinds else "tick"
            at = maze.layout.cells[cell].at(0.86, 0.86)
            yield sprite(f"pick {cell}", f"badge/{sign}/{accent[1:]}", at, 24, sprites.OUTLINES)
