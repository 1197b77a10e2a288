from labyrinth import Mark, Outcome, Rule, State, hook
from labyrinth_plugins._leaders import all_teams, most_points


class LastCard(Rule):
    name = "last-card"
    help = "When every card has been played, the most points win. A tie is shared."
    stage = "ending"
    roles = ("ending", "points")
    excludes = ("ending",)
    needs = ("hands",)
    schema = {
        "patience": {
            "type": "integer",
            "minimum": 1,
            "maximum": 99,
            "default": 10,
            "title": "Cards left over, alone",
            "description": "The most that may be left over for one player to win.",
        }
    }

    @hook
    def explain(self, state: State) -> list[str]:
        alone = state.say(
            "Alone, you win if you end with at most {count} card left over.",
            "Alone, you win if you end with at most {count} cards left over.",
            count=self.options["patience"],
        )
        return [self.help, alone]

    @hook
    def view(self, state: State) -> list[Mark]:
        if len(state.seats) > 1:
            return []
        text = state.say(
            "Left over: {count}. End with {most} or fewer to win.",
            count=left_over(state),
            most=self.options["patience"],
        )
        return [Mark("status", text=text)]

    @hook
    def outcome(self, state: State) -> Outcome | None:
        if state.steps or any(p.items for p in state.piles if p.name in ("hand", "stock")):
            return None
        if len(state.seats) > 1:
            return most_points(state, all_teams(state))
        if (left := left_over(state)) <= self.options["patience"]:
            return Outcome([0], state.say("The patience is won. Left over: {count}.", count=left))
        return Outcome([], state.say("Too many cards are left over: {count}.", count=left))


def left_over(state: State) -> int:
    return len(state.board.cells) + len(state.pile("discards", None))
