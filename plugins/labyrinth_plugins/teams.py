from collections.abc import Iterator

from labyrinth import Draft, Rule, State, hook


class Teams(Rule):
    name = "teams"
    help = (
        "Partners sit opposite, and see each other's secrets. A team finishes when both have, and "
        "one who has finished still takes turns. In a game won on points, partners add theirs."
    )
    stage = "board"
    excludes = ("team",)
    player_counts = range(4, 9, 2)

    @hook
    def explain(self, state: State) -> Iterator[str]:
        yield "Partners take their turns apart, and see each other's secrets."
        if "points" in state.roles:
            yield "They add their points together."
        else:
            yield "A team finishes when both have, and one who has finished still takes turns."

    @hook
    def setup(self, draft: Draft) -> None:
        pairs = len(draft.seats) // 2
        draft.set_teams([seat, seat + pairs] for seat in range(pairs))
