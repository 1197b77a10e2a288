"""The archives that `tools/bundle` has made, and the Linux one's start. It needs a display."""

import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from report import heading, row, seconds

_STOP_AT_THE_MENU = """
import os, sys
from labyrinth.window.ui.shell import Shell

class Unused:
    def choose(self, game): ...

def tick(shell, seconds):
    if not shell.stale:  # the first frame has been drawn
        sys.modules["arcade"].get_window().ctx.finish()
        os._exit(0)

Shell.tick = tick
"""


def main() -> None:
    dist = Path(__file__).parent.parent / "dist"
    if not (linux := max(dist.glob("labyrinth-*-linux-*"), default=None)):
        sys.exit("there is no download to measure; run tools/bundle")
    heading("The download", "Measured")
    for archive in sorted(dist.glob("labyrinth-*")):
        if archive.suffix in (".xz", ".zip"):
            row(archive.name, f"{archive.stat().st_size / 1_000_000:.1f} MB")
    with tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(linux, folder)
        (plugins := Path(folder, "home/plugins")).mkdir(parents=True)
        (plugins / "stop.py").write_text(_STOP_AT_THE_MENU, encoding="utf-8")
        environment = os.environ | {"LABYRINTH_HOME": str(plugins.parent)}
        # With no terminal, as after a double click, the download starts its watcher too.
        start = partial(subprocess.run, env=environment, stderr=subprocess.DEVNULL, check=True)
        programs = Path(sys.executable).with_name("labyrinth"), Path(folder, "labyrinth/labyrinth")
        times = [[seconds(partial(start, [program])) for program in programs] for _ in range(9)]
    installed, bundled = map(median, zip(*times, strict=True))
    row("To the menu, installed", f"{installed:.2f} s")
    row("To the menu, the download", f"{bundled:.2f} s ({bundled / installed:.2f} times)")
