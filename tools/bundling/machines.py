"""A player's computer with no Python, on which the download has been unpacked, read-only."""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import psutil

from bundling import WORK, wine
from labyrinth.files import write_whole

T = TypeVar("T")

BARE_ROOT = WORK / "bare-root"
_PATIENCE = 180
"""Seconds. Wine is slow."""


def eventually(look: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + _PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise SystemExit(f"labyrinth: the trial failed: {what} never came")
        time.sleep(0.02)
    return found


def xdotool(*arguments: object) -> str:
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout


class Machine:
    """Its programs see `folder` where it is. They are not told where to keep their files."""

    def __init__(self, archive: Path, *, windows: bool) -> None:
        self.windows = windows
        self.folder = WORK / f"trial-{'windows' if windows else 'linux'}"
        shutil.rmtree(self.folder, ignore_errors=True)
        self.unpacked, self.home = self.folder / "Jeux de société", self.folder / "home"
        shutil.unpack_archive(archive, self.unpacked)
        self.home.mkdir()
        self._variables = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY")}
        self._variables |= {"HOME": str(self.home), "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"}
        self._variables |= {"LABYRINTH_HOST": "127.0.0.1", "LABYRINTH_PORT": "0"}
        if windows:
            prefix = self.folder / "wine"
            self._variables |= wine.environment(prefix)
            subprocess.run(["wineserver", "--wait"], env=self._variables, check=True)
            (local,) = prefix.glob("drive_c/users/*/AppData/Local")
            self.files = local / "labyrinth"
        else:
            self.files = self.home / ".local/share/labyrinth"

    def path(self, path: Path) -> str:
        return wine.windows_path(path) if self.windows else str(path)

    def inside(self, *command: str | Path) -> list[str | Path]:
        box: list[str | Path] = ["bwrap", "--dev-bind", "/", "/"]
        if not self.windows:
            box = ["bwrap", "--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp"]
            for name in ("bin", "etc", "lib", "lib64", "sbin", "usr"):
                box += ["--ro-bind-try", BARE_ROOT / name, f"/{name}"]
            for shared in ("/tmp/.X11-unix", self._variables["XAUTHORITY"], self.home):
                box += ["--bind", shared, shared]
        read_only = "--ro-bind", self.unpacked, self.unpacked
        return [*box, *read_only, "--chdir", self.unpacked / "labyrinth", *command]

    @contextmanager
    def running(self, *arguments: str | Path, kind: str = "exe") -> Iterator["Program"]:
        given = [self.path(each) if isinstance(each, Path) else each for each in arguments]
        start = ["wine", f"./labyrinth.{kind}"] if self.windows else ["./labyrinth"]
        for left_over in ("seen.json", "order.txt"):
            (self.files / left_over).unlink(missing_ok=True)
        with subprocess.Popen(
            self.inside(*start, *given),
            env=self._variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            try:
                yield Program(process, self.files)
            finally:
                _kill(process)

    def run(self, *arguments: str | Path) -> str:
        """As from a terminal."""
        with self.running(*arguments, kind="com") as program:
            return program.finish()


def _kill(process: "subprocess.Popen[bytes]") -> None:
    if process.poll() is None:
        for child in psutil.Process(process.pid).children():
            child.kill()
        process.kill()


class Program:
    """We see through the probe, and act with the mouse."""

    def __init__(self, process: "subprocess.Popen[bytes]", files: Path) -> None:
        self.process, self._files = process, files

    def sees(self, what: str, wanted: Callable[[dict[str, Any]], object]) -> dict[str, Any]:
        def look() -> dict[str, Any] | None:
            if self.process.poll() is not None:
                raise SystemExit(f"labyrinth: it ended before {what}:\n{self.finish()}")
            file = self._files / "seen.json"
            seen = json.loads(file.read_bytes()) if file.exists() else None
            return seen if seen and wanted(seen) else None

        return eventually(look, what)

    def shows(self, screen: str, text: str = "") -> dict[str, Any]:
        return self.sees(
            f"{screen} {text}", lambda seen: seen["screen"] == screen and text in seen["text"]
        )

    def click(self, spot: str) -> None:
        seen = self.sees(spot, lambda seen: spot in seen["spots"] and not seen["busy"])
        xdotool("mousemove", 0, 0, "mousemove", *seen["spots"][spot], "sleep", 0.5, "click", 1)

    def order(self, order: str) -> None:
        """`close`, `raise`, `crash`, or the name of a screenshot."""
        write_whole(file := self._files / "order.txt", order.encode())
        eventually(lambda: not file.exists(), f"the answer to `{order}`")

    def finish(self) -> str:
        eventually(lambda: self.process.poll() is not None, "the program's end")
        assert self.process.stdout
        # Wine's own processes hold the pipe open, so we take only what is in it.
        os.set_blocking(self.process.stdout.fileno(), False)
        printed = (self.process.stdout.read() or b"").decode(errors="replace")
        if self.process.returncode:
            raise SystemExit(f"labyrinth: it ended with {self.process.returncode}:\n{printed}")
        return printed

    def close(self, screenshot: str) -> None:
        self.sees(
            "a still picture", lambda seen: seen["screen"] == "GameScreen" or not seen["busy"]
        )
        self.order(f"{screenshot}.png")
        self.order("close")
        self.finish()
