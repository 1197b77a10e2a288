"""SVG to pixels. The renderer can crash or hang, so outside the sandbox it gets only our own."""

import io
from typing import Any

from PIL import Image


def render_svg(svg: str, width: int, height: int, **fonts: Any) -> Image.Image:
    """The drawing at the largest size that fits the box."""
    import resvg_py

    options: dict[str, Any] = fonts or {"skip_system_fonts": True}
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, height=height, dpi=96, **options)
    return Image.open(io.BytesIO(png), formats=("PNG",)).convert("RGBA")
