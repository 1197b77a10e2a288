"""Arithmetic on colours written as "#rrggbb"."""

from functools import lru_cache

BLACK, WHITE = "#000000", "#ffffff"
DARK_INK = "#1b1a20"
PAPER = "#fbf5e4"
HINT = "#39e6ff"
CONFETTI = ("#ff5a52", "#ffd23f", "#3fd07a", "#45a6ff", "#ff8ad8", WHITE)


def rgb(color: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(color[1:])
    return red, green, blue


@lru_cache(maxsize=2048)
def mix(color: str, other: str, share: float) -> str:
    parts = (round(a + (b - a) * share) for a, b in zip(rgb(color), rgb(other), strict=True))
    return "#" + bytes(parts).hex()


def shade(color: str, amount: float) -> str:
    """Lighter for a positive amount, darker for a negative one."""
    return mix(color, WHITE, amount) if amount >= 0 else mix(color, BLACK, -amount)


def brightness(color: str) -> float:
    red, green, blue = rgb(color)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def ink_on(color: str) -> str:
    return DARK_INK if brightness(color) > 0.55 else WHITE


def bright(color: str) -> str:
    """The colour, made light enough to read on a dark panel."""
    return shade(color, max(0.0, 0.62 - brightness(color)) * 1.2)
