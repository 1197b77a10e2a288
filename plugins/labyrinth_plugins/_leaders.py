"""Shared by the rules that end a game."""

from collections.abc import Sequence

from labyrinth import Outcome, State


def most_points(state: State, seats: Sequence[int]) -> Outcome:
    points = {seat: state.points(seat) for seat in seats}
    best = max(points.values())
    winners = [seat for seat in seats if points[seat] == best]
    reason = state.say(
        "{who} has the most points: {points}.",
        "{who} share the most points: {points}.",
        count=len(winners),
        who=[state.names[seat] for seat in winners],
        points=best,
    )
    return Outcome(winners, reason)
