"""How the board gets from one position to the next."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from labyrinth.colors import BLACK, WHITE
from labyrinth.maze.tile import turn_sides
from labyrinth.protocol.messages import Find, Move, Slide, TokenWalk, Walk
from labyrinth.protocol.scenes import UNIT, Motion, Patch, Phase, Sprite
from labyrinth.scene import sprites
from labyrinth.scene.board import board_sprites, feet_of, floor_at, standing
from labyrinth.scene.laying import laid_on, landing, leaving, lifted_from
from labyrinth.scene.maze import Maze
from labyrinth.scene.sprites import Box, Point, block, covering, difference, sprite
from labyrinth.scene.tiles import tile_sprites
from labyrinth.scene.traces import trail
from labyrinth.scene.ways import (
    FADING,
    HERE,
    Path,
    Step,
    carried,
    glides,
    offset,
    plus,
    ride,
    sliding_out,
    stride,
)

_MANY_CHANGED = 9
"""So many tiles would dazzle if they flashed white."""


class _Animator:
    """Each phase is drawn as the position after it, from which its motions lead back."""

    def __init__(self, last: Maze, drawn: Sequence[Sprite]) -> None:
        self._last, self._drawn = last, drawn

    def phase(
        self,
        maze: Maze,
        timing: tuple[float, str],
        paths: Iterable[tuple[str, Path]],
        extras: Iterable[Sprite] = (),
        walker: int | None = None,
    ) -> Phase:
        patch: Patch = {"sprites": [], "without": []}
        if maze != self._last or walker is not None:
            patch = difference(self._drawn, board_sprites(maze, walker))
        patch["sprites"] += extras
        together = defaultdict(list)
        for key, path in paths:
            if set(path) != {HERE}:
                together[path].append(key)
        motions: list[Motion] = [{"keys": keys, "path": [*path]} for path, keys in together.items()]
        seconds, sound = timing
        return {"seconds": seconds, "sound": sound, "patch": patch, "motions": motions, "lifts": []}

    def slide(self, before: Maze, after: Maze, slide: Slide) -> Phase:
        layout, rides = after.layout, slide["riders"]
        cells, moves = layout.cells, {move["start"]: move["end"] for move in slide["tiles"]}
        right, down = layout.travel(slide["entry"]) if slide["entry"] else (0, 0)
        paths: list[tuple[str, Path]] = []
        extras: list[Sprite] = []
        for start, end in moves.items():
            if end not in cells and start in cells:
                out = cells[start]._replace(x=cells[start].x + right, y=cells[start].y + down)
                extras += tile_sprites(after, end, after.faces[end], out)
                paths.append((end, sliding_out(right, down)))
            elif start == end and end in cells:
                # A bent tile would sweep over its neighbours, so it grows into its place.
                turn = _turn_back(before.faces[end].sides, after.faces[end].sides)
                first = (0, 0, 0, 0.5, 0) if cells[end].radius else (0, 0, turn, 1, 1)
                paths.append((f"{end}:", (first, HERE)))
            elif start in cells and (step := layout.seam(start, end)):
                (x, y), out = step, Box(*plus(cells[start].centre, step))
                twin = tile_sprites(after, end, after.faces[end], out)
                extras += [(f"out {each[0]}", *each[1:]) for each in twin]
                entering = (-x, -y, 0, 1, 0), (-x / 2, -y / 2, 0, 1, 1), HERE
                paths += [(f"out {end}", sliding_out(x, y)), (end, entering)]
            elif start in cells:
                turn = _turn_back(before.faces[start].sides, after.faces[end].sides)
                paths += carried(after, start, end, turn)
            elif end in cells:
                paths.append((end, ((-right, -down, 0, 1, 1), HERE)))
        hopping = {
            start
            for start, end in rides.items()
            if not (layout.seam(start, end) or (moves[start] == end and glides(layout, start, end)))
        }
        paths += _riders(before, after, hopping)
        slow = not hopping.isdisjoint((*before.pawns, *before.tokens.values()))
        sweep = max((abs(layout.turn(start, end)) for start, end in rides.items()), default=0)
        seconds = round((0.75 if slow else 0.45) + sweep / 240, 2)
        phase = self.phase(after, (seconds, "push"), paths, extras)
        return {**phase, "lifts": [start for start in moves if start not in cells]}

    def handling(self, before: Maze, after: Maze, slide: Slide) -> Phase:
        """A tile is laid, or lifted."""
        if cell := laid_on(slide):
            box = after.layout.cells[cell]
            motions = landing(tile_sprites(after, cell, after.faces[cell], box), box.centre)
            return {**self.phase(after, (0.55, "push"), ()), "motions": motions}
        drawn, motions = leaving(before, lifted_from(slide), slide["seat"])
        return {**self.phase(after, (0.95, "find"), (), drawn), "motions": motions}

    def walk(self, before: Maze, after: Maze, walk: Walk) -> Phase:
        seat, cells = walk["seat"], walk["path"]
        points = [standing(after, cell) for cell in cells]
        points[0], points[-1] = feet_of(before, seat), feet_of(after, seat)
        path, timing = _walked(after, cells, points)
        dots = trail(after, "last", cells, after.color_of(seat))
        waits = after.faces[cells[-1]].item or cells[-1] in after.tokens.values()
        return self.phase(after, timing, [(f"pawn {seat}", path)], dots, seat if waits else None)

    def token_walk(self, after: Maze, walk: TokenWalk) -> Phase:
        cells = walk["path"]
        path, timing = _walked(after, cells, [floor_at(after, cell).centre for cell in cells])
        dots = trail(after, "last", cells, WHITE)
        return self.phase(after, timing, [(f"token {walk['item']}", path)], dots)

    def settling(self, before: Maze, finds: Sequence[Find]) -> Iterator[Phase]:
        """Whatever the rules changed besides: pieces glide, tiles flash, and a find is held up."""
        after = self._last
        cells = after.layout.cells
        same = before.faces == after.faces
        changed = [] if same else [at for at in cells if before.faces[at] != after.faces[at]]
        moved = any(before.tokens.get(id_, at) != at for id_, at in after.tokens.items())
        if not (finds or changed or moved or before.pawns != after.pawns):
            return
        if finds:  # the next card is yet to be turned
            after = replace(after, sought_items={}, sought_cells={})
        after = replace(after, seeker=before.seeker)
        flash = block(WHITE if len(changed) < _MANY_CHANGED else BLACK)
        extras = [covering(f"flash:{at}", flash, cells[at], sprites.SHADE, 70) for at in changed]
        paths = [*_riders(before, after, set(cells)), *[("flash", FADING)] * bool(changed)]
        phase = self.phase(after, (1.15, "find") if finds else (0.5, ""), paths, extras)
        for number, find in enumerate(finds if before.pawns else ()):
            _hold_up(phase, before, find, number)
        yield phase


def _walked(maze: Maze, cells: list[str], points: list[Point]) -> tuple[Path, tuple[float, str]]:
    """The way along those cells, and how long it takes with what sound."""
    path: list[Step] = []
    for (start, end), pair in zip(pairwise(points), pairwise(cells), strict=True):
        path += stride(maze.layout, pair, start, end, points[-1])
    return (*path, HERE), (round(min(1.5, 0.37 + 0.04 * len(path)), 2), "step")


def _turn_back(old: str, new: str) -> int:
    """The degrees by which a tile that lies the new way must be turned to lie the old way."""
    return next((-90 * n for n in (0, 1, -1, 2) if old and turn_sides(old, n % 4) == new), 0)


def _riders(before: Maze, after: Maze, hopping: set[str]) -> Iterator[tuple[str, Path]]:
    """The ways of the tokens and the pawns. Those that start on these cells hop."""
    for id_, end in after.tokens.items():
        if (start := before.tokens.get(id_, end)) != end:
            ends = floor_at(before, start).centre, floor_at(after, end).centre
            yield f"token {id_}", ride(after.layout, (start, end), *ends, start in hopping)
    for seat, pair in enumerate(zip(before.pawns, after.pawns, strict=True)):
        if (feet := (feet_of(before, seat), feet_of(after, seat)))[0] != feet[1]:
            yield f"pawn {seat}", ride(after.layout, pair, *feet, pair[0] in hopping)


def _hold_up(phase: Phase, maze: Maze, find: Find, number: int) -> None:
    """It rises and grows in a burst of confetti, then goes to its finder."""
    start, whole = floor_at(maze, maze.pawns[find["seat"]]).centre, maze.layout.whole
    size, key = max(130, 12 * maze.layout.span), f"find {number}"
    (left, top), (right, _) = whole.grown(-size / 2).at(0, 0), whole.grown(-size / 2).at(1, 1)
    held = min(max(left, start[0] + number * size * 0.7), right), max(top, start[1] - UNIT * 0.95)
    for ring, (reach, turn) in enumerate(((2.6, 25), (1.8, -40))):
        burst = sprite(f"{key} {ring}", "confetti", held, size * reach, sprites.TOP, angle=turn)
        spread = [(0, 0, 0, 0.1, 1), (0, 4, turn / 2, 0.85, 1), (0, 18, turn, 1, 0.8)]
        phase["patch"]["sprites"].append(burst)
        phase["motions"].append({"keys": [burst[0]], "path": [*spread, (0, 45, turn, 1.05, 0)]})
    if find["item"]:
        phase["patch"]["sprites"].append(
            sprite(key, f"token/{find['item']}", held, size, sprites.TOP)
        )
        rising = [offset(start, held, 0.45), *[HERE] * 4, (0, 0, 0, 0.75, 1), (0, 0, 0, 0.5, 1)]
        path = [*rising, (0, 0, 0, 0.3, 1), (0, 0, 0, 0.2, 0)]
        phase["motions"].append({"keys": [key], "path": path, "seat": find["seat"]})


def animation(
    before: Maze, moves: Sequence[Move], last: Maze, drawn: Sequence[Sprite]
) -> list[Phase]:
    """`drawn` are the sprites of the `last` position."""
    animator, phases = _Animator(last, drawn), []
    before, finds = before.laid_out_as(last), [m for m in moves if m["kind"] == "find"]
    for move in moves:
        if move["kind"] == "slide" and (laid_on(move) or lifted_from(move)) in last.layout.cells:
            phases.append(animator.handling(before, after := before.after(move), move))
            finds = [] if lifted_from(move) else finds  # the tile itself is held up
        elif move["kind"] == "slide":
            phases.append(animator.slide(before, after := before.after(move), move))
        elif move["kind"] == "walk":
            after = before.with_pawn(move["seat"], move["path"][-1])
            phases.append(animator.walk(before, after, move))
        elif move["kind"] == "token-walk" and set(move["path"]) <= before.layout.cells.keys():
            after = replace(before, tokens={**before.tokens, move["item"]: move["path"][-1]})
            phases.append(animator.token_walk(after, move))
        before = after if phases else before
    return [*phases, *animator.settling(before, finds)]
