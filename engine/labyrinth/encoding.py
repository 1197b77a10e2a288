"""JSON for the wire and the disk, which a server writes at every move."""

import json
from typing import TypeVar

import msgspec

T = TypeVar("T")


def copied(data: T) -> T:
    """A deep copy of JSON-ready data, with plain text."""
    copy: T = msgspec.to_builtins(data, enc_hook=str.__str__)
    return copy


def encoded(data: object) -> bytes:
    try:
        return msgspec.json.encode(data, enc_hook=str.__str__)  # for the subclasses of str
    except (TypeError, ValueError):  # half of a character
        return json.dumps(data, ensure_ascii=False).encode(errors="replace")
