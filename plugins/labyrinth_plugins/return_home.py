from labyrinth import Draft, Event, Rule, State, Target, hook


class ReturnHome(Rule):
    name = "return-home"
    help = "When you have nothing left to find, you still seek {home}: end a later walk there."
    stage = "last-goal"
    roles = ("way-home",)
    needs = ("goal", "pawns")
    seat_options = ("enabled",)

    @hook
    def targets(self, state: State, seat: int, targets: list[Target]) -> list[Target]:
        if targets or seat in self.recall(state, "arrived", ()):
            return targets
        if not self.options_for(seat)["enabled"]:
            return []
        return [Target(cell=state.homes[seat])]

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat = event.seat
        if event.kind != "walked" or event.path[-1] != draft.homes[seat]:
            return
        if draft.targets(seat) == [Target(cell=draft.homes[seat])]:
            self.remember(draft, arrived=[*self.recall(draft, "arrived", ()), seat])
            draft.emit("reached", seat, draft.say("{who} reaches {home}.", who=draft.names[seat]))
