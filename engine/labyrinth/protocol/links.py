"""A link to a table. Its token is in the fragment, which a browser sends to no server or log."""

import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from labyrinth.errors import TableError
from labyrinth.sentences import say

TABLE_ID = "[a-z2-7]{16}"
_FRAGMENT = re.compile(rf"({TABLE_ID})\.([a-z0-9_-]+)")
_NO_LINK = say("That is not a link to a table. Copy all of it, with the part after the #.")


class TableLink(NamedTuple):
    url: str
    """The server's, ending in a slash."""
    table: str
    token: str

    def __str__(self) -> str:
        return f"{self.url}#{self.table}.{self.token}"

    @classmethod
    def parse(cls, text: str) -> "TableLink":
        """As people pass it on: in brackets, at the end of a sentence, or typed with no scheme."""
        url, _, fragment = unquote(str(text).strip().strip("<>()\"'“”.,")).partition("#")
        url = url if "://" in url else f"http://{url}"
        found = _FRAGMENT.fullmatch(fragment.lower())
        with suppress(ValueError):
            parts = urlsplit(url)
            if found and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
                return cls(
                    f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/", *found.groups()
                )
        raise TableError(_NO_LINK, "bad-link")

    @property
    def api(self) -> str:
        return f"{self.url}api/tables/{self.table}/"
