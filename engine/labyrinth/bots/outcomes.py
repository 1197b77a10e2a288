"""Where an action may lead: each way that chance can fall, and each guess at what is hidden."""

from typing import NamedTuple

from labyrinth.game.redealing import deal_again, hidden_piles
from labyrinth.game.referee import Referee, Result
from labyrinth.model.action import CORE_VERBS, Action
from labyrinth.model.random import Random
from labyrinth.model.secrecy import hidden_traits
from labyrinth.model.state import State
from labyrinth.model.values import FIND_EVENTS
from labyrinth.pacing import checkpoint

_MOST_STEPS_OF_OTHERS = 24
_MOST_BRANCHES = 288
"""Where there are both dice and secrets, there are fewer guesses."""


class Branch(NamedTuple):
    share: float
    """How likely it is."""
    state: State
    found: bool
    """Whether the seat found something."""


def passing(state: State) -> Action | None:
    return next((action for action in state.actions() if not action.args), None)


def _finding(state: State) -> Action | None:
    sought = [state.where(target) for target in state.targets(state.step.seat)]
    return next((a for a in state.actions() if a.verb == "walk" and a.args[0] in sought), None)


class _LoadedDice(Random):
    """Its first draws are given, and it notes how many ways each draw could have gone."""

    def __init__(self, given: tuple[int, ...], seed: int) -> None:
        super().__init__(seed, given)
        self._given = given
        self.limits: list[int] = []

    def below(self, limit: int) -> int:
        free, at = super().below(limit), len(self.limits)
        self.limits.append(limit)
        return self._given[at] % limit if at < len(self._given) else free


class Outcomes:
    def __init__(self, referee: Referee, seat: int, seed: int) -> None:
        self._referee, self._seat, self._seed = referee, seat, seed
        # Each state is kept with what is known of it, so that its id is not used again.
        self._known: dict[tuple[int, Action], tuple[State, list[Branch]]] = {}
        self._worlds: dict[tuple[int, int], State] = {}

    def of(self, state: State, action: Action, falls: int, guesses: int) -> list[Branch]:
        """At most so many falls of chance, or guesses at secrets. The first answer is kept."""
        key = id(state), action
        if key not in self._known:
            checkpoint()
            self._known[key] = state, self._work_out(state, action, falls, guesses)
        return self._known[key][1]

    def of_the_last_choice(self, state: State, action: Action, falls: int) -> list[Branch]:
        """Of a sealed step, taking the others' choices to be as they are."""
        return [
            branch._replace(state=self._after_the_others(branch.state, state.turn, 0))
            for branch in self._fall(state, action, (), 1.0, falls)
        ]

    def _work_out(self, state: State, action: Action, falls: int, guesses: int) -> list[Branch]:
        result, own = self._referee.apply(state, action), action.verb not in CORE_VERBS
        sealed = state.step.together == "sealed" or self._referee.rules.verbs[action.verb].secret
        # Chance between turns comes whatever the push or the walk, and would multiply the work.
        by_chance = result.chance_in_turn or (own and result.used_chance and guesses > 1)
        branches = self._fall(state, action, (), 1.0, falls) if by_chance else []
        if sealed or (guesses > 1 and self._rests_on_a_secret(state, action, result)):
            guesses = min(guesses, max(2, _MOST_BRANCHES // max(1, len(branches))))
            falls = falls if by_chance else 0
            return [
                b for n in range(guesses) for b in self._guess(state, action, n, 1 / guesses, falls)
            ]
        return branches or [self._branch(1.0, result)]

    def _rests_on_a_secret(self, state: State, action: Action, result: Result) -> bool:
        if result.read_a_secret or (hidden_traits(state) and action.verb != "push"):
            return True
        return action.verb not in CORE_VERBS and any(
            result.state.outcome or pile.items != result.state.pile(pile.name, pile.owner)
            for pile in hidden_piles(state, self._seat)
        )

    def _fall(
        self, state: State, action: Action, given: tuple[int, ...], share: float, room: int
    ) -> list[Branch]:
        """Every face of each draw while there is room, and then an even spread of them."""
        checkpoint()
        dice = _LoadedDice(given, self._seed)
        result = self._referee.apply(state, action, dice)
        limit = next(iter(dice.limits[len(given) :]), 0)
        if not limit or room < 2 or len(given) > room + 8:
            return [self._branch(share, result)]
        count = min(limit, room)
        faces = [(2 * n + 1) * limit // (2 * count) for n in range(count)]
        return [
            branch
            for face in faces
            for branch in self._fall(state, action, (*given, face), share / count, room // count)
        ]

    def _guess(
        self, state: State, action: Action, number: int, share: float, falls: int
    ) -> list[Branch]:
        """The same number is the same guess for every action, so that they are compared fairly."""
        if (key := (id(state), number)) not in self._worlds:
            self._worlds[key] = deal_again(state, self._seat, Random(self._seed, number))
        return [
            branch._replace(state=self._after_the_others(branch.state, state.turn, number))
            for branch in self._fall(self._worlds[key], action, (), share, falls)
        ]

    def _after_the_others(self, state: State, turn: int, guess: int) -> State:
        """A sealed choice waits for theirs: any, if it is secret, or else a find or a pass."""
        verbs, chance = self._referee.rules.verbs, Random(self._seed, guess, "chance")
        for _ in range(_MOST_STEPS_OF_OTHERS):
            if state.turn != turn or state.step.seat == self._seat or not state.actions():
                break
            unseen = state.step.together == "sealed"
            sealed = [action for action in state.actions() if unseen or verbs[action.verb].secret]
            plain = None if sealed else _finding(state) or passing(state)
            action = plain or chance.choice(sealed or state.actions())
            state = self._referee.apply(state, action, chance).state
        return state

    def _branch(self, share: float, result: Result) -> Branch:
        found = any(e.kind in FIND_EVENTS and e.seat == self._seat for e in result.events)
        return Branch(share, result.state, found)
