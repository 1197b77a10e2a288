"""A theme of 24 twelve-megapixel PNGs beside one of emoji, and drawings made to do harm."""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import psutil
from PIL import Image

from labyrinth import new_game
from labyrinth.game.game import moment_of
from labyrinth.host.save_folder import SaveFile
from report import heading, row, seconds

ITEMS = 24
_SQUARE = '<rect width="90" height="90" {}/>'
_PATTERN = (
    '<pattern id="{}" width="{size}" height="{size}" patternUnits="userSpaceOnUse">{}</pattern>'
)
_PAINTED = [_SQUARE.format(f'fill="url(#p{n})"') for n in range(3)]
HOSTILE = {
    "patterns in a loop": "".join(
        _PATTERN.format(f"p{n}", _PAINTED[n - 1], size=10) for n in range(3)
    )
    + _PAINTED[0],
    "a huge pattern": _PATTERN.format("p0", _SQUARE.format(""), size=10_000) + _PAINTED[0],
    "endless noise": '<filter id="f"><feTurbulence baseFrequency=".05" numOctaves="100000000"/>'
    + "</filter>"
    + _SQUARE.format('filter="url(#f)"'),
}


def _theme(path: Path, looks: list[str]) -> Path:
    items = "".join(f"  item-{number}: {look}\n" for number, look in enumerate(looks))
    path.write_text(f"extends: treasures\nitems:\n{items}", encoding="utf-8")
    return path


def _photographs(folder: Path) -> Path:
    """Grainy, so that they are as large on disk as a camera's."""
    for number in range(ITEMS):
        bands = [Image.effect_noise((1000, 750), 50).resize((4000, 3000)) for _ in "RGB"]
        Image.merge("RGB", bands).save(folder / f"{number}.png", compress_level=1)
    return _theme(folder / "photographs.yaml", [f"{number}.png" for number in range(ITEMS)])


def _run(*arguments: object) -> tuple[float, float]:
    """The seconds that a command takes, and the most megabytes that its processes hold at once."""
    start, most = time.perf_counter(), 0
    command = [sys.executable, "-m", "labyrinth", *map(str, arguments)]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            most = max(most, sum(p.memory_info().rss for p in (process, *process.children())))
        time.sleep(0.01)
    return time.perf_counter() - start, most / 1e6


def _shown(figures: tuple[float, float]) -> str:
    return f"{figures[0]:.1f} s, {figures[1]:.0f} MB"


def main() -> None:
    heading("Pictures", "Measured")
    with tempfile.TemporaryDirectory() as name:
        folder, os.environ["LABYRINTH_HOME"] = Path(name), name
        emoji = _theme(folder / "emoji.yaml", [chr(0x1F400 + number) for number in range(ITEMS)])
        themes, png = (emoji, _photographs(folder)), folder / "preview.png"
        row("The photographs, the first time", _shown(_run("preview", themes[1], "--png", png)))
        runs = [[_run("preview", theme, "--png", png)[0] for theme in themes] for _ in range(7)]
        plain, again = map(median, zip(*runs, strict=True))
        row("The emoji", f"{plain:.2f} s")
        row("The photographs again", f"{again:.2f} s ({again / plain:.2f} times the emoji)")
        for label, theme in zip(("emoji", "photographs"), themes, strict=True):
            game = new_game(theme, seed=1)
            saving = (
                partial(SaveFile().save, moment_of(game)),
                partial(game.save, folder / "a.json"),
            )
            own, sent = (1000 * median(seconds(save) for _ in range(31)) for save in saving)
            size = (folder / "a.json").stat().st_size / 1000
            row(f"Saving the {label} after an action", f"{own:.1f} ms")
            row(f"`Game.save` of the {label}", f"{sent:.1f} ms, {size:,.0f} kB")
        Image.new("RGB", (16320, 12240), "teal").save(folder / "large.jpg")
        large = _theme(folder / "large.yaml", ["large.jpg"] * 4)
        row("Checking a 200-megapixel JPEG", _shown(_run("check", large)))
        for label, body in HOSTILE.items():
            drawing = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'
            (folder / "a.svg").write_text(drawing, encoding="utf-8")
            hostile = _theme(folder / "hostile.yaml", ["a.svg"] * 4)
            row(f"Refusing an SVG with {label}", _shown(_run("check", hostile)))
