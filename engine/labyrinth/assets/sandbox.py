"""A second process for work that may crash, hang or eat memory."""

import atexit
import contextlib
import json
import os
import subprocess
import sys
import threading
import time
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    import psutil

Kind = Literal["drawings", "photographs"]

_GLANCE = 0.005
"""Seconds between looks at its memory. It can take about 20 MB in that time."""


class TooDemanding(ValueError):
    """The work was stopped, or brought its process down."""


class Sandbox:
    """It starts when first needed, and again after it has died. Any thread may ask."""

    def __init__(self, kind: Kind, seconds: float, megabytes: int) -> None:
        self.kind, self.seconds, self.megabytes = kind, seconds, megabytes
        self._lock = threading.Lock()
        self._running: tuple[subprocess.Popen[bytes], psutil.Process] | None = None
        atexit.register(self.stop)
        if sys.platform != "win32":
            os.register_at_fork(after_in_child=self._disown)

    def ask(self, **request: Any) -> None:
        """Raises ValueError with the worker's own complaint, or TooDemanding."""
        with self._lock:
            try:
                answer = self._exchange(request)
            except BaseException:
                self.stop()
                raise
        if complaint := json.loads(answer):
            raise ValueError(complaint)

    def stop(self) -> None:
        if running := self._running:
            self._running = None
            _kill(running[1])
            with contextlib.suppress(OSError, ValueError), running[0]:
                running[0].kill()

    def _disown(self) -> None:
        self._lock, self._running = threading.Lock(), None

    def _exchange(self, request: dict[str, Any]) -> bytes:
        if self._running and self._running[0].poll() is not None:
            self.stop()
        pipes, worker = self._running = self._running or self._start()
        assert pipes.stdin and pipes.stdout
        done, started = threading.Event(), time.monotonic()
        watch = threading.Thread(target=self._watch, args=(worker, started, done), daemon=True)
        watch.start()
        try:
            pipes.stdin.write(json.dumps(request).encode() + b"\n")
            pipes.stdin.flush()
            answer = pipes.stdout.readline()
        finally:
            done.set()
            watch.join()
        if answer.endswith(b"\n"):
            return answer
        if time.monotonic() - started >= self.seconds:
            raise TooDemanding(f"it takes longer than the limit of {self.seconds:g} seconds")
        raise TooDemanding(
            f"it crashes what draws it, or needs more than the limit of {self.megabytes:,} MB"
        )

    def _start(self) -> "tuple[subprocess.Popen[bytes], psutil.Process]":
        import psutil

        # -P keeps the working folder, which may be a stranger's theme, off the import path.
        command = [sys.executable, "-P", "-m", "labyrinth.assets.worker"]
        pipes = subprocess.Popen(
            [*command, self.kind, str(self.seconds), str(self.megabytes)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        # It gives its own id, since on Windows a launcher stands between it and us.
        for line in pipes.stdout or ():
            if line.startswith(b"ready "):
                return pipes, psutil.Process(int(line.split()[1]))
        pipes.communicate()
        raise OSError(0, "the process that opens pictures would not start")

    def _watch(self, worker: "psutil.Process", started: float, done: threading.Event) -> None:
        """Only Linux can be told to cap a process's memory, so it is watched on every system."""
        import psutil

        with contextlib.suppress(psutil.Error):
            while not done.wait(_GLANCE):
                late = time.monotonic() - started >= self.seconds
                if late or worker.memory_info().rss > self.megabytes * 1_000_000:
                    worker.kill()


def _kill(worker: "psutil.Process") -> None:
    import psutil

    with contextlib.suppress(psutil.Error):
        worker.kill()
