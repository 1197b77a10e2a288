"""The signs on buttons."""

from PIL import Image

from labyrinth.art.cache import remembered
from labyrinth.art.drawing import svg

SIGNS = {
    "left": "M62 22L34 50L62 78",
    "right": "M38 22L66 50L38 78",
    "up": "M22 62L50 34L78 62",
    "down": "M22 38L50 66L78 38",
    "first": "M72 24L46 50L72 76M28 24V76",
    "last": "M28 24L54 50L28 76M72 24V76",
    "cross": "M28 28L72 72M72 28L28 72",
    "tick": "M24 52L43 71L77 31",
    "turn": "M76 38A28 28 0 1 0 78 56M80 16V40H56",
    "sliders": "M20 32H80M20 68H80M38 20V44M64 56V80",
    "home": "M18 50L50 20L82 50M28 44V80H72V44",
    "undo": "M36 18L16 38L36 58M18 38H60a22 22 0 0 1 0 44H42",
    "redo": "M64 18L84 38L64 58M82 38H40a22 22 0 0 0 0 44H58",
    "bulb": "M39 68C39 56 25 53 25 37a25 25 0 0 1 50 0C75 53 61 56 61 68ZM42 86H58",
    "list": "M18 26h1M18 50h1M18 74h1M38 26H82M38 50H82M38 74H82",
    "book": "M50 28Q32 16 12 22V76Q32 70 50 82Q68 70 88 76V22Q68 16 50 28V80",
    "eye": "M10 50Q50 2 90 50Q50 98 10 50ZM46 50a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "play": "M32 20L80 50L32 80ZM40 34V66L66 50ZM46 50h8",
    "pause": "M34 22V78M66 22V78",
    "flag": "M26 86V16M26 20H78L64 37L78 54H26",
    "robot": "M20 34H80V82H20ZM50 34V14M38 54v4M62 54v4",
    "folder": "M14 78V24H40L50 36H86V78Z",
    "puzzle": "M18 18H82V82H18ZM18 50H44M60 82V40",
    "cap": "M50 20L92 40L50 60L8 40ZM26 52V72Q50 88 74 72V52",
    "power": "M50 12V48M30 26a32 32 0 1 0 40 0",
    "cup": "M30 16H70V40a20 20 0 0 1-40 0ZM50 62V84M34 84H66"
    "M28 24H14q0 22 16 24M72 24H86q0 22-16 24",
    "people": "M38 18a15 15 0 1 0 .1 0M10 84a28 24 0 0 1 56 0"
    "M66 22a14 14 0 0 1 0 26M76 64q14 6 14 20",
    "copy": "M36 36H84V84H36ZM18 62V18H62",
    "zoom": "M42 14a28 28 0 1 0 .1 0M63 63L86 86M31 42H53M42 31V53",
    "menu": "M18 26H82M18 50H82M18 74H82",
    "globe": "M50 10a40 40 0 1 0 .1 0M10 50H90M50 10Q16 50 50 90Q84 50 50 10",
    "smile": "M50 12a38 38 0 1 0 .1 0M36 38v4M64 38v4M33 58Q50 78 67 58",
    "minus": "M20 50H80",
    "plus": "M50 20V80M20 50H80",
    "pen": "M16 84L22 60L66 16L84 34L40 78ZM56 26L74 44",
    "picture": "M12 20H88V80H12ZM14 74L38 48L56 66L68 56L86 72M66 36h1",
    "bin": "M16 28H84M38 26V14H62V26M26 30L30 86H70L74 30",
    "printer": "M30 34V14H70V34M28 70H12V36H88V70H72M30 56H70V86H30Z",
    "send": "M50 62V14M32 30L50 12L68 30M16 56V84H84V56",
    "clock": "M50 14a36 36 0 1 0 .1 0M50 30V52L64 62",
}


@remembered
def sign(name: str, color: str, pixels: int) -> Image.Image:
    return svg(
        f'<path d="{SIGNS[name]}" fill="none" stroke="{color}" stroke-width="10.5"/>', pixels
    )
