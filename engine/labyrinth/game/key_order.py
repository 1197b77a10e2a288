"""The order of keys in a save. JSON promises none, and yet the order of items decides the deal."""

from collections.abc import Iterator, Mapping
from typing import Any

from labyrinth.game.kindred_themes import KindredThemes
from labyrinth.game.moment import Match
from labyrinth.model.state import State
from labyrinth.theme.look import PLAIN_PAWNS

_Path = tuple[str | int, ...]

_LISTS = (("theme", "items"), ("theme", "pawns"))
_RULES_OWN = (("theme", "rules"), ("state", "memory"), ("state", "secrets"))
"""What lies deep in these, or in any traits, has a shape that a rule chose and may go through."""
_PLAIN: dict[_Path, tuple[str, ...]] = {(): ("rules", "seats"), ("state",): ("piles", "steps")}


def key_order(data: Any, path: _Path = ()) -> Iterator[dict[str, Any]]:
    """For each object in which it may matter."""
    if isinstance(data, dict) and len(data) > 1 and _matters(path):
        yield {"at": path, "keys": list(data)}
    for key, entry in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(entry, (dict, list)) and not _is_plain(entry, path, key):
            yield from key_order(entry, (*path, key))


def _is_plain(entry: Any, path: _Path, key: str | int) -> bool:
    """Most of a state is piles and bare tiles, which are not worth going through at each move."""
    if path == ("state",) and key == "tiles":
        return not any(tile and "traits" in tile for tile in entry)
    return not entry or key in _PLAIN.get(path, ())


def _matters(path: _Path) -> bool:
    deep = len(path) > 3 and (path[:2] in _RULES_OWN or path[0] == "seat_rules")
    return deep or path in _LISTS or "traits" in path


def restore_key_order(data: dict[str, Any]) -> None:
    """Keys may have been added or removed by hand since the order was written."""
    for order in data.get("key_order", ()):
        found: Any = data
        try:
            for key in order["at"]:
                found = found[key]
        except (LookupError, TypeError):
            continue
        if isinstance(found, dict):
            for key in dict.fromkeys([*filter(found.__contains__, order["keys"]), *found]):
                found[key] = found.pop(key)


# The first two releases wrote no order, which must then be worked out.


def has_lost_its_order(data: Mapping[str, Any]) -> bool:
    return "key_order" not in data and list(data)[:3] != ["format", "theme", "rules"]


def in_order(theme: Mapping[str, Any], part: str, ids: list[str]) -> dict[str, Any]:
    return {**theme, part: {id_: theme[part][id_] for id_ in ids}} if ids else dict(theme)


def likely_pawns(match: Match, themes: KindredThemes) -> list[str]:
    """As a theme lists them, or else by their colours' names, and then by the seats' names."""
    if ids := next(themes.orders_of("pawns"), None):
        return ids
    design, colors = match.design, [pawn.name.lower() for pawn in PLAIN_PAWNS]
    written = list(design.root.entries("pawns"))
    ids = sorted(written, key=lambda id_: [*colors, id_].index(id_))
    named = {pawn.name: id_ for pawn, id_ in zip(design.pawns, written, strict=False)}
    for seat, pawn in zip(match.seats, match.pawns, strict=True):
        if seat.name in named and (home := design.pawns.index(pawn)) < len(ids):
            now = ids.index(named[seat.name])
            ids[now], ids[home] = ids[home], ids[now]
    return ids


def likely_items(
    saved: State, replayed: State | None, themes: KindredThemes
) -> Iterator[list[str]]:
    """Other orders to try. `replayed` is where the actions lead with the order as it is."""
    items = saved.items
    orders = [*themes.orders_of("items"), sorted(items, key=lambda id_: items[id_].value or 0)]
    if replayed:  # each place was dealt the same tile, and so the item that belongs there
        printed = {place: tile.item for place, tile in saved.board.tiles().items()}
        true = {tile.item: printed.get(place) for place, tile in replayed.board.tiles().items()}
        orders.append([true.get(id_) or id_ for id_ in items])
    for order in dict.fromkeys(map(tuple, orders)):
        if order != tuple(items) and set(order) == items.keys():
            yield list(order)
