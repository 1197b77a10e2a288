"""Giving up on a game that plainly will never end."""

from labyrinth.model.internals import actions_played
from labyrinth.model.state import State


class Limit:
    """It is shown each position of one game, in order."""

    def __init__(self, max_turns: int, actions_a_turn: int = 1000) -> None:
        self._max_turns, self._actions_a_turn = max_turns, actions_a_turn
        self._turn = self._began = -1
        self._rounds = 0.0

    def reached(self, state: State) -> bool:
        """A race may last one turn for ever, so in it one action of each racer counts as a turn."""
        racing = state.step.together == "race"
        if racing or state.turn != self._turn:
            self._turn, self._began = state.turn, actions_played(state)
        too_long = state.turn + int(self._rounds) >= self._max_turns
        self._rounds += 1 / len(state.actors) if racing else 0
        return too_long or self.is_stuck(state)

    def is_stuck(self, state: State) -> bool:
        """Whether it is the present turn that never ends."""
        return actions_played(state) - self._began > self._actions_a_turn
