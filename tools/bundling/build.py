"""`tools/bundle`: the folder dist/labyrinth, and an archive of it."""

import argparse
import json
import platform
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from bundling import PROJECT, WORK
from bundling.compiling import compile_c
from bundling.licensing import write_licences
from bundling.pythons import Python
from bundling.trimming import strip, trim
from labyrinth.art.icons import home_icon

MOST_MEGABYTES = 70


def archive_for(*, windows: bool) -> Path:
    system = "windows" if windows else sys.platform.replace("darwin", "macos")
    name = f"labyrinth-{version('labyrinth')}-{system}"
    return PROJECT / "dist" / (f"{name}.zip" if windows else f"{name}-{platform.machine()}.tar.xz")


def _freeze(work: Path, *, windows: bool) -> Path:
    python = Python(work / "python", windows)
    python.install("freezing")
    trim(python.packages, windows=windows)
    home_icon(256).save(work / "labyrinth.ico")
    spec = Path(__file__).with_name("labyrinth.spec")
    places = "--workpath", python.path(work), "--distpath", python.path(work / "made")
    if python.run("-I", "-m", "PyInstaller", "--log-level", "WARN", *places, python.path(spec)):
        raise SystemExit("labyrinth: PyInstaller failed")
    made = work / "made/labyrinth"
    if sys.platform == "linux" and not windows:
        strip(made)
    held = {python.folder / file for file in json.loads((work / "held.json").read_bytes())}
    write_licences(made / "licences", python.folder, python.packages, held)
    shutil.copy(Path(__file__).with_name("README.txt"), made)
    if windows:
        terminal = Path(__file__).with_name("terminal.c").read_text(encoding="utf-8")
        compile_c(terminal, made / "labyrinth.com", windows=True)
    else:  # where a program holds no icon, this is for a shortcut to it
        home_icon(256).save(made / "labyrinth.png")
    return made


def main() -> None:
    parser = argparse.ArgumentParser("tools/bundle", description="Builds the download in dist.")
    parser.add_argument("--windows", action="store_true", help="build Windows' under Wine")
    windows = parser.parse_args().windows or sys.platform == "win32"
    archive = archive_for(windows=windows)
    work, folder = WORK / f"bundle-{'windows' if windows else 'here'}", archive.parent / "labyrinth"
    print(f"labyrinth: building {archive.name}, which takes a few minutes", flush=True)
    shutil.rmtree(work, ignore_errors=True)
    made = _freeze(work, windows=windows)

    archive.parent.mkdir(exist_ok=True)
    kind = "zip" if windows else "xztar"
    packed = shutil.make_archive(str(work / "packed"), kind, made.parent, made.name)
    shutil.rmtree(folder, ignore_errors=True)
    shutil.move(made, folder)
    shutil.move(packed, archive)
    megabytes = archive.stat().st_size / 1_000_000
    print(f"labyrinth: {archive} is {megabytes:.1f} MB")
    if megabytes > MOST_MEGABYTES:
        raise SystemExit(f"labyrinth: that is more than our limit of {MOST_MEGABYTES} MB")


if __name__ == "__main__":
    main()
