"""What we and the next player will be seeking once our turn is over, as bits of the maze."""

from collections.abc import Mapping
from typing import NamedTuple

from labyrinth.bots.evaluation import MOST_GOALS, Evaluation
from labyrinth.bots.lookahead import goals_of, grid_of, item_places, place_bit
from labyrinth.bots.shifts import Goals, Shift
from labyrinth.maze.notation import SPARE
from labyrinth.model.secrecy import sees
from labyrinth.model.state import State

Cards = tuple[tuple[int, float], ...]
"""Where a target that we cannot see may be, and how likely each place is."""


class Sought(NamedTuple):
    """One seat's target: known, or one of some cards."""

    goals: Goals = ()
    cards: Cards = ()
    worth: float = 1.0

    def after(self, shift: Shift) -> "Sought":
        cards = [(shift.tiles.forth(bit), share) for bit, share in self.cards]
        return Sought(shift.goals(self.goals), tuple(cards), self.worth)

    def chance(self, tiles: int) -> float:
        """That it is on one of these tiles."""
        return sum([share for bit, share in self.cards if bit & tiles])


class Stakes(NamedTuple):
    ours: Sought
    theirs: Sought
    following: Sought
    """What we would seek if they found a target that we share."""
    rival: int
    """The next player's pawn."""
    shared: bool
    watched: bool
    """Whether they know our target."""
    duel: bool
    """Whether their push is the only one before our next."""
    allied: bool
    """Whether their finds score for us. If so, `following` is the cards yet to be turned up."""
    unturned: int
    """How many of our targets are only the luck of our imagined deal."""

    def after(self, shift: Shift) -> "Stakes":
        return self._replace(
            ours=self.ours.after(shift),
            theirs=self.theirs.after(shift),
            following=self.following.after(shift),
            rival=shift.carry(self.rival),
        )


def stakes_of(state: State, evaluation: Evaluation, rival: int) -> Stakes:
    me, targets = evaluation.seat, state.targets(evaluation.seat)
    shared = bool(targets) and targets == state.targets(rival)
    known = shared and not evaluation.guessing(state, me)
    following = Sought()
    if evaluation.allied:
        following = Sought((), _cards(state, evaluation.belief(state, me)))
    elif known and (later := evaluation.following(state, rival, targets[0])):
        following = Sought(goals_of(state, later[0][:MOST_GOALS]), (), later[1])
    elif known:
        following = Sought((), _cards(state, evaluation.belief(state, me)))
    return Stakes(
        _sought(state, evaluation, me),
        _sought(state, evaluation, rival),
        following,
        grid_of(state.board).bit(state.pawns[rival]),
        shared,
        watched=all(sees(state, rival, target.audience, me) for target in targets),
        duel=len(state.seats) == 2,
        allied=evaluation.allied,
        unturned=max(0, len(targets) - len(evaluation.known_targets(state, me))),
    )


def _sought(state: State, evaluation: Evaluation, seat: int) -> Sought:
    if known := evaluation.known_targets(state, seat):
        return Sought(
            goals_of(state, known[:MOST_GOALS]), (), evaluation.worth(state, seat, known[0])
        )
    if not state.targets(seat):
        return Sought()
    rivals = max(1, len(state.teams or state.seats) - 1)
    worth = 1.0 if seat == evaluation.seat else 1 / rivals
    return Sought((), _cards(state, evaluation.belief(state, seat)), worth)


def _cards(state: State, weights: Mapping[str, float]) -> Cards:
    grid, places = grid_of(state.board), item_places(state.board, state.tokens)
    total = sum(weights.values()) or 1
    return tuple(
        (place_bit(grid, places.get(card, SPARE)), weight / total)
        for card, weight in weights.items()
    )
