from labyrinth import Outcome, Rule, State, hook
from labyrinth_plugins._leaders import all_teams, most_points


class MostPoints(Rule):
    name = "most-points"
    help = "When nothing is left to seek, the most points win. A tie is shared."
    stage = "ending"
    roles = ("ending", "points", "finish-line")
    excludes = ("ending",)
    needs = ("goal",)

    @hook
    def outcome(self, state: State) -> Outcome | None:
        if any(state.targets(seat) for seat in state.seats):
            return None
        return most_points(state, all_teams(state))
