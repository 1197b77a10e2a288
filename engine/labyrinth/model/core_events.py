"""The engine's own events, with their sentences. Bots try thousands a turn, so they are kept.

Equal names may have different translations, so a name is told from its equals by its `id`.
"""

from functools import cache, lru_cache

from labyrinth.maze.moving import TileMove, push_moves
from labyrinth.maze.notation import Cell, Entry, Push
from labyrinth.model.values import Event
from labyrinth.sentences import say


@cache
def turn_event(kind: str, seat: int) -> Event:
    return Event(kind, seat)


@lru_cache(maxsize=4096)
def push_event(
    who: str,
    whose_id: int,
    seat: int,
    push: Push,
    line: tuple[Cell, ...],
    spare: str | None,
    ring: str,
) -> Event:
    """On a round board, `ring` is as `ring_place` gives it."""
    text = _ring_sentence(who, ring) if ring else _push_sentence(who, push.entry, spare is not None)
    return Event("pushed", seat, text=text, args=(push,), moves=push_moves(line, spare, push.sides))


@lru_cache(maxsize=4096)
def walk_event(who: str, whose_id: int, seat: int, path: tuple[Cell, ...], stride: int) -> Event:
    """`stride` is the length of the path's longest step."""
    return Event("walked", seat, text=walk_sentence(who, whose_id, path[-1], stride), path=path)


@lru_cache(maxsize=4096)
def walk_sentence(who: str, whose_id: int, cell: Cell, stride: int) -> str:
    if stride > 1:
        return say("{who} jumps to {cell}.", who=who, cell=cell)
    if stride:
        return say("{who} goes to {cell}.", who=who, cell=cell)
    return say("{who} stays on {cell}.", who=who, cell=cell)


def _push_sentence(who: str, entry: Entry, with_spare: bool) -> str:
    if with_spare:
        return say("{who} pushes the spare in at {entry}.", who=who, entry=entry)
    return say("{who} pushes the line round from {entry}.", who=who, entry=entry)


@lru_cache(maxsize=1024)
def move_sentence(who: str, whose_id: int, moves: tuple[TileMove, ...]) -> str:
    start, end, _ = moves[0]
    if len(moves) > 1 or isinstance(start, str) or isinstance(end, str):
        return say("{who} moves a tile.", "{who} moves {count} tiles.", who=who, count=len(moves))
    if start == end:
        return say("{who} turns the tile on {cell}.", who=who, cell=start)
    return say("{who} moves the tile on {start} to {end}.", who=who, start=start, end=end)


def _ring_sentence(who: str, place: str) -> str:
    match place:
        case "outer":
            return say("{who} turns the outer ring.", who=who)
        case "middle":
            return say("{who} turns the middle ring.", who=who)
        case "inner":
            return say("{who} turns the inner ring.", who=who)
        case number:
            return say("{who} turns ring {number}.", who=who, number=number)


def laying_sentence(who: str, move: TileMove) -> str:
    if isinstance(move.end, Cell):
        return say("{who} lays a tile on {cell}.", who=who, cell=move.end)
    return say("{who} takes the tile on {cell}.", who=who, cell=move.start)
