"""What has moved on the board, worked out from events."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from labyrinth.maze.moving import TileMove, riders
from labyrinth.maze.notation import Entry
from labyrinth.maze.tile import tile_called
from labyrinth.model.values import FIND_EVENTS, Event
from labyrinth.protocol.messages import Move, Slide, Walk

_MOST_MARKED = 4


def slide_of(event: Event) -> Slide:
    return _slide(event.seat, event.args[0].entry if event.kind == "pushed" else None, event.moves)


@lru_cache(maxsize=1024)  # each is told to every seat, and again as the last move
def _slide(seat: int, entry: Entry | None, moves: tuple[TileMove, ...]) -> Slide:
    return {
        "kind": "slide",
        "seat": seat,
        "entry": str(entry) if entry else None,
        "tiles": [
            {"start": str(start), "end": str(end), "sides": sides or None}
            for start, end, sides in moves
        ],
        "riders": {str(start): str(end) for start, end in riders(moves).items()},
    }


def _walk(event: Event) -> Walk:
    return {"kind": "walk", "seat": event.seat, "path": list(map(str, event.path))}


def motions_of(events: Iterable[Event]) -> Iterator[Move]:
    for event in events:
        if event.moves:
            yield slide_of(event)
        elif event.kind == "walked" and len(event.path) > 1:
            yield _walk(event)
        elif len(event.path) > 1:
            yield {"kind": "token-walk", "item": event.item, "path": list(map(str, event.path))}
        elif event.kind in FIND_EVENTS:
            yield {"kind": "find", "seat": event.seat, "item": event.item}


def last_move(latest_first: Iterable[Event]) -> list[Slide | Walk]:
    slides: list[Slide] = []
    walks: list[Walk] = []
    for event in latest_first:
        if event.moves:
            slides.insert(0, slide := slide_of(event))
            if tile_called(slide["tiles"][0]["start"]):  # laying a tile begins a move
                break
        elif event.kind in ("walked", "turn_started") and slides:
            break
        elif event.kind == "walked" and not walks:
            walks.append(_walk(event))
    return [*slides[-_MOST_MARKED:], *walks]
