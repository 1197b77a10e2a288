"""A first, cheap judgement of where an action leads, by the score and the maze."""

from collections.abc import Callable, Sequence

from labyrinth.bots.evaluation import Evaluation
from labyrinth.bots.lookahead import Lookahead, goals_of
from labyrinth.bots.outcomes import Branch
from labyrinth.model.action import CORE_VERBS
from labyrinth.model.internals import chosen_next_seat
from labyrinth.model.state import State

_IN_REACH, _ALSO_IN_REACH = 0.9, 0.5
_STEP = 0.01
_ROOM_TO_WALK = 0.001
_RIVAL_IN_REACH = 0.3
_NEXT_TURN_TOO = 0.7


class QuickLook:
    def __init__(
        self,
        root: State,
        evaluation: Evaluation,
        lookahead: Callable[[State], Lookahead],
        *,
        wary: bool,
    ) -> None:
        self._root, self._evaluation, self._lookahead, self._wary = (
            root,
            evaluation,
            lookahead,
            wary,
        )
        self._seat = evaluation.seat

    def promise(self, branches: Sequence[Branch]) -> float:
        return sum(branch.share * self._of(branch) for branch in branches)

    def _of(self, branch: Branch) -> float:
        state, me, evaluation = branch.state, self._seat, self._evaluation
        gain = evaluation.gain(state) or float(branch.found)
        if state.outcome is not None:
            return evaluation.of_the_end(state, gain)
        same_turn = state.turn == self._root.turn
        walks = same_turn and any(s.kind == "walk" and s.seat == me for s in state.steps)
        region = state.paths(state.pawns[me])
        value = gain + _ROOM_TO_WALK * len(region)
        if walks and (hits := self._in_reach(state, me)):
            return value + _IN_REACH + _ALSO_IN_REACH * min(hits - 1, 2)
        goals = goals_of(state, evaluation.known_targets(state, me))
        gaps = self._lookahead(state).gaps(goals)
        value -= _STEP * min(map(gaps, region if walks else [state.pawns[me]]))
        if not same_turn and (following := state.step.seat) == me:
            value += _NEXT_TURN_TOO
        elif not same_turn and self._wary and following not in state.team(me):
            value -= _ROOM_TO_WALK * len(state.paths(state.pawns[following]))
            value -= _RIVAL_IN_REACH * bool(self._in_reach(state, following))
        return value

    def _in_reach(self, state: State, seat: int) -> int:
        here = state.pawns[seat]
        region = state.paths(here)
        return sum(
            (place := state.where(target)) in region
            and (place != here or target.item not in state.tokens)
            for target in self._evaluation.known_targets(state, seat)
        )

    def changes_anything(self, before: State, branches: Sequence[Branch]) -> bool:
        """Anything that a bot can judge."""
        facts = self._facts(before)
        return any(self._facts(branch.state) != facts for branch in branches)

    def _facts(self, state: State) -> object:
        me = self._seat
        moves = [step for step in state.steps if step.kind in CORE_VERBS]
        maze = state.board, state.pawns, state.tokens, state.paths(state.pawns[me])
        standing = state.targets(me), self._evaluation.margin(state), state.outcome
        return state.turn, moves, chosen_next_seat(state), maze, standing
