"""Reading what a client sends, which may be anything."""

from collections import deque
from time import monotonic
from typing import Any, TypeVar, get_args, get_type_hints

import msgspec

from labyrinth.host.refusals import Refusal
from labyrinth.language.languages import best_language, load_language
from labyrinth.protocol.messages import PROTOCOL, Join, Request
from labyrinth.sentences import say

T = TypeVar("T")

MAX_BYTES = 16 * 1024
MOST_A_SECOND = 100
_SHAPES = {
    type_: shape for shape in get_args(Request) for type_ in get_args(get_type_hints(shape)["type"])
}
_TOO_LARGE = say("A message may have at most 16 KB.")


class _Numbered(msgspec.Struct):
    id: int


def nonsense(why: object) -> Refusal:
    return Refusal("bad-message", say("The message makes no sense: {why}.", why=str(why)[:200]))


def parsed(content: bytes) -> dict[str, Any]:
    if len(content) > MAX_BYTES:
        raise Refusal("bad-message", _TOO_LARGE)
    try:
        return msgspec.json.decode(content, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError, ValueError) as error:
        raise nonsense(error) from None


def id_in(content: bytes) -> int | None:
    """Even of a message that is too large, or is wrong in some other key."""
    try:
        return msgspec.json.decode(content, type=_Numbered).id
    except (msgspec.DecodeError, RecursionError, ValueError):
        return None


def shaped(data: object, shape: type[T]) -> T:
    """Keys that the shape lacks are dropped."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise nonsense(error) from None


def as_join(data: dict[str, Any]) -> Join:
    if data.get("type") != "join":
        raise nonsense("the first must be a `join`")
    if data.get("protocol") != PROTOCOL:
        raise nonsense(f"this server speaks protocol {PROTOCOL}")
    return shaped(data, Join)


def language_asked_for(codes: str | None) -> str:
    """The best of those between its commas. The first time, it has a catalogue to read."""
    return load_language(best_language((codes or "")[:200].split(","))).code


def as_request(data: dict[str, Any]) -> Request:
    type_ = data.get("type")
    if not isinstance(type_, str) or type_ not in _SHAPES:
        raise nonsense("its `type` is not that of a request")
    request: Request = shaped(data, _SHAPES[type_])
    return request


class Rate:
    """Counts one socket's messages."""

    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=MOST_A_SECOND)
        self._refused_at = 0.0
        self.excess = 0
        """How many have come too fast since the last calm second."""

    def allows(self) -> bool:
        now = monotonic()
        if len(self._times) < MOST_A_SECOND or now - self._times[0] >= 1:
            self._times.append(now)
            return True
        self.excess = self.excess + 1 if now - self._refused_at < 1 else 1
        self._refused_at = now
        return False
