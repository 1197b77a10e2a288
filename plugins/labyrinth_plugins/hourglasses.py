from collections.abc import Iterator

from labyrinth import (
    Action,
    Draft,
    Event,
    Item,
    Rule,
    Score,
    SetupError,
    State,
    Step,
    Verb,
    explained,
    hook,
)


class Hourglasses(Rule):
    name = "hourglasses"
    help = (
        "After your walk you may spend one {hourglass} for an extra move. "
        "In a game won on points, each one that you keep scores 3."
    )
    needs = ("pawns",)
    pieces = {
        "hourglass": Item(
            "Hourglass", "⏳", plural="Hourglasses", traits={"traded-in": "hourglasses"}
        )
    }
    verbs = {
        "hourglass": Verb("Spend {hourglass}", help="Make one extra move in this turn."),
        "end": Verb("End turn", help="Keep your {hourglass:s}, and let the next player go."),
    }
    schema = {
        "count": {
            "type": "integer",
            "minimum": 0,
            "maximum": 99,
            "default": 3,
            "x-young": 5,
            "title": "{Hourglass:s} each",
            "description": "How many each player starts with.",
        },
        "extra": {
            "enum": ["walk", "turn"],
            "default": "walk",
            "title": "The extra move",
            "description": "A second walk, or a whole turn: a push and a walk.",
        },
    }
    seat_options = ("count",)

    @hook
    def explain(self, state: State, seat: int) -> Iterator[str]:
        count = self.options_for(seat)["count"]
        yield state.say(
            "You have {count} {hourglass}.", "You have {count} {hourglass:s}.", count=count
        )
        if self.options["extra"] == "turn":
            yield "After your walk you may spend one {hourglass} to push and walk again."
        else:
            yield "After your walk you may spend one {hourglass} to walk again."
        if "points" in state.roles:
            yield "Each one that you keep scores 3."

    @hook
    def setup(self, draft: Draft) -> None:
        if self.options["extra"] == "turn" and "shape-of-the-turn" in draft.roles:
            plain = draft.say("This game has no push to repeat. Choose another option.")
            why = "this game's turn has no push to repeat"
            raise SetupError(explained(why, plain), option="extra")
        for seat in draft.seats:
            supply = ["hourglass"] * self.options_for(seat)["count"]
            draft.add_pile("hourglasses", seat, supply, label="{Hourglass:s}", held=True)

    @hook
    def actions(self, state: State) -> list[Action]:
        if state.step.kind != "hourglass":
            return []
        can_spend = state.pile("hourglasses", state.step.seat)
        return [Action("hourglass"), Action("end")] if can_spend else [Action("end")]

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat = event.seat
        if event.kind == "walked" and self._may_spend(draft, seat):
            self.remember(draft, asked=draft.turn)
            prompt = "Spend one {hourglass} for an extra move, or end your turn."
            draft.add_steps(Step("hourglass", seat, prompt))
        elif event.kind == "end":
            draft.end_step()
        elif event.kind == "hourglass":
            draft.end_step()
            draft.take("hourglasses", seat)
            draft.add_steps(Step("walk", seat))
            if self.options["extra"] == "turn":
                draft.add_steps(Step("push", seat))
            text = draft.say("{who} spends one {hourglass}.", who=draft.names[seat])
            draft.emit("spent", seat, text, item="hourglass")

    def _may_spend(self, state: State, seat: int) -> bool:
        return (
            seat == state.turn_seat
            and bool(state.pile("hourglasses", seat))
            and self.recall(state, "asked") != state.turn
            and not any(step.kind == "walk" for step in state.steps)
        )

    @hook
    def score(self, state: State, seat: int) -> list[Score]:
        if "points" not in state.roles:
            return []
        return [Score("{Hourglass:s}", 3 * state.held(seat).count("hourglass"))]
