"""A window's connection to someone else's table. It fetches that theme's pictures."""

import contextlib
import json
import os
import re
import secrets
import time
import urllib.request
from http.client import HTTPException
from pathlib import Path

from labyrinth.assets import cache
from labyrinth.assets.checked_pictures import check_picture
from labyrinth.assets.copies import suffix_of
from labyrinth.assets.fonts import check_font
from labyrinth.assets.names import FONT_SUFFIXES, is_file_name, split_crop, stand_in, with_crop
from labyrinth.client.connection import Connection, Trouble
from labyrinth.client.remote import RemoteConnection, Wishes
from labyrinth.files import write_whole
from labyrinth.protocol.links import TableLink
from labyrinth.protocol.messages import Art, Message, Request, Trying
from labyrinth.sentences import say
from labyrinth.settings import Settings
from labyrinth.theme.travel import MOST_BYTES

_FILE_NAME = re.compile(r'"([0-9a-f]{32}\.[a-z]{3,4})["#]')
_TOO_OLD = Trouble(
    "unreachable",
    say("That table runs an older Labyrinth. Ask its owner to update it."),
    final=True,
)
_NEEDED = {"scene", "past"}
"""Keys that the updates of an older host lack."""
_KNOCK_EVERY = 2.0
"""Seconds, while the others decide whether to let us in."""


class GuestConnection:
    """The same invitation leads back to the same seat, as it does in a browser."""

    def __init__(
        self, link: TableLink, name: str, settings: Settings, trying: Trying | None = None
    ) -> None:
        self._trying, self.can_try = trying, False
        self._invitation, self._name, self._settings = link, name, settings
        self._key = cache.digest(f"{link.table}.{link.token}".encode())
        self._files: dict[str, str] = {}
        settings.refresh("seats_held")
        held = settings["seats_held"]
        self._ticket = str(held.get(f"{self._key} ticket") or secrets.token_urlsafe())
        self.turned_away: Trouble | None = None
        """The latest refusal that showed the door."""
        self._has_joined = self._too_old = False
        self._open({}, str(held.get(self._key, "")))

    def _open(self, choice: Wishes, token: str = "") -> None:
        link = self._invitation._replace(token=token or self._invitation.token)
        wishes: Wishes = {"ticket": self._ticket, "picking": True, "seen": -1, **choice}
        if self._trying:
            wishes = {"trying": self._trying}
        self._remote = RemoteConnection(
            link, self._name, paced=True, wishes=wishes, prepare=self._fetch_files
        )
        self._opened_at = time.monotonic()

    def take(self, seat: int) -> None:
        self._open({"seat": seat})

    def ask_for(self, seat: int) -> None:
        """The ticket is kept, since the answer may come after this window has closed."""
        self._hold(f"{self._key} ticket", self._ticket)
        self._open({"ask": seat})

    def _hold(self, key: str, secret: str) -> None:
        self._settings.amend("seats_held", lambda held: held | {key: secret})

    @property
    def turn_ends_at(self) -> float | None:
        return self._remote.turn_ends_at

    @property
    def trouble(self) -> Trouble | None:
        if self._too_old:
            return _TOO_OLD
        trouble = self._remote.trouble
        goes_on = trouble and (trouble.door or self._seat_has_gone(trouble) or self._waits(trouble))
        return None if goes_on else trouble

    def _seat_has_gone(self, trouble: Trouble) -> bool:
        remembered = self._remote.link != self._invitation
        return trouble.code == "bad-token" and remembered and not self._has_joined

    def _waits(self, trouble: Trouble) -> bool:
        """Whether we have asked for a seat, and may yet get it."""
        door = self.turned_away and self.turned_away.door
        return bool(door and door["asked"] and trouble.final and trouble.code != "bad-token")

    def send(self, request: Request) -> None:
        self._remote.send(request)

    def receive(self) -> list[Message]:
        if trouble := self._remote.trouble:
            self.turned_away = trouble if trouble.door else self.turned_away
            due = time.monotonic() >= self._opened_at + _KNOCK_EVERY
            if self._seat_has_gone(trouble) or (due and self._waits(trouble)):
                self._open({})
        messages = self._remote.receive()
        if messages and not self._has_joined:
            self._has_joined, self.turned_away = True, None
            self._hold(self._key, self._remote.link.token)
        for message in messages:
            if message["type"] == "joined":
                self.can_try = bool(message["seats"]) and not self._trying
        self._too_old |= any(m["type"] == "update" and _NEEDED - m.keys() for m in messages)
        return [] if self._too_old else messages

    def read_in(self, language: str) -> None:
        self._remote.read_in(language)

    def locate(self, name: str) -> str:
        """Whatever the host calls a file, none of this machine's own is opened."""
        file, crop = split_crop(name)
        if file in self._files:
            return with_crop(self._files[file], crop)
        if is_file_name(name):
            return stand_in(int(cache.digest(ascii(file).encode())[:4], 16), "?")
        return "" if name.lower().endswith(FONT_SUFFIXES) else name

    def try_from(self, game: int, at: int, seat: int) -> Connection:
        trying = Trying(game=game, at=at, key=secrets.token_urlsafe())
        return GuestConnection(self._invitation, self._name, self._settings, trying)

    def close(self) -> None:
        self._remote.close()

    def _fetch_files(self, art: Art | None, described: object) -> None:
        url, room = self._invitation.url, MOST_BYTES
        names = dict.fromkeys(_FILE_NAME.findall(json.dumps(described)))
        for name in (name for name in names if name not in self._files):
            with contextlib.suppress(OSError, ValueError, HTTPException):  # a stand-in will show
                content = _download(f"{url}{art['path']}file/{name}", room) if art else b""
                room -= len(content)
                self._files[name] = str(_kept(content, os.path.splitext(name)[1]))


def _download(url: str, limit: int) -> bytes:
    """With no proxy, and following no redirection."""
    opener = urllib.request.OpenerDirector()
    opener.add_handler(urllib.request.HTTPHandler())
    opener.add_handler(urllib.request.HTTPSHandler())
    with opener.open(url, timeout=60) as answer:
        content: bytes = answer.read(limit + 1)
        if answer.status != 200 or len(content) > limit:
            raise ValueError("it is missing or too large")
        return content


def _kept(content: bytes, suffix: str) -> Path:
    """It is checked as an author's file would be."""
    is_font, key = suffix in FONT_SUFFIXES, cache.digest(content)
    suffix = suffix if is_font else suffix_of(content)
    path = cache.entry("fetched", key) / f"{key}{suffix}"
    if not path.is_file():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)
    if is_font:
        check_font(path)
    else:
        check_picture(path)
    return path
