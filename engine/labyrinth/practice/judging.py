"""Judging one seat's turn, action by action, by what that seat could know at the time."""

import math
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from labyrinth.bots.evaluation import Evaluation
from labyrinth.bots.registry import make_bot
from labyrinth.bots.weighing import gain_at_hand, weighed
from labyrinth.game.game import Game
from labyrinth.game.moment import Moment
from labyrinth.game.redealing import redealt
from labyrinth.model.action import CORE_VERBS, Action
from labyrinth.model.secrecy import sees
from labyrinth.model.state import State
from labyrinth.model.values import FIND_EVENTS
from labyrinth.practice.stints import Stint, stints_of

Kind = Literal["fine", "hard-find", "win", "missed", "wasted", "gift", "weaker", "long-way"]

# In targets, where the one that is sought now is worth 1.
_SURE_GAIN, _GIFT, _WEAKER, _PIECE = 0.5, 0.25, 0.5, 0.5
_HARD_FIND, _CHOICES = 2, range(12, 400)
"""A find is hard if at most so many actions lead to it, out of so many."""
_LONGEST_TURN = 24
_SHORT_CUT = 4
"""In a race, the fewest actions that a better way must save. It must also halve them."""


class Verdict(NamedTuple):
    stint: Stint
    kind: Kind = "fine"
    weight: float = 0
    """How much it mattered, in points."""
    at: int = 0
    """The position in which the choice was made."""
    better: tuple[tuple[Action, int], ...] = ()
    """For a slip, the actions of a better turn from there on, each with its seat."""
    item: str = ""
    """What was found, missed, wasted or given away."""
    number: int = 0
    """The ways to a hard find, or the seat that a gift went to."""

    @property
    def importance(self) -> tuple[bool, float]:
        """A slip that can be named teaches more than a turn that was merely weaker."""
        return self.kind != "weaker", self.weight

    @property
    def grade(self) -> Literal["good", "fine", "slip"]:
        return "slip" if self.better else "good" if self.kind == "hard-find" else "fine"


def judge_some(last: Moment, done: int = 0, seconds: float = math.inf) -> list[Verdict]:
    """The next of a finished game's stints, for about so long, and at least one."""
    moments, until, verdicts = last.history(), time.monotonic() + seconds, []
    for stint in stints_of(moments)[done:]:
        verdicts.append(_Judge(moments, stint).verdict())
        if time.monotonic() > until:
            break
    return verdicts


