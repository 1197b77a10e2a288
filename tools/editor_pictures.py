"""The theme tutorial's pictures of the editor. Its photographs are drawn from emoji."""

import os
import tempfile
import time
from collections.abc import Callable, Hashable
from pathlib import Path
from unittest.mock import patch

from PIL import Image

from labyrinth.art.pictures import picture
from labyrinth.window.launch import new_shell

_FAMILY = {
    "Granny": "👵",
    "Grandpa": "👴",
    "Mum": "👩",
    "Dad": "🧔",
    "Big sister": "👧",
    "Baby": "👶",
}
_FAMILY |= {
    "The dog": "🐕",
    "The cat": "🐈",
    "The pony": "🐎",
    "The hen": "🐓",
    "Our car": "🚗",
    "Home": "🏡",
}
_SKIES = ("#a9d8f5", "#f9d9a8", "#d9c8f2", "#bfe8d2")


def _take_photographs(folder: Path) -> None:
    folder.mkdir()
    for number, (name, emoji) in enumerate(_FAMILY.items()):
        scene = Image.new("RGBA", (800, 600), _SKIES[number % len(_SKIES)])
        scene.paste("#7fb862", (0, 430, 800, 600))
        scene.alpha_composite(picture("🌳", 380), (-60, 100))
        scene.alpha_composite(picture(emoji, 420), (290, 90))
        scene.convert("RGB").save(folder / f"{name}.jpg")


def draw_editor(images: Path) -> None:
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, LABYRINTH_HOME=home):
        shell = new_shell()
        shell.settings.change(guided=True)
        shell.resize((1100, 640))

        def found(key: Hashable) -> Callable[[], object] | None:
            return next((s.press for s in shell.canvas().hotspots if s.key == key), None)

        def press(*keys: Hashable) -> None:
            for key in keys:
                while not (act := found(key)):
                    time.sleep(0.05)
                    shell.tick(0.05)
                act()
                shell.repaint()

        def fill(key: Hashable, text: str) -> None:
            press(key)
            shell.typed(text)
            shell.key("enter")

        def draw(name: str) -> None:
            shell.canvas().flatten().save(images / f"make-{name}.jpg", quality=85)

        _take_photographs(Path(home, "photographs"))
        press("make", "photos")
        shell.dropped(Path(home, "photographs"))
        press(("zoom", "right"), ("items", 4))
        fill("title", "Our family")
        press(("zoom", "right"))
        draw("things")
        press(("tab", "look"), ("walls", "hedge"), ("walls", "#3f7d3a"))
        press(("tab", "board"), ("columns", "right"), ("shape", "cross"), ("brush", "_"))
        draw("board")
        press(("tab", "rules"))
        draw("rules")
        press(("tab", "try"), "bots")
        while not found("bots"):
            time.sleep(0.2)
            shell.tick(0.2)
        draw("try")
