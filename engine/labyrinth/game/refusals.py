"""Why an action that nothing offers cannot be played."""

from collections.abc import Mapping

from labyrinth.maze.notation import line_name
from labyrinth.model.action import CORE_VERBS, Action, Verb
from labyrinth.model.state import State


def explain_refusal(state: State, action: Action, verbs: Mapping[str, Verb]) -> str:
    if state.outcome is not None:
        return "The game is over."
    step = state.step
    if action.verb == step.kind == "push":
        push = action.args[0]
        if push.entry not in state.board.entries:
            return f"{line_name(push.entry).capitalize()} does not slide."
        return f"The spare is a {state.board.spare.shape}, so it cannot be turned to {push.sides}."
    if action.verb == step.kind == "walk":
        cell = action.args[0]
        if cell not in state.board:
            return f"{cell} is off the board."
        if cell == state.pawns[step.seat]:
            return f"You are on {cell} already: walk elsewhere, or stay."
        return f"No path leads to {cell}."
    if action.verb in CORE_VERBS and step.kind == "push":
        return "Push the spare in first."
    if action.verb in CORE_VERBS and step.kind == "walk":
        return "The spare has been pushed: now walk, or stay."
    possible = dict.fromkeys(legal.verb for legal in state.actions())
    if action.verb in possible:
        return f"`{action}` is not one of the choices now."
    labels = " or ".join(f"“{state.say(verbs[verb].label)}”" for verb in possible)
    return f"That is not possible now; choose {labels}." if labels else "That is not possible now."
