"""The classic game on larger boards, up to the largest that a theme may have."""

from labyrinth.game.themes import checked_design
from labyrinth.theme.design import Design
from labyrinth.theme.loading import design_from_data


def square_design(side: int) -> Design:
    """Fixed junctions on every second cell, and the classic mix of loose tiles."""
    return _classic_with({"board": {"map": _drawing(side)}})


def largest_design() -> Design:
    homes = ["a1", "m1", "y1", "y13", "y25", "m25", "a25", "a13"]
    return _classic_with({"board": {"map": _drawing(25), "homes": homes}, "players": {"max": 8}})


def _drawing(side: int) -> str:
    return "\n".join(("?." * side)[:side] if row % 2 == 0 else "." * side for row in range(side))


def _classic_with(changes: dict[str, object]) -> Design:
    return design_from_data(checked_design("treasures").resolved() | changes, "benchmark")