class _Judge:
    def __init__(self, moments: Sequence[Moment], stint: Stint) -> None:
        self._moments, self._stint, self._seat = moments, stint, stint.seat
        self._end = moments[stint.end]
        after = ((at, moments[at + 1]) for at in range(stint.start, stint.end))
        self._own = {at: m.action for at, m in after if m.mover == stint.seat and m.action}

    def verdict(self) -> Verdict:
        if self._moments[self._stint.start].is_racing:
            return self._of_a_race() or Verdict(self._stint)
        outcome = self._end.state.outcome
        has_won = outcome and self._seat in outcome.winners
        slips = [] if has_won else [*filter(None, map(self._slip, self._own))]
        praise = filter(None, map(self._hard_find, self._own))
        return max(slips or praise, key=lambda each: each.importance, default=Verdict(self._stint))

    def _before(self, at: int) -> Moment:
        return self._moments[at].facing(self._seat)

    def _as_known(self, moment: Moment) -> Moment:
        return redealt(moment, self._seat, "review")

    def _finds(self, moments: Sequence[Moment]) -> list[str]:
        events = (event for moment in moments for event in moment.events)
        return [e.item for e in events if e.kind in FIND_EVENTS and e.seat == self._seat]

    def _slip(self, at: int) -> Verdict | None:
        before, rest = self._before(at), self._moments[at + 1 : self._stint.end + 1]
        # What a sealed choice is worth turns on the others', and a good player varies it.
        if len(before.state.actions()) == 1 or before.state.step.together == "sealed":
            return None
        best, played = weighed(Game(before), [a for n, a in self._own.items() if n >= at])
        if best.action in (None, self._own[at]):
            return None
        evaluation = Evaluation(self._as_known(before).state, ())
        loss, forgone = best.value - played.value, best.gain - played.gain
        wasted = self._wasted(at, evaluation, best.gain)
        left_open = loss >= _GIFT and not evaluation.allied and self._is_open(before, self._end)
        if not (wasted or left_open or loss >= _WEAKER or forgone >= _SURE_GAIN):
            return None
        line = list(self._played_on(at, best.action))

        def slip(kind: Kind, weight: float, item: str = "", number: int = 0) -> Verdict:
            moves = tuple((m.action, m.mover or 0) for m in line if m.action)
            return Verdict(self._stint, kind, weight * evaluation.unit, at, moves, item, number)

        outcome = line[-1].state.outcome
        if forgone >= _SURE_GAIN and outcome and self._seat in outcome.winners:
            return slip("win", forgone)
        if forgone >= _SURE_GAIN and (missed := self._finds(line)[len(self._finds(rest)) :]):
            return slip("missed", max(loss, forgone), missed[0])
        kept, left = (m.state.held(self._seat).count(wasted) for m in (line[-1], self._end))
        if kept > left:
            return slip("wasted", max(loss, _PIECE), wasted)
        rival = self._end.state.step.seat
        if left_open and line[-1].actor == rival and not self._is_open(before, line[-1]):
            return slip("gift", loss, before.state.targets(rival)[0].item or "", rival)
        # At the end, a bot's values are those of the secrets that it has only imagined.
        ends = outcome or self._end.state.outcome
        return slip("weaker", loss) if loss >= _WEAKER and not ends else None

    def _played_on(self, at: int, first: Action | None) -> Iterator[Moment]:
        """To the end of the turn. Other seats do as they did, for as long as they can."""
        moment, action, seat = self._moments[at], first, self._seat
        theirs = [m for m in self._moments[at + 1 : self._stint.end + 1] if m.mover != seat]
        for _ in range(_LONGEST_TURN):
            if action is None or action not in moment.facing(seat).state.actions():
                return
            yield (moment := moment.after(action, seat))
            if moment.actor is None or moment.state.turn != self._stint.turn:
                return
            if (seat := moment.actor) == self._seat:
                action = weighed(Game(moment))[0].action if moment.state.actions() else None
            else:
                action = theirs.pop(0).action if theirs else None

    def _wasted(self, at: int, evaluation: Evaluation, at_hand: float) -> str:
        """What this action parted with, if the turn gained no more than was `at_hand` anyway."""
        before, after, end = (self._moments[n].state for n in (at, at + 1, self._stint.end))
        rest = self._moments[at + 1 : self._stint.end + 1]
        # Chance in the last action may be that of the next turn's start.
        gambled = any(m.used_chance or m.read_a_secret for m in rest[:-1] or rest)
        if self._own[at].verb in CORE_VERBS or gambled or end.outcome:
            return ""
        gone = Counter(before.held(self._seat)) - Counter(end.held(self._seat))
        paid = (
            item
            for pile in before.piles
            if pile.owner == self._seat
            for item in Counter(pile.items) - Counter(after.pile(pile.name, pile.owner))
        )
        gain = (evaluation.gain(end) or len(self._finds(rest))) + evaluation.lost_by_rivals(end)
        in_vain = round(gain - at_hand, 2) <= 0
        return next((item for item in paid if item in gone), "") if in_vain else ""

    def _is_open(self, before: Moment, after: Moment) -> bool:
        """Whether the next player, a rival, can reach a target that we could see beforehand."""
        state, rival = after.state, after.actor
        if rival is None or rival in state.team(self._seat) or not state.pawns:
            return False
        targets = state.targets(rival)
        in_sight = all(sees(state, self._seat, target.audience, rival) for target in targets)
        known = bool(targets) and in_sight and targets == before.state.targets(rival)
        return known and gain_at_hand(self._as_known(after)) > 0

    def _hard_find(self, at: int) -> Verdict | None:
        rest = self._moments[at + 1 : self._stint.end + 1]
        if not (found := self._finds(rest)) or self._own[at].verb in ("walk", "stay"):
            return None
        known = self._as_known(self._before(at)).state
        if len(known.actions()) not in _CHOICES or rest[0].used_chance:
            return None
        evaluation = Evaluation(known, ())

        def promise(after: State) -> float:
            targets = evaluation.known_targets(after, self._seat) if after.pawns else ()
            in_reach = any(after.where(t) in after.paths(after.pawns[self._seat]) for t in targets)
            return evaluation.gain(after) + (in_reach and after.turn == known.turn)

        played = promise(known.after(self._own[at]))
        ways = sum(promise(known.after(action)) >= played for action in known.actions())
        if played <= 0 or ways > _HARD_FIND:
            return None
        weight = played * evaluation.unit / ways
        return Verdict(self._stint, "hard-find", weight, at, (), found[0], ways)

    def _of_a_race(self) -> Verdict | None:
        """A bot sets out from the same place, alone."""
        start, count, bot = self._stint.start, len(self._own), make_bot("labyrinth:hard", 0)
        moment, line = self._moments[start], list[tuple[Action, int]]()
        while len(line) < min(count // 2, count - _SHORT_CUT) and self._seat in moment.state.actors:
            line.append((bot.choose(Game(moment.facing(self._seat))), self._seat))
            if found := self._finds([moment := moment.after(*line[-1])]):
                saved = count - len(line)
                return Verdict(self._stint, "long-way", saved, start, tuple(line), found[0])
        return None
