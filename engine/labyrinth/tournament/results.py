"""A tournament's figures, ready for JSON."""

from collections.abc import Iterable
from itertools import combinations
from typing import TypedDict

from labyrinth.tournament.ratings import Rating, ratings_of
from labyrinth.tournament.schedule import Finished, Schedule


class PairResult(TypedDict):
    bots: list[str]
    scores: list[float]


class FaultResult(TypedDict):
    bot: str
    bots: list[str]
    game: int
    why: str


class Results(TypedDict):
    ratings: list[Rating]
    pairs: list[PairResult]
    unfinished: int
    faults: list[FaultResult]


def results_of(schedule: Schedule, games: Iterable[Finished]) -> Results:
    """The same whatever the order of the games."""
    scores = dict.fromkeys(combinations(schedule.bots, 2), (0.0, 0.0))
    faults: list[FaultResult] = []
    unfinished = 0
    for game in games:
        bots, number = game.pairing
        (won, lost), score = scores[bots], game.score(bots[0])
        scores[bots] = won + score, lost + 1 - score
        if game.fault:
            bot, why = game.pairing.bot_at(game.fault.seat), game.fault.why
            faults.append({"bot": bot, "bots": list(bots), "game": number + 1, "why": why})
        elif game.winners is None:
            unfinished += 1
    return {
        "ratings": ratings_of(schedule.bots, scores),
        "pairs": [{"bots": list(bots), "scores": list(score)} for bots, score in scores.items()],
        "unfinished": unfinished,
        "faults": sorted(faults, key=lambda fault: (fault["game"], fault["bots"])),
    }
