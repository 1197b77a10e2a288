from collections.abc import Iterator

from labyrinth import Action, Cell, Draft, Entry, Event, Mark, Rule, State, Step, Verb, hook

HOURGLASS = "hourglass"


class Advice(Rule):
    name = "advice"
    help = (
        "Before your push you may make an offer for advice. Each other player names a push and "
        "a cell. If you push there and walk there, the first who said so gets the offer."
    )
    needs = ("collecting",)
    verbs = {
        "offer": Verb("Offer for advice", ("item",), help="Paid only if you follow the advice."),
        "ask": Verb("Ask for advice", help="Hear each other player, then play as you like."),
        "withdraw": Verb("Withdraw", help="Take the offer back. You get no other this turn."),
        "advise": Verb("Advise", ("push", "cell"), help="Try a push, then choose a cell."),
        "decline": Verb("Decline", help="Give no advice."),
    }

    @hook
    def setup(self, draft: Draft) -> None:
        for seat in draft.seats:
            draft.add_pile("offer", seat, held=True)

    @hook
    def actions(self, state: State) -> Iterator[Action]:
        step = state.step
        fresh = self.recall(state, "closed") != state.turn and len(state.seats) > 1
        if step.kind == "offer" or (step.kind == "push" and step.seat == state.turn_seat and fresh):
            goods = list(state.pile("collected", step.seat))
            if HOURGLASS not in state.pile("offer", step.seat):
                goods += state.pile("hourglasses", step.seat)[:1]
            yield from (Action("offer", item) for item in goods)
        if step.kind == "offer":
            yield from (Action("ask"), Action("withdraw"))
        elif step.kind == "advise":
            yield from self._possible_advice(state)
            yield Action("decline")

    def _possible_advice(self, state: State) -> Iterator[Action]:
        pushing = state.at_step(Step("push", state.turn_seat))
        for push in pushing.actions():
            if push.verb == "push":
                for walk in pushing.after(push).at_step(Step("walk", state.turn_seat)).actions():
                    if walk.verb == "walk":
                        yield Action("advise", *push.args, *walk.args)

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat, who = event.seat, draft.names[event.seat]
        match event.kind:
            case "offer":
                (item,) = event.args
                draft.put("offer", seat, draft.take(_pile_for(item), seat, item))
                draft.emit("offered", seat, f"{who} offers {draft.item(item).name}.", item=item)
                if draft.step.kind != "offer":
                    self.remember(draft, closed=draft.turn)
                    draft.add_steps(Step("offer", seat, "Add to your offer, or ask for advice."))
            case "withdraw":
                draft.end_step()
                self._hand_offer_to(draft, seat, f"{who} withdraws the offer.")
            case "ask":
                draft.end_step()
                others = [(seat + n) % len(draft.seats) for n in draft.seats[1:]]
                prompt = "You are asked for advice. If it is followed, you get the offer."
                draft.add_steps(*(Step("advise", other, prompt) for other in others))
                draft.emit("asked", seat, f"{who} asks for advice.")
            case "advise":
                draft.end_step()
                push, cell = event.args
                advice = [seat, str(push.entry), push.sides, str(cell)]
                self.remember(draft, given=[*self.recall(draft, "given", ()), advice])
                draft.emit("advised", seat, f"{who} advises a push at {push.entry}, then {cell}.")
            case "decline":
                draft.end_step()
                draft.emit("declined", seat, f"{who} gives no advice.")
            case _:
                self._follow(draft, event)

    def _follow(self, draft: Draft, event: Event) -> None:
        asker = draft.turn_seat
        if event.kind == "pushed" and self.recall(draft, "closed") != draft.turn:
            self.remember(draft, closed=draft.turn)
        if not draft.pile("offer", asker):
            return
        given = self.recall(draft, "given", ())
        if event.kind == "pushed" and not self.recall(draft, "pushed"):
            here = str(event.args[0].entry)
            self.remember(draft, pushed=True, given=[one for one in given if one[1] == here])
        elif event.kind in ("pushed", "turn_ended", "game_ended"):
            self._hand_offer_to(draft, asker, f"The offer returns to {draft.names[asker]}.")
        elif event.kind == "walked" and event.seat == asker and self.recall(draft, "pushed"):
            for adviser, _, _, cell in given:
                if cell == str(event.path[-1]):
                    text = f"{draft.names[asker]} pays {draft.names[adviser]} for the advice."
                    self._hand_offer_to(draft, adviser, text)
                    return

    def _hand_offer_to(self, draft: Draft, seat: int, text: str) -> None:
        for item in draft.pile("offer", draft.turn_seat):
            draft.put(_pile_for(item), seat, draft.take("offer", draft.turn_seat, item))
        self.remember(draft, given=[], pushed=False)
        draft.emit("offer_returned" if seat == draft.turn_seat else "paid", seat, text)

    @hook
    def view(self, state: State) -> Iterator[Mark]:
        offer = ", ".join(state.item(item).name for item in state.pile("offer", state.turn_seat))
        if offer:
            yield Mark("status", text=f"{offer}: offered by {state.names[state.turn_seat]}")
        for seat, entry, sides, cell in self.recall(state, "given", ()):
            who = state.names[seat]
            if self.recall(state, "pushed"):
                yield Mark("flag", Cell.parse(cell), seat=seat, text=f"Pays {who}")
                yield Mark("status", seat=seat, text=f"A walk to {cell} pays {who}.")
            else:
                yield Mark("flag", Entry.parse(entry), seat=seat)
                yield Mark("flag", Cell.parse(cell), seat=seat, text=who)
                yield Mark(
                    "status", seat=seat, text=f"Push {entry} ({sides}), walk to {cell}: {who}"
                )


def _pile_for(item: str) -> str:
    return "hourglasses" if item == HOURGLASS else "collected"
