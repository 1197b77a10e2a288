"""Searches the rest of one turn through the engine, so that any rule's actions are weighed."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from labyrinth.bots.beliefs import Reader, likely_targets
from labyrinth.bots.cell_values import CellValues
from labyrinth.bots.evaluation import WIN, Evaluation, Wariness
from labyrinth.bots.lookahead import goals_of
from labyrinth.bots.lookaheads import Lookaheads
from labyrinth.bots.mixing import FEW_ENDINGS, every_reply, mixed_choice
from labyrinth.bots.outcomes import Branch, Outcomes
from labyrinth.bots.own_moves import FEW, OwnMoves
from labyrinth.bots.quick_look import QuickLook
from labyrinth.bots.routes import shortest_route
from labyrinth.bots.sampling import spread
from labyrinth.bots.shifts import pushing
from labyrinth.game.moment import Moment
from labyrinth.game.seen_turns import SeenTurn
from labyrinth.maze.bits import each_bit
from labyrinth.maze.notation import Cell, Push
from labyrinth.model.action import CORE_VERBS, STAY, Action
from labyrinth.model.random import Random
from labyrinth.model.sharing import sealed_choices
from labyrinth.model.state import State

_PIECE = 0.3
_DEEPEST = 8
_CLASSIC_CELLS = 49
_FALLS, _FALLS_LATER = 36, 6
"""The falls of chance weighed for a push or a walk: now, and later in the turn."""
_MOST_BRANCHES = 12
"""How many of an action's outcomes are followed through the rest of the turn."""
_IDLE_TRIES = 3
"""A verb that has changed nothing so often is not tried again later in the turn."""
_MOST_FEINTS, _COST_OF_FEINTS = 0.3, 0.04
"""In a sealed step too large to work out: how often the second plan is taken, and the targets
that this may cost on average. More is harder to read, and weaker against one who does not try."""
_RISK_OF_THE_NEXT = 0.3
"""How much a rival's chance at the next target counts against a find. Waiting only puts that off,
so with more a bot dawdles beside its target."""
_LONGEST_ROUTE = 6
_ROUTE_ALONE, _ROUTE_AMONG_RIVALS = (500_000, 2, 0.3), (40_000, 4, 0.05)
"""The solver's work, the shortest plan that is taken from it, and what following that is worth."""

Line = tuple[Action, ...]


@dataclass(frozen=True)
class Style:
    sight: int
    """See CellValues."""
    wary: Wariness
    work: int
    """How many actions may be tried through the engine for one choice, on the classic board."""
    pushes: int
    """How many pushes, the most promising first, are tried."""
    lines: int
    """The same for the actions of a rule, after all have had a quick look."""
    guesses: int
    """How many guesses at a secret an action is averaged over."""
    finalists: int = 0
    """How many pushes are tried again, allowing for replies."""
    takes_routes: bool = False
    """Whether it asks the solver the way to a far target."""
    all_lines: int = 0
    """In a turn with no push, a step with many actions has all its lines tried, up to so many."""
    counts_hands: bool = False
    """Whether a card that a rival loses from a secret hand counts, though no score shows it."""
    overlooks: float = 0
    """The share of the entries that it does not think of, from turn to turn."""
    notices: int = 10_000
    """How many of its actions it thinks of, in a game with no pawns."""
    has_whims: bool = True
    effort: float = 1
    """What the work of a search over several turns is multiplied by."""


class Plan(NamedTuple):
    value: float
    gain: float
    action: Action | None = None


class Trip(NamedTuple):
    """What has happened on the way from the root."""

    depth: int = 0
    unscored_finds: int = 0
    spent: int = 0


