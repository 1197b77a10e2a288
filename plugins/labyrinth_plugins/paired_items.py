from labyrinth import Draft, Rule, SetupError, Tile, explained, hook


class PairedItems(Rule):
    name = "paired-items"
    help = "Each card shows two {items}, and each of those is on several cards."
    stage = "board"
    roles = excludes = ("placing",)

    @hook
    def setup(self, draft: Draft) -> None:
        items, board, stock = list(draft.items), draft.board, draft.pile("stock", None)
        if len(items) < 2:
            plain = draft.say("Pairs need at least two things. Add one.")
            why = "`paired-items` needs two items or more"
            raise SetupError(explained(why, plain), key="items")
        places = [place for place in board.tiles() if place not in board.fixed]
        cards = []
        # Sorted, so that every game is played with the same cards.
        for number, blank in enumerate(sorted([*stock, *(board[at].id for at in places)])):
            lap, first = divmod(number, len(items))
            second = (first + 1 + 5 * lap % (len(items) - 1)) % len(items)
            cards.append(Tile.parse(blank).with_items(items[first], items[second]))
        cards = draft.random.shuffled(cards)
        for place in places:
            draft.set_tile(place, cards.pop().turned(draft.random.below(4)))
        if stock:
            draft.set_pile("stock", None, [card.id for card in cards])
