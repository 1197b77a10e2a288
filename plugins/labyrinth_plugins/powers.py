from collections.abc import Iterator, Sequence

from labyrinth import Action, Cell, Draft, Event, Item, Place, Rule, State, Step, Verb, hook

POWERS = {
    "fly": Item("Fly", "🕊️", help="Instead of a walk, fly to any tile."),
    "jump": Item("Jump", "🦘", help="Instead of a walk, jump to another pawn."),
    "twice": Item("Push twice", "💪", help="After your push, push again before you walk."),
}


class Powers(Rule):
    name = "powers"
    help = "You hold one power, to use once after a push. A power cannot make the winning move."
    needs = ("pawns",)
    version = 2
    excludes = ("shape-of-the-turn",)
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
        pushed_twice = self.recall(state, "pushed_twice")
        helped = [action for action in actions if pushed_twice or action.verb in POWERS]
        if not helped:
            return {}
        sought = [state.where(target) for target in state.targets(state.step.seat)]
        banned = [
            action
            for action in helped
            if _may_end_on(sought, state, action) and _wins_or_must(state, action)
        ]
        return dict.fromkeys(banned, state.say("A power cannot make the winning move."))

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat = event.seat
        if event.kind == "walked" and self.recall(draft, "pushed_twice"):
            self.remember(draft, pushed_twice=False)
        if event.kind not in POWERS:
            return
        power = draft.take("power", seat)
        text = draft.say(
            "{who} uses a power: {what}.", who=draft.names[seat], what=draft.item(power)
        )
        draft.emit("spent", seat, text, item=power)
        if power == "twice":
            self.remember(draft, pushed_twice=True)
            draft.add_steps(Step("push", seat, "Your power: push the spare in again."))
        else:
            draft.walk(seat, [event.args[0] if power == "fly" else draft.pawns[event.args[0]]])


def _may_end_on(sought: list[Place | None], state: State, action: Action) -> bool:
    """A quick test, since trying every action through the engine is slow."""
    here = state.pawns[state.step.seat]
    if action.verb == "push":
        return here in sought or here in state.board.line(action.args[0].entry)
    if action.verb == "twice":
        return here in sought
    return all(arg in sought for arg in action.args if isinstance(arg, Cell))


def _wins_or_must(state: State, action: Action) -> bool:
    """Whether it wins, or leaves no move but one that would."""
    after = state.after(action)
    if after.outcome is None:
        return after.turn == state.turn and not after.actions()
    # Who wins on points may rest on a secret, so there a power cannot end the game at all.
    seat = state.step.seat
    secrets = any(pile.items for pile in after.piles if pile.audience != "all")
    all_finish = not any(after.targets(other) for other in after.seats)
    on_points = "points" in state.roles or (secrets and all_finish)
    return on_points or seat in after.outcome.winners
