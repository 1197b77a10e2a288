"""Short codes that stand for links, for a device that has no camera and no way to be sent one."""

import re
import threading

from cachetools import TTLCache

from labyrinth.errors import TableError
from labyrinth.sentences import say
from labyrinth.server.api import Decoded
from labyrinth.server.keys import random_text

_LETTERS = 10
"""Of five bits each: far too many to guess in the time that a code lasts."""
_SECONDS, _MOST = 600, 20_000
_ALIKE = str.maketrans("018", "oib")


class Codes:
    """A link has one code at a time. They are not stored, so a restart ends them."""

    def __init__(self) -> None:
        self._codes: TTLCache[tuple[str, str], str] = TTLCache(_MOST, _SECONDS)
        self._links: TTLCache[str, Decoded] = TTLCache(_MOST, _SECONDS)
        self._lock = threading.Lock()

    def of(self, table: str, token: str) -> str:
        with self._lock:
            code = self._codes.get((table, token)) or random_text(_LETTERS)
            self._codes[table, token], self._links[code] = code, {"table": table, "token": token}
        return f"{code[: _LETTERS // 2]}-{code[_LETTERS // 2 :]}".upper()

    def link(self, typed: str) -> Decoded:
        with self._lock:
            if link := self._links.get(re.sub(r"\W", "", typed.lower()).translate(_ALIKE)):
                return link
        raise TableError(say("That code is wrong, or more than ten minutes old."), "not-found")
