"""A moment as one screen may show it. No message about a position is made any other way."""

from collections.abc import Iterable, Sequence
from itertools import islice

from labyrinth.frozen import thaw
from labyrinth.game.moment import Moment
from labyrinth.game.reveals import answers
from labyrinth.game.views import build_view
from labyrinth.model.secrecy import private_knowledge, shows
from labyrinth.model.state import State
from labyrinth.model.values import Event
from labyrinth.presenting.motions import last_move, motions_of
from labyrinth.presenting.prompts import verdict
from labyrinth.presenting.standings import standings
from labyrinth.protocol.messages import EventInfo, LogLine, Snapshot
from labyrinth.sentences import spoken

_RECENT = 30
"""How far back in the log to look for the last move."""
_SENT = 3


def snapshot(
    moment: Moment, viewer: int | None, bots: Sequence[str | None], prompt: str, *, moved: bool
) -> Snapshot:
    """`moved` is whether the screen was showing the moment before this one."""
    state, before = moment.state, moment.previous if moved else None
    events = moment.seen_by(viewer) if before else []
    recent = list(islice(moment.log_for(viewer), _RECENT))
    view = build_view(moment, viewer)
    return {
        "viewer": viewer,
        "view": view,
        "standings": standings(moment, view, viewer),
        "secret_piles": [secret_piles(state, seat) for seat in state.seats],
        "has_secrets": [bool(private_knowledge(state, seat)) for seat in state.seats],
        "answering": bool(state.steps) and answers(state),
        "bots": list(bots),
        "prompt": spoken(prompt),
        "verdict": spoken(verdict(state)),
        "mover": before.actor if before else None,
        "events": list(map(_event, events)),
        "motions": list(motions_of(events)),
        "recent": log_lines(recent[:_SENT]),
        "last_move": last_move(recent),
    }


def secret_piles(state: State, seat: int) -> list[int]:
    return [
        number
        for number, pile in enumerate(state.piles)
        if pile.items and shows(state, seat, pile) and not shows(state, None, pile)
    ]


def log_lines(events: Iterable[Event]) -> list[LogLine]:
    return [{"seat": event.seat, "text": spoken(event.text)} for event in events]


def _event(event: Event) -> EventInfo:
    return {
        "kind": event.kind,
        "seat": event.seat,
        "text": spoken(event.text),
        "item": event.item,
        "path": list(map(str, event.path)),
        "args": list(map(str, event.args)),
        "data": thaw(event.data),
    }
