"""Bradley-Terry strengths on the Elo scale, where a lead of 400 means odds of ten to one."""

import math
import random
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import TypedDict

Scores = Mapping[tuple[str, str], tuple[float, float]]

_MEAN = 1500
_PRIOR = 0.5
"""Of a win for each side of each pair, so that a bot which never lost has a finite rating."""
_DRAWS = 400
_CLOSE_ENOUGH = 1e-4


class Rating(TypedDict):
    bot: str
    rating: int
    low: int
    high: int


def ratings_of(bots: Sequence[str], scores: Scores) -> list[Rating]:
    """Best first. The interval holds 95% of the fits to win rates drawn from each pair's score."""
    known = {pair: (won + _PRIOR, lost + _PRIOR) for pair, (won, lost) in scores.items()}
    chance, best = random.Random(0), _fit(dict.fromkeys(bots, 1.0), known)

    def drawn(won: float, lost: float) -> tuple[float, float]:
        rate = min(1 - 1e-4, max(1e-4, chance.betavariate(won, lost)))
        return rate * (won + lost), (1 - rate) * (won + lost)

    fits = [_fit(best, {pair: drawn(*known[pair]) for pair in known}) for _ in range(_DRAWS)]
    ratings: list[Rating] = []
    for bot in sorted(bots, key=lambda bot: -best[bot]):
        spread, tail = sorted(fit[bot] for fit in fits), _DRAWS // 40
        low, high = min(best[bot], spread[tail]), max(best[bot], spread[-1 - tail])
        ratings.append(
            {"bot": bot, "rating": _elo(best[bot]), "low": _elo(low), "high": _elo(high)}
        )
    return ratings


def _elo(strength: float) -> int:
    return round(_MEAN + 400 * math.log10(strength))


def _fit(start: Mapping[str, float], scores: Scores) -> dict[str, float]:
    """By Newman's iteration, which settles in a few rounds even when the wins are one-sided."""
    strengths = dict(start)
    met: dict[str, list[tuple[str, float, float]]] = {bot: [] for bot in strengths}
    for (one, other), (won, lost) in scores.items():
        met[one].append((other, won, lost))
        met[other].append((one, lost, won))
    for _ in range(200):
        before = dict(strengths)
        for bot, games in met.items():
            own = strengths[bot]
            wins = sum(won * strengths[rival] / (own + strengths[rival]) for rival, won, _ in games)
            losses = sum(lost / (own + strengths[rival]) for rival, _, lost in games)
            strengths[bot] = wins / losses
        middle = math.exp(fmean(map(math.log, strengths.values())))
        strengths = {bot: strength / middle for bot, strength in strengths.items()}
        if all(abs(strengths[bot] / before[bot] - 1) < _CLOSE_ENOUGH for bot in strengths):
            break
    return strengths
