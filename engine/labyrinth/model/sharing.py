"""Steps that several seats share: a sealed choice, or a race."""

from collections.abc import Iterable, Sequence

from labyrinth.model.action import Action
from labyrinth.model.state import State
from labyrinth.model.values import SealedChoice, Step, shared_run


def open_steps(state: State) -> tuple[Step, ...]:
    """One for each seat that may act now, the one that has waited longest first."""
    return state._open_steps()


def facing(state: State, seat: int) -> State:
    """With that seat's Step at the front, where rules and bots look for it."""
    if seat == state.step.seat:
        return state
    at, steps = [step.seat for step in open_steps(state)].index(seat), state.steps
    return state._once(
        ("facing", seat), lambda: state._but(steps=(steps[at], *steps[:at], *steps[at + 1 :]))
    )


def sent_to_the_back(steps: Sequence[Step], racer: Step) -> tuple[Step, ...]:
    """Behind the others of its race, if that very Step is still there."""
    for at, step in enumerate(steps):
        if step is racer:
            end = at + len(shared_run(steps[at:]))
            return (*steps[:at], *steps[at + 1 : end], racer, *steps[end:])
    return tuple(steps)


def sealed_choices(state: State) -> tuple[SealedChoice, ...]:
    """Those that wait for the others' in the present step. No rule has heard of them yet."""
    return state._sealed


def with_sealed(state: State, choices: Iterable[SealedChoice]) -> State:
    """They are kept in the order of play, so the order in which they were made leaves no trace."""
    count, first = len(state.seats), state.turn_seat
    return state._but(_sealed=tuple(sorted(choices, key=lambda c: (c.step.seat - first) % count)))


def sealing(state: State, action: Action) -> State:
    """After the seat at the front has made its sealed choice."""
    rest = state._but(steps=state.steps[1:], _played=state._played + 1)
    return with_sealed(rest, (*state._sealed, SealedChoice(state.step, action)))


def before_any_choice(state: State, step: Step) -> State:
    """The sealed step as it opened, with this one of its Steps at the front."""
    waiting = open_steps(state)
    others = [s for s in (*(c.step for c in state._sealed), *waiting) if s.seat != step.seat]
    return state._but(steps=(step, *others, *state.steps[len(waiting) :]), _sealed=())


def choices_at(state: State, step: Step) -> tuple[Action, ...]:
    """What a seat may choose, or could have chosen, in the present sealed step."""
    return before_any_choice(state, step).actions()
