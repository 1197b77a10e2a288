from collections.abc import Iterator

from labyrinth import (
    Action,
    Cell,
    Draft,
    Event,
    Mark,
    Rule,
    SetupError,
    State,
    Step,
    Verb,
    explained,
    hook,
)

SLIDES = {
    "first-slide": "Pick a tile beside the gap to slide it in.",
    "second-slide": "Slide a second tile, or go on to your walk.",
    "third-slide": "Slide a third tile, or go on to your walk.",
}


class GapSlides(Rule):
    name = "gap-slides"
    help = (
        "Slide one to three tiles into the gap, with all that is on them. Your first slide may "
        "not undo the last one of the turn before."
    )
    roles = ("shape-of-the-turn", "fills-gaps")
    needs = ("pawns",)
    excludes = ("shape-of-the-turn", "heights")
    verbs = {
        "slide": Verb("Slide a tile", ("cell",)),
        "done": Verb("Walk now", help="Slide no more tiles in this turn."),
    }

    @hook
    def setup(self, draft: Draft) -> None:
        board = draft.board
        if len(board.gaps) != 1 or board.fixed or board.entries or board.spare_of(0):
            why = "`gap-slides` needs a map of `.` with one `_`, and `board.spares` set to none"
            plain = draft.say("Sliding into a gap needs loose tiles only, one hole and no spare.")
            raise SetupError(explained(why, plain), key="board.map")

    @hook
    def turn(self, seat: int) -> list[Step]:
        return [Step("first-slide", seat, SLIDES["first-slide"]), Step("walk", seat)]

    @hook
    def actions(self, state: State) -> Iterator[Action]:
        if state.step.kind in SLIDES:
            yield from (Action("slide", c) for c in state.board.neighbours(state.board.gaps[0]))
            if state.step.kind != "first-slide":
                yield Action("done")

    @hook
    def forbid(self, state: State) -> dict[Action, str]:
        if state.step.kind != "first-slide" or not (last := self.recall(state, "last")):
            return {}
        why = state.say("That would undo the last slide of the turn before.")
        return {Action("slide", Cell.parse(last)): why}

    @hook
    def view(self, state: State) -> list[Mark]:
        return [Mark("tint", state.board.gaps[0], color="#000000", text=state.say("The gap"))]

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind == "slide":
            (gap,), kinds = draft.board.gaps, list(SLIDES)
            following = kinds[kinds.index(draft.step.kind) + 1 :][:1]
            draft.end_step()
            draft.add_steps(*(Step(kind, event.seat, SLIDES[kind]) for kind in following))
            draft.move_tiles(event.seat, {event.args[0]: gap})
            self.remember(draft, last=str(gap))
        elif event.kind == "done":
            draft.end_step()
