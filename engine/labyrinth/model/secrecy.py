"""Who sees what."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from labyrinth.frozen import plain_int
from labyrinth.maze.tile import Tile
from labyrinth.model.state import State
from labyrinth.model.values import AUDIENCES, Audience, Pile, Secret

_SHOWN = "shown to:"
"""A tile keeps who has seen its hidden trait in another trait, so that the two stay together."""


def sees(state: State, viewer: int | None, audience: Audience, owner: int | None) -> bool:
    if audience == "all":
        return True
    if viewer is None or audience == "nobody":
        return False
    if audience == "owner":
        return viewer == owner
    return owner in state.team(viewer) if audience == "team" else viewer in audience


def shows(state: State, viewer: int | None, kept: Pile | Secret) -> bool:
    """Once the game is over, whatever some seat could see is shown to all."""
    if state.outcome is None:
        return sees(state, viewer, kept.audience, kept.owner)
    return any(sees(state, seat, kept.audience, kept.owner) for seat in state.seats)


def checked_audience(state: State, audience: Any) -> Audience:
    if audience in AUDIENCES:
        return audience  # type: ignore[no-any-return]
    if isinstance(audience, set | frozenset | tuple | list):
        seats = list(map(plain_int, audience))
        if all(type(seat) is int and seat in state.seats for seat in seats):
            return tuple(sorted(set(seats)))
    raise ValueError(
        f"the audience {audience!r} is not one of {', '.join(AUDIENCES)}, nor a set of seats"
    )


def secrets_of(state: State) -> Collection[Secret]:
    return state._secrets.values()


def hidden_traits(state: State) -> tuple[str, ...]:
    return state._hidden_traits


def sees_trait(viewer: int | None, tile: Tile, name: str) -> bool:
    """For a trait that is hidden."""
    shown = tile.traits.get(_SHOWN + name, ())
    return shown is True or viewer in shown


def with_trait_shown(tile: Tile, name: str, seats: Iterable[int] | None) -> Tile:
    """To more seats or, with None, to everyone."""
    shown = tile.traits.get(_SHOWN + name, ())
    now = True if seats is None or shown is True else sorted({*shown, *seats})
    return tile.with_traits(**{_SHOWN + name: now})


def visible_traits(state: State, viewer: int | None, tile: Tile) -> Mapping[str, Any]:
    if not (hidden := state._hidden_traits):
        return tile.traits
    return {
        name: value
        for name, value in tile.traits.items()
        if not name.startswith(_SHOWN)
        if name not in hidden or state.outcome or sees_trait(viewer, tile, name)
    }


def private_knowledge(state: State, seat: int) -> tuple[object, ...]:
    """The piles, values and traits that a seat sees and an onlooker does not."""

    def private(kept: Pile | Secret) -> bool:
        return shows(state, seat, kept) and not shows(state, None, kept)

    return (
        *((p.name, p.owner, p.items) for p in state.piles if p.items and private(p)),
        *((s.name, s.owner, s.value) for s in secrets_of(state) if private(s)),
        *(choice.action for choice in state._sealed if choice.step.seat == seat),
        *(
            (place, name, tile.traits.get(name))
            for name in (state._hidden_traits if state.outcome is None else ())
            for place, tile in state.board.tiles().items()
            if sees_trait(seat, tile, name) and not sees_trait(None, tile, name)
        ),
    )
