"""What it is worth to end a turn on each cell of a maze, with the next player to push.

An outlook starts as a glance, and its values sharpen with each deeper look that it is given.
Values are counted in targets. The weights were tuned by playing.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from statistics import fmean

from labyrinth.bots.expert.forcing import Forcing
from labyrinth.bots.expert.stakes import Sought, Stakes
from labyrinth.bots.lookahead import Lookahead
from labyrinth.bots.shifts import Goals, Shift
from labyrinth.maze.notation import Cell

_SURE = 0.8
"""A target that is certain to be taken next turn, by either side."""
_SURE_LATER = 0.65
_FOLLOWING, _FOLLOWING_UNSEEN = 0.6, 0.1
"""How much the target after this one counts. One that we cannot see only breaks ties."""
_THEIR_FIND, _THEIR_FORCE = 0.65, 0.4
"""With targets of their own, a rival who is kept from one may well get it later."""
_TWO_TURNS_OFF = 0.2
_STEP = 0.005
_GLANCE = 0.3
_SPOILT = 0.15
_OUR_NEXT = 0.6


def _against_the_worst(share: float) -> float:
    """What it is worth to have the target after this share of a watchful rival's replies."""
    return _SURE if share == 1 else share * (0.1 + 0.25 * share)


class Outlook(ABC):
    may_be_forced = False
    """Whether `look_for_our_force` can find anything."""

    def __init__(self, maze: Lookahead, stakes: Stakes, search: Forcing, patience: float) -> None:
        """`patience` falls from 1 to 0 as a target is guarded for ever longer."""
        self._maze, self._stakes, self._search, self._patience = maze, stakes, search, patience
        self._replies: tuple[Shift, ...] = ()
        self._forcing: list[Shift] | None = None
        self._takers: dict[tuple[Goals, Shift], int] = {}

    def value(self, cell: int) -> float:
        gap = self._gaps(self._maze.grid.cell(cell)) if self._worth_nearing() else 0
        return self._value(cell) - _STEP * gap

    def _worth_nearing(self) -> bool:
        return bool(self._stakes.ours.goals)

    @abstractmethod
    def _value(self, cell: int) -> float: ...

    def look_at_replies(self) -> None:
        self._replies = self._maze.shifts()

    def look_for_their_force(self) -> None:
        """Finds the replies that make sure of their target."""
        stakes = self._stakes
        if self._forcing is not None or stakes.allied or not (stakes.duel and stakes.theirs.goals):
            return
        if self._their_finds:
            return
        self._forcing = [
            reply
            for reply in self._replies
            if self._search.forces(self._maze, stakes.theirs.goals, stakes.rival, reply)
        ]

    def look_for_our_force(self, cell: int) -> bool:
        """Whether waiting there is now known to make sure of the target in two more turns."""
        return False

    @cached_property
    def _gaps(self) -> Callable[[Cell], float]:
        return self._maze.gaps(self._stakes.ours.goals)

    @cached_property
    def _their_finds(self) -> list[Shift]:
        """The replies that take a target that we know."""
        maze, goals, rival = self._maze, self._stakes.theirs.goals, self._stakes.rival
        if not (goals and maze.approach(goals) & rival):
            return []
        return [shift for shift in maze.shifts() if maze.finds(goals, rival, shift)]

    @cached_property
    def _their_reach(self) -> int:
        return self._maze.within_reach(self._stakes.rival)

    def _taking(self, sought: Sought, reply: Shift) -> int:
        key = sought.goals, reply
        if key not in self._takers:
            self._takers[key] = self._search.takers(self._maze, sought.goals, reply)
        return self._takers[key]

    def _share(self, sought: Sought, cell: int, replies: Sequence[Shift]) -> float:
        """Of these replies, those after which we take a target that we know."""
        if not sought.goals:
            return 0.0
        if not self._replies:
            return _GLANCE * bool(self._maze.approach(sought.goals) & cell)
        return sum([bool(self._taking(sought, reply) & cell) for reply in replies]) / len(replies)

    def _shares_by_card(self, cell: int, replies: Sequence[Shift]) -> list[float]:
        """The same for each card that we may be about to turn up."""
        maze, cards = self._maze, self._stakes.ours.cards
        if not self._replies:
            return [_GLANCE * bool(bit & maze.within_reach(cell)) for bit, _ in cards]
        self._search.work -= len(replies)
        reaches = [maze.within_reach_after(reply, cell) for reply in replies]
        return [sum([bool(bit & tiles) for tiles in reaches]) / len(replies) for bit, _ in cards]

    @cached_property
    def _two_turns_off(self) -> list[int]:
        """For one turning at each entry, the cells from which that push leads near the target."""
        maze, found = self._maze, []
        for *_, shift in maze.by_kind():
            near = shift.carry(self._taking(self._stakes.ours, shift))
            found.append(shift.carry_back(maze.after(shift).leading_to(near)))
        return found

    def _later(self, cell: int) -> float:
        if not (self._replies and self._stakes.ours.goals):
            return 0.0
        return min(4, sum([bool(cell & cells) for cells in self._two_turns_off])) / 4


