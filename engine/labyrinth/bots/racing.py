"""Choosing in a race, where there is no time to plan and the turn never ends."""

from labyrinth.game.moment import Moment
from labyrinth.model.action import Action
from labyrinth.model.random import Random


def hurried_choice(moment: Moment, slips: float, random: Random) -> Action | None:
    """What scores at once, or else what the rules rank best; None if they rank nothing.

    `slips` is the share of its choices in which it does not see the way, and tries anything.
    """
    state = moment.state
    seat, legal = state.step.seat, state.actions()
    ranks = moment.match.referee.rules.rank(state, legal)
    if not ranks:
        return None
    heeded = random.below(1000) >= 1000 * slips

    def worth(action: Action) -> tuple[int, float]:
        after = state.after(action)
        won = after.outcome and (1 if seat in after.outcome.winners else -1)
        return won or 0, after.points(seat) + heeded * ranks.get(action, 0)

    return max(random.shuffled(legal), key=worth)
