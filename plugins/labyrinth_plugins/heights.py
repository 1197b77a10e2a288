from labyrinth import Draft, Links, Mark, Rule, State, hook


class Heights(Rule):
    name = "heights"
    help = "Every tile has a height. A step may go up or down by one at most."
    stage = "board"
    roles = ("heights",)

    @hook
    def setup(self, draft: Draft) -> None:
        for place, tile in draft.board.tiles().items():
            if tile.traits.get("height") not in range(1, 10):
                draft.set_tile(place, tile.with_traits(height=2 + draft.random.below(3)))

    @hook
    def links(self, state: State, links: Links) -> None:
        height = {cell: state.board[cell].traits["height"] for cell in links}
        for cell, exits in links.items():
            exits -= {other for other in exits if abs(height[other] - height[cell]) > 1}

    @hook
    def view(self, state: State) -> list[Mark]:
        tiles = state.board.tiles()
        return [Mark("height", at, level=tile.traits["height"]) for at, tile in tiles.items()]
