"""What each of a racer's actions does, worked out ahead so that a screen need not wait."""

from weakref import WeakKeyDictionary

from labyrinth.game.moment import Match, Moment
from labyrinth.game.redealing import redealt
from labyrinth.game.referee import Referee
from labyrinth.model.action import Action
from labyrinth.model.secrecy import hidden_traits, private_knowledge
from labyrinth.model.sharing import facing
from labyrinth.model.state import State
from labyrinth.presenting.motions import slide_of
from labyrinth.protocol.scenes import Course, Stride
from labyrinth.scene.layout import Layout
from labyrinth.scene.racing import shifts

_MOST_TRIED = 400
"""Actions, for one course. More knows a larger game, and delays its start."""

_Fork = tuple[Action, ...]
_Shifts = list[tuple[str, str, float, float]]
_Steps = dict[Action, tuple[_Shifts, _Fork | None]]
_known: WeakKeyDictionary[Match, dict[object, tuple[list[_Fork], Course]]] = WeakKeyDictionary()


def course_of(
    moment: Moment, seat: int, viewer: int | None, layout: Layout
) -> tuple[Course, int] | None:
    """With the fork that the seat is at; None unless each of its actions is picked at one cell.

    The course is the same object for as long as it has that fork.
    """
    state, referee = facing(moment.state, seat), moment.match.referee
    fork = _fork(state, referee)
    if not fork or (viewer != seat and private_knowledge(state, seat)):
        return None
    known, key = _known.setdefault(moment.match, {}), (seat, layout, state.step.kind)
    if key not in known or fork not in known[key][0]:
        imagined = facing(redealt(moment, viewer, "course").state, seat)
        steps = _explore(imagined, referee, layout)
        forks = sorted(steps, key=str)
        known[key] = forks, [_strides(steps[each], forks) for each in forks]
    forks, course = known[key]
    return (course, forks.index(fork)) if fork in forks else None


def _fork(state: State, referee: Referee) -> _Fork | None:
    legal = state.actions()
    at_cells = all(referee.rules.verbs[action.verb].args == ("cell",) for action in legal)
    return legal if at_cells and len({action.args for action in legal}) == len(legal) else None


def _explore(start: State, referee: Referee, layout: Layout) -> dict[_Fork, _Steps]:
    """An action that happened to end the race is tried again when its fork is next come to."""
    steps: dict[_Fork, _Steps] = {}
    seat, waiting = start.step.seat, [start]
    for state in waiting:
        fork = state.actions()
        if len(waiting) + len(fork) > _MOST_TRIED and steps:
            break
        found = steps.setdefault(fork, {})
        for action in (a for a in fork if a not in found or found[a][1] is None):
            result = referee.apply(state, action)
            moved = [event for event in result.events if event.moves]
            sure = len(moved) == 1 and not (result.read_a_secret or hidden_traits(state))
            sure = sure and not result.used_chance
            goes_on = result.same_step and seat in result.state.actors
            after = facing(result.state, seat) if goes_on else None
            following = _fork(after, referee) if after else None
            found[action] = shifts(layout, slide_of(moved[0])) if sure else [], following
            waiting += [after] if after and following else []
    return steps


def _strides(steps: _Steps, forks: list[_Fork]) -> list[Stride]:
    return [
        {
            "spot": str(action.args[0]),
            "gives": str(action),
            "moves": moves,
            "next": forks.index(following) if following in forks else None,
        }
        for action, (moves, following) in sorted(steps.items(), key=lambda step: len(step[1][0]))
    ]
