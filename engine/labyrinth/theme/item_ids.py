"""Items and pieces share one set of ids in a game. Where both have one, the item makes way."""

from collections.abc import Collection, Mapping

from labyrinth.frozen import Frozen
from labyrinth.model.values import Item


def ids_in_play(items: Collection[str], pieces: Collection[str]) -> dict[str, str]:
    """Each item's id in the game, by the one that it has."""
    taken = {id_.casefold() for id_ in (*items, *pieces)}
    ids = {}
    for id_ in items:
        ids[id_] = id_
        while id_.casefold() in pieces and ids[id_].casefold() in taken:
            ids[id_] += "-item"
        taken.add(ids[id_].casefold())
    return ids


def apart_from(pieces: Collection[str], items: Mapping[str, Item]) -> Mapping[str, Item]:
    return Frozen({new: items[id_] for id_, new in ids_in_play(items, pieces).items()})
