"""The measures of a tile that is drawn as a tower, as shares of its side."""

TOP_DEPTH = 0.46
SIDE_GAP = 0.075
FOOT = 0.98
_COURSE = 0.102
_TALLEST = 0.515


def top_of(level: int) -> float:
    """How far down its tile the middle of a tower's top is."""
    return FOOT - min(_TALLEST, level * _COURSE) - TOP_DEPTH / 2
