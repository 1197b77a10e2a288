"""Shared by the rules that end a game."""

from collections.abc import Sequence

from labyrinth import Outcome, State


def most_points(state: State, seats: Sequence[int]) -> Outcome:
    points = {seat: state.points(seat) for seat in seats}
    best = max(points.values())
    winners = [seat for seat in seats if points[seat] == best]
    names = " and ".join(state.names[seat] for seat in winners)
    verb = "has" if len(winners) == 1 else "share"
    return Outcome(winners, f"{names} {verb} the most points: {best}.")
