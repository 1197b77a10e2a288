from collections.abc import Iterator
from functools import partial

from labyrinth import Action, Cell, Draft, Entry, Event, Mark, Push, Rule, State, Step, Verb, hook


class Advice(Rule):
    name = "advice"
    help = (
        "Once a turn, before your push or just after it, you may make an offer for advice. Each "
        "other player names a push and a cell. If you push there and end a walk or a stay there, "
        "the first who said so gets the offer."
    )
    version = 2
    needs = ("collecting", "pawns")
    excludes = ("shape-of-the-turn",)
    verbs = {
        "offer": Verb("Offer for advice", ("item",), help="Paid only if you follow the advice."),
        "ask": Verb("Ask for advice", help="Hear each other player, then play as you like."),
        "withdraw": Verb("Withdraw", help="Take the offer back. You get no other this turn."),
        "advise": Verb(
            "Advise",
            ("push", "cell"),
            help="Try a push, then choose a cell.",
            proposes=("push", "walk"),
        ),
        "decline": Verb("Decline", help="Give no advice."),
    }

    @hook
    def setup(self, draft: Draft) -> None:
        for seat in draft.seats:
            draft.add_pile("offer", seat, held=True)

    @hook
    def actions(self, state: State) -> Iterator[Action]:
        step = state.step
        if step.kind == "offer" or self._may_ask(state):
            yield from (Action("offer", item) for item in _goods(state, step.seat))
        if step.kind == "offer":
            yield from (Action("ask"), Action("withdraw"))
        elif step.kind == "advise":
            yield from self._possible_advice(state)
            yield Action("decline")

    def _may_ask(self, state: State) -> bool:
        """`closed` is the last turn to have a push or an offer; `late` has had only a push."""
        step = state.step
        if step.seat != state.turn_seat or len(state.seats) == 1:
            return False
        if step.kind == "walk":
            return bool(self.recall(state, "late") == state.turn)
        return step.kind == "push" and self.recall(state, "closed") != state.turn

    def _possible_advice(self, state: State) -> Iterator[Action]:
        asker, pushing = state.turn_seat, state.at_step(Step("push", state.turn_seat))
        if state.last_push and self.recall(state, "pushed"):
            after = {state.last_push: state}
        else:
            after = {a.args[0]: pushing.after(a) for a in pushing.actions() if a.verb == "push"}
        for push, pushed in after.items():
            for move in pushed.at_step(Step("walk", asker)).actions():
                if move.verb in ("walk", "stay"):
                    yield Action("advise", push, *(move.args or [pushed.pawns[asker]]))

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat, who = event.seat, draft.names[event.seat]
        match event.kind:
            case "offer":
                (item,) = event.args
                draft.put("offer", seat, draft.take(_pile_for(draft, item), seat, item))
                text = draft.say("{who} offers {what}.", who=who, what=draft.item(item))
                draft.emit("offered", seat, text, item=item)
                if draft.step.kind != "offer":
                    self.remember(draft, closed=draft.turn)
                    if draft.step.kind == "walk":
                        self.remember(draft, late=None, pushed=True)
                    draft.add_steps(Step("offer", seat, "Add to your offer, or ask for advice."))
            case "withdraw":
                draft.end_step()
                self._hand_offer_to(draft, seat, draft.say("{who} withdraws the offer.", who=who))
            case "ask":
                draft.end_step()
                others = [(seat + n) % len(draft.seats) for n in draft.seats[1:]]
                prompt = "Advise a push, then a tile. If that is followed, you get the offer."
                if self.recall(draft, "pushed"):
                    prompt = "Advise a tile to end on. If that is followed, you get the offer."
                draft.add_steps(*(Step("advise", other, prompt) for other in others))
                draft.emit("asked", seat, draft.say("{who} asks for advice.", who=who))
            case "advise":
                draft.end_step()
                push, cell = event.args
                advice = [seat, str(push.entry), push.sides, str(cell)]
                self.remember(draft, given=[*self.recall(draft, "given", ()), advice])
                text = draft.say(
                    "{who} advises a push at {entry}, then {cell}.",
                    who=who,
                    entry=push.entry,
                    cell=cell,
                )
                draft.emit("advised", seat, text)
            case "decline":
                draft.end_step()
                draft.emit("declined", seat, draft.say("{who} gives no advice.", who=who))
            case _:
                self._follow(draft, event)

    def _follow(self, draft: Draft, event: Event) -> None:
        asker, who = draft.turn_seat, draft.names[draft.turn_seat]
        if event.kind == "pushed" and self.recall(draft, "closed") != draft.turn:
            self.remember(draft, closed=draft.turn, late=draft.turn)
        elif event.kind in ("pushed", "walked") and self.recall(draft, "late") is not None:
            self.remember(draft, late=None)
        if not draft.pile("offer", asker):
            return
        given = self.recall(draft, "given", ())
        if event.kind == "pushed" and not self.recall(draft, "pushed"):
            here = str(event.args[0].entry)
            self.remember(draft, pushed=True, given=[one for one in given if one[1] == here])
        elif event.kind in ("pushed", "turn_ended", "game_ended"):
            self._hand_offer_to(draft, asker, draft.say("The offer returns to {who}.", who=who))
        elif event.kind == "walked" and event.seat == asker and self.recall(draft, "pushed"):
            for adviser, _, _, cell in given:
                if cell == str(event.path[-1]):
                    text = draft.say(
                        "{who} pays {other} for the advice: {what}.",
                        who=who,
                        other=draft.names[adviser],
                        what=[draft.item(item) for item in draft.pile("offer", asker)],
                    )
                    self._hand_offer_to(draft, adviser, text)
                    return

    def _hand_offer_to(self, draft: Draft, seat: int, text: str) -> None:
        for item in draft.pile("offer", draft.turn_seat):
            draft.put(_pile_for(draft, item), seat, draft.take("offer", draft.turn_seat, item))
        self.remember(draft, given=[], pushed=False)
        draft.emit("offer_returned" if seat == draft.turn_seat else "paid", seat, text)

    @hook
    def view(self, state: State) -> Iterator[Mark]:
        if offer := [state.item(item) for item in state.pile("offer", state.turn_seat)]:
            asker = state.names[state.turn_seat]
            yield Mark("status", text=state.say("{what}: offered by {who}", what=offer, who=asker))
        for seat, entry, sides, cell in self.recall(state, "given", ()):
            say = partial(state.say, who=state.names[seat], entry=Entry.parse(entry), cell=cell)
            walk = str(Action("walk", cell))
            yield Mark("flag", Cell.parse(cell), seat=seat)
            if self.recall(state, "pushed"):
                yield Mark(
                    "status", seat=seat, text=say("A walk to {cell} pays {who}."), follow=(walk,)
                )
            else:
                text = say("{who}: push {entry}, walk to {cell}.")
                moves = (str(Action("push", Push(Entry.parse(entry), sides))), walk)
                yield Mark("flag", Entry.parse(entry), seat=seat, tile=sides)
                yield Mark("status", seat=seat, text=text, tile=sides, follow=moves)


def _goods(state: State, seat: int) -> list[str]:
    """Anything collected, and one of each piece that can change hands."""
    kept = [id_ for id_ in state.held(seat) if id_ not in state.pile("offer", seat)]
    return [id_ for id_ in kept if id_ in state.pile(_pile_for(state, id_), seat)]


def _pile_for(state: State, item: str) -> str:
    traits = {} if item in state.items else state.item(item).traits
    return str(traits.get("traded-in", "collected"))
