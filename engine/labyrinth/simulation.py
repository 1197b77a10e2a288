"""Many games between bots, and the figures that they give."""

import math
import statistics
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from labyrinth.bots.registry import make_bot
from labyrinth.errors import PluginError
from labyrinth.frozen import EMPTY
from labyrinth.game.game import Game, begin, moment_of
from labyrinth.game.limits import Limit
from labyrinth.hooks.registry import PluginFiles
from labyrinth.model.random import derive_seed
from labyrinth.model.values import Seat
from labyrinth.processes import GLANCE, Worker, worker_count
from labyrinth.theme.design import Design
from labyrinth.theme.loading import design_from_data
from labyrinth.theme.seat_rules import rotated, seat_rules_of, with_stored_seat_rules

Task = TypeVar("Task")
Result = TypeVar("Result")


class Played(NamedTuple):
    """One game. Player n of the list sat at seat (n + rotation) % players."""

    rotation: int
    turns: int
    winners: tuple[int, ...] | None
    points: tuple[int, ...]
    tied: bool = False
    """Whether more than one side shares the win."""
    events: Mapping[str, int] = EMPTY
    """How many there were of each kind."""
    number: int = 0
    actions: Sequence[str] = ()


class Recipe(NamedTuple):
    """What another process needs to play the same game."""

    theme: Mapping[str, Any]
    seat_rules: Mapping[str, Any]
    plugins: PluginFiles

    @classmethod
    def of(cls, design: Design) -> "Recipe":
        return cls(design.resolved(), seat_rules_of(design), PluginFiles.loaded())

    def design(self) -> Design:
        self.plugins.load()
        return with_stored_seat_rules(design_from_data(self.theme, "theme"), self.seat_rules)


def actors(game: Game, max_turns: int) -> Iterator[int]:
    """The seat to act, as the game is played, until it ends or plainly never will."""
    limit = Limit(max_turns)
    while game.actor is not None and not limit.reached(game.state):
        yield game.actor


def shared_out(
    tasks: Iterable[Task], workers: Sequence[Worker], do: Callable[[Worker, Task], Result]
) -> Generator[Result, None, None]:
    """The results as they come. However it ends, the workers are closed, and not waited for."""
    left = iter(tasks)
    with ThreadPoolExecutor(len(workers)) as threads:
        try:
            busy = {threads.submit(do, *pair): pair[0] for pair in zip(workers, left, strict=False)}
            while busy:
                for done in wait(busy, GLANCE, FIRST_COMPLETED).done:
                    worker, result = busy.pop(done), done.result()
                    busy |= {threads.submit(do, worker, task): worker for task in islice(left, 1)}
                    yield result
        except OSError as error:
            raise PluginError(f"a worker would not start: {error.strerror}") from error
        finally:
            for worker in workers:
                worker.close()


@dataclass(frozen=True)
class Series:
    design: Design
    bots: tuple[str, ...]
    seed: int
    max_turns: int

    def seated(self, number: int) -> list[str]:
        """The bots of that game, by seat."""
        return [self.bots[(seat - number) % len(self.bots)] for seat in range(len(self.bots))]

    def start(self, number: int) -> Game:
        count = len(self.bots)
        design = rotated(self.design, number % count, count)
        seats = [Seat(bot=bot) for bot in self.seated(number)]
        return Game(begin(design, seats, derive_seed(self.seed, number), 0))

    def play(self, number: int) -> Played:
        game = self.start(number)
        bots = [
            make_bot(bot, derive_seed(self.seed, number, seat))
            for seat, bot in enumerate(self.seated(number))
        ]
        for seat in actors(game, self.max_turns):
            game.play(bots[seat].choose(game))
        state, moments = game.state, moment_of(game).history()
        winners = tuple(state.outcome.winners) if state.outcome else None
        sides = {min(state.team(seat)) for seat in winners or ()}
        return Played(
            rotation=number % len(bots),
            turns=state.turn + 1,
            winners=winners,
            points=tuple(map(state.points, state.seats)),
            tied=len(sides) > 1 and "team" not in state.roles,
            events=Counter(event.kind for moment in moments for event in moment.events),
            number=number,
            actions=[str(moment.action) for moment in moments[1:]],
        )

    def run(self, games: int, workers: int | None = None) -> Generator[Played, None, None]:
        """The games as they end. Each has its own seeds, so more workers play the same games."""
        workers = min(worker_count(workers), games // 4)
        if workers <= 1:
            yield from map(self.play, range(games))
            return
        recipe = (Recipe.of(self.design), self.bots, self.seed, self.max_turns)
        yield from shared_out(range(games), [Worker(_serve, *recipe) for _ in range(workers)], _ask)


def _ask(worker: Worker, number: int) -> Played:
    worker.send(number)
    try:
        played: Played = worker.receive()
    except EOFError:
        raise PluginError("a worker stopped in the middle of a game") from None
    return played


def _serve(
    numbers: Iterator[int], recipe: Recipe, bots: tuple[str, ...], seed: int, max_turns: int
) -> Iterator[Played]:
    """In the other process."""
    return map(Series(recipe.design(), bots, seed, max_turns).play, numbers)


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a win rate."""
    if not games:
        return 0.0, 1.0
    z, rate = 1.96, wins / games
    middle = rate + z * z / (2 * games)
    half = z * math.sqrt(rate * (1 - rate) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return max(0.0, (middle - half) / scale), min(1.0, (middle + half) / scale)


def summarise(games: Sequence[Played], players: int) -> dict[str, Any]:
    ended = [(game, game.winners) for game in games if game.winners is not None]
    turns = [game.turns for game, _ in ended]
    spreads = [max(game.points) - min(game.points) for game, _ in ended]
    seats = range(players)
    seat_wins = [sum(seat in winners for _, winners in ended) for seat in seats]
    edge = None
    if ended and players > 1:
        edge = (seat_wins[0] - statistics.fmean(seat_wins[1:])) / len(ended)
    events = sum((Counter(game.events) for game, _ in ended), Counter[str]())
    return {
        "games": len(games),
        "unfinished": len(games) - len(ended),
        "wins": [sum((n + g.rotation) % players in winners for g, winners in ended) for n in seats],
        "ties": sum(game.tied for game, _ in ended),
        "median_turns": statistics.median(turns) if turns else None,
        "mean_turns": statistics.fmean(turns) if turns else None,
        "shortest": min(turns, default=None),
        "longest": max(turns, default=None),
        "seat_wins": seat_wins,
        "seat_intervals": [list(wilson_interval(wins, len(ended))) for wins in seat_wins],
        "first_player_edge": edge,
        "mean_score_spread": statistics.fmean(spreads) if spreads else None,
        "events": {kind: events[kind] / len(ended) for kind in sorted(events)},
    }
