from labyrinth import Draft, Event, Rule, SetupError, State, Target, hook
from labyrinth_plugins._how_many import cut_short, how_many_schema


class SharedGoal(Rule):
    name = "shared-goal"
    help = "Everyone seeks what is face up. Whoever gets there takes it, and turns up the next."
    stage = "goal"
    roles = excludes = ("goal",)
    needs = ("placing", "collecting")
    schema = {
        "open": {
            "type": "integer",
            "minimum": 1,
            "maximum": 6,
            "default": 1,
            "title": "Cards face up",
            "description": "How many {items} are sought at once.",
        },
        "cards": how_many_schema("Cards to find", "How many cards there are for all to seek."),
    }

    @hook
    def explain(self, state: State) -> str:
        return state.say(
            "Everyone seeks the {item} on the face-up card. Whoever gets there takes it.",
            "Everyone seeks the {items} on the {count} face-up cards. The first to one takes it.",
            count=self.options["open"],
        )

    @hook
    def setup(self, draft: Draft) -> None:
        cards, shown = draft.random.shuffled(draft.items), self.options["open"]
        if not cards:
            raise SetupError("there must be at least one item to seek", key="items")
        cards = cut_short(draft, cards, self.options["cards"], "cards")
        draft.add_pile("goal", None, cards[:shown], label="Sought")
        draft.add_pile("deck", None, cards[shown:], audience="nobody", label="To come")

    @hook
    def targets(self, state: State) -> list[Target]:
        return [Target(item) for item in state.pile("goal", None)]

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind == "collected" and event.item in draft.pile("goal", None):
            draft.take("goal", None, event.item)
            if draft.pile("deck", None):
                draft.put("goal", None, draft.take("deck", None))
