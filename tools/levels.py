"""Deal the bundled worlds' levels anew, from fixed seeds: `uv run tools/levels.py [WORLD...]`.

It rewrites what follows `levels:` in each file. Stars are kept by a level's id, so a released
world should only be added to.
"""

import sys
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import count, islice
from pathlib import Path
from random import Random
from textwrap import indent
from typing import NamedTuple

import yaml

from labyrinth.bots.lookahead import grid_of
from labyrinth.game.moment import Moment
from labyrinth.game.themes import checked_design
from labyrinth.maze.bits import Walls, walls_of
from labyrinth.maze.board import open_sides, spare_sides
from labyrinth.maze.notation import Cell, Entry
from labyrinth.maze.tile import SHAPES, STEP, turnings
from labyrinth.model.state import State
from labyrinth.practice.fewest import Search
from labyrinth.practice.levels import Level, read_level
from labyrinth.practice.worlds import bundled_world_files
from labyrinth.solver.search import Goal
from labyrinth.theme.board_map import BOX_OF, HOLE
from labyrinth.theme.design import Design
from labyrinth.theme.nodes import Node, Problems, Source, Spot

_BAG = {"straight": 7, "corner": 9, "junction": 3}
_TIGHT_BAG = {"straight": 7, "corner": 7, "junction": 1, "dead-end": 4}
"""Without dead ends, hardly any maze takes four turns."""
_HEADING = "\nlevels:\n"


def solvable(state: State, turns: int, without: str = "") -> bool:
    """By trying every push, with no rival, and perhaps `without` turning, riding or the edge."""
    grid, target = grid_of(state.board), _target(state)

    def search(
        walls: Walls, spare: str, pawns: int, goal: Goal, closed: Entry | None, left: int
    ) -> bool:
        for entry, line in grid.lines.items():
            banned = {"riding": line.cells, "edge": line.last}.get(without, 0)
            carried, moved = line.carry(pawns & ~banned), goal.after(grid, entry)
            for sides in (spare,) if without == "turning" else turnings(spare):
                if entry == closed or not carried:
                    break
                reach = grid.reach(after := line.push(walls, sides), carried)
                back = entry.opposite if no_pushing_back else None
                if reach & moved.bit or (
                    left > 1 and search(after, line.dropped(walls), reach, moved, back, left - 1)
                ):
                    return True
        return False

    no_pushing_back = "pushing" in state.roles
    walls, spare = walls_of(open_sides(state.board)), spare_sides(state.board, 0)
    goal = Goal(grid.bit(target), "printed")
    return search(walls, spare, grid.bit(state.pawns[0]), goal, None, turns)


def _target(state: State) -> Cell:
    place = state.where(state.targets(0)[0])
    assert isinstance(place, Cell)
    return place


def _shut(state: State, par: int) -> bool:
    return _target(state) not in state.paths(state.pawns[0])


def _only_a_push(state: State, par: int) -> bool:
    return solvable(state, par, "turning") and solvable(state, par, "riding")


def _turning(state: State, par: int) -> bool:
    return not solvable(state, par, "turning") and solvable(state, par, "riding")


def _riding(state: State, par: int) -> bool:
    return not solvable(state, par, "riding") and solvable(state, par, "edge")


def _edge(state: State, par: int) -> bool:
    return not solvable(state, par, "edge")


def _blocking(state: State, par: int) -> bool:
    """The rival's way is open, so it wins unless the very first push shuts it."""
    return len(state.pawns) == 2 and _target(state) in state.paths(state.pawns[1])


class Stretch(NamedTuple):
    """Some levels of one size and par, which fall from one share of good openings to another."""

    levels: int
    size: tuple[int, int]
    par: int
    easiest: float
    hardest: float


class Recipe(NamedTuple):
    needs: Callable[[State, int], bool]
    """Whether a level with that par needs the world's idea, and no later world's."""
    stretches: list[Stretch]


_3, _4, _5, _7 = (3, 3), (4, 4), (5, 5), (7, 7)
RECIPES = {
    "playroom": Recipe(_only_a_push, [Stretch(3, _3, 1, 0.5, 0.25), Stretch(8, _5, 1, 0.25, 0.12)]),
    "dungeon": Recipe(
        _turning,
        [
            Stretch(2, _3, 1, 0.25, 0.12),
            Stretch(5, _5, 1, 0.125, 0.06),
            Stretch(4, _7, 1, 0.05, 0.02),
        ],
    ),
    "meadow": Recipe(
        _riding,
        [
            Stretch(4, _5, 1, 0.25, 0.12),
            Stretch(3, _7, 1, 0.1, 0.04),
            Stretch(4, _5, 2, 0.5, 0.2),
        ],
    ),
    "ice-palace": Recipe(
        _edge,
        [
            Stretch(3, _5, 1, 0.13, 0.09),
            Stretch(3, _7, 1, 0.09, 0.04),
            Stretch(5, _5, 2, 0.4, 0.12),
        ],
    ),
    "moonlight": Recipe(_shut, [Stretch(6, _5, 2, 0.7, 0.2), Stretch(5, _7, 2, 0.18, 0.04)]),
    "mine": Recipe(_shut, [Stretch(8, _5, 3, 0.9, 0.3), Stretch(3, _7, 3, 0.3, 0.15)]),
    "lair": Recipe(_blocking, [Stretch(8, _5, 2, 0.3, 0.03), Stretch(3, _5, 3, 0.14, 0.06)]),
    "station": Recipe(
        _shut,
        [Stretch(3, _3, 1, 0.4, 0.1), Stretch(6, _4, 2, 0.5, 0.05), Stretch(2, _3, 3, 0.4, 0.15)],
    ),
    "rings": Recipe(
        _shut,
        [
            Stretch(3, (4, 6), 1, 0.5, 0.15),
            Stretch(3, (4, 9), 2, 0.6, 0.3),
            Stretch(3, (6, 9), 2, 0.3, 0.08),
            Stretch(2, (6, 6), 3, 0.8, 0.1),
        ],
    ),
    "hoard": Recipe(_shut, [Stretch(6, _5, 4, 0.9, 0.35), Stretch(5, _7, 4, 0.35, 0.04)]),
}


