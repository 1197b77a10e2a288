from labyrinth import Mark, Outcome, Rule, State, hook
from labyrinth_plugins._leaders import all_teams, finished_teams, first_to_finish, most_points


class PhotoFinish(Rule):
    name = "photo-finish"
    help = (
        "The first with nothing left to seek wins, and all who finish in that round share the "
        "win. After the last round, the most points win."
    )
    stage = "ending"
    roles = excludes = ("ending",)
    needs = ("goal", "rounds")
    schema = {
        "rounds": {
            "type": "integer",
            "minimum": 1,
            "default": 75,
            "title": "Rounds at most",
            "description": "When the game ends if nobody has finished.",
        }
    }

    @hook
    def explain(self, state: State) -> str:
        return state.say(
            "The first with nothing left to seek wins, and all who finish in that round share the "
            "win. If nobody has after round {last}, the most points win.",
            last=self.options["rounds"],
        )

    @hook
    def outcome(self, state: State) -> Outcome | None:
        if state.steps:
            return None
        if finished := finished_teams(state):
            return first_to_finish(state, [seat for team in finished for seat in team])
        last = state.turn + 1 >= self.options["rounds"]
        return most_points(state, all_teams(state)) if last else None

    @hook
    def view(self, state: State) -> list[Mark]:
        text = state.say("Round {now} of {last}", now=state.turn + 1, last=self.options["rounds"])
        return [Mark("status", text=text)]
