"""The fonts that every machine has, and checking an author's own."""

import io
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from labyrinth.files import read_limited

MAX_FONT_BYTES = 200_000_000


@cache
def _folder() -> Path:
    """Of the fonts that Arcade ships, found without importing Arcade."""
    spec = find_spec("arcade")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "resources/system/fonts/ttf/Liberation"


def liberation(bold: bool) -> str:
    return str(_folder() / f"Liberation_Sans_{'Bold' if bold else 'Regular'}.ttf")


def our_fonts() -> dict[str, Any]:
    """Options for the SVG renderer, so that text whose font is not here is still drawn."""
    sans = ("font_family", "sans_serif_family", "cursive_family", "fantasy_family")
    return {
        "font_files": sorted(map(str, _folder().glob("*.ttf"))),
        "serif_family": "Liberation Serif",
        "monospace_family": "Liberation Mono",
        **dict.fromkeys(sans, "Liberation Sans"),
    }


def check_font(path: Path) -> None:
    """Raises ValueError with the cause, or OSError."""
    from PIL import ImageFont

    if path.stat().st_size > MAX_FONT_BYTES:
        raise ValueError(f"it is larger than the limit of {MAX_FONT_BYTES // 1_000_000} MB")
    content = read_limited(path, MAX_FONT_BYTES)
    try:
        ImageFont.truetype(io.BytesIO(content), 12)
    except OSError:
        raise ValueError("it is damaged, or is not a font") from None
