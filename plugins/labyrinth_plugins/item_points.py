from labyrinth import Rule, Score, State, hook


class ItemPoints(Rule):
    name = "item-points"
    help = "Each {item} that you hold scores its number, or one point if it has none."

    @hook
    def explain(self, state: State) -> str:
        if any(item.value is not None for item in state.items.values()):
            return "Each {item} that you hold scores its number."
        return "Each {item} that you hold scores a point." if "points" in state.roles else ""

    @hook
    def score(self, state: State, seat: int) -> list[Score]:
        values = [state.items[item].value for item in state.held(seat) if item in state.items]
        points = sum(1 if value is None else value for value in values)
        return [Score("{Items}", points, "team" if "secret-hands" in state.roles else "all")]
