from collections.abc import Iterator

from labyrinth import (
    Action,
    Cell,
    Draft,
    Event,
    Rule,
    SetupError,
    State,
    Step,
    Tile,
    Verb,
    explained,
    hook,
)

FACING = {"N": "S", "E": "W", "S": "N", "W": "E"}


class LayCards(Rule):
    name = "lay-cards"
    help = (
        "Lay a card beside the others, turned so that one of its paths continues a neighbour's, "
        "and then draw a card. If there is no such place, discard a card. The cards on the table "
        "can reach 25 across at most."
    )
    roles = ("shape-of-the-turn", "hands", "fills-gaps")
    excludes = ("shape-of-the-turn", "heights")
    schema = {
        "hand": {
            "type": "integer",
            "minimum": 1,
            "maximum": 4,
            "default": 2,
            "title": "Cards in hand",
            "description": "How many cards each player holds.",
        },
        "cards": {
            "enum": ["all", "equal-turns", "half"],
            "default": "all",
            "x-short": "half",
            "title": "Cards to play",
            "description": "Cards may be put aside unseen, for equal turns or a short game.",
        },
    }
    verbs = {
        "lay": Verb("Lay a card", ("tile", "cell", "turning")),
        "discard": Verb("Discard", ("tile",)),
    }

    @hook
    def setup(self, draft: Draft) -> None:
        stock = draft.pile("stock", None)
        if len(stock) < (needed := self.options["hand"] * len(draft.seats)):
            why = f"`lay-cards` needs `board.grows: true`, and {needed} more tiles than the map has"
            plain = draft.say("Laying cards needs a game with no board, and enough cards to deal.")
            raise SetupError(explained(why, plain), key="board.tiles")
        if self.options["cards"] != "all":
            kept = len(stock) // 2 if self.options["cards"] == "half" else len(stock)
            kept = max(needed, kept - kept % len(draft.seats))
            draft.set_pile("stock", None, stock[:kept])
            draft.add_pile(
                "unplayed",
                None,
                stock[kept:],
                audience="nobody",
                label="Not dealt",
                mix="stock",
                purpose="aside",
            )
        draft.add_pile("discards", None, label="Discards", purpose="aside")
        for seat in draft.seats:
            cards = [draft.take("stock", None) for _ in range(self.options["hand"])]
            draft.add_pile("hand", seat, cards, audience="team", label="Hand", mix="stock")

    @hook
    def explain(self, state: State) -> list[str]:
        held = state.say(
            "You hold {count} card, in secret.",
            "You hold {count} cards, in secret.",
            count=self.options["hand"],
        )
        return [held, self.help]

    @hook
    def turn(self, state: State, seat: int) -> list[Step]:
        if not state.pile("hand", seat):
            return []
        if open_ends(state):
            return [Step("lay", seat, "Pick a card from your hand, and lay it on a path.")]
        return [Step("discard", seat, "No path is open. Pick a card to discard.")]

    @hook
    def actions(self, state: State) -> Iterator[Action]:
        hand = state.pile("hand", state.step.seat)
        if state.step.kind == "discard":
            yield from (Action("discard", card) for card in hand)
        elif state.step.kind == "lay":
            ends = open_ends(state)
            for card in hand:
                for sides in {Tile.parse(card).turned(quarters).sides for quarters in range(4)}:
                    yield from (Action("lay", card, at, sides) for at, way in ends if way in sides)

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat, who = event.seat, draft.names[event.seat]
        if event.kind == "lay":
            card, cell, sides = event.args
            draft.end_step()
            text = draft.say("{who} lays a card on {cell}.", who=who, cell=cell)
            draft.lay_tile(seat, draft.take("hand", seat, card), cell, sides, text)
        elif event.kind == "discard":
            draft.end_step()
            draft.put("discards", None, draft.take("hand", seat, event.args[0]))
            draft.emit("discarded", seat, draft.say("{who} discards a card.", who=who))
        elif event.kind == "turn_ended":
            if draft.pile("stock", None):
                draft.put("hand", seat, draft.take("stock", None))
            make_room(draft, seat)


def open_ends(state: State) -> list[tuple[Cell, str]]:
    """Each empty cell that a path leads to, with the side at which it comes in."""
    board = state.board
    return [
        (other, FACING[side])
        for cell in board.cells
        for side, other in board.gaps_beside(cell).items()
        if side in board[cell].sides
    ]


def make_room(draft: Draft, seat: int) -> None:
    """Cards that have crept to the board's edge all go back to its middle."""
    board, cells = draft.board, draft.board.cells
    rows, columns = {cell.row for cell in cells}, {cell.column for cell in cells}
    if rows.isdisjoint((0, board.rows - 1)) and columns.isdisjoint((0, board.columns - 1)):
        return
    down = int((board.rows - 1 - max(rows) - min(rows)) / 2)
    right = int((board.columns - 1 - max(columns) - min(columns)) / 2)
    if (down or right) and not (board.fixed or draft.homes):
        text = draft.say("The cards are moved over to make room.")
        draft.move_tiles(seat, {c: Cell(c.row + down, c.column + right) for c in cells}, text)
