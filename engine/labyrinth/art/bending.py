"""Pictures that are bent to a ring. Each is drawn flat, as long as its piece of the ring, first."""

import math
from itertools import pairwise, product

from PIL import Image, ImageOps

from labyrinth.scene.bends import Bend

_MESH = 6
"""In a scene's units. Finer follows the curve more truly, and takes longer."""
_MOST_MESHES = 48
_PATH, _END = 0.3, 0.1
"""Of a tile's depth: how far from its middle, and from each end, it is never stretched."""
_STRETCHED = (0.12, 0.22, 0.78, 0.88)
"""Two strips of a square tile, between its corners and a path through its middle."""


def flat_size(bend: Bend, pixels: int) -> tuple[int, int]:
    """Of the picture to bend, for a result whose longer side has that many pixels."""
    scale = pixels / max(bend.size)
    return max(2, round(bend.length * scale)), max(2, round(bend.depth * scale))


def lengthened(square: Image.Image, width: int) -> Image.Image:
    """Its middle and its ends keep their shape."""
    side, extra = square.height, width - square.width
    if not extra:
        return square
    if extra < 0 or side < 10:
        return square.resize((width, side))
    cuts = [0, *(round(side * share) for share in _STRETCHED), side]
    moved = [cut + extra * (n // 2) // 2 for n, cut in enumerate(cuts)]
    image = Image.new(square.mode, (width, side))
    for (left, right), (start, end) in zip(pairwise(cuts), pairwise(moved), strict=True):
        image.paste(square.crop((left, 0, right, side)).resize((end - start, side)), (start, 0))
    return image


def _flat_point(bend: Bend, x: float, y: float) -> tuple[float, float]:
    """From the middle of each picture. A path keeps its width, so that it meets the next ring's."""
    reach = max(1, math.hypot(x, bend.radius - y))
    along, end = reach * math.atan2(abs(x), bend.radius - y), bend.length / 2
    half = end * reach / bend.radius
    path, tip = min(_PATH * bend.depth, 0.65 * min(half, end)), min(_END * bend.depth, half / 4)
    if along > half - tip:
        along += end - half
    elif along > path:
        along = path + (along - path) * (end - tip - path) / (half - tip - path)
    return math.copysign(along, x), bend.radius - reach


def _overlaps(quad: tuple[float, ...], image: Image.Image) -> bool:
    xs, ys = quad[::2], quad[1::2]
    return max(xs) > 0 and min(xs) < image.width and max(ys) > 0 and min(ys) < image.height


def bent(flat: Image.Image, bend: Bend, pixels: int) -> Image.Image:
    """The work is bounded by `pixels`, whatever the bend."""
    width, height = bend.size
    scale, padded = pixels / max(width, height), ImageOps.expand(flat.convert("RGBA"), 2)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    xs, ys = (
        sorted({round(side * n / count) for n in range(count + 1)})
        for side, count in zip(
            size, (min(_MOST_MESHES, n // _MESH) for n in bend.size), strict=True
        )
    )

    def source(x: int, y: int) -> tuple[float, float]:
        along, down = _flat_point(bend, (x / size[0] - 0.5) * width, (y / size[1] - 0.5) * height)
        return (
            padded.width / 2 + along * flat.width / bend.length,
            padded.height / 2 + down * flat.height / bend.depth,
        )

    at = {knot: source(*knot) for knot in product(xs, ys)}
    mesh = [
        ((x, y, right, below), (*at[x, y], *at[x, below], *at[right, below], *at[right, y]))
        for (x, right), (y, below) in product(pairwise(xs), pairwise(ys))
    ]
    mesh = [(box, quad) for box, quad in mesh if _overlaps(quad, padded)]
    return padded.transform(size, Image.Transform.MESH, mesh, Image.Resampling.BICUBIC)
