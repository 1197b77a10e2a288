"""What rules give for a push besides the walk after it, found by playing one at each entry."""

from collections.abc import Iterable, Iterator

from labyrinth.model.action import CORE_VERBS, STAY, Action
from labyrinth.model.internals import chosen_next_seat
from labyrinth.model.state import State


def may_bring_more(state: State) -> bool:
    """Whether some push leads to more than a choice of walks."""
    return any(
        after.steps != state.steps[1:]
        or after.piles != state.piles
        or chosen_next_seat(after) != chosen_next_seat(state)
        or any(action.verb not in CORE_VERBS for action in after.actions())
        for _, after in _pushed(state)
    )


def can_earn_a_turn(state: State) -> bool:
    return any(chosen_next_seat(after) == state.turn_seat for _, after in _pushed(state))


def giving_no_turn(state: State, pushes: Iterable[Action]) -> list[Action]:
    """The pushes after which the next player cannot earn another turn."""
    spoiled = {
        push.args[0].entry
        for push, after in _pushed(state)
        if STAY in after.actions()
        and (theirs := after.after(STAY)).turn_seat != state.turn_seat
        and can_earn_a_turn(theirs)
    }
    return [push for push in pushes if push.args[0].entry not in spoiled]


def _pushed(state: State) -> Iterator[tuple[Action, State]]:
    pushes = {action.args[0].entry: action for action in state.actions() if action.verb == "push"}
    return ((push, state.after(push)) for push in pushes.values())
