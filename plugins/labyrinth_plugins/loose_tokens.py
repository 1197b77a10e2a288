from labyrinth import Cell, Draft, Rule, SetupError, State, explained, hook


class LooseTokens(Rule):
    name = "loose-tokens"
    help = "The {items} lie loose on the tiles. One that is pushed off wraps round, like a pawn."
    stage = "board"
    roles = ("placing", "tokens")
    excludes = ("placing",)

    @hook
    def explain(self, state: State) -> str:
        """With no spare, no tile is pushed off."""
        riding = "The {items} lie loose on the tiles, and move with them."
        return self.help if state.board.spare_of(0) else riding

    @hook
    def setup(self, draft: Draft) -> None:
        cells = [place for place in draft.places[: len(draft.items)] if isinstance(place, Cell)]
        others = draft.random.shuffled(cell for cell in draft.board.cells if cell not in cells)
        others.sort(key=lambda cell: (cell in draft.pawns, cell in draft.board.fixed))
        cells += others[: len(draft.items) - len(cells)]
        if len(cells) < len(draft.items):
            plain = draft.say("The board is too full. Remove things, or make it larger.")
            why = f"there are cells for only {len(cells)} tokens"
            raise SetupError(explained(why, plain), key="items")
        for item, cell in zip(draft.items, draft.random.shuffled(cells), strict=True):
            draft.set_token(item, cell)
