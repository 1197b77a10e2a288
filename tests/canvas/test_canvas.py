import pytest
from PIL import ImageChops

from labyrinth.canvas import canvas as canvas_module
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.theme.look import read_look


@pytest.mark.parametrize(
    "style", [("#336699", 14, "#ffcc00", 2), ("", 6, "#ffffff", 9), ("#336699", 8)]
)
def test_a_large_panel_drawn_in_parts_is_the_same_picture(style, monkeypatch):
    def painted():
        canvas = Canvas((1280, 800), read_look({}))
        canvas.panel(Rect(10.3, 20.6, 501.2, 333), *style, opacity=0.8)
        return canvas

    parts = painted()
    monkeypatch.setattr(canvas_module, "_LARGE_PANEL", 10**9)
    whole = painted()
    assert (len(parts.stamps) > 1, len(whole.stamps)) == (True, 1)
    assert ImageChops.difference(parts.flatten(), whole.flatten()).getbbox() is None
