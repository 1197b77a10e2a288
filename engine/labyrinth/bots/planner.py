"""Searches the rest of one turn through the engine, so that any rule's actions are weighed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from labyrinth.bots.cell_values import CellValues
from labyrinth.bots.evaluation import Evaluation, Wariness
from labyrinth.bots.lookahead import Lookahead, goals_of, lookahead_of
from labyrinth.game.moment import Moment
from labyrinth.game.seen_turns import SeenTurn
from labyrinth.maze.bits import each_bit
from labyrinth.maze.notation import Cell, Push
from labyrinth.model.action import CORE_VERBS, Action
from labyrinth.model.internals import chosen_next_seat
from labyrinth.model.random import Random
from labyrinth.model.state import State
from labyrinth.model.values import FIND_EVENTS
from labyrinth.pacing import checkpoint

_WIN = 20.0
_PIECE = 0.3
_DEEPEST = 8
_MOST_TRIED = 8
_CLASSIC_CELLS = 49
_CLASSIC_FAN = 49 * 48


@dataclass(frozen=True)
class Style:
    sight: int
    """See CellValues."""
    wary: Wariness
    work: int
    """How many actions may be tried through the engine for one choice, on the classic board."""
    pushes: int
    """How many pushes, the most promising first, are tried."""
    finalists: int = 0
    """How many of those are tried again, allowing for replies."""


class Plan(NamedTuple):
    value: float
    gain: float
    action: Action | None = None


class _Trip(NamedTuple):
    """What has happened on the way from the root."""

    depth: int = 0
    unscored_finds: int = 0
    spent: int = 0


class Planner:
    def __init__(
        self, moment: Moment, seen: Sequence[SeenTurn], style: Style, random: Random
    ) -> None:
        self._root = root = moment.state
        self._referee = moment.match.referee
        self._style = style
        self._random = random
        self._evaluation = Evaluation(root, seen)
        self._seat = root.step.seat
        self._margin = self._evaluation.margin(root)
        self._lookaheads: dict[object, tuple[State, Lookahead]] = {}
        self._sight = min(style.sight, 1)
        # Whims grow while nobody finds anything, which breaks any cycle of repeated moves.
        self._whim = min(0.9, 0.004 + 0.02 * max(0, self._evaluation.idle - 4 * len(root.seats)))
        self._fit_to_board(root)

    def _fit_to_board(self, root: State) -> None:
        cells = len(root.board.cells)
        fan = cells * len(root.board.entries) * (1 if root.board.spare.shape == "cross" else 4)
        self._linked = self._referee.rules.changes_links
        # Each look ahead through the engine costs a whole fan of boards.
        self._looks_linked = self._linked and fan <= _CLASSIC_FAN // 4
        self._exact_pushes = self._linked and fan <= 4 * _CLASSIC_FAN
        effort = max(_CLASSIC_CELLS, cells if self._linked else cells // 2)
        self._work = self._budget = max(12, self._style.work * _CLASSIC_CELLS // effort)
        self._replies = 4 if self._looks_linked else 12

    def choose(self) -> Action:
        plans = self._plans(self._root, _Trip())
        if self._style.sight > 1:
            self._sight, self._work = 2, max(0, self._work) + self._budget // 2
            finalists = [plan.action for plan in plans if plan.action][: self._style.finalists]
            if self._root.step.kind == "push":
                plans = self._plans(
                    self._root, _Trip(), finalists[: 3 if self._looks_linked else None]
                )
            else:
                plans = self._plans(self._root, _Trip())
        return plans[0].action or self._root.actions()[0]

    def _plans(
        self, state: State, trip: _Trip, actions: Sequence[Action] | None = None
    ) -> list[Plan]:
        """The plans worth trying from here, the best first."""
        legal = state.actions()
        self._work -= len(legal) // 16 if trip.depth else 0  # rules may spend long on a long list
        optional = any(action.verb in CORE_VERBS for action in legal)
        plans: list[Plan] = []
        for action in actions or self._shortlist(state, legal, trip):
            if plans and self._work <= 0:
                break
            if plan := self._try(state, action, trip, optional):
                plans.append(plan)
        if not optional or trip.spent:  # a piece is spent for sure gain, not for hopes
            return sorted(plans, key=lambda plan: (-plan.gain, -plan.value))
        return sorted(plans, key=lambda plan: -plan.value) or [Plan(-_WIN, 0)]

    def _try(self, state: State, action: Action, trip: _Trip, optional: bool) -> Plan | None:
        checkpoint()
        self._work -= 1
        me = self._seat
        after, events, _ = self._referee.apply(state, action)
        own = action.verb not in CORE_VERBS
        if own and optional and not self._changes_anything(state, after):
            return None
        found = any(event.kind in FIND_EVENTS and event.seat == me for event in events)
        trip = _Trip(
            trip.depth + 1,
            trip.unscored_finds + (found and after.points(me) == state.points(me)),
            trip.spent + (own and self._pieces(after) < self._pieces(state)),
        )
        ours = after.outcome is None and after.turn == state.turn and after.step.seat == me
        blind = (own or found) and self._evaluation.guessing(after, me)
        if ours and trip.depth < _DEEPEST and not blind and after.actions():
            return self._plans(after, trip)[0]._replace(action=action)
        # After a plain walk, what the next turn's start does to the board is only our imagining.
        ground = after if own or action.verb == "push" else state
        return self._judge(after, ground, trip)._replace(action=action)

    def _judge(self, state: State, ground: State, trip: _Trip) -> Plan:
        evaluation = self._evaluation
        change = evaluation.margin(state) - self._margin
        gain = (change and change / evaluation.unit) + trip.unscored_finds - 0.001 * trip.spent
        if state.outcome is not None:
            won = self._seat in state.outcome.winners
            # A loss on points may rest on secrets that we only redealt, so a gain still counts.
            value = gain + (_WIN if won else 0 if gain > 0 else -_WIN)
            return Plan(value, value)
        future = evaluation.future(
            state, self._lookahead(ground), self._sight, self._replies, self._style.wary
        )
        return Plan(gain + future - _PIECE * trip.spent - 0.005 * trip.depth + self._noise(), gain)

    def _shortlist(self, state: State, legal: Sequence[Action], trip: _Trip) -> list[Action]:
        pushes, others = [], []
        moves: dict[object, list[tuple[Cell, Action]]] = defaultdict(list)
        for action in legal:
            if action.verb == "push":
                pushes.append(action)
            elif action.verb == "stay":
                moves["walk", ()].append((state.pawns[self._seat], action))
            elif action.args and isinstance(action.args[-1], Cell):
                moves[action.verb, action.args[:-1]].append((action.args[-1], action))
            else:
                others.append(action)
        chosen = self._best_pushes(state, pushes, 2 if trip.depth else self._style.pushes)
        for group in list(moves.values())[:_MOST_TRIED]:
            chosen += self._best_moves(state, group)
        others.sort(key=lambda action: len(action.args))
        return (
            chosen[:1] + others[:_MOST_TRIED] + chosen[1:]
            if pushes
            else chosen + others[:_MOST_TRIED]
        )

    def _best_moves(self, state: State, moves: list[tuple[Cell, Action]]) -> list[Action]:
        """Those that end on a target, and the best place to wait."""
        sought = {state.where(t) for t in self._evaluation.known_targets(state, self._seat)}
        hits = [action for cell, action in moves if cell in sought][:4]
        waits = [move for move in moves if move[0] not in sought]
        cell_values = self._evaluation.cell_values(
            state, self._lookahead(state), self._sight, self._replies
        )
        waits.sort(key=lambda move: -cell_values.of(move[0]) - self._noise())
        # A second place, in case a rule that we cannot see makes the first a trap.
        return hits + [action for _, action in waits[: 2 if state is self._root else 1]]

    def _best_pushes(self, state: State, pushes: list[Action], count: int) -> list[Action]:
        if not pushes:
            return []
        lookahead = lookahead_of(state, self._evaluation.closed_after, linked=self._exact_pushes)
        grid = lookahead.grid
        goals = goals_of(state, self._evaluation.known_targets(state, self._seat))
        pawn = grid.bit(state.pawns[self._seat])

        def promise(push: Push) -> float:
            start = grid.lines[push.entry].carry(pawn)
            region = lookahead.after(push).region(start)
            moved = tuple(goal.after(grid, push.entry) for goal in goals)
            if any(g.bit & region and (g.kind != "loose" or g.bit != start) for g in moved):
                return 2
            near = CellValues(lookahead, moved, 0, 0)
            return max(near.of(grid.cell(bit)) for bit in each_bit(region))

        ranked = sorted(pushes, key=lambda action: -promise(action.args[0]) - self._noise())
        # Where pushes are few, try all: a rule's own action may succeed where a walk would not.
        return ranked if len(ranked) <= _MOST_TRIED and state is self._root else ranked[:count]

    def _lookahead(self, state: State) -> Lookahead:
        key = id(state.board)
        if key not in self._lookaheads:  # the state is kept so that its id is not used again
            self._lookaheads[key] = (
                state,
                lookahead_of(state, self._evaluation.closed_after, linked=self._looks_linked),
            )
        return self._lookaheads[key][1]

    def _changes_anything(self, before: State, after: State) -> bool:
        def facts(state: State) -> object:
            moves = [step for step in state.steps if step.kind in CORE_VERBS]
            links = self._linked and state.paths(state.pawns[self._seat])
            seeks = state.targets(self._seat), state.points(self._seat), chosen_next_seat(state)
            return state.turn, state.board, state.pawns, state.tokens, moves, links, seeks

        return facts(before) != facts(after)

    def _pieces(self, state: State) -> int:
        return sum(item not in state.items for item in state.held(self._seat))

    def _noise(self) -> float:
        return self._whim * self._random.below(1000) / 1000
