from labyrinth import Outcome, Rule, State, hook
from labyrinth_plugins._leaders import finished_teams, first_to_finish, most_points


class FirstToFinish(Rule):
    name = "first-to-finish"
    help = "The first player with nothing left to seek wins."
    stage = "ending"
    roles = ("ending", "finish-line")
    excludes = ("ending",)
    needs = ("goal",)

    @hook
    def outcome(self, state: State) -> Outcome | None:
        finished = finished_teams(state)
        if len(finished) > 1:  # as when all seek the same things
            return most_points(state, finished)
        return first_to_finish(state, finished[0]) if finished else None
