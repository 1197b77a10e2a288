"""What to animate and to mark on the board, worked out from events."""

from collections.abc import Iterable, Iterator

from labyrinth.host.messages import Motion, Slide, TileMove, Walk
from labyrinth.maze.board import Board, frame_of
from labyrinth.maze.notation import SPARE, Place, Push
from labyrinth.model.values import FIND_EVENTS, Event


def slide_of(board: Board, seat: int, push: Push) -> Slide:
    frame = frame_of(board)
    places: tuple[Place, ...] = (SPARE, *board.line(push.entry))
    tiles: list[TileMove] = [
        {
            "start": str(place),
            "end": str(frame.carry_tile(place, push.entry)),
            "sides": push.sides if place == SPARE else None,
        }
        for place in places
    ]
    riders = {str(start): str(end) for start, end in frame.moves[push.entry].items()}
    return {
        "kind": "slide",
        "seat": seat,
        "entry": str(push.entry),
        "tiles": tiles,
        "riders": riders,
    }


def _walk(event: Event) -> Walk:
    return {"kind": "walk", "seat": event.seat, "path": list(map(str, event.path))}


def motions_of(board: Board, events: Iterable[Event]) -> Iterator[Motion]:
    for event in events:
        if event.kind == "pushed":
            yield slide_of(board, event.seat, event.args[0])
        elif event.kind == "walked" and len(event.path) > 1:
            yield _walk(event)
        elif event.kind in FIND_EVENTS:
            yield {"kind": "find", "seat": event.seat, "item": event.item}


def last_move(board: Board, latest_first: Iterable[Event]) -> list[Slide | Walk]:
    walks: list[Slide | Walk] = []
    for event in latest_first:
        if event.kind == "pushed":
            return [slide_of(board, event.seat, event.args[0]), *walks]
        if event.kind == "walked" and not walks:
            walks.append(_walk(event))
    return walks
