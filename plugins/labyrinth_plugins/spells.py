from collections.abc import Iterator

from labyrinth import Action, Cell, Draft, Event, Item, Rule, State, Verb, hook

DIRECTIONS = {"up": (1,), "down": (-1,), "either": (1, -1)}


class Spells(Rule):
    name = "spells"
    help = (
        "A turn that finds nothing earns a spell. Spend one on a walk, and one step of it "
        "may be of any height in the spell's direction."
    )
    needs = ("heights", "pawns")
    pieces = {
        "up": Item("Up spell", "⬆️", color="#3fb354", help="One step up, of any height."),
        "down": Item("Down spell", "⬇️", color="#f78c2a", help="One step down, of any height."),
        "either": Item(
            "Either-way spell", "↕️", color="#a55fe0", help="One step up or down, of any height."
        ),
    }
    verbs = {"cast": Verb("Cast a spell", ("item", "cell"), help="Walk with one steep step.")}

    @hook
    def setup(self, draft: Draft) -> None:
        for seat in draft.seats:
            draft.add_pile("spells", seat, held=True)

    @hook
    def actions(self, state: State) -> Iterator[Action]:
        seat = state.step.seat
        if state.step.kind == "walk" and state.pile("spells", seat):
            on_foot = state.paths(state.pawns[seat])
            for spell in set(state.pile("spells", seat)):
                cells = _paths(state, seat, spell).keys() - on_foot.keys()
                yield from (Action("cast", spell, cell) for cell in cells)

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat, who = event.seat, draft.names[event.seat]
        if event.kind == "cast":
            spell, cell = event.args
            draft.take("spells", seat, spell)
            text = draft.say("{who} casts a spell: {what}.", who=who, what=draft.item(spell))
            draft.emit("spent", seat, text, item=spell)
            draft.walk(seat, _paths(draft, seat, spell)[cell])
        elif event.kind in ("collected", "reached"):
            self.remember(draft, found=draft.turn)
        elif event.kind == "turn_ended" and self.recall(draft, "found") != draft.turn:
            spell = draft.random.choice(list(DIRECTIONS))
            draft.put("spells", seat, spell)
            text = draft.say("{who} earns a spell: {what}.", who=who, what=draft.item(spell))
            draft.emit("earned", seat, text, item=spell)


def _paths(state: State, seat: int, spell: str) -> dict[Cell, tuple[Cell, ...]]:
    board = state.board

    def in_direction(start: Cell, end: Cell) -> bool:
        rise = board[end].traits["height"] - board[start].traits["height"]
        is_open = end in board.connected(start) and not board[end].traits.get("blocked")
        return is_open and any(rise * way > 1 for way in DIRECTIONS[spell])

    return state.paths(state.pawns[seat], crossing=in_direction)
