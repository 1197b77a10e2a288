"""Sharing the window between a board and the panel beside it."""

from labyrinth.canvas.geometry import Rect

_MARGIN = 8
_PANEL_WIDTHS = (400, 500)


def split_screen(area: Rect, ratio: float) -> tuple[Rect, Rect]:
    """A board of those proportions, as large as it can be, and the panel."""
    room = area.inset(_MARGIN)
    width = min(room.width - _PANEL_WIDTHS[0] - _MARGIN, room.height * ratio)
    panel_width = min(_PANEL_WIDTHS[1], room.width - width - _MARGIN)
    height = min(room.height, max(width / ratio, 760))
    both = Rect.around(room.centre, width + _MARGIN + panel_width, height)
    panel, board = both.cut_right(panel_width, _MARGIN)
    return board, panel
