from collections.abc import Iterator, Sequence

from labyrinth import Action, Draft, Event, Rule, State, Step, hook


class CountedSteps(Rule):
    name = "counted-steps"
    help = (
        "You may walk only so many steps in a turn. After a find you may walk on, until you have "
        "all that you began the turn seeking."
    )
    needs = ("pawns",)
    schema = {
        "steps": {
            "type": "integer",
            "minimum": 1,
            "maximum": 99,
            "default": 20,
            "x-young": 30,
            "title": "Steps in a turn",
            "description": "How far a pawn may walk.",
        }
    }
    seat_options = ("steps",)

    def _left(self, state: State, seat: int) -> int:
        taken = self.recall(state, "taken", {}).get(str(seat), 0)
        return int(self.options_for(seat)["steps"] - taken)

    def _may_walk_on(self, state: State, seat: int) -> bool:
        most = self.recall(state, "most_held")
        return bool(most) and len(state.held(seat)) < most[seat] and self._left(state, seat) > 0

    @hook
    def explain(self, state: State, seat: int) -> Iterator[str]:
        count = self.options_for(seat)["steps"]
        yield state.say(
            "You may walk {count} step in a turn.",
            "You may walk {count} steps in a turn.",
            count=count,
        )
        yield "After a find you may walk on, until you have all that you began the turn seeking."

    @hook
    def forbid(self, state: State, actions: Sequence[Action]) -> dict[Action, str]:
        if state.step.kind != "walk":
            return {}
        left, paths = self._left(state, state.step.seat), state.paths(state.pawns[state.step.seat])
        far = [a for a in actions if a.verb == "walk" and len(paths[a.args[0]]) - 1 > max(left, 0)]
        why = state.say("You have {count} step left.", "You have {count} steps left.", count=left)
        return dict.fromkeys(far, why)

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat = event.seat
        if event.kind == "turn_started":
            most = [len(draft.held(s)) + len(draft.targets(s)) for s in draft.seats]
            self.remember(draft, taken={}, most_held=most)
        elif event.kind == "walked":
            taken = self.recall(draft, "taken", {})
            steps = taken.get(str(seat), 0) + len(event.path) - 1
            self.remember(draft, taken={**taken, str(seat): steps})
        elif event.kind == "collected" and self._may_walk_on(draft, seat):
            walk_on = Step("walk", seat, "You have steps left: walk on, or stay.")
            if walk_on not in draft.steps:
                draft.add_steps(walk_on)
