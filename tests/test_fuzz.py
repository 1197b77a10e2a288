"""Damaged saves, archives, pictures and fonts end in success or a clear error, and nothing else.

`FUZZ=20 tools/test tests/test_fuzz.py` tries twenty times as many.
"""

import base64
import json
import os
import random
import re
import warnings
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from helpers import ROOT, SAVES, write
from labyrinth import LabyrinthError, load_game, new_game
from labyrinth.art.cache import forget_pictures
from labyrinth.art.pictures import filling, picture
from labyrinth.art.text import Type, forget_text, text_image
from labyrinth.assets.fonts import liberation
from labyrinth.host.host import Host
from labyrinth.painting.thumbnail import thumbnail
from labyrinth.presenting.summaries import saved_game
from pictured import design_of, owl_theme, pattern, photograph, raster, square, svg, zipped

pytestmark = pytest.mark.slow

TIMES = int(os.environ.get("FUZZ", "1"))
ODD_VALUES = [
    *(None, True, 0, -1, 1, 7, 10**30, 1.5, 1e308, [], {}, [[]], [None], {"a": 1}),
    *("", " ", "a1", "z99", "spare", "push", "all", "\0", "\ud800", "x" * 5000, "../a.png"),
    *("/a.ttf", "//a/b.png", "a.png#crop=999.0,0.0,9.99", "stand-in:9:", "🦉", "#123456"),
]
ODD_NUMBERS = ["0", "-1", "1e9", "1e-9", "NaN", "99999", "100%", ""]


def mangled(content, chance):
    content = bytearray(content)
    for _ in range(chance.choice((1, 1, 2, 8))):
        # Headers and directories, where damage does the most, are at the two ends.
        reach = min(len(content), chance.choice((40, 400, len(content))))
        at = chance.choice((1, 1, -1)) * chance.randrange(reach or 1)
        match chance.randrange(8):
            case 0:
                del content[at:]
            case 1:
                content[at:at] = chance.randbytes(4)
            case _ if content:
                content[at] = chance.choice((0, 255, 127, chance.randrange(256)))
    return bytes(content)


def places(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in list(keys)[:30]:
        yield data, key
        yield from places(data[key])


def survive(count, attempt):
    """Both endings must occur, or the damage is too little or too much to show anything."""
    endings = Counter()
    for seed in range(count * TIMES):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                attempt(random.Random(seed))
            endings["opened"] += 1
        except LabyrinthError as error:
            assert re.search(r"t\.yaml:\d|t\.zip|game\.json|rule", str(error)), (seed, error)
            endings["refused"] += 1
        except Exception as error:
            raise AssertionError(f"with the seed {seed}") from error
    assert len(endings) == 2, endings


def draw(design):
    forget_pictures()
    name = design.items["owl"].picture
    assert picture(name, 40).size == (40, 40)
    assert filling(name, 300, 200).size == (300, 200)


def test_saves():
    texts = [path.read_bytes() for path in SAVES if "mid" in path.stem]

    def attempt(chance):
        data = json.loads(text := chance.choice(texts))
        for _ in range(chance.choice((1, 1, 2))):
            part = chance.choice([data, *(data.get(key) for key in ("state", "state", "theme"))])
            holder, key = chance.choice(list(places(part)) or [(data, "seed")])
            if chance.random() < 0.2:
                holder.pop(key)
            else:
                others = [h[k] for h, k in places(part) if type(h[k]) is type(holder[key])]
                holder[key] = json.loads(
                    json.dumps(chance.choice(chance.choice([ODD_VALUES, others])))
                )
        path = write(
            "game.json", mangled(text, chance) if chance.random() < 0.1 else json.dumps(data)
        )
        summary = saved_game(path)
        thumbnail(summary.appearance, summary.view, 60)
        game = load_game(path)
        Host(game._moment)
        for _ in range(4):
            if actions := game.actions():
                game.play(chance.choice(actions))
                game.view(game.actor)
        game.save("game.json")

    survive(250, attempt)


def test_archives():
    files = {"c/theme.yaml": "extends: b.yaml\nitems: {owl: é/a.png}", "c/é/a.png": raster()}
    files["c/b.yaml"] = "extends: treasures"
    names = [
        "c",
        "c/é",
        "c/theme.yaml/x",
        "x" * 300,
        "c/" * 40,
        ".",
        "c/THEME.yaml",
        "c/a.zip",
        "a\0",
    ]

    def attempt(chance):
        content = zipped(files | {chance.choice(names) + chance.choice(("", "/", ".yaml")): "x"})
        draw(
            design_of(
                write("t.zip", mangled(content, chance) if chance.random() < 0.8 else content)
            )
        )

    survive(300, attempt)


def test_pictures():
    samples = [photograph((48, 32), kind) for kind in ("PNG", "JPEG", "WEBP", "TIFF", "AVIF")]
    samples += [raster(kind=kind) for kind in ("GIF", "BMP")]
    samples.append((ROOT / "tests/assets/blue-over-red.heic").read_bytes())
    Image.new("LA", (9, 200)).save("clear.png")
    samples.append(Path("clear.png").read_bytes())
    survive(250, lambda c: draw(design_of(owl_theme("a.png", mangled(c.choice(samples), c)))))


def test_drawings():
    inner = (
        f'<image width="9" height="9" href="data:;base64,{base64.b64encode(raster()).decode()}"/>'
    )
    sample = svg(
        pattern("p", 10, inner)
        + '<filter id="f"><feGaussianBlur stdDeviation="2"/></filter><text y="20">A</text>'
        + square("url(#p)", 'id="a" stroke="oklch(0.5 0.1 20)" stroke-dasharray="4"')
        + '<use href="#a" x="5" transform="scale(0.5)" filter="url(#f)"/>'
    )

    def attempt(chance):
        def odd(number):
            return chance.choice(ODD_NUMBERS) if chance.random() < 0.1 else number[0]

        text = re.sub(r'(?<=[" (])[\d.]+(?=[" )])', odd, sample).encode()
        draw(
            design_of(owl_theme("a.svg", mangled(text, chance) if chance.random() < 0.3 else text))
        )

    survive(40, attempt)


def test_fonts():
    font = Path(liberation(False)).read_bytes()

    def attempt(chance):
        damaged = bytearray(mangled(font, chance))
        for _ in range(chance.choice((0, 3000)) * bool(damaged)):
            damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        write("a.ttf", bytes(damaged))
        look = new_game(
            write("t.yaml", "extends: junior\nlook: {font: a.ttf}")
        )._moment.match.design.look
        forget_text()
        for size in (9, 17, 60):
            text_image("The quick brown fox, Zoë: 0123", Type(size, False, look.font), "#ffffff")

    survive(60, attempt)
