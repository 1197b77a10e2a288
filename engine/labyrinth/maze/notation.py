"""The names of cells, of the places where the spare goes in, and of pushes."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple, TypeVar, cast

SPARE: Final = "spare"
MIN_SIDE, MAX_SIDE = 3, 25

_FAR_SIDE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}
_CELL = re.compile(r"([a-z])([1-9][0-9]{0,2})")
_SPARE = re.compile(r"spare( [0-7])?")
_ROW = re.compile(r"[1-9][0-9]{0,2}")
_Method = TypeVar("_Method", bound=Callable[..., str])


def _kept(naming: _Method) -> _Method:
    """A view names a hundred cells, and an update as many pushes."""
    return cast(_Method, lru_cache(maxsize=2048)(naming))


def column_letter(column: int) -> str:
    return chr(ord("a") + column)


class Cell(NamedTuple):
    """A square of the board, counted from 0. `str(Cell(0, 0))` is "a1", the top left."""

    row: int
    column: int

    @_kept
    def __str__(self) -> str:
        return f"{column_letter(self.column)}{self.row + 1}"

    @classmethod
    def parse(cls, text: str) -> "Cell":
        """The cell with this name; raises ValueError if it is no cell's name."""
        found = _CELL.fullmatch(text.strip().lower())
        if not found:
            raise ValueError(f"`{text}` is not a cell; write a letter and a number, like c4")
        return cls(int(found[2]) - 1, ord(found[1]) - ord("a"))


Place = Cell | str
"""Where a tile can be: a cell, "spare", or a seat's own spare, like "spare 0"."""


def own_spare(seat: int) -> str:
    return f"{SPARE} {seat}"


def parse_place(text: str) -> Place:
    name = text.strip().lower()
    return name if _SPARE.fullmatch(name) else Cell.parse(text)


class Entry(NamedTuple):
    """Where the spare goes in: a side of the board, and a row or column counted from 0."""

    side: str
    line: int

    @_kept
    def __str__(self) -> str:
        return f"{self.side} {line_label(self)}"

    @property
    def opposite(self) -> "Entry":
        """The other end of the same line."""
        return Entry(_FAR_SIDE[self.side], self.line)

    @classmethod
    def parse(cls, text: str) -> "Entry":
        """The entry named like "top b" or "left 2"; raises ValueError otherwise."""
        match text.lower().split():
            case ["top" | "bottom" as side, letter] if re.fullmatch("[a-z]", letter):
                return cls(side, ord(letter) - ord("a"))
            case ["left" | "right" as side, number] if _ROW.fullmatch(number):
                return cls(side, int(number) - 1)
        raise ValueError(f"`{text}` is not a way in; write it like top b or left 2")


class Push(NamedTuple):
    """The spare going in at an entry, turned so that these sides are open."""

    entry: Entry
    sides: str

    @_kept
    def __str__(self) -> str:
        return f"{self.entry} {self.sides}"


def names_an_entry(name: str) -> bool:
    """And not a cell or a spare."""
    return name.partition(" ")[0] in _FAR_SIDE


def is_column(entry: Entry) -> bool:
    return entry.side in ("top", "bottom")


def line_label(entry: Entry) -> str:
    """The letter of its column, or the number of its row."""
    return column_letter(entry.line) if is_column(entry) else str(entry.line + 1)


def line_name(entry: Entry) -> str:
    return f"{'column' if is_column(entry) else 'row'} {line_label(entry)}"