class Race(Outlook):
    """Both seek one target that both can see."""

    def __init__(self, maze: Lookahead, stakes: Stakes, search: Forcing, patience: float) -> None:
        super().__init__(maze, stakes, search, patience)
        self.may_be_forced = stakes.duel
        self._forced: dict[int, bool] = {}
        self._looked = False

    def look_for_their_force(self) -> None:
        self._looked = True
        super().look_for_their_force()

    def _worth_nearing(self) -> bool:
        return self._patience < 1 or not self._their_finds

    def _value(self, cell: int) -> float:
        ours, theirs = self._stakes[:2]
        if finds := self._their_finds:
            # They may yet overlook it; and if not, we can be ready for the next one.
            lost = theirs.worth * _SURE * (0.95 + 0.05 * len(finds) / len(self._maze.shifts()))
            hope = 0.0 if self._patience == 1 else self._hope(cell)
            return self._guarding(self._readiness(cell, finds) - lost, hope)
        hope = self._hope(cell)
        if any(not self._taking(ours, reply) & cell for reply in self._forcing or ()):
            return self._guarding(0.2 * hope - _SURE_LATER * theirs.worth, hope)
        return _SURE_LATER * ours.worth if self._forced.get(cell) else hope

    def _readiness(self, cell: int, finds: Sequence[Shift]) -> float:
        """Our chances of the next target, once they have taken this one."""
        following = self._stakes.following
        if not following.cards:
            share = self._share(following, cell, finds)
            return _FOLLOWING * _against_the_worst(share) * following.worth
        if not self._looked:
            return 0.0
        sample = {reply.kind: reply for reply in finds}.values()
        self._search.work -= len(sample)
        chances = [following.chance(self._maze.within_reach_after(r, cell)) for r in sample]
        # Counted down from nothing, so that it is never a reason to give this one away.
        return _FOLLOWING_UNSEEN * ((min(chances) + fmean(chances)) / 2 - 1)

    def _guarding(self, careful: float, careless: float) -> float:
        return self._patience * careful + (1 - self._patience) * careless

    def _hope(self, cell: int) -> float:
        share = self._share(self._stakes.ours, cell, self._replies)
        chance = _against_the_worst(share) if self._stakes.duel else _SURE * share / 2
        return self._stakes.ours.worth * (chance + 0.04 * (1 - share) * self._later(cell))

    def look_for_our_force(self, cell: int) -> bool:
        if cell not in self._forced:
            self._forced[cell] = self._stakes.duel and self._leaves_no_escape(cell)
        return self._forced[cell]

    def _leaves_no_escape(self, cell: int) -> bool:
        maze, ours, rival = self._maze, self._stakes.ours, self._stakes.rival
        escapes = [reply for reply in self._replies if not self._taking(ours, reply) & cell]
        if self._their_finds or not 0 < len(escapes) < len(self._replies):
            return False
        for reply in escapes:
            after = maze.after(reply)
            goals, rivals = reply.goals(ours.goals), after.region(reply.carry(rival))
            if self._search.work <= 0:
                return False
            if not self._search.forces_against(after, goals, reply.carry(cell), rivals):
                return False
        return True


