"""Who meets whom, on which deal, and what came of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import comb
from typing import NamedTuple

from labyrinth.errors import ThemeError
from labyrinth.game.game import Game, begin
from labyrinth.model.random import derive_seed
from labyrinth.model.values import Seat
from labyrinth.theme.design import Design


class Pairing(NamedTuple):
    bots: tuple[str, str]
    number: int
    """Among this pair's games. An odd one is the deal before it, with the seats swapped."""

    def bot_at(self, seat: int) -> str:
        return self.bots[(seat + self.number) % 2]


class Fault(NamedTuple):
    seat: int
    why: str


class Finished(NamedTuple):
    pairing: Pairing
    actions: list[str]
    winners: tuple[int, ...] | None = None
    """None if the game did not reach its end."""
    fault: Fault | None = None

    def score(self, bot: str) -> float:
        """A shared win is shared, and a game that nobody won is a draw."""
        if self.fault:
            return float(self.pairing.bot_at(self.fault.seat) != bot)
        won = {self.pairing.bot_at(seat) for seat in self.winners or ()}
        return (bot in won) / len(won) if won else 0.5


@dataclass(frozen=True)
class Schedule:
    design: Design
    bots: tuple[str, ...]
    games: int
    seed: int
    max_turns: int

    def __len__(self) -> int:
        return self.games * comb(len(self.bots), 2)

    def pairings(self) -> Iterator[Pairing]:
        for number in range(self.games):
            yield from (Pairing(bots, number) for bots in combinations(self.bots, 2))

    def start(self, pairing: Pairing) -> Game:
        """If the game needs more than two seats, the two bots take them by turns."""
        count = next((count for count in self.design.players if count > 1), None)
        if count is None:
            raise ThemeError(f"{self.design.name} is for one player, so it has no tournament")
        seats = [Seat(bot.rpartition(":")[2], bot) for bot in map(pairing.bot_at, range(count))]
        return Game(begin(self.design, seats, derive_seed(self.seed, pairing.number // 2), 0))
