"""A world on the map: a corridor of its own tiles that winds past its things, with its stops."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import accumulate, cycle, pairwise

from labyrinth.art.panels import glow
from labyrinth.art.tiles import tile_image
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.colors import BLACK, WHITE, ink_on, shade
from labyrinth.maze.notation import Cell
from labyrinth.maze.tile import FACING, STEP, parse_sides
from labyrinth.model.wording import title_of
from labyrinth.practice.levels import Level
from labyrinth.practice.worlds import Finale, World
from labyrinth.sentences import Phrase, say
from labyrinth.window.screens.stars import paint_stars

_COLUMNS, _ROWS = 11, 6
_WAY = "EEESEENEEEESESWWWSWWWNWWWSWSSEEENEESEENEESE"
"""From the top left. It has room for the most levels that a world can have."""


def _corridor() -> dict[Cell, str]:
    """Its cells in order, with their open sides."""
    steps = (STEP[side] for side in _WAY)
    cells = list(
        accumulate(
            steps, lambda at, by: Cell(at.row + by[0], at.column + by[1]), initial=Cell(0, 0)
        )
    )
    sides = dict.fromkeys(cells, "")
    for (here, there), side in zip(pairwise(cells), _WAY, strict=True):
        sides[here] += side
        sides[there] += FACING[side]
    return {cell: parse_sides(open_) for cell, open_ in sides.items()}


_CORRIDOR = _corridor()


def next_stop(world: World, stars: Mapping[str, int]) -> int:
    """The first with no star, or else one past the last."""
    unsolved = (n for n, stop in enumerate(world.stops) if not stars.get(stop.id))
    return next(unsolved, len(world.stops))


def paint_trail(
    canvas: Canvas,
    room: Rect,
    world: World,
    stars: Mapping[str, int],
    play: Callable[[int], None] | None,
) -> None:
    """With no `play`, the world is shut."""
    look, stops, cells = world.design.look, world.stops, list(_CORRIDOR)
    pixels = int(min((room.width - 16) / _COLUMNS, (room.height - 16) / _ROWS) * canvas.scale)
    side = pixels / canvas.scale
    field = Rect.around(room.centre, side * _COLUMNS, side * _ROWS)
    boxes = {Cell(*divmod(n, _COLUMNS)): b for n, b in enumerate(field.grid(_COLUMNS, _ROWS))}
    at = [1 + n * (len(cells) - 2) // max(1, len(stops) - 1) for n in range(len(stops))]
    reached = next_stop(world, stars) if play else -1
    lit = cells[: at[min(reached, len(at) - 1)] + 1] if play else []
    canvas.panel(room, look.frame, 14)
    things = cycle(world.design.items.values())
    for cell, box in boxes.items():
        if cell in _CORRIDOR:
            tile = tile_image(look, _CORRIDOR[cell], pixels)
            canvas.image(tile, box.centre, 1 if cell in lit else 0.72)
        else:
            canvas.stretch(glow(128, look.floor.color), box.inset(1), 0.6)
            canvas.picture(next(things).picture, box.centre, side * 0.72)
    for number, stop in enumerate(stops):
        won = stars.get(stop.id, 0)
        press = partial(play, number) if play and (won or number <= reached) else None
        _paint_stop(canvas, boxes[cells[at[number]]], world, number, won, press)
    if 0 <= reached < len(stops):
        beside = boxes[cells[at[reached] - 1]]
        canvas.pawn(world.design.pawns[0], beside.at(0.5, 0.42), side * 1.05)


def _paint_stop(
    canvas: Canvas, box: Rect, world: World, number: int, won: int, press: Callable[[], None] | None
) -> None:
    colors, stop = canvas.colors, world.stops[number]
    pointed = canvas.hotspot(
        ("stop", number), box, press, _tip(stop, number), focusable=bool(press)
    )
    disc = Rect.around(box.at(0.5, 0.44 if won else 0.5), box.width * (0.68 if won else 0.8))
    fill = colors.accent if press else colors.panel
    if press and not won:
        canvas.stretch(glow(128, WHITE), box.inset(-box.width * 0.2), 0.8)
    canvas.panel(disc.moved(0, 2), BLACK, disc.width / 2, opacity=0.45)
    edge = WHITE if press else colors.edge
    canvas.panel(disc, shade(fill, 0.3 * (pointed and bool(press))), disc.width / 2, edge, 2.5)
    if isinstance(stop, Finale):
        canvas.pawn(stop.design.pawns_for(2)[1], disc.at(0.5, 0.36), box.width * 0.95)
        canvas.picture("🏆", disc.at(-0.05, 0.5), box.width * 0.62)
    else:
        ink = ink_on(fill) if press else colors.faint
        canvas.text(str(number + 1), disc, box.width * 0.36, ink, bold=True, align="centre")
    if won:
        row = Rect.around(box.at(0.5, 0.84), box.width * 0.94, box.width * 0.32)
        canvas.panel(row, colors.well, row.height / 2)
        paint_stars(canvas, row.inset(3, 0), won)


def _tip(stop: Level | Finale, number: int) -> str:
    if isinstance(stop, Finale):
        return say("A short match against a bot: {bot}.", bot=Phrase(title_of(stop.bot)))
    return say(
        "Level {number} takes {count} turn.",
        "Level {number} takes {count} turns.",
        number=number + 1,
        count=stop.par,
    )
