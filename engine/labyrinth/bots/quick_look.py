"""A first, cheap judgement of where an action leads, by the score and the maze."""

from collections.abc import Callable, Iterable, Sequence

from labyrinth.bots.evaluation import Evaluation
from labyrinth.bots.lookahead import Lookahead, goals_of
from labyrinth.bots.outcomes import Branch
from labyrinth.maze.notation import Cell
from labyrinth.model.action import CORE_VERBS
from labyrinth.model.internals import chosen_next_seat
from labyrinth.model.state import State

_IN_REACH, _ALSO_IN_REACH = 0.9, 0.5
_STEP = 0.01
_ROOM_TO_WALK = 0.001
_RIVAL_IN_REACH = 0.3
_RIVALS_STEP, _FAR = 0.02, 12
"""Keeping a rival away counts for more than coming near, until the rival is far enough."""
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

    def representatives(self, branches: Sequence[Branch], most: int) -> list[Branch]:
        """Fewer branches: the closest in promise are joined, so a rare extreme is never lost."""
        groups = sorted(((self._of(b), b) for b in branches), key=lambda group: group[0])
        while len(groups) > most:
            at = min(range(len(groups) - 1), key=lambda n: groups[n + 1][0] - groups[n][0])
            pair = groups[at : at + 2]
            promise, likelier = max(pair, key=lambda group: group[1].share)
            share = sum(branch.share for _, branch in pair)
            groups[at : at + 2] = [(promise, likelier._replace(share=share))]
        return [branch for _, branch in groups]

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
            value += _IN_REACH + _ALSO_IN_REACH * min(hits - 1, 2)
        else:
            value -= _STEP * self._gap(state, me, region if walks else [state.pawns[me]])
        if not same_turn and state.step.seat == me:
            return value + _NEXT_TURN_TOO
        return value - self._rivals_hopes(state) if self._wary else value

    def _rivals_hopes(self, state: State) -> float:
        """Of the next seat that is not on our side."""
        seats = [step.seat for step in state.steps] + [(self._seat + 1) % len(state.seats)]
        rival = next((seat for seat in seats if seat not in state.team(self._seat)), None)
        if rival is None or self._evaluation.allied:
            return 0.0
        region = state.paths(state.pawns[rival])
        if hits := self._in_reach(state, rival):
            return _RIVAL_IN_REACH * min(hits, 2) + _ROOM_TO_WALK * len(region)
        return _ROOM_TO_WALK * len(region) - _RIVALS_STEP * min(
            self._gap(state, rival, region), _FAR
        )

    def _gap(self, state: State, seat: int, cells: Iterable[Cell]) -> float:
        goals = goals_of(state, self._evaluation.known_targets(state, seat))
        return min(map(self._lookahead(state).gaps(goals), cells))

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
