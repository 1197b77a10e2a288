"""Shared by the rules that let one player draw from another's hand."""

from labyrinth import Draft, State


def rivals_with_cards(state: State, seat: int) -> list[int]:
    return [s for s in state.seats if s not in state.team(seat) and state.pile("collected", s)]


def draw_blind(draft: Draft, seat: int, loser: int) -> None:
    """Only the two of them, and their partners, learn which card it is."""
    who, rival = draft.names[seat], draft.names[loser]
    if not (hand := draft.pile("collected", loser)):
        draft.emit("spared", loser, draft.say("{rival} has no card to lose.", rival=rival))
        return
    card = draft.take("collected", loser, draft.random.choice(sorted(hand)))
    draft.put("collected", seat, card)
    draft.emit("robbed", loser, draft.say("{who} draws a card from {rival}.", who=who, rival=rival))
    text = draft.say("{who} wins this card: {what}.", who=who, what=draft.item(card))
    draft.emit("drew", seat, text, item=card, audience={*draft.team(seat), *draft.team(loser)})
