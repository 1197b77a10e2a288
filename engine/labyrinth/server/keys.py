"""The server's key, and the tokens that are made from it. Only a token's hash is ever stored."""

import base64
import hashlib
import hmac
import os
import secrets
from pathlib import Path

from labyrinth.errors import TableError, cause_of
from labyrinth.files import read_limited, user_folder, write_whole

_TOKEN_LETTERS = 26
"""Of five bits each."""
_SHORTEST_KEY = 20


def server_folder() -> Path:
    """Only its user may look into it. Raises OSError."""
    folder = user_folder() / "server"
    folder.mkdir(0o700, parents=True, exist_ok=True)
    return folder


def _letters(content: bytes, count: int) -> str:
    """In one letter case, since people type them and some disks ignore case."""
    return base64.b32encode(content).decode().lower()[:count]


def random_text(letters: int = _TOKEN_LETTERS) -> str:
    return _letters(secrets.token_bytes(letters), letters)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def same(one: str, other: str) -> bool:
    """In a time that tells nothing of where they differ."""
    return hmac.compare_digest(hashed(one), hashed(other))


def derived(key: str, *purpose: object) -> str:
    """A token that can be shown again with nothing stored, and that tells nothing of the key."""
    text = "\n".join(map(str, purpose)).encode(errors="replace")
    return _letters(hmac.digest(key.encode(), text, "sha256"), _TOKEN_LETTERS)


def server_key() -> str:
    """It is made when first needed."""
    path = user_folder() / "server" / "key"
    try:
        if not path.exists():
            write_whole(server_folder() / path.name, f"{random_text(32)}\n".encode(), for_good=True)
            os.chmod(path, 0o600)
        key = read_limited(path, 1000).decode("utf-8-sig", errors="replace").strip()
    except OSError as error:
        raise TableError(f"{path}: the key cannot be kept: {cause_of(error)}") from None
    if len(key) < _SHORTEST_KEY or not (key.isascii() and key.isalnum()):
        why = f"a key is at least {_SHORTEST_KEY} letters and digits; delete it to get a new one"
        raise TableError(f"{path}: {why}")
    return key
