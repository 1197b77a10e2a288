"""A connection to a host on the network. When it breaks, it mends itself."""

import contextlib
import json
import logging
import queue
import secrets
import threading
import time
from collections.abc import Callable
from typing import Any, TypedDict

from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from labyrinth.client.connection import Trouble
from labyrinth.errors import cause_of
from labyrinth.protocol.links import TableLink
from labyrinth.protocol.messages import (
    PROTOCOL,
    Art,
    Join,
    Joined,
    Message,
    Request,
    Trying,
    Update,
)
from labyrinth.sentences import readers_language, say
from labyrinth.theme.nodes import plain_text

_FIRST_PAUSE, _LONGEST_PAUSE, _TO_CONNECT, _HEARTBEAT = 0.1, 2.0, 8, 10
"""In seconds."""
_MOST_BYTES = 50_000_000
_LOST = Trouble("unreachable", say("The connection is lost. Trying again…"), final=False)
# The library would log each message, with the token in it.
_silent = logging.Logger(__name__, logging.CRITICAL + 1)


class Wishes(TypedDict, total=False):
    """Further keys of a `join`."""

    ticket: str
    picking: bool
    seat: int
    ask: int
    seen: int
    trying: Trying


class RemoteConnection:
    """A request with no answer is sent again after a break. The host sees that it acts once."""

    def __init__(
        self,
        link: TableLink,
        name: str = "",
        *,
        paced: bool = False,
        wishes: Wishes | None = None,
        prepare: Callable[[Art | None, object], object] = lambda art, described: None,
    ) -> None:
        """`prepare` gets what names pictures, on the connection's thread, before anyone else."""
        self.link = link
        """Once a seat has been taken, that seat's own."""
        self.trouble: Trouble | None = None
        self.turn_ends_at: float | None = None
        self._join: Join = {"type": "join", "protocol": PROTOCOL, "token": link.token}
        self._join |= {
            "name": plain_text(name)[:200],
            "ticket": secrets.token_urlsafe(),
            "paced": paced,
            "language": readers_language(),
        }
        self._join = {**self._join, **(wishes or Wishes())}
        self._prepare = prepare
        self._messages: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        self._unanswered: dict[int, str] = {}
        self._socket: ClientConnection | None = None
        self._lock, self._closed = threading.Lock(), threading.Event()
        self._has_connected = False
        threading.Thread(target=self._run, daemon=True).start()

    def send(self, request: Request) -> None:
        with self._lock, contextlib.suppress(WebSocketException, OSError):
            text = self._unanswered[request["id"]] = json.dumps(request)
            if self._socket:
                self._socket.send(text)

    def receive(self, seconds: float = 0) -> list[Message]:
        """It waits so long for a first message, or for trouble."""
        messages = []
        with contextlib.suppress(queue.Empty):
            messages.append(self._messages.get(bool(seconds), seconds))
            while True:
                messages.append(self._messages.get_nowait())
        return [message for message in messages if message]

    def read_in(self, language: str) -> None:
        self._join["language"] = language
        self._hang_up()

    def close(self) -> None:
        self._closed.set()
        self._hang_up()

    def _hang_up(self) -> None:
        if socket := self._socket:
            threading.Thread(target=socket.close, daemon=True).start()

    def _run(self) -> None:
        pause = _FIRST_PAUSE
        while not self._closed.is_set():
            try:
                trouble = self._converse()
            except (WebSocketException, OSError) as error:
                trouble = _LOST if self._has_connected else _unreachable(self.link, error)
            except (ValueError, LookupError, TypeError):
                why = say("What answers at {url} is not a Labyrinth server.", url=self.link.url)
                trouble = Trouble("unreachable", why, final=True)
            pause = _FIRST_PAUSE if self._socket else min(_LONGEST_PAUSE, pause * 1.5)
            self._socket, self.trouble = None, trouble
            self._messages.put(None)
            if trouble.final:
                return
            self._closed.wait(pause)

    def _converse(self) -> Trouble:
        with connect(
            f"ws{self.link.api.removeprefix('http')}socket",
            proxy=None,  # the system's would not reach a home network
            compression=None,
            open_timeout=_TO_CONNECT,
            close_timeout=1,
            ping_interval=_HEARTBEAT,
            ping_timeout=_HEARTBEAT,
            max_size=_MOST_BYTES,
            logger=_silent,
        ) as socket:
            self._has_connected = True
            socket.send(json.dumps(join := self._join | {"token": self.link.token}))
            for text in socket:
                message: Any = json.loads(text)
                if message["type"] == "refused" and message["id"] is None:
                    if self._socket is None or message["code"] in ("bad-token", "full"):
                        if door := message.get("door"):
                            self._prepare(door["art"], door["appearance"])
                        return Trouble(message["code"], message["message"], final=True, door=door)
                    continue
                if message["type"] == "joined":
                    self._arrive(socket, message)
                if self._closed.is_set() or self._join["language"] != join["language"]:
                    break
                if message["type"] == "update":
                    self._note(message)
                with self._lock:
                    self._unanswered.pop(message.get("id"), None)
                self._messages.put(message)
        return _LOST

    def _note(self, update: Update) -> None:
        left = update.get("seconds_left")
        self.turn_ends_at = None if left is None else time.monotonic() + left
        if "seen" in self._join:
            self._join["seen"] = update["revision"]

    def _arrive(self, socket: ClientConnection, joined: Joined) -> None:
        self.link = self.link._replace(token=joined["token"])
        self._prepare(joined.get("art"), joined["info"])
        with self._lock:
            self._socket, self.trouble = socket, None
            for text in self._unanswered.values():
                socket.send(text)


def _unreachable(link: TableLink, error: Exception) -> Trouble:
    cause = cause_of(error)
    if isinstance(error, InvalidStatus):
        with contextlib.suppress(ValueError, LookupError, TypeError):
            cause = str(json.loads(error.response.body)["message"]).rstrip(".")
    why = say("The table at {url} cannot be reached: {cause}.", url=link.url, cause=cause)
    return Trouble("unreachable", why, final=True)
