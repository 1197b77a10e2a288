"""Ways to make a game of a list of items that is shorter or longer than its parent's."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import indent
from typing import NamedTuple

from labyrinth.authoring.writing import quoted
from labyrinth.theme.design import Design

_LARGEST = 25


class Entry(NamedTuple):
    """What is left empty comes from the parent."""

    id: str
    name: str = ""
    picture: str = ""
    value: int | None = None

    def __str__(self) -> str:
        facts = {"name": self.name, "picture": self.picture, "value": self.value}
        written = [f"{k}: {quoted(str(v))}" for k, v in facts.items() if v not in ("", None)]
        return f"  {quoted(self.id)}: {{{', '.join(written)}}}\n"


def things_yaml(sections: Mapping[str, Sequence[Entry]]) -> str:
    return "".join(f"{name}:\n{''.join(map(str, part))}" for name, part in sections.items())


def ways_to_list(items: Sequence[Entry], parent: Design) -> Iterator[str]:
    """As YAML, the plainest first. Only the rules can tell which of them makes a game."""
    listed = _only(_with_values(items, parent), parent)
    yield listed
    if len(items) > len(parent.plan.places):
        yield f"{listed}board: {{places: null}}\n"
        for side in range(parent.plan.chassis.rows + 1 | 1, _LARGEST + 1, 2):
            drawn = indent(classic_map(side, side), "    ")
            yield f"{listed}board:\n  spares: {parent.plan.spares}\n  map: |\n{drawn}"
    elif len(items) < len(parent.items):
        for most in reversed(parent.players[:-1]):
            yield f"{listed}players: {{max: {most}}}\n"
        ids = parent.written_items
        renamed = [item._replace(id=id_) for item, id_ in zip(items, ids, strict=False)]
        yield things_yaml({"items": renamed})  # the parent's other items make up the number


def _only(items: Sequence[Entry], parent: Design) -> str:
    """A list whose ids are all the parent's would add to the parent's, so the rest are removed."""
    own = {item.id for item in items}
    theirs = {id_.casefold(): id_ for id_ in parent.written_items}
    rest = [id_ for key, id_ in theirs.items() if key not in own] if own <= theirs.keys() else []
    return things_yaml({"items": items}) + "".join(f"  {quoted(id_)}: null\n" for id_ in rest)


def _with_values(items: Sequence[Entry], parent: Design) -> list[Entry]:
    """The first take the parent's values by their places, and any more count on from there."""
    values = [item.value for item in parent.items.values() if item.value is not None]
    extra = items[len(parent.items) :] if len(values) == len(parent.items) > 0 else ()
    valued = [item._replace(value=max(values) + n) for n, item in enumerate(extra, 1)]
    return [*items[: len(items) - len(valued)], *valued]


def classic_map(rows: int, columns: int) -> str:
    """Both are odd."""

    def row(left: str, middle: str, right: str) -> str:
        return " . ".join([left, *[middle] * (columns // 2 - 1), right]) + "\n"

    fixed = [row("┌", "┬", "┐"), *[row("├", "?", "┤")] * (rows // 2 - 1), row("└", "┴", "┘")]
    return row(".", ".", ".").join(fixed)
