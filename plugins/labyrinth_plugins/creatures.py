from collections.abc import Iterator, Sequence

from labyrinth import Action, Draft, Event, Rule, State, Verb, hook
from labyrinth_plugins._blind_draws import draw_blind, rivals_with_cards

_KEPT = 0.4
"""What bots take an unplayed creature to be worth. More makes them wait for a better use."""


class Creatures(Rule):
    name = "creatures"
    help = (
        "When you are about to walk, you may play a creature from your hand, and it leaves the "
        "game. Either jump to any tile instead of walking, or draw a card blind from a rival."
    )
    needs = ("collecting", "pawns")
    verbs = {
        "leap": Verb("Creature: jump", ("cell",), help="Play a creature, and jump to any tile."),
        "pilfer": Verb(
            "Creature: draw", ("seat",), help="Play a creature, and draw a card from a rival."
        ),
    }

    @hook
    def explain(self, state: State) -> str:
        kinds = [item.traits.get("kind") for item in state.items.values()]
        return self.help if "creature" in kinds else ""

    @hook
    def setup(self, draft: Draft) -> None:
        draft.add_pile("played-creatures", None, label="Creatures", purpose="aside")

    @hook
    def actions(self, state: State) -> Iterator[Action]:
        seat = state.step.seat
        if state.step.kind == "walk" and _creatures(state, seat):
            here = state.pawns[seat]
            yield from (Action("leap", cell) for cell in state.board.cells if cell != here)
            yield from (Action("pilfer", rival) for rival in rivals_with_cards(state, seat))

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind not in self.verbs:
            return
        seat, who = event.seat, draft.names[event.seat]
        card = draft.take("collected", seat, min(_creatures(draft, seat)))
        draft.put("played-creatures", None, card)
        text = draft.say("{who} plays a creature: {what}.", who=who, what=draft.item(card))
        draft.emit("spent", seat, text, item=card)
        if event.kind == "leap":
            draft.walk(seat, event.args)
        else:
            draw_blind(draft, seat, event.args[0])

    @hook
    def rank(self, actions: Sequence[Action]) -> dict[Action, float]:
        return {action: -_KEPT for action in actions if action.verb in self.verbs}


def _creatures(state: State, seat: int) -> list[str]:
    hand = state.pile("collected", seat)
    return [card for card in hand if state.item(card).traits.get("kind") == "creature"]
