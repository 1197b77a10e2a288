"""How the board gets from one position to the next."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from labyrinth.colors import BLACK, WHITE
from labyrinth.maze.tile import turn_sides
from labyrinth.protocol.messages import Find, Move, Slide, Walk
from labyrinth.protocol.scenes import UNIT, Motion, Patch, Phase, Sprite
from labyrinth.scene import sprites
from labyrinth.scene.bends import Bend
from labyrinth.scene.board import board_sprites, feet_of, floor_at, standing
from labyrinth.scene.laying import laid_on, landing, leaving, lifted_from
from labyrinth.scene.layout import Layout
from labyrinth.scene.maze import Maze
from labyrinth.scene.sprites import Box, Point, between, block, covering, difference, sprite
from labyrinth.scene.tiles import tile_sprites
from labyrinth.scene.traces import trail

Step = tuple[float, float, float, float, float]
Path = tuple[Step, ...]

_HERE: Step = (0, 0, 0, 1, 1)
_FADING: Path = (_HERE, (0, 0, 0, 1, 0))
_MANY_CHANGED = 9
"""So many tiles would dazzle if they flashed white."""
_DEGREES_A_STEP = 8
"""Of a way round a ring. Fewer follow the curve more truly, and make an update larger."""


def _from(start: Point, end: Point, growth: float = 1, opacity: float = 1) -> Step:
    return round(start[0] - end[0]), round(start[1] - end[1]), 0, growth, opacity


def _arc(start: Point, end: Point, steps: int) -> Iterator[Point]:
    """As if lifted over the board. The end is left out."""
    for share in (step / steps for step in range(steps)):
        (x, y), lift = between(start, end, share), math.sin(math.pi * share) * 0.12
        yield x + abs(end[1] - start[1]) * lift, y - abs(end[0] - start[0]) * lift


def _way(start: Point, end: Point, hops: bool) -> Path:
    points = _arc(start, end, 8) if hops else [start]
    return (*(_from(point, end) for point in points), _HERE)


def _round_a_ring(layout: Layout, pair: Sequence[str], start: Point, end: Point) -> list[Point]:
    """The end is left out."""
    one, other = pair
    steps = max(3, math.ceil(abs(layout.turn(one, other)) / _DEGREES_A_STEP))
    shares = [step / steps for step in range(steps)]
    return [_plus(between(start, end, at), layout.swerve(one, other, at)) for at in shares]


def _plus(point: Point, step: Point, times: float = 1) -> Point:
    return point[0] + step[0] * times, point[1] + step[1] * times


def _by_a_seam(start: Point, end: Point, step: Point, last: Point) -> list[Step]:
    """Out by one edge and in by the other, unseen in between. The end is left out."""
    way = ((0, 1), (0.25, 1), (0.5, 0.8), (0.7, 0))
    out = [_from(_plus(start, step, far), last, 1, opacity) for far, opacity in way]
    return out + [_from(_plus(end, step, -far), last, 1, opacity) for far, opacity in way[:0:-1]]


def _ride(layout: Layout, pair: Sequence[str], start: Point, end: Point, hops: bool) -> Path:
    """Of something that goes from one cell to another."""
    if not hops and (step := layout.seam(*pair)):
        return (*_by_a_seam(start, end, step, end), _HERE)
    if not hops and layout.on_one_ring(*pair):
        return (*(_from(point, end) for point in _round_a_ring(layout, pair, start, end)), _HERE)
    return _way(start, end, hops)


def _glides(layout: Layout, start: str, end: str) -> bool:
    return layout.touch(start, end) or layout.on_one_ring(start, end)


def _carried(maze: Maze, start: str, end: str) -> Iterator[tuple[str, Path]]:
    """A tile's way. On a ring it turns as it goes, while what stands on it stays upright."""
    layout, box = maze.layout, maze.layout.cells[end]
    hops = not _glides(layout, start, end)
    yield end, (way := _ride(layout, (start, end), layout.cells[start].centre, box.centre, hops))
    if turn := layout.turn(start, end):
        left = (round(turn * (n / (len(way) - 1) - 1), 2) for n in range(len(way)))
        turning = tuple((x, y, by, 1, 1) for (x, y, *_), by in zip(way, left, strict=True))
        for key, picture, *_ in tile_sprites(maze, end, maze.faces[end], box):
            if Bend.of(picture) or picture.startswith("facing/"):
                yield key, turning