class BlindRace(Outlook):
    """Both will seek a card that has yet to be turned up."""

    def _value(self, cell: int) -> float:
        ours, theirs = self._stakes[:2]
        shares = self._shares_by_card(cell, self._replies)
        hope = sum(
            likelihood * (_against_the_worst(share) if self._stakes.duel else _SURE * share / 2)
            for (bit, likelihood), share in zip(ours.cards, shares, strict=True)
            if not bit & self._their_reach
        )
        return hope - _SURE * theirs.worth * theirs.chance(self._their_reach)


class OwnTargets(Outlook):
    """Each seeks a target of their own, which the other may or may not know."""

    def _value(self, cell: int) -> float:
        theirs = self._stakes.theirs
        if finds := self._their_finds:
            return self._hope(cell, finds) - self._patience * _THEIR_FIND * theirs.worth
        hope = self._hope(cell, self._replies)
        if self._forcing:
            forced = self._hope(cell, self._forcing) - self._patience * _THEIR_FORCE * theirs.worth
            return min(hope, forced)
        threat = theirs.chance(self._their_reach) if theirs.cards else 0
        return hope - self._patience * _THEIR_FIND * theirs.worth * threat

    def _hope(self, cell: int, replies: Sequence[Shift]) -> float:
        ours = self._stakes.ours
        if ours.cards:
            shares = self._shares_by_card(cell, replies)
            return sum(
                likelihood * self._chance(share)
                for (_, likelihood), share in zip(ours.cards, shares, strict=True)
            )
        share = self._share(ours, cell, replies)
        return ours.worth * (self._chance(share) + _TWO_TURNS_OFF * (1 - share) * self._later(cell))

    def _chance(self, share: float) -> float:
        """A rival who must guess our target, or is one of several, spoils it less surely."""
        if self._stakes.watched and self._stakes.duel and share < 1:
            return share * (0.25 + 0.3 * share)
        return _SURE * share * (0.7 + 0.3 * share)


class Allies(Outlook):
    """Whatever either finds counts for both."""

    def _value(self, cell: int) -> float:
        stakes, finds = self._stakes, self._their_finds
        # A way can be spoilt by chance before they take it, and several are seldom all spoilt.
        sure = 1 - _SPOILT ** len({shift.kind for shift in finds})
        lucky = stakes.following.chance(self._their_reach) if stakes.unturned else 0
        ours = max([self._then(cell, shift) for shift in self._helps()], default=0)
        return sure + (1 - sure) * lucky + _OUR_NEXT * ours

    def _helps(self) -> list[Shift]:
        """What they may do for us: any shift that finds, or with none any at all."""
        if not self._replies:
            return []
        return self._their_finds or self._maze.one_of_each_kind()

    def _then(self, cell: int, reply: Shift) -> float:
        """Our chance of a find after it."""
        maze, stakes = self._maze, self._stakes
        left = list(stakes.ours.goals)
        taken = next((g for g in left if maze.finds((g,), stakes.rival, reply)), None)
        left = [goal for goal in left if goal != taken]
        if taken and not (left or stakes.following.cards):
            return 1
        if left and self._taking(Sought(tuple(left)), reply) & cell:
            return 1
        luck = stakes.following.chance(maze.within_reach_after(reply, cell))
        return 1 - (1 - luck) ** (stakes.unturned + bool(taken))


def outlook_for(maze: Lookahead, stakes: Stakes, search: Forcing, patience: float) -> Outlook:
    if stakes.allied:
        return Allies(maze, stakes, search, patience)
    kind = OwnTargets if not stakes.shared else Race if stakes.ours.goals else BlindRace
    return kind(maze, stakes, search, patience)
