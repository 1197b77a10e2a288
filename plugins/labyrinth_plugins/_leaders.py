"""Shared by the rules that end a game. A seat with no partner is a team of one."""

from collections.abc import Sequence

from labyrinth import Outcome, State

Team = tuple[int, ...]


def all_teams(state: State) -> Sequence[Team]:
    return state.teams or [(seat,) for seat in state.seats]


def finished_teams(state: State) -> list[Team]:
    done = {seat for seat in state.seats if not state.targets(seat)}
    return [team for team in all_teams(state) if done.issuperset(team)] if done else []


def first_to_finish(state: State, seats: Sequence[int]) -> Outcome:
    reason = state.say(
        "{who} is the first to finish.",
        "{who} are the first to finish.",
        count=len(seats),
        who=[state.names[seat] for seat in seats],
    )
    return Outcome(list(seats), reason)


def most_points(state: State, teams: Sequence[Team]) -> Outcome:
    points = {team: sum(map(state.points, team)) for team in teams}
    best = max(points.values())
    winners = [seat for team in teams if points[team] == best for seat in team]
    who = [state.names[seat] for seat in winners]
    if len(winners) == 1:
        reason = state.say("{who} has the most points: {points}.", who=who, points=best)
    elif tuple(winners) in teams:
        reason = state.say(
            "{who} have the most points between them: {points}.", who=who, points=best
        )
    else:
        reason = state.say("{who} share the most points: {points}.", who=who, points=best)
    return Outcome(winners, reason)
