from collections.abc import Sequence

from labyrinth import Action, Rule, State, hook


class NoPushBack(Rule):
    name = "no-push-back"
    help = "The spare may not go back in where it has just dropped out."
    roles = ("pushing",)
    excludes = ("shape-of-the-turn",)
    seat_options = ("enabled",)

    @hook
    def forbid(self, state: State, actions: Sequence[Action]) -> dict[Action, str]:
        step = state.step
        if step.kind != "push" or not (state.last_push and self.options_for(step.seat)["enabled"]):
            return {}
        back = state.last_push.entry.opposite
        why = state.say("The spare has just dropped out here, so pushing it back is not allowed.")
        return {a: why for a in actions if a.verb == "push" and a.args[0].entry == back}
