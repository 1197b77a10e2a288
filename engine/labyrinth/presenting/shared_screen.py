"""Which actions a screen may light when everyone at the table can see it."""

from typing import NamedTuple

from labyrinth.game.moment import Moment
from labyrinth.game.redealing import redealt
from labyrinth.model.action import Action
from labyrinth.model.secrecy import private_knowledge, shows
from labyrinth.model.state import State

# More hands light more of what may be legal, and each costs a listing of the actions.
_HANDS = 3
_DEALS = 24


class OpenActions(NamedTuple):
    actions: tuple[Action, ...]
    more_are_secret: bool = False


def _names_a_hidden_tile(moment: Moment, action: Action) -> bool:
    """When few tiles are left, every imagined hand may happen to hold the same one."""
    state, kinds = moment.state, moment.match.referee.rules.verbs[action.verb].args
    return any(
        kind == "tile" and not any(arg in p.items and shows(state, None, p) for p in state.piles)
        for kind, arg in zip(kinds, action.args, strict=True)
    )


def open_actions(moment: Moment) -> OpenActions:
    """Worked out from imagined hands alone, so that the true one cannot show through.

    An action is open if every hand is offered it and some hand may play it.
    """
    seat = moment.state.step.seat
    if not private_knowledge(moment.state, seat):
        return OpenActions(moment.state.actions())
    hands: dict[object, State] = {}
    for deal in range(_DEALS):
        state = redealt(moment, None, deal).state
        hands.setdefault(private_knowledge(state, seat), state)
        if len(hands) == _HANDS:
            break
    choices = list(map(moment.match.referee.choices, hands.values()))
    offers = [{*legal, *refused} for legal, refused in choices]
    always = {a for a in set.intersection(*offers) if not _names_a_hidden_tile(moment, a)}
    playable = {action for legal, _ in choices for action in legal} & always
    verbs = list(moment.match.referee.rules.verbs)
    in_order = sorted(playable, key=lambda action: (verbs.index(action.verb), action.args))
    return OpenActions(tuple(in_order), always != set.union(*offers))
