"""Answering during another seat's turn, when the choice is to name a push and a cell, or pass."""

from labyrinth.bots.evaluation import Evaluation
from labyrinth.bots.lookahead import goals_of, grid_of
from labyrinth.game.referee import walk_action
from labyrinth.maze.notation import Cell, Push
from labyrinth.maze.reach import distance
from labyrinth.model.action import Action
from labyrinth.model.state import State


def suggestions(state: State) -> list[Action]:
    if state.step.seat == state.turn_seat:
        return []
    return [action for action in state.actions() if tuple(map(type, action.args)) == (Push, Cell)]


def passing(state: State) -> Action | None:
    return next((action for action in state.actions() if not action.args), None)


def worth_suggesting(state: State) -> Action | None:
    """The suggestion most likely to be followed, if its being followed would put us ahead."""
    grid = grid_of(state.board)
    goals = goals_of(state, state.targets(state.turn_seat))

    def gap(action: Action) -> int:
        push, cell = action.args
        moved = [grid.cell(bit) for goal in goals if (bit := goal.after(grid, push.entry).bit)]
        return min((distance(cell, goal) for goal in moved), default=grid.size)

    evaluation = Evaluation(state, (), push_back=False)
    gaps = {action: gap(action) for action in suggestions(state)}
    nearest = min(gaps.values(), default=0)
    for action in [action for action in gaps if gaps[action] == nearest][:3]:
        followed = _followed(state, action)
        if followed and evaluation.margin(followed) > evaluation.margin(state):
            return action
    return None


def _followed(state: State, suggestion: Action) -> State | None:
    state = state.after(suggestion)
    for _ in state.seats:
        if state.step.seat != state.turn_seat and (silence := passing(state)):
            state = state.after(silence)
    for action in (Action("push", suggestion.args[0]), walk_action(suggestion.args[1])):
        if action not in state.actions():
            return None
        state = state.after(action)
    return state
