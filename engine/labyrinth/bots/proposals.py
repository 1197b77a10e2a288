"""Choosing among actions whose verb `proposes` moves to the seat whose turn it is."""

from collections.abc import Mapping, Sequence

from labyrinth.bots.evaluation import Evaluation
from labyrinth.bots.lookahead import goals_of, grid_of
from labyrinth.bots.outcomes import passing
from labyrinth.maze.board import chassis_of
from labyrinth.model.action import STAY, Action, Verb
from labyrinth.model.state import State

_MOST_TRIED, _LONGEST_TURN = 3, 24


def proposals(state: State, verbs: Mapping[str, Verb]) -> dict[Action, list[Action]]:
    """Each legal action that proposes moves, with those moves, less a push that has been made."""
    to_come = {step.kind for step in state.steps}
    return {
        action: [
            m for m in map(Action, verbs[action.verb].proposes, action.args) if m.verb in to_come
        ]
        for action in state.actions()
        if verbs[action.verb].proposes
    }


def worth_proposing(state: State, choices: Mapping[Action, Sequence[Action]]) -> Action | None:
    """The proposal most likely to be followed, if its being followed would put us ahead."""
    grid, chassis = grid_of(state.board), chassis_of(state.board)
    sought = goals_of(state, state.targets(state.turn_seat))

    def gap(moves: Sequence[Action]) -> int:
        goals, cell = sought, state.pawns[state.turn_seat]
        for move in moves:
            (argument,) = move.args
            if move.verb == "push":
                goals = tuple(goal.after(grid, argument.entry) for goal in goals)
            cell = chassis.carry(cell, argument.entry) if move.verb == "push" else argument
        cells = [grid.cell(goal.bit) for goal in goals if goal.bit]
        return min((grid.distance(cell, other) for other in cells), default=grid.size)

    evaluation = Evaluation(state, ())
    gaps = {action: gap(moves) for action, moves in choices.items()}
    nearest, partner = min(gaps.values()), state.turn_seat in state.team(state.step.seat)
    likely = [a for a in sorted(gaps, key=gaps.__getitem__) if partner or gaps[a] == nearest]
    for action in likely[:_MOST_TRIED]:
        followed = _followed(state.after(action), choices[action])
        if followed and evaluation.margin(followed) > evaluation.margin(state):
            return action
    return None


def _followed(state: State, moves: Sequence[Action]) -> State | None:
    """After the moves and a stay, if one is due. Whatever comes before a move is passed."""
    turn, seat, left = state.turn, state.turn_seat, list(moves)
    for _ in range(_LONGEST_TURN):
        due = left[0] if left and left[0].args != (state.pawns[seat],) else STAY
        if state.turn == turn and state.step.seat == seat and due in state.actions():
            state, left = state.after(due), left[1:]
        elif state.turn == turn and left and (silence := passing(state)):
            state = state.after(silence)
        else:
            break
    return None if left else state
