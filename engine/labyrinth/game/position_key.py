"""A short name for a position, as the seat to act knows it."""

import hashlib
import json

from labyrinth.game.moment import Moment
from labyrinth.game.seen_turns import seen_board
from labyrinth.model.internals import chosen_next_seat, memory_of
from labyrinth.model.secrecy import secrets_of, shows
from labyrinth.model.sharing import sealed_choices


def position_key(moment: Moment) -> str:
    state, viewer = moment.state, moment.actor
    tiles = seen_board(state, viewer).tiles()
    facts = [
        [(t.sides, t.item, t.traits or None, *t.items[1:]) for t in tiles.values()],
        state.board.gaps,
        state.pawns,
        state.tokens,
        [(step.kind, step.seat) for step in state.steps],
        state.turn_seat,
        chosen_next_seat(state),
        state.last_push and state.last_push.entry,
        [
            (p.name, p.owner, p.items if shows(state, viewer, p) else len(p.items))
            for p in state.piles
        ],
        [
            (s.name, s.owner, s.value if shows(state, viewer, s) else None)
            for s in secrets_of(state)
        ],
        memory_of(state),
        state.outcome and state.outcome.winners,
    ]
    if sealed := sealed_choices(state):  # none of them is the actor's
        facts.append([choice.step.seat for choice in sealed])
    text = json.dumps(facts, sort_keys=True, default=dict)
    return hashlib.blake2b(text.encode(), digest_size=16).hexdigest()
