"""Which way of looking ahead suits a game, and is affordable on its board."""

from labyrinth.bots.learnt_shifts import Turns
from labyrinth.bots.lookahead import BitLookahead, Lookahead, lookahead_of
from labyrinth.bots.played_lookahead import PlayedLookahead
from labyrinth.game.moment import Moment
from labyrinth.maze.board import spare_sides
from labyrinth.model.internals import steps_of_a_turn
from labyrinth.model.state import State
from labyrinth.solver.search import ClosedAfter

_CLASSIC_FAN = 49 * 48


class Lookaheads:
    def __init__(self, moment: Moment, closed_after: ClosedAfter) -> None:
        state, referee, self._closed_after = moment.state, moment.match.referee, closed_after
        self._turns = Turns(referee)
        board, rules, seat = state.board, referee.rules, state.step.seat
        spare = spare_sides(board, seat)
        self.by_pushes = bool(spare and board.entries) and (
            any(step.kind == "push" for step in steps_of_a_turn(state, state.turn_seat))
            or any(
                name != "push" and {"push", "entry"} & {*v.args} for name, v in rules.verbs.items()
            )
        )
        """Whether a turn changes the maze by pushing a spare in."""
        fan = len(board.cells) * len(board.entries) * (1 if spare == "NESW" else 4)
        self._linked = rules.changes_links
        # Each look ahead through the engine costs a whole fan of boards.
        self._looks_linked = self._linked and fan <= _CLASSIC_FAN // 4
        self._exact_pushes = self._linked and fan <= 4 * _CLASSIC_FAN
        self.replies = 4 if self._looks_linked else 12
        self.most_finalists = 3 if self._looks_linked else 1000
        # Each state is kept with its lookahead, so that the ids are not used again.
        self._made: dict[object, tuple[State, Lookahead]] = {}

    def of(self, state: State) -> Lookahead:
        key = id(state.board), self._linked and id(state.tokens), self.by_pushes or state.step.kind
        if key not in self._made:
            self._made[key] = state, self._make(state)
        return self._made[key][1]

    def for_pushes(self, state: State) -> Lookahead:
        """For ranking the pushes that are legal now."""
        return lookahead_of(state, self._closed_after, linked=self._exact_pushes)

    def _make(self, state: State) -> Lookahead:
        if not (self.by_pushes and state.board.spare_of(state.step.seat)):
            return PlayedLookahead.of(state, self._turns)
        made = lookahead_of(state, self._closed_after, linked=self._looks_linked)
        if self._exact_pushes and isinstance(made, BitLookahead):
            return made.with_one_way_walls(state)
        return made
