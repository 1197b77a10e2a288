from labyrinth import Cell, Draft, Rule, SetupError, explained, hook


class PrintedItems(Rule):
    name = "printed-items"
    help = "The {items} are printed on the tiles, and go wherever their tiles go."
    stage = "board"
    roles = excludes = ("placing",)

    @hook
    def setup(self, draft: Draft) -> None:
        placed = list(zip(draft.items, draft.places, strict=False))
        for item, place in placed:
            if isinstance(place, Cell):
                draft.set_tile(place, draft.board[place].with_item(item))
        tiles = draft.board.tiles()
        blank = draft.random.shuffled(
            at for at, tile in tiles.items() if at not in draft.board.fixed and tile.item is None
        )
        for item, shape in placed:
            if not isinstance(shape, Cell):
                if not blank:
                    plain = draft.say("The board is too full. Remove things, or make it larger.")
                    why = f"no loose tile is left for `{item}`"
                    raise SetupError(explained(why, plain), key="items")
                at = next((at for at in blank if tiles[at].shape == shape), blank[0])
                blank.remove(at)
                draft.set_tile(at, tiles[at].with_item(item))
