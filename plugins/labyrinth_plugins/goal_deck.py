from collections.abc import Iterator
from functools import cache
from typing import Literal

from labyrinth import Draft, Event, Rule, SetupError, State, Target, explained, hook
from labyrinth_plugins._how_many import how_many, how_many_schema

Seen = Literal["all", "team", "owner"]


@cache  # targets are asked for after every action, by the engine and by bots
def _target(item: str, audience: Seen) -> Target:
    return Target(item, audience=audience)


class GoalDeck(Rule):
    name = "goal-deck"
    help = (
        "The cards are dealt out, and show your {items}."
        " Find one that you seek, and turn up the next card."
    )
    stage = "goal"
    roles = ("goal", "deck")
    excludes = ("goal",)
    needs = ("placing", "collecting")
    schema = {
        "cards": how_many_schema("Cards to find", "How many cards a player is dealt."),
        "open": {
            "type": "integer",
            "minimum": 1,
            "maximum": 6,
            "default": 1,
            "title": "Cards sought at once",
            "description": "They may be found in any order, and are made up after each turn.",
        },
        "secret": {
            "type": "boolean",
            "default": True,
            "x-young": False,
            "title": "Secret cards",
            "description": "Only you see the card that you seek.",
        },
        "any-order": {
            "type": "boolean",
            "default": False,
            "x-young": True,
            "title": "Any order (for children)",
            "description": "All cards lie face up, and may be found in any order.",
        },
    }
    seat_options = ("cards", "secret", "any-order")

    def _audience(self, state: State, seat: int) -> Seen:
        options = self.options_for(seat)
        if options["any-order"] or not options["secret"]:
            return "all"
        return "team" if state.teams else "owner"

    def _hand_sizes(self, draft: Draft) -> list[int]:
        """Seats that name a number are served first, and the others share what is left."""
        players, items = len(draft.seats), len(draft.items)
        if items < players:
            why = (
                f"{players} players need at least {players} items; add some, or lower `players.max`"
            )
            plain = draft.say("There are too few things for so many players. Add some.")
            raise SetupError(explained(why, plain), key="items")
        wanted = [self.options_for(seat)["cards"] for seat in draft.seats]
        numbers = [cards for cards in wanted if isinstance(cards, int)]
        others = players - len(numbers)
        if sum(numbers) + others > items:
            why = draft.say(
                "the hands need {wanted} cards, and there are only {most}",
                wanted=sum(numbers) + others,
                most=items,
            )
            plain = draft.say("There are too few things for so many cards each. Add some.")
            raise SetupError(explained(why, plain), option="cards")
        share = min(items // players, (items - sum(numbers)) // (others or 1))
        return [how_many(cards, share) for cards in wanted]

    @hook
    def explain(self, state: State, seat: int) -> Iterator[str]:
        options = self.options_for(seat)
        cards = len(state.pile("goal", seat) + state.pile("deck", seat))
        yield state.say(
            "You have {count} card to find.", "You have {count} cards to find.", count=cards
        )
        if options["any-order"]:
            yield "They all lie face up, and you find their {items} in any order."
            return
        if options["open"] > 1:
            yield state.say("You seek {count} at once, in any order.", count=options["open"])
        else:
            yield (
                "Seek your {items} in order: find what your top card shows, then turn up the next."
            )
        if options["secret"]:
            yield "Your rivals may not see what you seek."

    @hook
    def setup(self, draft: Draft) -> None:
        rest = draft.random.shuffled(draft.items)
        for seat, size in enumerate(self._hand_sizes(draft)):
            hand, rest = rest[:size], rest[size:]
            shown = size if self.options_for(seat)["any-order"] else self.options["open"]
            audience = self._audience(draft, seat)
            draft.add_pile(
                "goal", seat, hand[:shown], audience=audience, label="Seeks", mix="cards"
            )
            draft.add_pile(
                "deck", seat, hand[shown:], audience="nobody", label="To come", mix="cards"
            )
        if rest:
            draft.add_pile("undealt", None, rest, audience="nobody", label="Not dealt", mix="cards")

    @hook
    def targets(self, state: State, seat: int) -> list[Target]:
        audience = self._audience(state, seat)
        return [_target(item, audience) for item in state.pile("goal", seat)]

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat = event.seat
        if event.kind == "collected" and event.item in draft.pile("goal", seat):
            draft.take("goal", seat, event.item)
            if not draft.pile("goal", seat) and draft.pile("deck", seat):
                draft.put("goal", seat, draft.take("deck", seat))
        elif event.kind == "turn_ended" and self.options["open"] > 1:
            for seat in draft.seats:
                while len(draft.pile("goal", seat)) < self.options["open"] and draft.pile(
                    "deck", seat
                ):
                    draft.put("goal", seat, draft.take("deck", seat))
