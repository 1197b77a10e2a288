"""Asking the others to propose a move, where a rule allows it.

The search learns nothing from a proposal, so asking pays only through what changes hands:
when a partner who is followed gains more than the asker gives.
"""

from collections.abc import Iterator, Mapping, Sequence

from labyrinth.bots.outcomes import passing
from labyrinth.bots.proposals import proposals, worth_proposing
from labyrinth.game.seen_turns import SeenTurn
from labyrinth.model.action import CORE_VERBS, Action, Verb
from labyrinth.model.state import State

_ROUNDS_BEFORE_ASKING_AGAIN = 5


def request_that_pays(
    state: State, verbs: Mapping[str, Verb], seen: Sequence[SeenTurn]
) -> Action | None:
    """The next action towards it. It is made after the push, when only the walk is at stake."""
    seat = state.step.seat
    if seat != state.turn_seat or state.step.kind == "push" or len(state.team(seat)) == 1:
        return None
    if not (state.pawns and any(verb.proposes for verb in verbs.values())) or _can_find(state):
        return None
    lately = seen[: _ROUNDS_BEFORE_ASKING_AGAIN * len(state.seats)]
    tried = {action for turn in lately if turn.seat == seat for action in turn.actions}
    for action, asked in _requests(state):
        begins = state.step.kind in CORE_VERBS
        if not (begins and action in tried) and _a_partner_would_answer(asked, verbs):
            return action
    return None


def _can_find(state: State) -> bool:
    seat = state.step.seat
    reach = state.paths(state.pawns[seat])
    return any(state.where(target) in reach for target in state.targets(seat))


def _requests(state: State) -> Iterator[tuple[Action, State]]:
    """One or two of the rules' own actions that hand the step to another seat, the short first."""
    seat = state.step.seat
    own = {a: state.after(a) for a in state.actions() if a.verb not in CORE_VERBS}
    yield from ((action, after) for action, after in own.items() if after.step.seat != seat)
    for action, after in own.items():
        if after.step.seat == seat and after.step.kind not in CORE_VERBS:
            yield from ((action, after.after(then)) for then in after.actions() if not then.args)


def _a_partner_would_answer(state: State, verbs: Mapping[str, Verb]) -> bool:
    asker = state.turn_seat
    for _ in state.seats:
        choices, silence = proposals(state, verbs), passing(state)
        # With too few moves, the rivals could name them all, and one would have to be followed.
        if state.step.seat == asker or len(choices) < len(state.seats) or not silence:
            return False
        if state.step.seat in state.team(asker) and worth_proposing(state, choices):
            return True
        state = state.after(silence)
    return False
