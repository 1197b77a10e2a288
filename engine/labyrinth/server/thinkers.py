"""Processes in which bots, hints and reviews think, so that they take no time from the sockets."""

import contextlib
import os
import threading
from collections.abc import Callable, Iterator
from itertools import islice, takewhile
from operator import eq
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast
from weakref import WeakSet

from cachetools import LRUCache

from labyrinth.errors import LabyrinthError, PluginError
from labyrinth.game.moment import Moment
from labyrinth.game.saves import read_save
from labyrinth.game.script import Move
from labyrinth.hooks.installed import cause
from labyrinth.hooks.registry import PluginFiles
from labyrinth.model.values import Seat
from labyrinth.pacing import Stopped, checkpoint
from labyrinth.processes import Worker

T = TypeVar("T")

LONGEST_THOUGHT, _SLOW = 60, 5
"""In seconds. A slow thought gives up its place to a new process, so as to hold up no other."""
_GAMES_KEPT = 200


class _Task(NamedTuple):
    """The game is read from its file once, and after that kept up with by its actions."""

    path: Path
    game: object
    seats: tuple[Seat, ...]
    actions: list[Move] | None
    work: Callable[[Moment], Any]


class Thinkers:
    """One core is left for everything else. A process starts when it is first needed."""

    def __init__(self) -> None:
        self._places = threading.Semaphore(max(1, (os.cpu_count() or 1) - 1))
        self._place_aside = threading.Semaphore(1)
        self._idle: list[Worker] = []
        self._all: WeakSet[Worker] = WeakSet()
        self._stopped = False

    def think(self, path: Path, moment: Moment, work: Callable[[Moment], T]) -> T:
        """It waits its turn. `path` must hold the game, as it is or as it has since become."""
        match = moment.match
        actions = moment.script().moves() if match.has_history else None
        task = _Task(path, _identity(moment), match.seats, actions, work)
        return cast(T, self._result(path, task, self._places))

    def think_aside(self, path: Path, work: Callable[[], T]) -> T:
        """All such work shares one place of its own, so that no bot or hint waits for it."""
        return cast(T, self._result(path, work, self._place_aside))

    def _result(self, path: Path, task: object, places: threading.Semaphore) -> Any:
        try:
            result = self._answer(task, places)
        except (EOFError, OSError) as error:
            if self._stopped:
                raise Stopped from None
            late = isinstance(error, TimeoutError)
            why = f"it thought for {error}" if late else "its process came down"
            raise PluginError(f"{path}: a bot, a hint or a review was stopped: {why}") from None
        if isinstance(result, LabyrinthError):
            raise result
        return result

    def _answer(self, task: object, places: threading.Semaphore) -> Any:
        while not places.acquire(timeout=1):
            checkpoint()
        with contextlib.ExitStack() as place:
            place.callback(places.release)
            checkpoint()
            thinker, slow = self._free_thinker(), False

            def watch(waited: float) -> None:
                nonlocal slow
                if slow := waited >= _SLOW:
                    place.close()
                    checkpoint()

            thinker.send(task)
            answer = thinker.receive(LONGEST_THOUGHT, watch)
            if slow:
                thinker.close()
            else:
                self._idle.append(thinker)
            return answer

    def _free_thinker(self) -> Worker:
        try:
            thinker = self._idle.pop()
        except IndexError:
            self._all.add(thinker := Worker(_serve, PluginFiles.loaded()))
        if self._stopped:
            raise Stopped
        return thinker

    def stop(self) -> None:
        self._stopped = True
        for thinker in list(self._all):
            thinker.close()


def _identity(moment: Moment) -> object:
    return moment.match.seed, moment.match.first


# All below is in the other process.


def _serve(tasks: Iterator[_Task | Callable[[], Any]], plugins: PluginFiles) -> Iterator[Any]:
    if hasattr(os, "nice"):
        os.nice(15)
    plugins.load()
    games: LRUCache[Path, Moment] = LRUCache(_GAMES_KEPT)
    for task in tasks:
        try:
            if isinstance(task, _Task):
                moment = games[task.path] = _caught_up(games.get(task.path), task)
                answer = task.work(moment)
            else:
                answer = task()
        except Exception as error:
            answer = PluginError(str(error) if isinstance(error, LabyrinthError) else cause(error))
        yield answer


def _caught_up(known: Moment | None, task: _Task) -> Moment:
    if known is None or task.actions is None or _identity(known) != task.game:
        return read_save(task.path, with_history=task.actions is not None)
    played = known.script().moves()
    shared = sum(takewhile(bool, map(eq, played, task.actions)))
    moment = next(islice(known.backwards(), len(played) - shared, None))
    for seat, who in enumerate(task.seats):
        moment = moment.reseated(seat, who)
    return moment.following(task.actions[shared:], ())
