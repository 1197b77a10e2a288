from labyrinth import Cell, Draft, Event, Item, Mark, Rule, State, Target, hook


class CentreRune(Rule):
    name = "centre-rune"
    help = "Once you have all your {items}, seek the {rune} in the centre."
    stage = "next-goal"
    needs = ("goal", "pawns")
    pieces = {
        "rune": Item(
            "Rune", "labyrinth:things/rune", help="After your last find, end another walk here."
        )
    }

    @hook
    def targets(self, state: State, seat: int, targets: list[Target]) -> list[Target]:
        if targets or seat in self.recall(state, "touched", ()):
            return targets
        return [Target("rune", _centre(state))]

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat = event.seat
        if event.kind == "walked" and Target("rune", event.path[-1]) in draft.targets(seat):
            text = draft.say("{who} reaches the {rune}.", who=draft.names[seat])
            draft.emit("reached", seat, text, item="rune")
        elif event.kind == "reached" and event.item == "rune":
            # Only now, so that later rules do not count the same walk for the next goal.
            self.remember(draft, touched=[*self.recall(draft, "touched", ()), seat])

    @hook
    def view(self, state: State) -> list[Mark]:
        return [Mark("picture", _centre(state), item="rune")]


def _centre(state: State) -> Cell:
    return Cell(state.board.rows // 2, state.board.columns // 2)
