from collections.abc import Iterator

from labyrinth import Draft, Rule, SetupError, State, Target, explained, hook
from labyrinth_plugins._how_many import cut_short, how_many_schema


class LowestToken(Rule):
    name = "lowest-token"
    help = "Only the lowest {item} on the board can be taken, and you must walk to it."
    stage = "goal"
    roles = excludes = ("goal",)
    needs = ("tokens", "collecting")
    schema = {"tokens": how_many_schema("{Items} in play", "The highest are left out.")}

    @hook
    def explain(self, state: State) -> Iterator[str]:
        yield self.help
        if left_out := len(state.pile("left-out", None)):
            yield state.say(
                "The highest is left out.", "The {count} highest are left out.", count=left_out
            )

    @hook
    def setup(self, draft: Draft) -> None:
        if not draft.items:
            raise SetupError("there must be at least one token to seek", key="items")
        for id_, item in draft.items.items():
            if item.value is None:
                why = f"`{id_}` needs a `value`, since tokens are taken lowest first"
                plain = draft.say("To take the lowest first, every thing needs a number.")
                raise SetupError(explained(why, plain), key=f"items.{id_}")
        in_order = sorted(draft.items, key=lambda id_: draft.items[id_].value or 0)
        cut_short(draft, in_order, self.options["tokens"], "tokens")
        for id_ in draft.pile("left-out", None):
            draft.set_token(id_, None)

    @hook
    def targets(self, state: State) -> list[Target]:
        values = {id_: state.items[id_].value or 0 for id_ in state.tokens if id_ in state.items}
        lowest = min(values.values(), default=None)
        return [Target(id_) for id_, value in values.items() if value == lowest]
