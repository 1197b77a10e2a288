"""Actions, the verbs that declare them, and their text form."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, get_args

from labyrinth.errors import InvalidAction, did_you_mean
from labyrinth.frozen import plain_int
from labyrinth.maze.notation import Cell, Entry, Push
from labyrinth.maze.tile import Tile, parse_sides

ArgKind = Literal[
    "push", "cell", "item", "seat", "word", "entry", "turning", "piece", "number", "tile"
]
ARG_KINDS = get_args(ArgKind)

_EXAMPLES = {"push": "top b NE", "cell": "c4", "item": "ITEM", "seat": "1", "word": "WORD"}
_EXAMPLES |= {"entry": "top b", "turning": "NE", "piece": "PIECE", "number": "3", "tile": "TILE"}


@dataclass(frozen=True, slots=True)
class Verb:
    """A kind of action: its button's label, its arguments' kinds, and its tooltip.

    If it names moves for the seat whose turn it is, `proposes` says which: "push" or
    "walk" for each argument. A `secret` verb's event, with its arguments, is the actor's alone.
    """

    label: str
    args: tuple[ArgKind, ...] = ()
    _: KW_ONLY
    help: str = ""
    proposes: tuple[str, ...] = ()
    secret: bool = False


@dataclass(frozen=True, slots=True, init=False)
class Action:
    """A verb with its arguments, as in `Action("walk", cell)`. `str(action)` is its text."""

    verb: str
    args: tuple[Any, ...]
    _text: str = field(compare=False)

    def __init__(self, verb: str, *args: Push | Entry | Cell | str | int) -> None:
        object.__setattr__(self, "verb", verb)
        object.__setattr__(self, "args", tuple(map(plain_int, args)))
        object.__setattr__(self, "_text", "")

    def __str__(self) -> str:
        if not self._text:  # the same pushes are listed in every update
            object.__setattr__(self, "_text", " ".join([self.verb, *map(str, self.args)]))
        return self._text

    def __repr__(self) -> str:
        return f"<Action {self}>"


CORE_VERBS = {
    "push": Verb("Push", ("push",), help="Push the spare into a line."),
    "walk": Verb("Walk", ("cell",), help="Walk to a connected cell."),
    "stay": Verb("Stay here", help="End the walk without moving."),
}
STAY = Action("stay")


def parse_action(text: str, verbs: Mapping[str, Verb], item_ids: Iterable[str]) -> Action:
    name, *words = text.split() or [""]
    name = name.lower()
    if name not in verbs:
        hint = did_you_mean(name, verbs) or f"; the verbs are {', '.join(verbs)}"
        raise InvalidAction(f"`{text.strip()[:60]}` is not an action of this game{hint}")
    kinds = verbs[name].args
    if len(words) != sum(len(_EXAMPLES[kind].split()) for kind in kinds):
        usage = " ".join([name, *(_EXAMPLES[kind] for kind in kinds)])
        raise InvalidAction(f"`{text.strip()[:60]}` should look like `{usage}`")
    try:
        return Action(name, *(_take_argument(kind, words, item_ids) for kind in kinds))
    except ValueError as error:
        raise InvalidAction(str(error)) from None


def _respelt(word: str, item_ids: Iterable[str]) -> str:
    return next((id_ for id_ in item_ids if id_.casefold() == word.casefold()), word)


def _take_argument(kind: ArgKind, words: list[str], item_ids: Iterable[str]) -> Any:
    word = words.pop(0)
    match kind:
        case "push":
            return Push(Entry.parse(f"{word} {words.pop(0)}"), parse_sides(words.pop(0)))
        case "cell":
            return Cell.parse(word)
        case "entry":
            return Entry.parse(f"{word} {words.pop(0)}")
        case "turning":
            return parse_sides(word)
        case "item" | "piece":
            return _respelt(word, item_ids)
        case "tile":
            tile = Tile.parse(word)
            return tile.with_items(*(_respelt(item, item_ids) for item in tile.items)).id
        case "seat":
            if not re.fullmatch("[0-9]{1,3}", word):
                raise ValueError(f"`{word}` is not a seat; write its number, from 0")
            return int(word)
        case "number":
            if not re.fullmatch("-?[0-9]{1,9}", word):
                raise ValueError(f"`{word}` is not a whole number")
            return int(word)
        case "word":
            return word.lower()