class Planner:
    def __init__(
        self,
        moment: Moment,
        seen: Sequence[SeenTurn],
        style: Style,
        random: Random,
        read: Reader = likely_targets,
    ) -> None:
        self._root = root = moment.state
        self._rules = moment.match.referee.rules
        self._style = style
        self._random = random
        self._evaluation = Evaluation(root, seen, read)
        self._seat = root.step.seat
        self._ahead = Lookaheads(moment, self._evaluation.closed_after)
        self._outcomes = Outcomes(moment.match.referee, self._seat, moment.match.seed)
        self._quick = QuickLook(root, self._evaluation, self._ahead.of, wary=style.wary != "never")
        self._sight = min(style.sight, 1)
        self._idle: Counter[str] = Counter()
        # Whims grow while nobody finds anything, which breaks any cycle of repeated moves.
        self._whim = min(0.9, 0.004 + 0.02 * max(0, self._evaluation.idle - 4 * len(root.seats)))
        self._whim *= style.has_whims
        cells = len(root.board.cells)
        effort = max(_CLASSIC_CELLS, cells if self._rules.changes_links else cells // 2)
        self._work = self._budget = max(12, style.work * _CLASSIC_CELLS // effort)

    def choose(self) -> Action:
        guarded = self._could_be_outguessed(root := self._root)
        if guarded and (replies := every_reply(root, FEW_ENDINGS)):
            return self._mixed(replies)
        best, *others = self.best_plans()
        if guarded and others:
            lot, loss = self._random.below(1000) / 1000, best.value - others[0].value
            best = others[0] if lot < _MOST_FEINTS and lot * loss < _COST_OF_FEINTS else best
        return best.action or root.actions()[0]

    def _could_be_outguessed(self, state: State) -> bool:
        """Whether this is a sealed step against rivals, who would soon find out a fixed choice."""
        if state.step.together != "sealed":
            return False
        others = {*state.actors, *(choice.step.seat for choice in sealed_choices(state))}
        return bool(others - set(state.team(self._seat))) and not self._evaluation.allied

    def _mixed(self, replies: Sequence[State]) -> Action:
        root = self._root
        ranks = self._rules.rank(root, root.actions())

        def worth(state: State, action: Action) -> float:
            branches = self._outcomes.of_the_last_choice(state, action, _FALLS_LATER)
            return self._quick.promise(branches) + ranks.get(action, 0)

        return mixed_choice(root.actions(), replies, worth, self._random)

    def best_plans(self) -> list[Plan]:
        return self._second_look(self.first_look())

    def plan_for(self, line: Line) -> Plan | None:
        """By the same measure as `best_plans`, after it. None if it changes nothing yet."""
        self._work = self._budget
        return next((p for p in self._plans(self._root, Trip(), [line]) if p.action), None)

    def first_look(self) -> list[Plan]:
        return self._plans(self._root, Trip())

    def _second_look(self, plans: list[Plan]) -> list[Plan]:
        """The best plans again, allowing for replies."""
        root = self._root
        few = root.step.kind in CORE_VERBS or len(root.actions()) <= FEW
        if not (self._style.sight > 1 and self._ahead.by_pushes and few):
            return plans
        self._sight, self._work = 2, max(0, self._work) + self._budget // 2
        count = min(self._style.finalists, self._ahead.most_finalists)
        finalists = [(plan.action,) for plan in plans if plan.action][:count]
        return self._plans(root, Trip(), finalists if root.step.kind == "push" else ())

    @cached_property
    def _noticed(self) -> Sequence[Action]:
        """The legal actions, less the pushes that are overlooked."""
        legal, entries = self._root.actions(), self._root.board.entries
        if not self._style.overlooks:
            return legal
        missed = self._random.shuffled(entries)[: int(self._style.overlooks * len(entries))]
        return [a for a in legal if a.verb != "push" or a.args[0].entry not in missed] or legal

    @cached_property
    def _on_the_way(self) -> dict[Action, float]:
        """The next action of the solver's plan, if the target is further off than we can see."""
        root, alone = self._root, len(self._root.seats) == 1
        if not self._style.takes_routes or self._rules.changes_links:
            return {}
        work, nearest, worth = _ROUTE_ALONE if alone else _ROUTE_AMONG_RIVALS
        route = shortest_route(root, _LONGEST_ROUTE, linked=False, work=work)
        if route is None or route.turns < nearest:
            return {}
        return {route.actions[0]: worth + alone * self._whim}

    def _plans(self, state: State, trip: Trip, lines: Sequence[Line] = ()) -> list[Plan]:
        """The plans worth trying from here, the best first."""
        legal = state.actions() if trip.depth else self._noticed
        self._work -= len(legal) // 16 if trip.depth else 0  # rules may spend long on a long list
        optional = any(action.verb in CORE_VERBS for action in legal)
        ranks = self._rules.rank(state, legal)
        for action, worth in () if trip.depth else self._on_the_way.items():
            ranks[action] = ranks.get(action, 0) + worth
        plans: list[Plan] = []
        for line in lines or self._shortlist(state, legal, trip, ranks):
            first = line[0]
            if plans and self._work <= 0 and (trip.depth or first.verb == "push"):
                continue
            if plan := self._try(state, line, trip, optional and not ranks.get(first)):
                rank = ranks.get(first, 0)
                plans.append(Plan(plan.value + rank, plan.gain + rank, first))
        if trip.spent or (not optional and self._ahead.by_pushes):
            # A piece is spent for sure gain, not for hopes.
            return sorted(plans, key=lambda plan: (-round(plan.gain, 6), -plan.value))
        return sorted(plans, key=lambda plan: -plan.value) or [Plan(-WIN, 0)]

    def _try(self, state: State, line: Line, trip: Trip, optional: bool) -> Plan | None:
        action, now = line[0], not trip.depth
        effort = (_FALLS, self._style.guesses) if now else (_FALLS_LATER, 1)
        branches = self._outcomes.of(state, action, *effort)
        self._work -= len(branches)
        if optional and action.verb not in CORE_VERBS:
            if not self._quick.changes_anything(state, branches):
                self._idle[action.verb] += 1
                self._work += 1
                return None
            self._idle[action.verb] = -self._budget
        if len(branches) > _MOST_BRANCHES:
            branches = self._quick.representatives(branches, _MOST_BRANCHES)
        goes_on = now or len(branches) == 1
        plans = [(b.share, self._follow(state, line, b, trip, goes_on)) for b in branches]
        return Plan(
            sum(share * plan.value for share, plan in plans),
            sum(share * plan.gain for share, plan in plans),
        )

    def _follow(self, state: State, line: Line, branch: Branch, trip: Trip, goes_on: bool) -> Plan:
        me, after, own = self._seat, branch.state, line[0].verb not in CORE_VERBS
        trip = Trip(
            trip.depth + 1,
            trip.unscored_finds + (branch.found and after.points(me) == state.points(me)),
            trip.spent + (own and self._pieces(after) < self._pieces(state)),
        )
        ours = after.outcome is None and after.turn == state.turn and after.step.seat == me
        blind = (own or branch.found) and self._evaluation.guessing(after, me)
        if ours and goes_on and trip.depth < _DEEPEST and not blind and after.actions():
            gamble = self._could_be_outguessed(after) and len(after.actions()) <= FEW
            if gamble and self._style.sight:
                return self._mean_plan(after, trip)
            rest = [line[1:]] if line[1:] and line[1] in after.actions() else []
            return self._plans(after, trip, rest)[0]
        # After a plain walk, what the next turn's start does to the board is only our imagining.
        return self._judge(after, after if own or line[0].verb == "push" else state, trip)

    def _mean_plan(self, state: State, trip: Trip) -> Plan:
        """The best choice would only be the one that beats our guess at theirs."""
        tried = (self._try(state, (action,), trip, False) for action in state.actions())
        plans = [plan for plan in tried if plan]
        return Plan(fmean(plan.value for plan in plans), fmean(plan.gain for plan in plans))

    def _judge(self, state: State, ground: State, trip: Trip) -> Plan:
        evaluation = self._evaluation
        gain = evaluation.gain(state) + trip.unscored_finds - 0.001 * trip.spent
        gain += evaluation.lost_by_rivals(state) if self._style.counts_hands else 0
        if state.outcome is not None:
            value = evaluation.of_the_end(state, gain)
            return Plan(value, value)
        future = self._future(state, ground)
        if future < 0 and self._style.counts_hands and self._turned_up_for_all(state):
            future *= _RISK_OF_THE_NEXT
        return Plan(gain + future - _PIECE * trip.spent - 0.005 * trip.depth + self._noise(), gain)

    def _turned_up_for_all(self, state: State) -> bool:
        """Whether a find has turned up a shared target. With pushes, a second look weighs that."""
        shared = state.targets(state.step.seat) == state.targets(self._seat)
        return not self._ahead.by_pushes and shared and self._evaluation.guessing(state, self._seat)

    def _future(self, state: State, ground: State) -> float:
        """`ground` has the maze to look ahead on."""
        lookahead, replies = self._ahead.of(ground), self._ahead.replies
        return self._evaluation.future(state, lookahead, self._sight, replies, self._style.wary)

    def _shortlist(
        self, state: State, legal: Sequence[Action], trip: Trip, ranks: Mapping[Action, float]
    ) -> list[Line]:
        pushes = [action for action in legal if action.verb == "push"]
        walks = [action for action in legal if action.verb in ("walk", "stay")]
        others = [action for action in legal if action.verb not in CORE_VERBS]
        core = self._best_pushes(state, pushes, 2 if trip.depth else self._style.pushes)
        core += self._best_places(state, walks, 1 if trip.depth else 2)
        core += sorted((a for a in pushes + walks if ranks.get(a, 0) > 0), key=lambda a: -ranks[a])[
            :2
        ]
        chosen: list[Line] = [(action,) for action in dict.fromkeys(core)]
        own: list[Line] = []
        if others and trip.depth:
            own = [(action,) for action in self._likeliest(state, others, ranks, bool(core))]
        elif others:
            # Or the same few would be kept for ever, and no whim could break the cycle.
            noise = self._noise if self._evaluation.idle > 2 * len(state.seats) else float
            sifter = OwnMoves(self._outcomes, self._quick, self._style.guesses, noise)
            wide = len(others) > FEW and not (core or self._ahead.by_pushes)
            few = max(FEW, self._style.all_lines) if wide else FEW
            own = sifter.best(state, others, ranks, self._style.lines, few, optional=bool(core))
        return chosen[:1] + own + chosen[1:] if pushes else chosen + own

    def _likeliest(
        self, state: State, actions: list[Action], ranks: Mapping[Action, float], optional: bool
    ) -> list[Action]:
        """A few, for later in the turn. When their step comes, every one of them is weighed."""
        by_verb: dict[str, list[Action]] = {}
        for action in actions:
            if not optional or ranks.get(action) or self._idle[action.verb] < _IDLE_TRIES:
                by_verb.setdefault(action.verb, []).append(action)
        chosen = sorted((a for a in actions if ranks.get(a, 0) > 0), key=lambda a: -ranks[a])[:2]
        for verb, group in by_verb.items():
            if "cell" in self._rules.verbs[verb].args:
                chosen += self._best_places(state, group, 1)
            else:
                chosen += spread(group, FEW // 2)
        return list(dict.fromkeys(chosen))

    def _best_places(self, state: State, actions: list[Action], waits: int) -> list[Action]:
        """Those that name a target's cell, and the best of the other cells to wait on."""
        if not actions:
            return []
        here = state.pawns[self._seat]
        sought = {state.where(t) for t in self._evaluation.known_targets(state, self._seat)}
        named = {a: [arg for arg in a.args if isinstance(arg, Cell)] or [here] for a in actions}
        hits = [action for action in actions if sought.intersection(named[action])]
        finding = any(hit != STAY for hit in hits)
        value = self._waiting_values(state, finding=finding)
        others = [
            (max(map(value, cells)) + self._noise(), action)
            for action, cells in named.items()
            if action not in hits
        ]
        others.sort(key=lambda other: -other[0])
        # More than one place to wait, in case a rule that we cannot see makes the first a trap.
        return hits[:4] + [action for _, action in others[:waits]]

    def _waiting_values(self, state: State, *, finding: bool) -> Callable[[Cell], float]:
        """`finding` says that a target is at hand, so that these will hardly matter."""
        lookahead, replies = self._ahead.of(state), self._ahead.replies
        return self._evaluation.cell_values(state, lookahead, self._sight, replies).of

    def _best_pushes(self, state: State, pushes: list[Action], count: int) -> list[Action]:
        if not pushes:
            return []
        lookahead = self._ahead.for_pushes(state)
        grid = lookahead.grid
        goals = goals_of(state, self._evaluation.known_targets(state, self._seat))
        pawn = grid.bit(state.pawns[self._seat])

        def promise(push: Push) -> float:
            if lookahead.finds(goals, pawn, shift := pushing(grid, push)):
                return 2
            region = lookahead.after(shift).region(shift.carry(pawn))
            near = CellValues(lookahead, shift.goals(goals), 0, 0)
            return max(near.of(grid.cell(bit)) for bit in each_bit(region))

        ranked = sorted(pushes, key=lambda action: -promise(action.args[0]) - self._noise())
        # Where pushes are few, try all: a rule's own action may succeed where a walk would not.
        return ranked if len(ranked) <= FEW and state is self._root else ranked[:count]

    def _pieces(self, state: State) -> int:
        return sum(item not in state.items for item in state.held(self._seat))

    def _noise(self) -> float:
        return self._whim * self._random.below(1000) / 1000