def _leaving(right: float, down: float) -> Path:
    return (-right, -down, 0, 1, 1), (-right / 2, -down / 2, 0, 1, 1), _FADING[1]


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
            if set(path) != {_HERE}:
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
                paths.append((end, _leaving(right, down)))
            elif start == end and end in cells:
                old, new = before.faces[end].sides or "NESW", after.faces[end].sides
                quarters = next((n for n in (0, 1, -1, 2) if turn_sides(old, n % 4) == new), 0)
                # A bent tile would sweep over its neighbours, so it grows into its place.
                first = (0, 0, 0, 0.5, 0) if cells[end].radius else (0, 0, -90 * quarters, 1, 1)
                paths.append((f"{end}:", (first, _HERE)))
            elif start in cells and (step := layout.seam(start, end)):
                (x, y), out = step, Box(*_plus(cells[start].centre, step))
                twin = tile_sprites(after, end, after.faces[end], out)
                extras += [(f"out {each[0]}", *each[1:]) for each in twin]
                entering = (-x, -y, 0, 1, 0), (-x / 2, -y / 2, 0, 1, 1), _HERE
                paths += [(f"out {end}", _leaving(x, y)), (end, entering)]
            elif start in cells:
                paths += _carried(after, start, end)
            elif end in cells:
                paths.append((end, ((-right, -down, 0, 1, 1), _HERE)))
        hopping = {
            start
            for start, end in rides.items()
            if not (
                layout.seam(start, end) or (moves[start] == end and _glides(layout, start, end))
            )
        }
        paths += _riders(before, after, hopping)
        slow = not hopping.isdisjoint((*before.pawns, *before.tokens.values()))
        turn = max((abs(layout.turn(start, end)) for start, end in rides.items()), default=0)
        seconds = round((0.75 if slow else 0.45) + turn / 240, 2)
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
        """Where it jumps, the pawn vanishes from one cell and appears at the other."""
        seat, cells = walk["seat"], walk["path"]
        points = [standing(after, cell) for cell in cells]
        points[0], points[-1] = feet_of(before)[seat], feet_of(after)[seat]
        path: list[Step] = []
        for (start, end), pair in zip(pairwise(points), pairwise(cells), strict=True):
            if step := after.layout.seam(*pair):
                path += _by_a_seam(start, end, step, points[-1])
            elif after.layout.touch(*pair) and after.layout.on_one_ring(*pair):
                path += [
                    _from(at, points[-1]) for at in _round_a_ring(after.layout, pair, start, end)
                ]
            elif after.layout.touch(*pair):
                path += [_from(point, points[-1]) for point in _arc(start, end, 3)]
            else:
                leaving = [_from(start, points[-1], 1 - n / 4, 1 - n / 3) for n in range(4)]
                path += [*leaving, *(_from(end, points[-1], n / 4, n / 4) for n in range(4))]
        timing = round(min(1.5, 0.37 + 0.04 * len(path)), 2), "step"
        dots = trail(after, "last", cells, after.color_of(seat))
        waits = after.faces[cells[-1]].item or cells[-1] in after.tokens.values()
        paths = [(f"pawn {seat}", (*path, _HERE))]
        return self.phase(after, timing, paths, dots, seat if waits else None)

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
        paths = [*_riders(before, after, set(cells)), *[("flash", _FADING)] * bool(changed)]
        phase = self.phase(after, (1.15, "find") if finds else (0.5, ""), paths, extras)
        for number, find in enumerate(finds if before.pawns else ()):
            _hold_up(phase, before, find, number)
        yield phase


def _riders(before: Maze, after: Maze, hopping: set[str]) -> Iterator[tuple[str, Path]]:
    """The ways of the tokens and the pawns. Those that start on these cells hop."""
    for id_, end in after.tokens.items():
        if (start := before.tokens.get(id_, end)) != end:
            ends = floor_at(before, start).centre, floor_at(after, end).centre
            yield f"token {id_}", _ride(after.layout, (start, end), *ends, start in hopping)
    for seat, feet in enumerate(zip(feet_of(before), feet_of(after), strict=True)):
        if feet[0] != feet[1]:
            pair = before.pawns[seat], after.pawns[seat]
            yield f"pawn {seat}", _ride(after.layout, pair, *feet, pair[0] in hopping)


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
        rising = [_from(start, held, 0.45), *[_HERE] * 4, (0, 0, 0, 0.75, 1), (0, 0, 0, 0.5, 1)]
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
        before = after if phases else before
    return [*phases, *animator.settling(before, finds)]
