"""The solver beside a plain breadth-first search, on random positions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count, islice
from statistics import fmean
from typing import Any

from labyrinth import Board, Cell, Entry, Place, Random, solve
from labyrinth.maze.board import chassis_of
from labyrinth.maze.moving import moved, push_moves
from labyrinth.maze.reach import shortest_paths
from labyrinth.maze.tile import turnings
from large_board import square_design
from report import heading, row, seconds

SIDES = (7, 9, 13)
EACH, HARD = 8, 200
TRIES = 40_000


def plain_search(board: Board, pawn: Cell, target: Cell) -> int:
    """Every push in turn, carrying the cells that the pawn could be on."""
    level: list[tuple[Board, list[Cell], Place, Entry | None]] = [(board, [pawn], target, None)]
    chassis, turns = chassis_of(board), 0
    while True:
        turns, deeper = turns + 1, []
        for board, cells, place, banned in level:
            for entry in (entry for entry in board.entries if entry != banned):
                for sides in turnings(board["spare"].sides):
                    moves = push_moves(board.line(entry), "spare", sides)
                    after = moved(board, moves)
                    goal = next((move.end for move in moves if move.start == place), place)
                    reached = shortest_paths(
                        after.connected, *((chassis.carry(c, entry),) for c in cells)
                    )
                    if goal in reached:
                        return turns
                    deeper.append((after, list(reached), goal, entry.opposite))
        level = list(deeper)


def _position(board: Board, pawn: Cell, target: Cell) -> dict[str, Any]:
    rows = [
        " ".join(board[Cell(r, c)].sides for c in range(board.columns)) for r in range(board.rows)
    ]
    return {"board": rows, "spare": board["spare"].sides, "pawn": str(pawn), "target": str(target)}


def _samples(side: int) -> dict[int, list[tuple[Board, Cell, Cell]]]:
    plan = square_design(side).plan
    found: dict[int, list[tuple[Board, Cell, Cell]]] = defaultdict(list)
    for seed in range(TRIES):
        random = Random(side, seed)
        board = plan.lay(random, 1)
        pawn, target = random.choice(board.cells), random.choice(board.cells)
        turns = len(solve(_position(board, pawn, target), 4) or ()) // 2
        if len(found[turns]) < EACH:
            found[turns].append((board, pawn, target))
        if all(len(found[turns]) == EACH for turns in (1, 2, 3, 4)):
            break
    return found


def _hard_positions() -> Iterator[dict[str, Any]]:
    """Corner to corner on 13 by 13, in four turns and no fewer."""
    plan = square_design(13).plan
    for seed in count():
        position = _position(plan.lay(Random("corners", seed), 1), Cell(0, 0), Cell(12, 12))
        if solve(position, 3) is None and solve(position, 4):
            yield position


def _times(positions: Iterable[dict[str, Any]]) -> list[float]:
    """The least of three tries at each, so that the slowest is not just the machine's hiccup."""
    return [min(seconds(partial(solve, position)) for _ in range(3)) for position in positions]


def _mean_and_slowest(times: list[float]) -> list[str]:
    return [f"{time * 1000:.2f} ms" for time in (fmean(times), max(times))]


def main() -> None:
    heading("Board", "Turns", "Positions", "Mean", "Slowest", "Plain search, mean", "Ratio")
    for side in SIDES:
        for turns, samples in sorted(_samples(side).items()):
            if not turns or not samples:
                continue
            ours = _times(_position(*sample) for sample in samples)
            compared = ["not run", ""]
            if turns < 4:
                plain = fmean(seconds(partial(plain_search, *sample)) for sample in samples)
                compared = [f"{plain * 1000:.1f} ms", f"{plain / fmean(ours):.0f}"]
            row(f"{side} by {side}", turns, len(samples), *_mean_and_slowest(ours), *compared)
    hard = _times(islice(_hard_positions(), HARD))
    row("13 by 13, corner to corner", 4, HARD, *_mean_and_slowest(hard), "not run", "")
