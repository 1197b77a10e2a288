"""Why an action that nothing offers cannot be played."""

from collections.abc import Mapping
from functools import partial

from labyrinth.maze.notation import Cell, Push, is_column, line_label
from labyrinth.model.action import CORE_VERBS, Action, Verb
from labyrinth.model.sharing import sealed_choices
from labyrinth.model.state import State
from labyrinth.sentences import say

GAME_OVER = say("The game is over.")
_CANNOT_TURN = {
    "straight": partial(say, "The spare is a straight, so it cannot be turned to {sides}."),
    "corner": partial(say, "The spare is a corner, so it cannot be turned to {sides}."),
    "junction": partial(say, "The spare is a junction, so it cannot be turned to {sides}."),
    "cross": partial(say, "The spare is a cross, so it cannot be turned to {sides}."),
    "dead-end": partial(say, "The spare is a dead-end, so it cannot be turned to {sides}."),
}


def why_not_now(state: State, seat: int | None) -> str:
    """For a seat that is not among the actors."""
    if state.outcome is not None:
        return GAME_OVER
    if any(choice.step.seat == seat for choice in sealed_choices(state)):
        return say("You have chosen already.")
    return say("It is not your turn.")


def explain_refusal(state: State, action: Action, verbs: Mapping[str, Verb]) -> str:
    if state.outcome is not None:
        return GAME_OVER
    step = state.step
    if action.verb == step.kind == "push":
        return _explain_push(state, action.args[0])
    if action.verb == step.kind == "walk" and state.pawns:
        return _explain_walk(state, action.args[0])
    if action.verb in CORE_VERBS and step.kind == "push":
        return say("Push the spare in first.")
    if action.verb in CORE_VERBS and step.kind == "walk":
        if not state.last_push:
            return say("Now walk, or stay.")
        return say("The spare has been pushed: now walk, or stay.")
    possible = dict.fromkeys(legal.verb for legal in state.actions())
    if action.verb in possible:
        return say("`{action}` is not one of the choices now.", action=action)
    if not possible:
        return say("That is not possible now.")
    labels = [say("“{label}”", label=state.say(verbs[verb].label)) for verb in possible]
    return say(
        "That is not possible now; choose {choices}.",
        "That is not possible now; choose between {choices}.",
        choices=labels,
        count=len(labels),
    )


def _explain_push(state: State, push: Push) -> str:
    if (spare := state.board.spare_of(state.step.seat)) is None:
        return say("There is no spare to push.")
    if push.entry in state.board.entries:
        return _CANNOT_TURN[state.board[spare].shape](sides=push.sides)
    if is_column(push.entry):
        return say("Column {line} does not slide.", line=line_label(push.entry))
    return say("Row {line} does not slide.", line=line_label(push.entry))


def _explain_walk(state: State, cell: Cell) -> str:
    if cell in state.board.gaps:
        return say("There is no tile on {cell}.", cell=cell)
    if cell not in state.board:
        return say("{cell} is off the board.", cell=cell)
    if cell == state.pawns[state.step.seat]:
        return say("You are on {cell} already: walk elsewhere, or stay.", cell=cell)
    return say("No path leads to {cell}.", cell=cell)
