from labyrinth import (
    Action,
    Draft,
    Entry,
    Event,
    Rule,
    SetupError,
    State,
    Step,
    Verb,
    explained,
    hook,
)


class SealedPushes(Rule):
    name = "sealed-pushes"
    help = (
        "Everyone chooses a push in secret, and then all are shown. Rows go before columns, and "
        "pushes on one line cancel. Your spare cannot be turned, and you keep the tile that you "
        "push out."
    )
    roles = ("shape-of-the-turn", "rounds")
    needs = ("pawns",)
    excludes = ("shape-of-the-turn",)
    verbs = {"seal": Verb("Choose a push", ("entry",), secret=True)}

    @hook
    def setup(self, draft: Draft) -> None:
        if draft.board.spare or not draft.board.spare_of(0) or not draft.board.entries:
            plain = draft.say("Secret pushes need lines that slide, and a spare for each player.")
            why = "`sealed-pushes` needs lines that slide, and `board.spares: each`"
            raise SetupError(explained(why, plain))

    @hook
    def turn(self, state: State, seat: int) -> list[Step]:
        seats = [*state.seats[seat:], *state.seats[:seat]]
        choosing = [
            Step("seal", s, "Pick an arrow to choose your push, in secret.", together="sealed")
            for s in seats
        ]
        return choosing + [Step("walk", s) for s in seats]

    @hook
    def actions(self, state: State) -> list[Action]:
        return [Action("seal", entry) for entry in state.board.entries if state.step.kind == "seal"]

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind == "seal":
            seat, entries = event.seat, map(str, draft.board.entries)
            draft.end_step()
            draft.keep_secret("push", seat, str(event.args[0]), among=entries)
            if draft.step.kind != "seal":
                self._push_all(draft)

    def _push_all(self, draft: Draft) -> None:
        chosen = {seat: Entry.parse(draft.take_secret("push", seat)) for seat in draft.seats}
        for seat in sorted(chosen, key=lambda seat: chosen[seat].side in ("top", "bottom")):
            entry = chosen[seat]
            if sum(other in (entry, entry.opposite) for other in chosen.values()) == 1:
                draft.push(seat, entry)
            else:
                who = draft.names[seat]
                text = draft.say("{who}’s push at {entry} is cancelled.", who=who, entry=entry)
                draft.emit("cancelled", seat, text)
