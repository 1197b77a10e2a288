"""Processes in which bots and hints think, so that they take no time from the sockets."""

import contextlib
import multiprocessing
import os
import queue
import signal
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache

from labyrinth.errors import LabyrinthError, PluginError
from labyrinth.game.moment import Moment
from labyrinth.game.saves import read_save
from labyrinth.hooks.installed import cause
from labyrinth.hooks.registry import load_plugin, plugin_files
from labyrinth.pacing import checkpoint

T = TypeVar("T")

LONGEST_THOUGHT = 60
"""In seconds."""
_GAMES_KEPT = 200


class _Task(NamedTuple):
    """The game is read from its file once, and after that kept up with by its actions."""

    path: Path
    game: object
    actions: list[str] | None
    work: Callable[[Moment], Any]


class _Thinker:
    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Any] | None = None

    def think(self, task: _Task) -> Any:
        if self._running and not self._running[0].is_alive():
            self.stop()
        _, pipe = self._running = self._running or _start()
        try:
            pipe.send(task)
            if pipe.poll(LONGEST_THOUGHT):
                return pipe.recv()
            why = f"it thought for longer than the limit of {LONGEST_THOUGHT} seconds"
        except (EOFError, OSError):
            why = "it brought its process down"
        self.stop()
        return PluginError(f"{task.path}: a bot or a hint was stopped: {why}")

    def stop(self) -> None:
        if running := self._running:
            self._running = None
            running[0].kill()
            running[0].join()


class Thinkers:
    """One core is left for everything else. A process starts when it is first needed."""

    def __init__(self) -> None:
        self._all = [_Thinker() for _ in range(max(1, (os.cpu_count() or 1) - 1))]
        self._idle: queue.LifoQueue[_Thinker] = queue.LifoQueue()
        for thinker in self._all:
            self._idle.put(thinker)

    def think(self, path: Path, moment: Moment, work: Callable[[Moment], T]) -> T:
        """It waits its turn. `path` must hold the game, as it is or as it has since become."""
        match = moment.match
        actions = [str(m.action) for m in moment.history()[1:]] if match.has_history else None
        thinker = self._idle.get()
        try:
            checkpoint()
            result: T = thinker.think(_Task(path, _identity(moment), actions, work))
        finally:
            self._idle.put(thinker)
        if isinstance(result, LabyrinthError):
            raise result
        return result

    def stop(self) -> None:
        for thinker in self._all:
            thinker.stop()


def _identity(moment: Moment) -> object:
    return moment.match.seed, moment.match.seats, moment.match.first


def _start() -> tuple[BaseProcess, Any]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs, plugin_files), daemon=True)
    process.start()
    theirs.close()
    return process, ours


# All below is in the other process.


def _serve(pipe: Connection, plugins: Sequence[Path]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(15)
    for plugin in plugins:
        load_plugin(plugin)
    games: LRUCache[Path, Moment] = LRUCache(_GAMES_KEPT)
    with contextlib.suppress(EOFError, OSError):  # the server has gone
        while True:
            task: _Task = pipe.recv()
            try:
                moment = games[task.path] = _caught_up(games.get(task.path), task)
                answer = task.work(moment)
            except Exception as error:
                answer = PluginError(
                    str(error) if isinstance(error, LabyrinthError) else cause(error)
                )
            pipe.send(answer)


def _caught_up(known: Moment | None, task: _Task) -> Moment:
    if known is None or task.actions is None or _identity(known) != task.game:
        return read_save(task.path)
    history, shared = known.history(), 0
    for earlier, action in zip(history[1:], task.actions, strict=False):
        if str(earlier.action) != action:
            break
        shared += 1
    moment = history[shared]
    for action in task.actions[shared:]:
        moment = moment.play(action)
    return moment
