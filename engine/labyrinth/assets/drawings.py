"""Drawing an author's SVG. Only the sandbox's process does this."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from labyrinth.assets.copies import WHOLE, Box, Copy, ratio_for, scaled_size, shares_of
from labyrinth.assets.fonts import our_fonts
from labyrinth.assets.rendering import render_svg
from labyrinth.assets.sealing import SVG, page_size, sealed

_PROBES = (256, 1024)
"""The sizes at which to look for its marks. The larger finds a speck on a large page."""


class Drawing:
    """Raises ValueError with the cause, as do its methods."""

    def __init__(self, path: Path, scaled: Mapping[str, str]) -> None:
        self.text, self.flaws = sealed(path, scaled)

    def copy(self, detail: int) -> Copy:
        page, box = self._marks
        if box is None:
            return Copy(page)
        left, top, right, bottom = box
        part = (right - left) * page.width, (bottom - top) * page.height
        width, height = scaled_size(part, ratio_for(part, detail))
        if box == WHOLE:
            return Copy(self._render(self.text, width, height))
        if inner := self._sized_as(page):
            close_up = (
                f'<svg xmlns="{SVG}" width="{width}" height="{height}" preserveAspectRatio="none" '
                f'viewBox="{left * page.width} {top * page.height} {part[0]} {part[1]}">'
                f"{inner}</svg>"
            )
            return Copy(self._render(close_up, width, height), box)
        whole = self._render(self.text, 2 * detail, 2 * detail)
        found = whole.getbbox() or (0, 0, *whole.size)
        return Copy(whole.crop(found), shares_of(found, whole.size))

    def _sized_as(self, page: Image.Image) -> str | None:
        """The drawing, to go inside another. None if it does not say how large its page is."""
        root = ElementTree.fromstring(self.text)
        if "viewBox" not in root.attrib:
            if not (size := page_size(root)):
                return None
            root.set("viewBox", f"0 0 {size[0]} {size[1]}")
        root.attrib |= {"x": "0", "y": "0", "width": str(page.width), "height": str(page.height)}
        return ElementTree.tostring(root, encoding="unicode")

    @cached_property
    def _marks(self) -> tuple[Image.Image, Box | None]:
        """The whole page, small, and the part of it that is drawn on."""
        for side in _PROBES:
            page = self._render(self.text, side, side)
            if found := page.getbbox():
                return page, shares_of(found, page.size)
        return page.resize((1, 1)), None

    def _render(self, svg: str, width: int, height: int) -> Image.Image:
        fonts = our_fonts() if re.search(r"<text\b", self.text) else {}
        try:
            return render_svg(svg, width, height, **fonts)
        except MemoryError:
            raise
        except BaseException as error:  # the renderer's panics are not Exceptions
            raise ValueError(f"it cannot be drawn ({str(error)[:200]})") from None
