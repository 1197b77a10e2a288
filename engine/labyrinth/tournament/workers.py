"""Games in other processes, watched move by move, so that no bot can stop the tournament."""

import contextlib
import os
import time
from collections.abc import Generator
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import Any

from labyrinth.bots.registry import Bot, make_bot
from labyrinth.errors import LabyrinthError, PluginError
from labyrinth.hooks.installed import cause
from labyrinth.model.random import derive_seed
from labyrinth.processes import end_with_the_parent, interrupts_held, worker_count
from labyrinth.simulation import Recipe, actors
from labyrinth.tournament.schedule import Fault, Finished, Pairing, Schedule

_ENGINES_TIME = 120
"""Seconds for a worker to start, or for the rules to play an action."""


class _Worker:
    def __init__(self, schedule: Schedule) -> None:
        context = get_context("spawn")
        self.pipe, theirs = context.Pipe()
        terms = schedule.bots, schedule.games, schedule.seed, schedule.max_turns
        self._process = context.Process(
            target=_serve, args=(theirs, Recipe.of(schedule.design), terms)
        )
        with interrupts_held():
            self._process.start()
        theirs.close()

    def begin(self, pairing: Pairing) -> None:
        self._game = Finished(pairing, [])
        self._expect(None, _ENGINES_TIME)
        with contextlib.suppress(OSError):  # if it has come down, `news` will say so
            self.pipe.send(pairing)

    def news(self, timeout: float) -> Finished | None:
        """Reads what it has sent, and gives its game once that is over."""
        try:
            while self.pipe.poll():
                match self.pipe.recv():
                    case "thinking", seat:
                        self._expect(seat, timeout)
                    case "chose", action:
                        self._game.actions.append(action)
                        self._expect(None, _ENGINES_TIME)
                    case "ended", winners:
                        return self._game._replace(winners=winners)
                    case "fault", fault:
                        return self._game._replace(fault=fault)
                    case "failed", why:
                        raise PluginError(why)
        except (EOFError, OSError):
            return self._cut_short("brought its process down")
        if time.monotonic() < self.deadline:
            return None
        limit = _ENGINES_TIME if self._thinking is None else timeout
        return self._cut_short(f"took longer than the limit of {limit:g} seconds")

    def _expect(self, seat: int | None, seconds: float) -> None:
        self._thinking, self.deadline = seat, time.monotonic() + seconds

    def _cut_short(self, why: str) -> Finished:
        self.stop()
        if self._thinking is None:
            raise PluginError(f"a rule or a plugin {why}")
        bot = self._game.pairing.bot_at(self._thinking)
        return self._game._replace(fault=Fault(self._thinking, f"the bot `{bot}` {why}"))

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def play_all(
    schedule: Schedule, jobs: int | None, timeout: float
) -> Generator[Finished, None, None]:
    """The games as they end. Each has its own seeds, so the number of workers changes nothing."""
    pairings, busy = schedule.pairings(), list[_Worker]()
    try:
        for _ in range(min(worker_count(jobs), len(schedule))):
            busy.append(_Worker(schedule))
            busy[-1].begin(next(pairings))
        while busy:
            soonest = min(worker.deadline for worker in busy)
            wait([worker.pipe for worker in busy], max(0, soonest - time.monotonic()))
            for worker in list(busy):
                if (finished := worker.news(timeout)) is None:
                    continue
                if (pairing := next(pairings, None)) is None:
                    worker.stop()
                    busy.remove(worker)
                elif worker.pipe.closed:
                    fresh = busy[busy.index(worker)] = _Worker(schedule)
                    fresh.begin(pairing)
                else:
                    worker.begin(pairing)
                yield finished
    finally:
        for worker in busy:
            worker.stop()


# All below is in the other process.


def _serve(pipe: Connection, recipe: Recipe, terms: tuple[tuple[str, ...], int, int, int]) -> None:
    end_with_the_parent()
    os.dup2(2, 1)  # what a bot prints must not get into the results
    with contextlib.suppress(EOFError, OSError):  # the tournament is over
        try:
            schedule = Schedule(recipe.design(), *terms)
            while True:
                pipe.send(_play(schedule, pipe.recv(), pipe))
        except LabyrinthError as error:
            pipe.send(("failed", str(error)))


def _play(schedule: Schedule, pairing: Pairing, pipe: Connection) -> tuple[str, Any]:
    game, bots = schedule.start(pairing), dict[int, Bot]()
    for seat in actors(game, schedule.max_turns):
        name = pairing.bot_at(seat)
        pipe.send(("thinking", seat))
        try:
            if seat not in bots:
                bots[seat] = make_bot(name, derive_seed(schedule.seed, pairing.number, seat))
            action = bots[seat].choose(game)
        except PluginError as error:
            return "fault", Fault(seat, str(error))
        except BaseException as error:
            return "fault", Fault(seat, f"the bot `{name}` failed: {cause(error)}")
        pipe.send(("chose", str(action)))
        game.play(action)
    return "ended", game.outcome and tuple(game.outcome.winners)
