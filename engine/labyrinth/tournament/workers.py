"""Games in other processes, watched move by move, so that no bot can stop the tournament."""

from collections.abc import Generator, Iterator
from functools import partial
from typing import Any

from labyrinth.bots.registry import Bot, make_bot
from labyrinth.errors import PluginError
from labyrinth.hooks.installed import cause
from labyrinth.model.random import derive_seed
from labyrinth.processes import Worker, worker_count
from labyrinth.simulation import Recipe, actors, shared_out
from labyrinth.tournament.schedule import Fault, Finished, Pairing, Schedule

_ENGINES_TIME = 120
"""Seconds for a worker to start, or for the rules to play an action."""


def play_all(
    schedule: Schedule, jobs: int | None, timeout: float
) -> Generator[Finished, None, None]:
    """The games as they end. Each has its own seeds, so the number of workers changes nothing."""
    terms = schedule.bots, schedule.games, schedule.seed, schedule.max_turns
    recipe, count = Recipe.of(schedule.design), min(worker_count(jobs), len(schedule))
    workers = [Worker(_serve, recipe, terms) for _ in range(count)]
    return shared_out(schedule.pairings(), workers, partial(_watch, timeout=timeout))


def _watch(worker: Worker, pairing: Pairing, timeout: float) -> Finished:
    game, thinking = Finished(pairing, []), None
    worker.send(pairing)
    try:
        while True:
            match worker.receive(_ENGINES_TIME if thinking is None else timeout):
                case "thinking", seat:
                    thinking = seat
                case "chose", action:
                    game.actions.append(action)
                    thinking = None
                case "ended", winners:
                    return game._replace(winners=winners)
                case "fault", fault:
                    return game._replace(fault=fault)
    except (EOFError, TimeoutError) as error:
        why = "brought its process down" if isinstance(error, EOFError) else f"took {error}"
        if thinking is None:
            raise PluginError(f"a rule or a plugin {why}") from None
        return game._replace(fault=Fault(thinking, f"the bot `{pairing.bot_at(thinking)}` {why}"))


# All below is in the other process.


def _serve(
    pairings: Iterator[Pairing], recipe: Recipe, terms: tuple[tuple[str, ...], int, int, int]
) -> Iterator[tuple[str, Any]]:
    schedule = Schedule(recipe.design(), *terms)
    for pairing in pairings:
        yield from _play(schedule, pairing)


def _play(schedule: Schedule, pairing: Pairing) -> Iterator[tuple[str, Any]]:
    game, bots = schedule.start(pairing), dict[int, Bot]()
    for seat in actors(game, schedule.max_turns):
        name = pairing.bot_at(seat)
        yield "thinking", seat
        try:
            if seat not in bots:
                bots[seat] = make_bot(name, derive_seed(schedule.seed, pairing.number, seat))
            action = bots[seat].choose(game)
        except BaseException as error:
            named = isinstance(error, PluginError)
            why = str(error) if named else f"the bot `{name}` failed: {cause(error)}"
            yield "fault", Fault(seat, why)
            return
        yield "chose", str(action)
        game.play(action)
    yield "ended", game.outcome and tuple(game.outcome.winners)
