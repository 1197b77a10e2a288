from labyrinth import Outcome, Rule, State, hook
from labyrinth_plugins._leaders import most_points


class FirstToFinish(Rule):
    name = "first-to-finish"
    help = "The first player with nothing left to seek wins."
    stage = "ending"
    roles = excludes = ("ending",)
    needs = ("goal",)

    @hook
    def outcome(self, state: State) -> Outcome | None:
        finished = [seat for seat in state.seats if not state.targets(seat)]
        if len(finished) > 1:  # as when all seek the same things
            return most_points(state, finished)
        if finished:
            who = state.names[finished[0]]
            return Outcome(finished, state.say("{who} is the first to finish.", who=who))
        return None
