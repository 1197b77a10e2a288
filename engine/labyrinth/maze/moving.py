"""Tiles that move or turn, and what rides on them. A push is the commonest case."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from labyrinth.maze.board import Board, with_tiles
from labyrinth.maze.notation import Cell, Place
from labyrinth.maze.tile import GAP, Tile, lying


class TileMove(NamedTuple):
    """A tile that is laid starts at its own id, and one that is lifted ends there."""

    start: Place
    end: Place
    sides: str = ""
    """How it lies at the end, if it may have been turned."""


@lru_cache(maxsize=2048)
def push_moves(line: tuple[Cell, ...], spare: str | None, sides: str) -> tuple[TileMove, ...]:
    """With no spare, the tile that drops out comes round to the way in."""
    along = [TileMove(start, end) for start, end in pairwise(line)]
    if spare is None:
        return (*along, TileMove(line[-1], line[0]))
    return (TileMove(spare, line[0], sides), *along, TileMove(line[-1], spare))


def moved(board: Board, moves: Sequence[TileMove]) -> Board:
    changes: dict[Place, Tile] = {move.start: GAP for move in moves}
    for start, end, sides in moves:
        tile = board[start]
        changes[end] = lying(tile, sides) if sides else tile
    return with_tiles(board, changes)


def riders(moves: Sequence[TileMove]) -> dict[Cell, Cell]:
    """Where pawns and tokens go. From a tile that becomes a spare, to where the old spare went."""
    ends = {move.start: move.end for move in moves}
    return {
        start: cell
        for start, end in ends.items()
        if isinstance(start, Cell)
        and isinstance(cell := ends.get(end) if isinstance(end, str) else end, Cell)
    }
