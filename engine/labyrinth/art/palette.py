"""The colours of panels and text, worked out from a theme's look so that text always reads."""

from dataclasses import dataclass
from functools import lru_cache

from labyrinth.colors import WHITE, bright, brightness, mix, shade
from labyrinth.theme.look import Look

WARNING = "#ff9a8c"


@dataclass(frozen=True)
class Palette:
    panel: str
    well: str
    button: str
    edge: str
    text: str
    faint: str
    accent: str


@lru_cache(maxsize=32)
def palette_of(look: Look) -> Palette:
    dark = shade(look.background, min(0.0, 0.16 / max(0.01, brightness(look.background)) - 1))
    return Palette(
        panel=shade(dark, 0.07),
        well=shade(dark, -0.3),
        button=shade(dark, 0.19),
        edge=shade(dark, 0.27),
        text="#f4f1ea",
        faint=mix(dark, WHITE, 0.7),
        accent=bright(look.accent),
    )
