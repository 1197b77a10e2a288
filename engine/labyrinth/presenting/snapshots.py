"""A moment as one screen may show it. No message about a position is made any other way."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from labyrinth.frozen import thaw
from labyrinth.game.moment import Moment
from labyrinth.game.reveals import answers
from labyrinth.game.views import build_view
from labyrinth.model.action import Action
from labyrinth.model.secrecy import private_knowledge, shows
from labyrinth.model.state import State
from labyrinth.model.values import Event
from labyrinth.presenting.motions import last_move, motions_of
from labyrinth.presenting.prompts import verdict, word_labels
from labyrinth.presenting.standings import standings
from labyrinth.protocol.messages import EventInfo, Info, LogLine, Snapshot
from labyrinth.scene.maze import Maze
from labyrinth.scene.seen import Seen
from labyrinth.scene.whole import scene_of
from labyrinth.sentences import spoken

_RECENT = 30
"""How far back in the log to look for the last move."""
_SENT = 3


def seen_by(
    moment: Moment,
    viewer: int | None,
    info: Info,
    actions: Sequence[Action] = (),
    like: Maze | None = None,
) -> Seen:
    """`actions` are those that the screen may offer. A maze that it is `like` may save work."""
    state, verbs = moment.state, moment.match.referee.rules.verbs
    return Seen(
        info,
        build_view(moment, viewer),
        viewer,
        bool(state.steps) and answers(state),
        last_move(islice(_told_and_turns(moment, viewer), _RECENT)),
        actions,
        word_labels(state, verbs, actions),
        moment.is_racing or bool(moment.previous and moment.previous.is_racing),
        like,
    )


def snapshot(
    moment: Moment, seen: Seen, bots: Sequence[str | None], prompt: str, before: Maze | None
) -> Snapshot:
    """`before` is what the screen was showing, if that was the moment before this one."""
    state, previous = moment.state, moment.previous if before else None
    events = moment.seen_by(seen.viewer) if previous else []
    moves, progress = list(motions_of(events)), standings(moment, seen.view, seen.viewer)
    secrets, has_secrets = moment.match.referee.answers.of(state, "secrets", _secrets)
    return {
        "viewer": seen.viewer,
        "view": seen.view,
        "standings": progress,
        "secret_piles": secrets,
        "has_secrets": has_secrets,
        "answering": seen.answering,
        "bots": list(bots),
        "prompt": spoken(prompt),
        "verdict": spoken(verdict(state)),
        "mover": moment.mover if previous else None,
        "events": list(map(_event, events)),
        "motions": moves,
        "recent": log_lines(islice(moment.log_for(seen.viewer), _SENT)),
        "last_move": seen.last_move,
        "scene": scene_of(seen, progress, secrets[seen.seeker], before, moves),
    }


def _secrets(state: State) -> tuple[list[list[int]], list[bool]]:
    piles = [secret_piles(state, seat) for seat in state.seats]
    return piles, [bool(own or private_knowledge(state, seat)) for seat, own in enumerate(piles)]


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


def _told_and_turns(moment: Moment, viewer: int | None) -> Iterator[Event]:
    """The latest first. Where nobody walks, only a turn's start parts one move from the next."""
    for earlier in moment.backwards():
        events = reversed(earlier.seen_by(viewer))
        yield from (event for event in events if event.text or event.kind == "turn_started")
