"""Making a theme of 24 twelve-megapixel JPEGs, each time in a new process with an empty cache."""

import os
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil
from PIL import ExifTags, Image, ImageCms

from labyrinth.art.pictures import picture
from labyrinth.authoring.from_pictures import theme_from_pictures
from labyrinth.authoring.starter import THEME_FILE
from labyrinth.game.themes import checked_design
from report import heading, row

ITEMS, RUNS, PIXELS = 24, 3, 128
_SIZE = (4032, 3024)
_DISPLAY_P3 = {
    b"rXYZ": (0.5151, 0.2412, -0.0011),
    b"gXYZ": (0.2920, 0.6922, 0.0419),
    b"bXYZ": (0.1571, 0.0666, 0.7841),
}


def _profile(wide: bool) -> bytes:
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for tag, primary in _DISPLAY_P3.items() if wide else ():
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(part * 65536) for part in primary))
    return bytes(profile)


def take_photographs(folder: Path) -> None:
    """As from phones: about 3.5 MB each, half in a wider range of colours, a third on its side."""
    grain = Image.effect_noise((2000, 1500), 60).resize(_SIZE).convert("RGB")
    for number in range(ITEMS):
        scene = Image.merge("RGB", [Image.effect_noise((40, 30), 60) for _ in "RGB"])
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = 1 if number % 3 else 6
        Image.blend(scene.resize(_SIZE, Image.Resampling.BILINEAR), grain, 0.2).save(
            folder / f"IMG_{number}.jpg",
            quality=92,
            exif=exif,
            icc_profile=_profile(number % 2 == 0),
        )


def _make(photographs: Path, home: Path) -> None:
    theme_from_pictures(home / "family", photographs)
    items = checked_design(home / "family" / THEME_FILE).items.values()
    assert len({picture(item.picture, PIXELS).tobytes() for item in items}) == ITEMS


def _processor_seconds() -> float:
    """With its sandboxes'. Those that have ended are counted only on Linux."""
    me = psutil.Process()
    return sum(sum(process.cpu_times()[:4]) for process in (me, *me.children(recursive=True)))


def _measured(photographs: str) -> list[float]:
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, __file__, photographs]
        printed = subprocess.check_output(command, env=os.environ | {"LABYRINTH_HOME": home})
    return [float(figure) for figure in printed.split()]


def main() -> None:
    heading("24 photographs", "Time", "Processor time")
    with tempfile.TemporaryDirectory() as folder:
        take_photographs(Path(folder))
        runs = [_measured(folder) for _ in range(RUNS)]
    medians = (f"{median(figures):.2f} s" for figures in zip(*runs, strict=True))
    row("The theme is made, loaded and drawn", *medians)


if __name__ == "__main__":
    began, used = time.perf_counter(), _processor_seconds()
    _make(Path(sys.argv[1]), Path(os.environ["LABYRINTH_HOME"]))
    print(time.perf_counter() - began, _processor_seconds() - used)
