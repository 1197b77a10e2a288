"""Keys, typing and the wheel, the same whatever order and units a system reports them in."""

import math
import sys
from collections.abc import MutableMapping

from pyglet.window import key as keys

_KEY_NAMES = {
    keys.RETURN: "enter",
    keys.NUM_ENTER: "enter",
    0xFE20: "tab",
}  # the last is X11's Shift+Tab
_REPEATED = {
    keys.MOTION_BACKSPACE: "backspace",
    keys.MOTION_DELETE: "delete",
    keys.MOTION_LEFT: "left",
    keys.MOTION_RIGHT: "right",
}
_LATIN = "qwertyuiopasdfghjklzxcvbnm"
_X11_KEYCODES = (*range(24, 34), *range(38, 47), *range(52, 59))
_BY_PLACE = {keys.user_key(code): name for code, name in zip(_X11_KEYCODES, _LATIN, strict=True)}
_OTHER_ALPHABETS = ("ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", "  ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ", f"{'І':>12}")
"""What the keys of `_LATIN` carry on a Russian, a Greek and a Ukrainian keyboard."""
_PAUSE = 0.08
"""Seconds. The parts of a flick come closer together than this, and a wheel's notches do not."""


def key_name(symbol: int | None, modifiers: int) -> str | None:
    """Like `ctrl+shift+z`. A letter of another alphabet is the Latin one on the same key."""
    if symbol is None:  # macOS, for a key such as é
        return None
    by_place = _BY_PLACE.get(symbol) if sys.platform == "linux" else None
    name = _KEY_NAMES.get(symbol) or by_place or keys.symbol_string(symbol).lower()
    if sys.platform == "win32" and modifiers & keys.MOD_ALT:
        modifiers &= ~keys.MOD_CTRL  # AltGr, which types letters such as ą, comes as Ctrl+Alt
    shift = "shift+" if modifiers & keys.MOD_SHIFT else ""
    control = "ctrl+" if modifiers & (keys.MOD_CTRL | keys.MOD_COMMAND) else ""
    return f"{control}{shift}{name}"


def add_other_alphabets(symbols: MutableMapping[str, int]) -> None:
    """To the table in which pyglet looks up a key's capital letter on macOS."""
    for alphabet in _OTHER_ALPHABETS:
        for letter, latin in zip(alphabet, _LATIN, strict=False):
            if letter != " ":
                symbols.setdefault(letter, ord(latin))


class Repeats:
    """A held key's first text motion is its press over again, and may come before it or after."""

    def __init__(self) -> None:
        self._held: int | None = None

    def key_of(self, motion: int) -> str | None:
        before, self._held = self._held, motion
        return _REPEATED.get(motion) if motion == before else None

    def let_go(self) -> None:
        self._held = None


class Typing:
    """Windows sends an emoji in two halves."""

    def __init__(self) -> None:
        self._half = ""

    def text_of(self, piece: str) -> str:
        if "\ud800" <= piece <= "\udbff":
            self._half = piece
            return ""
        halves, self._half = self._half + piece, ""
        text = halves.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        # Joiners and tags are unprintable, but hold an emoji or a Persian word together.
        return "".join(
            c for c in text if c.isprintable() or c in "\u200c\u200d" or c >= "\U000e0020"
        )


def in_halves(text: str) -> str:
    """As Windows stores an emoji. pyglet would make room on the clipboard for only one half."""
    units = memoryview(text.encode("utf-16-le", "surrogatepass")).cast("H")
    return "".join(map(chr, units))


class Wheel:
    """One click for a notch, and one for a whole flick of a touchpad."""

    def __init__(self) -> None:
        self._last, self._flicking = -math.inf, False

    def clicks(self, scrolled: float, now: float) -> int:
        if not scrolled:
            return 0
        fresh, self._last = now - self._last > _PAUSE, now
        notch = float(scrolled).is_integer() and sys.platform != "darwin"
        self._flicking = not notch or (self._flicking and not fresh)
        return int(math.copysign(1, scrolled)) if fresh or not self._flicking else 0
