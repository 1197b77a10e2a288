from collections.abc import Iterator, Sequence

from labyrinth import (
    Action,
    Cell,
    Draft,
    Event,
    Item,
    Links,
    Mark,
    Rule,
    SetupError,
    State,
    Verb,
    explained,
    hook,
)

GUARD = Item("Guard", "💂", color="#26262e", help="No pawn may enter this tile.")
GUARDS = {"guard-1": GUARD, "guard-2": GUARD}


class Guards(Rule):
    name = "guards"
    help = (
        "Two guards stand in the way, and no pawn may enter their tiles. They ride on loose "
        "tiles, and wrap round like pawns."
    )
    roles = ("guards",)
    needs = ("tokens", "pawns")
    excludes = ("shape-of-the-turn",)
    pieces = GUARDS
    verbs = {"post": Verb("Move a guard", ("piece", "cell"))}

    @hook
    def setup(self, draft: Draft) -> None:
        if len(free := _free_cells(draft)) <= len(GUARDS):
            plain = draft.say("The board is too full. Remove things, or make it larger.")
            why = "too few loose tiles are empty for the guards"
            raise SetupError(explained(why, plain), key="items")
        for guard, cell in zip(GUARDS, draft.random.shuffled(free), strict=False):
            draft.set_token(guard, cell)

    @hook
    def links(self, state: State, links: Links) -> None:
        for guard in GUARDS:
            for cell in state.board.neighbours(state.tokens[guard]):
                links[cell].discard(state.tokens[guard])

    @hook
    def actions(self, state: State) -> Iterator[Action]:
        for cell in _free_cells(state) if state.step.kind == "post" else ():
            yield from (Action("post", guard, cell) for guard in GUARDS)

    @hook
    def forbid(self, state: State, actions: Sequence[Action]) -> dict[Action, str]:
        """Other rules' moves, such as flying, that do not go by the links."""
        guarded = [state.tokens[guard] for guard in GUARDS] if state.step.kind == "walk" else []
        barred = [action for action in actions if action.args and action.args[-1] in guarded]
        return dict.fromkeys(barred, state.say("A guard stands there."))

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind == "post":
            (guard, cell), who = event.args, draft.names[event.seat]
            draft.end_step()
            draft.set_token(guard, cell)
            text = draft.say("{who} moves a guard to {cell}.", who=who, cell=cell)
            draft.emit("posted", event.seat, text, item=guard)

    @hook
    def view(self, state: State) -> list[Mark]:
        return [Mark("tint", state.tokens[guard], color="#14141c") for guard in GUARDS]


def _free_cells(state: State) -> list[Cell]:
    """Only where a push can take a guard away, so that none bars a path for good."""
    sliding = {cell for entry in state.board.entries for cell in state.board.line(entry)}
    return sorted(sliding - {*state.pawns, *state.tokens.values()})
