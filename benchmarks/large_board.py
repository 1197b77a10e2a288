"""The largest game that a theme may have."""

from labyrinth.game.themes import checked_design
from labyrinth.theme.design import Design
from labyrinth.theme.loading import design_from_data


def largest_design() -> Design:
    drawing = "\n".join(("?." * 13)[:25] if row % 2 == 0 else "." * 25 for row in range(25))
    board = {"map": drawing, "homes": ["a1", "m1", "y1", "y13", "y25", "m25", "a25", "a13"]}
    theme = checked_design("treasures").resolved() | {"board": board, "players": {"max": 8}}
    return design_from_data(theme, "benchmark")
