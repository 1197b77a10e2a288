"""Whether a rule may change the tiles as it asks. Each check raises ValueError if not."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from labyrinth.maze.board import Board, chassis_of, spares_of
from labyrinth.maze.moving import TileMove, riders
from labyrinth.maze.notation import SPARE, Cell, Entry, Place, Push, line_name, own_spare
from labyrinth.maze.tile import Tile, lying, parse_sides, tile_called, turnings
from labyrinth.model.state import State


def checked_place(state: State, place: Any) -> Place:
    """Somewhere that a tile is, or could be."""
    if isinstance(place, Cell) and place in chassis_of(state.board).index:
        return place
    if isinstance(place, str) and place in (SPARE, *map(own_spare, state.seats)):
        return place
    raise ValueError(f"{place!r} is not a Cell on this board, nor a spare")


def place_with_a_tile(state: State, place: Any) -> Place:
    checked = checked_place(state, place)
    if checked not in state.board and checked not in spares_of(state.board):
        raise ValueError(f"there is no tile at `{checked}`")
    return checked


def checked_turning(board: Board, place: Place, sides: str) -> str:
    if sides in turnings(board[place].sides) or parse_sides(sides) in turnings(board[place].sides):
        return parse_sides(sides)
    raise ValueError(f"the tile at `{place}` is a {board[place].shape}, so it cannot lie {sides}")


def is_a_tile(state: State, id_: object) -> bool:
    """Whether it is the very `id` of a tile that shows only things of this game."""
    if not isinstance(id_, str) or (printed := _printed_on(id_)) is None:
        return False
    items, pieces = state._facts.items, state._facts.pieces
    return all(item in items or item in pieces for item in printed)


@lru_cache(maxsize=4096)
def _printed_on(id_: str) -> tuple[str, ...] | None:
    tile = tile_called(id_)
    return tile.items if tile and tile.id == id_ else None


def checked_laying(state: State, id_: Any, cell: Any, sides: str) -> Tile:
    """The tile as it is to lie."""
    if not is_a_tile(state, id_):
        raise ValueError(f"{id_!r} is not the `id` of a tile of this game")
    if not isinstance(checked_place(state, cell), Cell) or cell in state.board:
        raise ValueError(f"a tile is laid on a cell that has none, unlike `{cell}`")
    tile = Tile.parse(id_)
    if parse_sides(sides) not in turnings(tile.sides):
        raise ValueError(f"the tile `{id_}` is a {tile.shape}, so it cannot lie {sides}")
    return lying(tile, parse_sides(sides))


def checked_push(board: Board, seat: int, push: Push | Entry) -> Push:
    entry = push.entry if isinstance(push, Push) else push
    if not isinstance(entry, Entry) or entry not in board.entries:
        raise ValueError(f"{push!r} is not a Push or an Entry on a line that slides")
    entering = board.spare_of(seat) or board.line(entry)[-1]
    if isinstance(push, Entry) or isinstance(entering, Cell):
        return Push(entry, board[entering].sides)
    return Push(entry, checked_turning(board, entering, push.sides))


def check_gap(board: Board, place: Place) -> None:
    for entry, line in chassis_of(board).lines.items():
        if place in line:
            raise ValueError(
                f"{place} cannot be left with no tile, since {line_name(entry)} slides; "
                "leave that line out of the theme's `board.slides`"
            )


def check_nothing_on(state: State, place: Place) -> None:
    if place in state.pawns or place in state.tokens.values():
        raise ValueError(f"the tile on {place} cannot leave the board from under a pawn or a token")


def checked_moves(
    state: State, wanted: Mapping[Any, Any], turned: Mapping[Any, str]
) -> tuple[TileMove, ...]:
    if not isinstance(wanted, Mapping) or not wanted:
        raise ValueError("give a dict from where each tile is to where it goes")
    board = state.board
    if stray := [place for place in turned if place not in wanted]:
        raise ValueError(f"`turned` names `{stray[0]}`, from which no tile moves")
    moves = tuple(
        TileMove(
            place_with_a_tile(state, start),
            checked_place(state, end),
            checked_turning(board, start, turned[start]) if start in turned else "",
        )
        for start, end in wanted.items()
    )
    ends, riding = [move.end for move in moves], riders(moves)
    for start, end, _ in moves:
        taken = end not in wanted and (end in board or end in spares_of(board))
        if taken or ends.count(end) > 1:
            raise ValueError(f"two tiles would lie at `{end}`")
        if start not in ends:
            check_gap(board, start)
        if start not in riding:
            check_nothing_on(state, start)
    return moves
