"""Other processes, for work that may crash, hang or take every core.

`multiprocessing`, and the pools built on it, will not do. They run a program's main script
again in each child, and let it import from the working folder, which may be a stranger's theme.
"""

import contextlib
import math
import os
import pickle
import pkgutil
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from queue import Empty, SimpleQueue
from typing import IO, Any

from labyrinth.errors import LabyrinthError, PluginError

GLANCE = 0.1
"""Seconds for one wait. On Windows, Ctrl+C is noticed only between them."""

# -P keeps the working folder off the import path. A bundled program is no interpreter, so it
# gets all of these as its arguments, and `cli.bundled` looks only at the last.
_COMMAND = ("-P", "-m", "labyrinth", "--as-worker")
_READY = b"\nA worker is ready.\n"


class Worker:
    """A process that starts when it is first sent a task, and again after it has ended.

    There, `serve(tasks, *arguments)` iterates over the tasks and yields its answers. It may be
    given as "module:function", if we must not import it. One thread uses it, and any may close it.
    """

    def __init__(
        self, serve: Callable[..., Iterator[Any]] | str, *arguments: Any, quiet: bool = False
    ) -> None:
        self._work, self._quiet = (serve, arguments), quiet
        self._process: subprocess.Popen[bytes] | None = None
        self._answers = SimpleQueue[bytes]()
        self._lock, self._closed = threading.Lock(), False

    def send(self, task: object) -> None:
        messages = [task]
        with self._lock:
            if self._closed:
                raise EOFError
            if self._process is None or self._process.poll() is not None:
                self.stop()
                self._process = self._start()
                messages = [self._work, task]
            pipe = self._process.stdin
        assert pipe
        with contextlib.suppress(OSError, ValueError):  # if it has come down, `receive` will say so
            for message in messages:
                _write(pipe, message)

    def receive(
        self,
        seconds: float = math.inf,
        watch: Callable[[float], None] = lambda waited: None,
        every: float = GLANCE,
    ) -> Any:
        """Its next answer. Meanwhile `watch` is told how long we have waited, and may raise.

        It raises TimeoutError if that is too long, EOFError if the process has come down, and
        PluginError for a LabyrinthError there. Whatever is raised ends the process.
        """
        began = time.monotonic()
        try:
            while True:
                try:
                    return _unwrapped(self._answers.get(timeout=min(every, seconds)))
                except Empty:
                    waited = time.monotonic() - began
                if waited >= seconds:
                    raise TimeoutError(f"longer than the limit of {seconds:g} seconds")
                watch(waited)
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        if (process := self._process) and process.stdin:
            process.kill()
            process.wait()
            with contextlib.suppress(OSError):
                process.stdin.close()

    def close(self) -> None:
        """Stop it for good."""
        with self._lock:
            self._closed = True
        self.stop()

    def _start(self) -> "subprocess.Popen[bytes]":
        with _interrupts_held():
            process = subprocess.Popen(
                [sys.executable, *_COMMAND],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL if self._quiet or not sys.stderr else None,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                creationflags=_creation_flags(self._quiet),
            )
        self._answers = SimpleQueue()
        threading.Thread(target=_listen, args=(process.stdout, self._answers), daemon=True).start()
        return process


def worker_count(wanted: int | None) -> int:
    """By default, one for each core that we may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return wanted or cores or 1


def _creation_flags(quiet: bool) -> int:
    """On Windows, a process in a group of its own never sees Ctrl+C."""
    if sys.platform == "win32":
        return subprocess.CREATE_NEW_PROCESS_GROUP | (subprocess.CREATE_NO_WINDOW if quiet else 0)
    return 0


@contextlib.contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started meanwhile never sees Ctrl+C, even before it can be told not to."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _write(pipe: IO[bytes], message: object) -> None:
    """Pickled twice, so that the thread which reads it has only bytes to make, and no imports."""
    pickle.dump(pickle.dumps(message), pipe)
    pipe.flush()


def _read_all(pipe: IO[bytes], messages: SimpleQueue[bytes]) -> None:
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            messages.put(pickle.load(pipe))


def _listen(pipe: IO[bytes], answers: SimpleQueue[bytes]) -> None:
    with pipe:
        if _READY.lstrip() in iter(pipe):  # past whatever Python printed as it started
            _read_all(pipe, answers)
    answers.put(b"")


def _unwrapped(message: bytes) -> Any:
    if not message:
        raise EOFError
    answer, its_traceback = pickle.loads(message)
    if its_traceback:
        error = PluginError(answer)
        error.add_note(its_traceback)
        raise error
    return answer


def work() -> None:
    """All that a worker's process does. It leaves Ctrl+C to its parent, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # A bot or a decoder must not read a task, nor print what could pass for an answer or a result.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    messages = SimpleQueue[bytes]()

    def end_with_the_parent() -> None:
        _read_all(incoming, messages)
        os._exit(0)

    threading.Thread(target=end_with_the_parent, daemon=True).start()
    tasks = map(pickle.loads, iter(messages.get, None))
    serve, arguments = next(tasks)
    serve = pkgutil.resolve_name(serve) if isinstance(serve, str) else serve
    with contextlib.suppress(BrokenPipeError):  # the parent has just gone
        outgoing.write(_READY)
        try:
            for answer in serve(tasks, *arguments):
                _write(outgoing, (answer, ""))
        except LabyrinthError as error:
            _write(outgoing, (str(error), traceback.format_exc()))
