"""A tile with a height and no walls: a tower, seen from the front and above."""

from PIL import Image, ImageDraw

from labyrinth.colors import mix, shade
from labyrinth.scene.towers import FOOT, SIDE_GAP, TOP_DEPTH, top_of
from labyrinth.theme.look import Look


def tower(floor: Image.Image, look: Look, level: int, fixed: bool, dim: bool) -> Image.Image:
    """Each level is one course of stones, and higher is lighter."""
    side, stone = floor.width, look.walls.color
    image = Image.new("RGBA", floor.size, shade(look.frame, 0.06))
    draw, dark = ImageDraw.Draw(image), shade(stone, -0.72)
    left, right, foot = SIDE_GAP * side, (1 - SIDE_GAP) * side, FOOT * side
    top, edge = ((top_of(level) + way * TOP_DEPTH / 2) * side for way in (-1, 1))
    line, course = max(1, side // 70), (foot - edge) / level
    for number in range(level):
        y = foot - (number + 1) * course
        tone = shade(stone, (-0.5 if dim else -0.12) + 0.09 * number - 0.14 * fixed)
        draw.rectangle((left, y, right, y + course), tone, dark, line)
        for joint in range(2 - number % 2, 8, 2):
            x = left + (right - left) * joint / 8
            draw.line((x, y, x, y + course), mix(tone, dark, 0.55), line)
    light = Image.blend(floor, Image.new("RGB", floor.size, stone), max(0, 5 - level) * 0.14)
    box = round(left), round(top), round(right), round(edge)
    image.paste(light.resize((max(1, box[2] - box[0]), max(1, box[3] - box[1]))), box[:2])
    draw.rectangle(box, None, dark, line)
    if fixed:  # battlements
        for x in (left, right - side * 0.13):
            for y in (top, edge - side * 0.09):
                draw.rectangle(
                    (x, y, x + side * 0.13, y + side * 0.09), shade(stone, 0.1), dark, line
                )
    return image
