"""The solver beside a plain breadth-first search, on random positions."""

from collections import defaultdict
from functools import partial
from statistics import fmean
from typing import Any

from labyrinth import Board, Cell, Entry, Place, Random, solve
from labyrinth.game.themes import checked_design
from labyrinth.maze.moving import moved, push_moves
from labyrinth.maze.reach import shortest_paths
from labyrinth.maze.tile import turnings
from labyrinth.theme.loading import design_from_data
from report import heading, row, seconds

SIDES = (7, 9, 13)
EACH = 8
TRIES = 40_000


def plain_search(board: Board, pawn: Cell, target: Cell) -> int:
    """Every push in turn, carrying the cells that the pawn could be on."""
    level: list[tuple[Board, list[Cell], Place, Entry | None]] = [(board, [pawn], target, None)]
    frame, turns = board._frame, 0
    while True:
        turns, deeper = turns + 1, []
        for board, cells, place, banned in level:
            for entry in (entry for entry in board.entries if entry != banned):
                for sides in turnings(board["spare"].sides):
                    moves = push_moves(board.line(entry), "spare", sides)
                    after = moved(board, moves)
                    goal = next((move.end for move in moves if move.start == place), place)
                    reached = shortest_paths(
                        after.connected, *((frame.carry(c, entry),) for c in cells)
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
    """Fixed junctions on every second cell, the classic mix of loose tiles, and cells at random."""
    drawing = "\n".join(("?." * side)[:side] if r % 2 == 0 else "." * side for r in range(side))
    theme = checked_design("treasures").resolved() | {"board": {"map": drawing}}
    plan = design_from_data(theme, "benchmark").plan
    found: dict[int, list[tuple[Board, Cell, Cell]]] = defaultdict(list)
    for seed in range(TRIES):
        random = Random(side, seed)
        board = plan.lay(random, 1)
        pawn, target = random.choice(board.cells), random.choice(board.cells)
        turns = len(solve(_position(board, pawn, target), 4) or ()) // 2
        if len(found[turns]) < EACH:
            found[turns].append((board, pawn, target))
        if all(len(found[turns]) == EACH for turns in (2, 3, 4)):
            break
    return found


def main() -> None:
    heading("Board", "Turns", "Positions", "Solver, mean", "Plain search, mean", "Ratio")
    for side in SIDES:
        for turns, samples in sorted(_samples(side).items()):
            if turns < 2 or not samples:
                continue
            ours = fmean(seconds(partial(solve, _position(*sample))) for sample in samples)
            compared = ["not run", ""]
            if turns < 4:
                plain = fmean(seconds(partial(plain_search, *sample)) for sample in samples)
                compared = [f"{plain * 1000:.0f} ms", f"{plain / ours:.0f}"]
            row(f"{side} by {side}", turns, len(samples), f"{ours * 1000:.2f} ms", *compared)
