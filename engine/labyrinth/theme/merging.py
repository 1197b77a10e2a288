"""How a theme's keys combine with those of the theme that it extends."""

from dataclasses import replace

from labyrinth.errors import did_you_mean
from labyrinth.theme import translations
from labyrinth.theme.nodes import Node, Note, plain_text

_OWN_KEYS = ("name", "description", "credits", "requires", "extends", "cover")
_KEPT_BY_POSITION = {"items": ("value",), "pawns": ("color", "shape")}


def merge_themes(parent: Node, child: Node) -> Node:
    inherited = {key: node for key, node in parent.value.items() if key not in _OWN_KEYS}
    changes = dict(child.value)
    if (new_map := child.get("board", "map")) and new_map.value is not None:
        inherited.pop("board", None)
    replaced = []
    for section, kept in _KEPT_BY_POSITION.items():
        old, new = parent.entries(section), child.entries(section)
        spelt = {id_.casefold(): id_ for id_ in old}
        if all(id_.casefold() in spelt for id_ in new):
            if new:
                respelt = {spelt[id_.casefold()]: node for id_, node in new.items()}
                changes[section] = changes[section].holding(respelt)
            if new and section == "items":
                removed = {id_ for id_, node in respelt.items() if node.value is None}
                _drop_places(inherited, [n for n, id_ in enumerate(old) if id_ in removed])
        else:
            inherited.pop(section, None)
            replaced.append(section)
            changes[section] = changes[section].holding(_by_position(old, new, kept))
    if pieces := child.entries("pieces"):
        changes["pieces"] = changes["pieces"].holding({k.lower(): v for k, v in pieces.items()})
    if parent.entries(translations.KEY):
        inherited[translations.KEY] = translations.still_true(parent, child, _OWN_KEYS, replaced)
    return merge(parent.holding(inherited), child.holding(changes))


def replacement_notes(parent: Node, child: Node) -> list[Note]:
    """One misspelt id among the parent's replaces them all, so say when ids are mixed."""
    old, new = parent.entries("items"), child.entries("items")
    known = {id_.casefold() for id_ in old}
    fresh = [id_ for id_ in new if id_.casefold() not in known]
    if not 0 < len(fresh) <= len(new) / 2:
        return []
    why = (
        f"`{fresh[0]}` is a new id, so these {len(new)} items replace all {len(old)} of "
        "the parent's"
    )
    why = plain_text(why + did_you_mean(fresh[0], old))
    return [Note(new[fresh[0]].key, why, kind="items-replaced")]


def merge(parent: Node | None, child: Node) -> Node:
    """Mappings merge key by key, null removes, and anything else replaces."""
    if not isinstance(child.value, dict):
        return child
    entries = dict(parent.value) if parent and isinstance(parent.value, dict) else {}
    for key, node in child.value.items():
        if node.value is None:
            entries.pop(key, None)
        else:
            entries[key] = merge(entries.get(key), node)
    return child.holding(entries)


def _by_position(
    old: dict[str, Node], new: dict[str, Node], kept: tuple[str, ...]
) -> dict[str, Node]:
    entries = {id_: node for id_, node in new.items() if node.value is not None}
    for before, (id_, node) in zip(old.values(), list(entries.items()), strict=False):
        handed_down = {key: before.value[key] for key in kept if key in before.value}
        entries[id_] = node.holding(handed_down | node.value)
    return entries


def _drop_places(theme: dict[str, Node], positions: list[int]) -> None:
    """A removed item takes its place with it, so that the others keep theirs."""
    if positions and "board" in theme and (places := theme["board"].get("places")):
        left = [place for n, place in enumerate(places.value) if n not in positions]
        board = theme["board"]
        theme["board"] = board.holding(board.value | {"places": replace(places, value=left)})
