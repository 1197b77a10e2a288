"""What the seat to act saw of the turns so far."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from labyrinth.frozen import Frozen
from labyrinth.game.moment import Moment
from labyrinth.maze.board import Board, with_tiles
from labyrinth.maze.notation import Cell, Push
from labyrinth.model.action import Action
from labyrinth.model.secrecy import hidden_traits, visible_traits
from labyrinth.model.state import State

RECALLED_TURNS = 60


@dataclass(frozen=True, slots=True)
class SeenTurn:
    """A finished turn. The board, the tokens and the last push are as it began.

    In a game with no pawns, `start` and `end` are None.
    """

    seat: int
    actions: tuple[Action, ...]
    start: Cell | None
    end: Cell | None
    found: bool
    board: Board
    tokens: Mapping[str, Cell]
    last_push: Push | None
    board_after: Board
    movers: tuple[int, ...] = ()
    """The seat that played each of the actions."""


def seen_turns(moment: Moment) -> tuple[SeenTurn, ...]:
    """The latest finished turns, newest first."""
    viewer, verbs = moment.actor, moment.match.referee.rules.verbs
    turns: list[SeenTurn] = []
    end = moment.state if viewer is None else None
    found = False
    actions: list[Action] = []
    movers: list[int] = []
    while moment.previous is not None and len(turns) < RECALLED_TURNS:
        before = moment.previous
        if before.state.turn != moment.state.turn:
            end, found, actions, movers = moment.state, False, [], []
        found = found or moment.found
        action, mover = moment.action, moment.mover
        if action and mover is not None and (mover == viewer or not verbs[action.verb].secret):
            actions.append(action)
            movers.append(mover)
        began = before.previous is None or before.previous.state.turn != before.state.turn
        if began and end is not None:
            state, seat = before.state, before.state.turn_seat
            start, stop = (state.pawns[seat], end.pawns[seat]) if state.pawns else (None, None)
            turns.append(
                SeenTurn(
                    seat, tuple(actions[::-1]), start, stop, found,
                    seen_board(state, viewer), state.tokens, state.last_push,
                    seen_board(end, viewer), tuple(movers[::-1]),
                )
            )  # fmt: skip
        moment = before
    return tuple(turns)


def seen_board(state: State, viewer: int | None) -> Board:
    """Without the traits that are hidden from the viewer."""
    if not hidden_traits(state):
        return state.board
    shown = {
        place: replace(tile, traits=Frozen(visible_traits(state, viewer, tile)))
        for place, tile in state.board.tiles().items()
        if tile.traits
    }
    return with_tiles(state.board, shown)
