"""Shared by the rules that collect."""

from labyrinth import Cell, Draft


def add_piles(draft: Draft) -> None:
    for seat in draft.seats:
        draft.add_pile("collected", seat, label="{Collected}", held=True)


def on_the_ground(draft: Draft, cell: Cell, start: Cell) -> list[str]:
    """Staying finds what is printed under the pawn, but a token must be walked to."""
    here = list(draft.board[cell].items)
    if draft.tokens and cell != start:
        here += [item for item, at in draft.tokens.items() if at == cell]
    return here


def collect(draft: Draft, seat: int, item: str) -> None:
    draft.set_token(item, None)
    draft.put("collected", seat, item)
    text = draft.say("{who} {collects} {what}.", who=draft.names[seat], what=draft.item(item))
    draft.emit("collected", seat, text, item=item)
