"""All that was done in a game, in a form that is cheap to add to and to write out."""

import json
from itertools import chain, repeat
from typing import NamedTuple

_PAGE = 1000
"""In characters. Each moment holds up to a page of its own, and shares the full ones."""
_ACTOR = "-"
_as_json = json.JSONEncoder(ensure_ascii=False).encode

Move = tuple[str, int | None]
"""An action's text, and its seat unless that was the one that had waited longest."""


def moves_of(actions: list[str], movers: str) -> list[Move]:
    seats = (None if mover == _ACTOR else int(mover) for mover in movers)
    return list(zip(actions, chain(seats, repeat(None)), strict=False))


class Script(NamedTuple):
    pages: tuple[str, ...] = ()
    last_page: str = ""
    length: int = 0
    notes: tuple[tuple[int, int], ...] = ()
    """For each take-back in the log, the number of actions before it and its seat."""
    movers: str = ""
    """A character for each action, up to the last that a seat other than the actor played."""

    def playing(self, move: Move) -> "Script":
        action, seat = move
        movers = self.movers if seat is None else f"{self.movers.ljust(self.length, _ACTOR)}{seat}"
        page = f"{self.last_page}{', ' * bool(self.length)}{_as_json(action)}"
        pages, page = (self.pages, page) if len(page) < _PAGE else ((*self.pages, page), "")
        return Script(pages, page, self.length + 1, self.notes, movers)

    def noting(self, seat: int) -> "Script":
        return self._replace(notes=(*self.notes, (self.length, seat)))

    def actions_as_json(self) -> str:
        return "".join(("[", *self.pages, self.last_page, "]"))

    def moves(self) -> list[Move]:
        return moves_of(json.loads(self.actions_as_json()), self.movers)
