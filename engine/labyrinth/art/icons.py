"""Our icons: for a browser's tab, and for a home screen or a desktop."""

from PIL import Image

from labyrinth.art.drawing import svg
from labyrinth.art.pawns import pawn_figure
from labyrinth.theme.look import PLAIN_PAWNS

_DOT = '<circle cx="72" cy="28" r="24" fill="#ffd23f" stroke="#1b1a20" stroke-width="7"/>'
_CORNER = (
    '<path d="M0 0H100V100H0Z" fill="#22232e"/>'
    '<path d="M50 -5V62H105M50 62H-5" fill="none" stroke="#c9a24a" stroke-width="44"/>'
    '<path d="M50 -5V62H105M50 62H-5" fill="none" stroke="#fbf5e4" stroke-width="34"/>'
)


def tab_icon(pixels: int, *, waiting: bool) -> Image.Image:
    pawn = pawn_figure(PLAIN_PAWNS[0], pixels)
    return Image.alpha_composite(pawn, svg(_DOT, pixels)) if waiting else pawn


def home_icon(pixels: int) -> Image.Image:
    """A system may cut its corners off, so the pawn keeps to the middle."""
    icon, pawn = svg(_CORNER, pixels).copy(), pawn_figure(PLAIN_PAWNS[0], pixels * 2 // 3)
    icon.alpha_composite(pawn, (pixels // 6, pixels // 7))
    return icon
