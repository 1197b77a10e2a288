"""Choosing among actions whose verb `proposes` moves to the seat whose turn it is."""

from collections.abc import Mapping, Sequence

from labyrinth.bots.evaluation import Evaluation
from labyrinth.bots.lookahead import goals_of, grid_of
from labyrinth.bots.outcomes import passing
from labyrinth.maze.board import chassis_of
from labyrinth.maze.reach import distance
from labyrinth.model.action import STAY, Action, Verb
from labyrinth.model.state import State

_MOST_TRIED = 3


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
        return min((distance(cell, grid.cell(g.bit)) for g in goals if g.bit), default=grid.size)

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
    """After everyone else has passed, and the moves have been made."""
    for _ in state.seats:
        if state.step.seat != state.turn_seat and (silence := passing(state)):
            state = state.after(silence)
    for move in moves:
        move = STAY if move.args == (state.pawns[state.step.seat],) else move
        if move not in state.actions():
            return None
        state = state.after(move)
    return state
