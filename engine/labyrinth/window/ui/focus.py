"""Moving the keyboard's focus between hotspots."""

from collections.abc import Sequence

from labyrinth.canvas.canvas import Hotspot

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
FOCUS_KEYS = (*_DIRECTIONS, "tab", "shift+tab")


def moved_focus(spots: Sequence[Hotspot], current: Hotspot, key: str) -> Hotspot:
    if key not in _DIRECTIONS:
        return spots[(spots.index(current) + (1 if key == "tab" else -1)) % len(spots)]
    right, down = _DIRECTIONS[key]
    x, y = current.rect.centre

    def cost(spot: Hotspot) -> float:
        across, along = spot.rect.centre[0] - x, spot.rect.centre[1] - y
        ahead, aside = across * right + along * down, abs(across * down + along * right)
        return ahead + 3 * aside if ahead > 1 else float("inf")

    return min([current, *spots], key=cost)
