"""A window's connection to someone else's table. It fetches that theme's pictures."""

import contextlib
import json
import os
import re
import urllib.request
from http.client import HTTPException
from pathlib import Path

from labyrinth.assets import cache
from labyrinth.assets.checked_pictures import check_picture
from labyrinth.assets.copies import suffix_of
from labyrinth.assets.fonts import check_font
from labyrinth.assets.names import FONT_SUFFIXES, is_file_name, split_crop, stand_in, with_crop
from labyrinth.client.connection import Trouble
from labyrinth.client.remote import RemoteConnection
from labyrinth.files import write_whole
from labyrinth.protocol.links import TableLink
from labyrinth.protocol.messages import Joined, Message, Request
from labyrinth.sentences import say
from labyrinth.settings import Settings
from labyrinth.theme.travel import MOST_BYTES

_FILE_NAME = re.compile(r'"([0-9a-f]{32}\.[a-z]{3,4})["#]')
_TOO_OLD = Trouble(
    "unreachable",
    say("That table runs an older Labyrinth. Ask its owner to update it."),
    final=True,
)


class GuestConnection:
    """The same invitation leads back to the same seat, as it does in a browser."""

    def __init__(self, link: TableLink, name: str, settings: Settings) -> None:
        self._invitation, self._name, self._settings = link, name, settings
        self._key = cache.digest(f"{link.table}.{link.token}".encode())
        self._files: dict[str, str] = {}
        settings.refresh("seats_held")
        self._remote = self._open(str(settings["seats_held"].get(self._key, link.token)))
        self._has_joined = self._too_old = False

    def _open(self, token: str) -> RemoteConnection:
        link = self._invitation._replace(token=token)
        return RemoteConnection(link, self._name, paced=True, welcomed=self._fetch_files)

    @property
    def trouble(self) -> Trouble | None:
        if self._too_old:
            return _TOO_OLD
        return None if self._seat_has_gone() else self._remote.trouble

    def _seat_has_gone(self) -> bool:
        trouble, remembered = self._remote.trouble, self._remote.link != self._invitation
        return bool(trouble and trouble.code == "bad-token" and remembered and not self._has_joined)

    def send(self, request: Request) -> None:
        self._remote.send(request)

    def receive(self) -> list[Message]:
        if self._seat_has_gone():
            self._remote = self._open(self._invitation.token)
        messages = self._remote.receive()
        if messages and not self._has_joined:
            self._has_joined = True
            seat = {self._key: self._remote.link.token}
            self._settings.amend("seats_held", lambda held: held | seat)
        self._too_old |= any(m["type"] == "update" and "scene" not in m for m in messages)
        return [] if self._too_old else messages

    def read_in(self, language: str) -> None:
        self._remote.read_in(language)

    def file(self, name: str) -> str | None:
        """Whatever the host calls a file, none of this machine's own is opened."""
        file, crop = split_crop(name)
        if file in self._files:
            return with_crop(self._files[file], crop)
        if is_file_name(name):
            return stand_in(int(cache.digest(ascii(file).encode())[:4], 16), "?")
        return "" if name.lower().endswith(FONT_SUFFIXES) else None

    def close(self) -> None:
        self._remote.close()

    def _fetch_files(self, link: TableLink, joined: Joined) -> None:
        art, room = joined["art"], MOST_BYTES
        names = dict.fromkeys(_FILE_NAME.findall(json.dumps(joined["info"])))
        for name in (name for name in names if name not in self._files):
            with contextlib.suppress(OSError, ValueError, HTTPException):  # a stand-in will show
                content = _download(f"{link.url}{art['path']}file/{name}", room) if art else b""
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
