"""Whether an action told anyone something that they could not have known."""

from collections.abc import Sequence

from labyrinth.model.internals import in_opening, steps_of_a_turn
from labyrinth.model.secrecy import hidden_traits, private_knowledge, secrets_of
from labyrinth.model.state import State
from labyrinth.model.values import Event


def answers(state: State) -> bool:
    """Whether the seat to act has been asked something in a turn that is not its own."""
    seat = state.step.seat
    return (
        seat != state.turn_seat
        and not state.step.together
        and not in_opening(state)
        and all(step.seat != seat for step in steps_of_a_turn(state, state.turn_seat))
    )


def uncovered(before: State, actor: int | None, events: Sequence[Event], after: State) -> bool:
    """Everyone learns the answer at an undo, so it must not turn on what the secrets are."""
    secrets_before, secrets_after = set(secrets_of(before)), set(secrets_of(after))
    hidden = (pile for pile in after.piles if pile.audience != "all")
    chosen_in_secret = bool(events) and events[0].audience != "all"
    knew_more = (private_knowledge(before, seat) for seat in before.seats)
    return (
        # A card may have been changed for its like, or a secret kept again just as it was.
        any(pile.items is not before.pile(pile.name, pile.owner) for pile in hidden)
        or (chosen_in_secret and len(secrets_after) == len(secrets_before))
        or not secrets_before <= secrets_after
        or any((s.owner, s.audience) != (actor, "owner") for s in secrets_after - secrets_before)
        # Nothing shows when a rule reads a trait, and even a walk that meets no trap is news.
        or bool(hidden_traits(after) and any(not event.moves for event in events))
        or bool(after.outcome and (secrets_after or any(knew_more)))
    )
