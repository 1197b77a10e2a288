from collections.abc import Iterator, Sequence

from labyrinth import Action, Draft, Event, Mark, Rule, State, Step, Verb, hook
from labyrinth_plugins._blind_draws import draw_blind, rivals_with_cards

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
SHOWS = {
    "rock": "{who} shows rock.",
    "paper": "{who} shows paper.",
    "scissors": "{who} shows scissors.",
}


class Challenges(Rule):
    name = "challenges"
    help = (
        "End a walk on the tile of a rival who holds a card, and you may challenge them to rock, "
        "paper, scissors. The winner draws a card blind from the loser. In a tie, nobody draws."
    )
    needs = ("collecting", "pawns")
    excludes = ("rounds", "team")
    verbs = {
        "challenge": Verb("Challenge", ("seat",), help="The winner draws a card from the loser."),
        "peace": Verb("Do not challenge"),
        "rock": Verb("Rock", help="It beats scissors."),
        "paper": Verb("Paper", help="It beats rock."),
        "scissors": Verb("Scissors", help="They beat paper."),
    }

    @hook
    def actions(self, state: State) -> Iterator[Action]:
        if state.step.kind == "challenge":
            yield from (Action("challenge", rival) for rival in _met(state, state.step.seat))
            yield Action("peace")
        elif state.step.kind == "show":
            yield from map(Action, BEATS)

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat = event.seat
        if event.kind == "walked" and event.path[0] != event.path[-1] and _met(draft, seat):
            draft.add_steps(Step("challenge", seat, "Challenge the rival on your tile, or not."))
        elif event.kind == "peace":
            draft.end_step()
        elif event.kind == "challenge":
            pair, prompt = (seat, event.args[0]), "Choose rock, paper or scissors, in secret."
            draft.end_step()
            draft.add_steps(*(Step("show", s, prompt, together="sealed") for s in pair))
            who, rival = (draft.names[s] for s in pair)
            text = draft.say("{who} challenges {rival}.", who=who, rival=rival)
            draft.emit("challenged", seat, text)
        elif event.kind in BEATS and seat == max(draft.sealed):  # once for the two
            signs = {s: action.verb for s, action in draft.sealed.items()}
            self.remember(draft, signs=list(signs.items()), until=draft.turn + len(draft.seats))
            _settle(draft, signs)

    @hook
    def view(self, state: State) -> Iterator[Mark]:
        """What the two showed stays in sight for a round."""
        if state.turn < self.recall(state, "until", 0) and state.step.kind != "show":
            for seat, sign in self.recall(state, "signs"):
                yield Mark("status", text=state.say(SHOWS[sign], who=state.names[seat]), seat=seat)

    @hook
    def rank(self, state: State, actions: Sequence[Action]) -> dict[Action, float]:
        """With no card there is nothing to lose, and a rival's loss is in no score that we see."""
        worth = 0.0 if state.pile("collected", state.step.seat) else 0.3
        return {action: worth for action in actions if action.verb == "challenge"}


def _met(state: State, seat: int) -> list[int]:
    return [s for s in rivals_with_cards(state, seat) if state.pawns[s] == state.pawns[seat]]


def _settle(draft: Draft, signs: dict[int, str]) -> None:
    one, other = signs
    for seat, sign in signs.items():
        draft.emit("shown", seat, draft.say(SHOWS[sign], who=draft.names[seat]))
    if signs[one] == signs[other]:
        draft.emit("tied", one, draft.say("It is a tie, so nobody draws a card."))
    elif BEATS[signs[one]] == signs[other]:
        draw_blind(draft, one, other)
    else:
        draw_blind(draft, other, one)
