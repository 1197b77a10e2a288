"""Many games of a theme between bots, in the background."""

from collections.abc import Sequence
from contextlib import closing
from statistics import median

from labyrinth.bots.registry import bot_key
from labyrinth.hooks.installed import in_full
from labyrinth.host.jobs import Job
from labyrinth.pacing import checkpoint
from labyrinth.painting.playtest import Playtest, SeatWins
from labyrinth.simulation import Played, Series, summarise
from labyrinth.theme.design import Design

GAMES = 100
LONGEST_GAME = 600
"""In turns. Nobody would play on for longer."""
MINUTES = (5, 10, 15, 20, 30, 45, 60, 90)
"""What the menu may say of a game's length."""
_TURNS_A_MINUTE = 2


class Trial:
    def __init__(self, design: Design, players: int) -> None:
        self.series = Series(design, (bot_key(in_full("easy")),) * players, 1, LONGEST_GAME)
        self.played: list[Played] = []
        self.job = Job(self._play)

    def _play(self) -> None:
        with closing(self.series.run(GAMES)) as games:
            for game in games:
                checkpoint()
                self.played.append(game._replace(actions=()))


def minutes_for(lengths: Sequence[int]) -> int:
    """About how long people would take over games of so many turns."""
    return min(MINUTES, key=lambda minutes: abs(minutes - median(lengths) / _TURNS_A_MINUTE))


def playtest_of(
    series: Series, played: Sequence[Played], title: str, seat_names: Sequence[str]
) -> Playtest:
    figures, pawns = summarise(played, len(series.bots)), series.design.pawns_for(len(series.bots))
    lengths = [game.turns for game in played if game.winners is not None]
    results = zip(seat_names, pawns, figures["seat_wins"], figures["seat_intervals"], strict=True)
    seats = [
        SeatWins(name, pawn.color, wins / (len(lengths) or 1), interval)
        for name, pawn, wins, interval in results
    ]
    return Playtest(title, lengths, figures["unfinished"], figures["ties"], seats)
