from collections.abc import Iterator

from labyrinth import Mark, Outcome, Rule, State, hook
from labyrinth_plugins._how_many import how_many
from labyrinth_plugins._leaders import Team, all_teams, first_to_finish


class EnoughCards(Rule):
    name = "enough-cards"
    help = "The first player to take their share of the table's cards wins."
    stage = "ending"
    roles = excludes = ("ending",)
    needs = ("goal", "collecting")
    schema = {
        "cards": {
            "anyOf": [{"enum": ["all", "half"]}, {"type": "integer", "minimum": 1}],
            "default": "all",
            "x-young": "half",
            "title": "Cards to win",
            "description": "How many of the usual number of cards it takes to win.",
        }
    }
    seat_options = ("cards",)

    def _needed(self, state: State, team: Team) -> int:
        """No more than one side is sure to get. Alone, it is as many as against one rival."""
        cards = state.pile("goal", None) + state.pile("deck", None)
        total = len(cards) + sum(len(state.pile("collected", seat)) for seat in state.seats)
        sides = len(all_teams(state))
        wanted = (self.options_for(seat)["cards"] for seat in team)
        usual = -(-total // max(2, sides))
        return max(1, min(-(-total // sides), *(how_many(cards, usual) for cards in wanted)))

    @hook
    def explain(self, state: State, seat: int) -> Iterator[str]:
        yield state.say(
            "The first to take {count} card wins.",
            "The first to take {count} cards wins.",
            count=self._needed(state, state.team(seat)),
        )
        if self.options["cards"] == "all" and len(all_teams(state)) > 2:
            yield "That is an even share of the cards, rounded up."

    @hook
    def view(self, state: State) -> list[Mark]:
        """One line, unless a handicap makes the sides differ."""
        needs = {team[0]: self._needed(state, team) for team in all_teams(state)}
        lines = needs if len(set(needs.values())) > 1 else {None: needs[0]}
        return [
            Mark(
                "status",
                seat=seat,
                text=state.say("{count} card wins.", "{count} cards win.", count=count),
            )
            for seat, count in lines.items()
        ]

    @hook
    def outcome(self, state: State) -> Outcome | None:
        for team in all_teams(state):
            if sum(len(state.pile("collected", seat)) for seat in team) >= self._needed(
                state, team
            ):
                return first_to_finish(state, team)
        return None
