"""What anyone at the table saw of the turns so far."""

from collections.abc import Mapping
from typing import NamedTuple

from labyrinth.game.moment import Moment
from labyrinth.maze.board import Board
from labyrinth.maze.notation import Cell, Push
from labyrinth.model.state import State

RECALLED_TURNS = 60


class SeenTurn(NamedTuple):
    """What anyone at the table saw of a finished turn."""

    seat: int
    board: Board
    tokens: Mapping[str, Cell]
    last_push: Push | None
    start: Cell
    end: Cell
    board_after: Board
    found: bool


def seen_turns(moment: Moment) -> tuple[SeenTurn, ...]:
    """The latest finished turns, newest first."""
    turns: list[SeenTurn] = []
    end: State | None = None
    found = False
    while moment.previous is not None and len(turns) < RECALLED_TURNS:
        before = moment.previous
        if before.state.turn != moment.state.turn:
            end, found = moment.state, False
        found = found or moment.found
        began = before.previous is None or before.previous.state.turn != before.state.turn
        if began and end is not None:
            state, seat = before.state, before.state.turn_seat
            turns.append(
                SeenTurn(
                    seat, state.board, state.tokens, state.last_push,
                    state.pawns[seat], end.pawns[seat], end.board, found,
                )
            )  # fmt: skip
        moment = before
    return tuple(turns)
