from labyrinth import Outcome, Rule, Score, State, hook


class TeamWin(Rule):
    name = "team-win"
    help = "You play as one team, and all win when nothing is left to seek."
    stage = "ending"
    roles = ("ending", "team", "finish-line")
    excludes = ("ending",)
    needs = ("goal",)

    @hook
    def score(self, state: State) -> list[Score]:
        found = [item for seat in state.seats for item in state.held(seat) if item in state.items]
        return [Score("Found together", len(found))]

    @hook
    def outcome(self, state: State) -> Outcome | None:
        if any(state.targets(seat) for seat in state.seats):
            return None
        return Outcome(list(state.seats), state.say("The team has found everything."))
