"""The materials of walls and floors. Each painter works on a square, in units of its side."""

from collections.abc import Callable

from PIL import Image, ImageDraw

from labyrinth.art.cache import remembered
from labyrinth.colors import shade
from labyrinth.model.random import Random
from labyrinth.theme.look import Surface


class _Brush:
    def __init__(self, image: Image.Image, color: str, random: Random) -> None:
        self._draw = ImageDraw.Draw(image)
        self._side = image.width
        self._color = color
        self._random = random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._random.below(100) / 100

    def tone(self, amount: float, wobble: float = 0) -> str:
        return shade(self._color, round(amount + self.between(-wobble, wobble), 2))

    def box(
        self, x: float, y: float, width: float, height: float, tone: str, round_: float = 0
    ) -> None:
        corners = [part * self._side for part in (x, y, x + width, y + height)]
        self._draw.rounded_rectangle(
            [round(part) for part in corners], int(round_ * self._side), tone
        )

    def blob(self, x: float, y: float, radius: float, tone: str) -> None:
        self._draw.circle((x * self._side, y * self._side), radius * self._side, tone)

    def line(self, points: list[tuple[float, float]], tone: str, width: float) -> None:
        self._draw.line(self._scaled(points), tone, max(1, round(width * self._side)))

    def facet(self, points: list[tuple[float, float]], tone: str) -> None:
        self._draw.polygon(self._scaled(points), tone)

    def spots(self, count: int) -> list[tuple[float, float]]:
        return [(self.between(0, 1), self.between(0, 1)) for _ in range(count)]

    def _scaled(self, points: list[tuple[float, float]]) -> list[tuple[float, float]]:
        return [(x * self._side, y * self._side) for x, y in points]


def _courses(
    brush: _Brush, rows: int, length: float, uneven: float, relief: float, round_: float
) -> None:
    brush.box(0, 0, 1, 1, brush.tone(-relief * 2.2))
    height, gap = 1 / rows, 0.016
    for row in range(rows):
        x = -length / 2 * (row % 2) - brush.between(0, uneven)
        while x < 1:
            width = length + brush.between(-uneven, uneven)
            tone = brush.between(-relief, relief) * 0.6
            y = row * height + gap / 2
            brush.box(x, y, width - gap, height - gap, brush.tone(tone + relief), round_)
            brush.box(x, y + 0.014, width - gap, height - gap - 0.014, brush.tone(tone), round_)
            x += width


def _leaves(brush: _Brush, count: int, radius: float, depth: float) -> None:
    brush.box(0, 0, 1, 1, brush.tone(-depth * 2))
    for n, (x, y) in enumerate(brush.spots(count)):
        size, light = radius * brush.between(0.7, 1.2), depth * (2 * n / count - 1)
        brush.blob(x, y + size * 0.3, size, brush.tone(light - depth))
        brush.blob(x, y, size * 0.9, brush.tone(light, 0.04))


def _planks(brush: _Brush, count: int, contrast: float) -> None:
    brush.box(0, 0, 1, 1, brush.tone(-contrast * 3))
    for n in range(count):
        tone = brush.between(-contrast, contrast) * 0.6
        brush.box(0, n / count + 0.006, 1, 1 / count - 0.012, brush.tone(tone))
        for x, y in brush.spots(4):
            y = (n + 0.15 + 0.7 * y) / count
            brush.line([(x - 0.2, y), (x + 0.2, y)], brush.tone(tone - contrast), 0.008)


def _crystal(brush: _Brush) -> None:
    knots = [
        [
            ((x + brush.between(-0.35, 0.35)) / 4, (y + brush.between(-0.35, 0.35)) / 4)
            for x in range(-1, 6)
        ]
        for y in range(-1, 6)
    ]
    for y in range(6):
        for x in range(6):
            for third in (knots[y][x + 1], knots[y + 1][x]):
                points = [knots[y][x], third, knots[y + 1][x + 1]]
                brush.facet(points, brush.tone(0, 0.2))
                brush.line(points, brush.tone(0.25), 0.006)


def _sand(brush: _Brush) -> None:
    for x, y in brush.spots(90):
        brush.blob(x, y, brush.between(0.005, 0.014), brush.tone(-0.04, 0.12))


def _grass(brush: _Brush) -> None:
    for x, y in brush.spots(36):
        brush.line(
            [(x - 0.02, y - 0.04), (x, y), (x + 0.02, y - 0.05)], brush.tone(-0.1, 0.05), 0.01
        )


def _checks(brush: _Brush) -> None:
    for y in range(6):
        for x in range(y % 2, 6, 2):
            brush.box(x / 6, y / 6, 1 / 6, 1 / 6, brush.tone(-0.06))


_PAINTERS: dict[str, Callable[[_Brush], None]] = {
    "stone": lambda brush: _courses(brush, 7, 0.23, 0.07, 0.2, 0.035),
    "brick": lambda brush: _courses(brush, 8, 0.25, 0, 0.18, 0.008),
    "flagstone": lambda brush: _courses(brush, 4, 0.3, 0.07, 0.05, 0.03),
    "hedge": lambda brush: _leaves(brush, 260, 0.05, 0.17),
    "cloud": lambda brush: _leaves(brush, 70, 0.12, 0.07),
    "wood": lambda brush: _planks(brush, 8, 0.15),
    "boards": lambda brush: _planks(brush, 6, 0.06),
    "crystal": _crystal,
    "sand": _sand,
    "grass": _grass,
    "checks": _checks,
}


@remembered
def texture(surface: Surface, pixels: int) -> Image.Image:
    image = Image.new("RGB", (pixels, pixels), surface.color)
    if surface.style in _PAINTERS:
        _PAINTERS[surface.style](_Brush(image, surface.color, Random(surface.style)))
    return image


@remembered
def texture_sample(surface: Surface, width: int, height: int) -> Image.Image:
    """Of about the size that it has on a large board."""
    return texture(surface, max(width, 2 * height)).crop((0, 0, width, height)).convert("RGBA")
