"""All that was done in a game, in a form that is cheap to add to and to write out."""

import json
from typing import NamedTuple

_PAGE = 1000
"""In characters. Each moment holds up to a page of its own, and shares the full ones."""


class Script(NamedTuple):
    pages: tuple[str, ...] = ()
    last_page: str = ""
    length: int = 0
    notes: tuple[tuple[int, int], ...] = ()
    """For each take-back in the log, the number of actions before it and its seat."""

    def playing(self, action: str) -> "Script":
        page = f"{self.last_page}{', ' * bool(self.length)}{json.dumps(action, ensure_ascii=False)}"
        pages, page = (self.pages, page) if len(page) < _PAGE else ((*self.pages, page), "")
        return Script(pages, page, self.length + 1, self.notes)

    def noting(self, seat: int) -> "Script":
        return self._replace(notes=(*self.notes, (self.length, seat)))

    def actions_as_json(self) -> str:
        return "".join(("[", *self.pages, self.last_page, "]"))

    def actions(self) -> list[str]:
        texts: list[str] = json.loads(self.actions_as_json())
        return texts
