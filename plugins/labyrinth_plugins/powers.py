from collections.abc import Iterator, Sequence

from labyrinth import Action, Draft, Event, Item, Rule, State, Step, Verb, hook

POWERS = {
    "fly": Item("Fly", "🕊️", help="Instead of a walk, fly to any tile."),
    "jump": Item("Jump", "🦘", help="Instead of a walk, jump to another pawn."),
    "twice": Item("Push twice", "💪", help="After your push, push again before you walk."),
}


class Powers(Rule):
    name = "powers"
    help = "You hold one power, to use once after a push. A power cannot make the winning move."
    pieces = POWERS
    verbs = {
        "fly": Verb("Fly", ("cell",), help=POWERS["fly"].help),
        "jump": Verb("Jump to a pawn", ("seat",), help=POWERS["jump"].help),
        "twice": Verb("Push twice", help=POWERS["twice"].help),
    }

    @hook
    def setup(self, draft: Draft) -> None:
        for seat in draft.seats:
            draft.add_pile("power", seat, [draft.random.choice(list(POWERS))], held=True)

    @hook
    def actions(self, state: State) -> Iterator[Action]:
        seat = state.step.seat
        power = state.pile("power", seat) if state.step.kind == "walk" else ()
        here = state.pawns[seat]
        if "fly" in power:
            yield from (Action("fly", cell) for cell in state.board.cells if cell != here)
        if "jump" in power:
            yield from (Action("jump", s) for s in state.seats if state.pawns[s] != here)
        if "twice" in power:
            yield Action("twice")

    @hook
    def forbid(self, state: State, actions: Sequence[Action]) -> dict[Action, str]:
        seat = state.step.seat
        if self.recall(state, "pushed_twice") and state.step.kind == "push":
            # The walk after it may not win, so it must leave some other way to end the turn.
            banned = [a for a in actions if a.verb == "push" and not state.after(a).actions()]
        elif self.recall(state, "pushed_twice"):
            banned = [action for action in actions if _wins(state, action)]
        else:
            sought = [state.where(target) for target in state.targets(seat)]
            banned = [
                action
                for action in actions
                if action.verb == "jump" or (action.verb == "fly" and action.args[0] in sought)
                if _wins(state, action)
            ]
        return dict.fromkeys(banned, "A power cannot make the winning move.")

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat = event.seat
        if event.kind == "walked" and self.recall(draft, "pushed_twice"):
            self.remember(draft, pushed_twice=False)
        if event.kind not in POWERS:
            return
        power = draft.take("power", seat)
        text = f"{draft.names[seat]} uses a power: {draft.item(power).name}."
        draft.emit("spent", seat, text, item=power)
        if power == "twice":
            self.remember(draft, pushed_twice=True)
            draft.add_steps(Step("push", seat, "Your power: push the spare in again."))
        else:
            draft.walk(seat, [event.args[0] if power == "fly" else draft.pawns[event.args[0]]])


def _wins(state: State, action: Action) -> bool:
    outcome = state.after(action).outcome
    return outcome is not None and state.step.seat in outcome.winners
