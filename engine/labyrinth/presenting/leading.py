"""When the hand shows a young child what to do, without being asked."""

from labyrinth.game.moment import Moment
from labyrinth.game.reveals import answers

_FIRST_TURNS = 3
_PATIENCE = 15.0
"""In seconds: long enough to think, and over before a child gives up."""


def seconds_before_the_hand(moment: Moment, seat: int) -> float:
    """No time at all in the seat's first turns. In a race, each find begins another."""
    finds, turns = 0, {(moment.state.turn, 0)}
    for played in moment.backwards():
        if (before := played.previous) is None:
            break
        finds += before.is_racing and played.found
        if played.mover == seat and not answers(before.state):
            turns.add((before.state.turn, finds))
        if len(turns) > _FIRST_TURNS:
            return _PATIENCE
    return 0