def needs_its_idea(world: str, start: Moment, par: int) -> bool:
    return _shut(start.state, par) and RECIPES[world].needs(start.state, par)


def _dealt(random: Random, design: Design, stretch: Stretch, rival: bool) -> dict[str, str]:
    """A level's lines. Fixed rings are the theme's, and no fixed tile opens off a square board."""

    def tile() -> str:
        (shape,) = random.choices(list(bag), list(bag.values()))
        return random.choice(turnings(SHAPES[shape]))

    (rows, columns), bag = stretch.size, _BAG if stretch.par < 4 else _TIGHT_BAG
    tiles = {Cell(row, column): tile() for row in range(rows) for column in range(columns)}
    lines = {}
    if design.plan.chassis.shape == "round":
        tiles |= {cell: design.plan.drawn[cell] for cell in design.plan.chassis.fixed & set(tiles)}
    if design.plan.spares != "none":
        lines["spare"] = tile()
        for row, column in tiles:
            inward = [s for s, (r, c) in STEP.items() if Cell(row + r, column + c) in tiles]
            if row % 2 == column % 2 == 0 and len(inward) < 4:
                fitting = [s for s in BOX_OF if len(s) > 1 and set(s) <= set(inward)]
                tiles[Cell(row, column)] = random.choice(fitting)
    pawn, target, other = random.sample(list(tiles), 3)
    drawn = {cell: BOX_OF[sides] for cell, sides in tiles.items()}
    drawn |= {other: HOLE} if design.plan.chassis.holes else {}
    lines |= {"pawn": str(pawn), "target": str(target)} | ({"rival": str(other)} if rival else {})
    words = [[drawn[Cell(row, column)] for column in range(columns)] for row in range(rows)]
    return lines | {"map": "\n".join(map(" ".join, words))}


def _as_a_level(lines: dict[str, str], par: int, design: Design) -> Level | None:
    spot = Spot(Source("a deal"))
    node = Node({k: Node(v, spot, spot) for k, v in {**lines, "par": par}.items()}, spot, spot)
    return read_level("", node, design, next(iter(design.items)), Problems())


def _candidates(world: str, design: Design, stretch: Stretch) -> Iterator[tuple[Fraction, str]]:
    """Each with its share of good openings, and its text."""
    par = stretch.par
    for attempt in count():
        random = Random(f"{world} {stretch.size} {par} {attempt}")
        lines = _dealt(random, design, stretch, RECIPES[world].needs is _blocking)
        level = _as_a_level(lines, par, design)
        if not level or not needs_its_idea(world, start := level.start(), par):
            continue
        search = Search(start)
        if not search.shortest(par - 1) and (openings := search.openings(par))[0]:
            drawing = indent(lines.pop("map"), "  ")
            text = "".join(f"{key}: {BOX_OF.get(value, value)}\n" for key, value in lines.items())
            yield Fraction(*openings), f"par: {par}\n{text}map: |\n{drawing}\n"


def _levels(world: str, design: Design) -> Iterator[str]:
    """From three times as many as are needed, those nearest to an even fall."""
    for stretch in RECIPES[world].stretches:
        levels, _, par, easiest, hardest = stretch
        fitting = (c for c in _candidates(world, design, stretch) if hardest <= c[0] <= easiest)
        pool, chosen = list(islice(fitting, 3 * levels)), []
        for number in range(levels):
            aim = easiest + (hardest - easiest) * number / (levels - 1)
            chosen.append(min((abs(share - aim), share, text) for share, text in pool)[1:])
            pool.remove(chosen[-1])
        for share, text in sorted(chosen, reverse=True):
            print(f"{world}: par {par}, {float(share):.0%} of openings", flush=True)
            yield text


def deal(path: Path) -> None:
    head = path.read_text(encoding="utf-8").partition(_HEADING)[0]
    levels = _levels(path.stem, checked_design(yaml.safe_load(head)["theme"]))
    body = "".join(f"  {n}:\n{indent(text, '    ')}" for n, text in enumerate(levels, 1))
    path.write_text(head + _HEADING + body, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for file in bundled_world_files():
        if file.stem in (sys.argv[1:] or RECIPES):
            deal(file)
