from collections.abc import Iterator, Sequence

from labyrinth import Action, Draft, Event, Rule, SetupError, State, Step, Verb, explained, hook


class Twist(Rule):
    name = "twist"
    help = "Nothing slides. You may give any tile a new turning, but not the one turned last."
    roles = ("shape-of-the-turn",)
    needs = ("pawns",)
    excludes = ("shape-of-the-turn", "heights")
    verbs = {"twist": Verb("Turn a tile", ("cell", "turning"))}

    @hook
    def setup(self, draft: Draft) -> None:
        if draft.board.spare_of(0):
            plain = draft.say("Turning tiles in place needs a game that has no spare.")
            why = "nothing slides in `twist`, so set `board.spares` to none"
            raise SetupError(explained(why, plain))
        if sum(draft.board[cell].shape != "cross" for cell in draft.board.cells) < 2:
            plain = draft.say("At least two tiles must not be crossings, or turning does nothing.")
            why = "`twist` needs two tiles that are not crosses"
            raise SetupError(explained(why, plain), key="board.tiles")

    @hook
    def turn(self, seat: int) -> list[Step]:
        return [
            Step("twist", seat, "Pick a tile, then choose its new turning."),
            Step("walk", seat),
        ]

    @hook
    def actions(self, state: State) -> Iterator[Action]:
        for cell in state.board.cells if state.step.kind == "twist" else ():
            tile = state.board[cell]
            turnings = {tile.turned(quarters).sides for quarters in (1, 2, 3)} - {tile.sides}
            yield from (Action("twist", cell, sides) for sides in turnings)

    @hook
    def forbid(self, state: State, actions: Sequence[Action]) -> dict[Action, str]:
        last, why = self.recall(state, "last"), state.say("That tile was the last to be turned.")
        return {a: why for a in actions if a.verb == "twist" and str(a.args[0]) == last}

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind == "twist":
            cell, sides = event.args
            draft.end_step()
            draft.turn_tile(event.seat, cell, sides)
            self.remember(draft, last=str(cell))
