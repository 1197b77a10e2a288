from labyrinth import Draft, Event, Rule, hook


class Collect(Rule):
    name = "collect"
    help = "End a walk on what you seek to {collect} it. Passing over it is not enough."
    roles = ("collecting",)

    @hook
    def setup(self, draft: Draft) -> None:
        for seat in draft.seats:
            draft.add_pile("collected", seat, label="{Collected}", held=True)

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind != "walked":
            return
        seat, end = event.seat, event.path[-1]
        # Staying finds what is printed under the pawn, but a token must be walked to.
        here = [draft.board[end].item]
        if end != event.path[0]:
            here += [item for item, cell in draft.tokens.items() if cell == end]
        for target in draft.targets(seat) if any(here) else ():
            if target.item is not None and target.cell is None and target.item in here:
                draft.set_token(target.item, None)
                draft.put("collected", seat, target.item)
                who, what = draft.names[seat], draft.item(target.item)
                text = draft.say("{who} {collects} {what}.", who=who, what=what)
                draft.emit("collected", seat, text, item=target.item)
                return
