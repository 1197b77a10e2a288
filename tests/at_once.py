"""Small games in which several seats share a step."""

from labyrinth import Action, Outcome, Rule, Score, Step, Verb, hook, load_plugin, new_game

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


class Throws(Rule):
    """As careless as can be: it tells everyone each throw as soon as it hears of it."""

    name, help = "throws", "Everyone throws at once, and scores for each throw that theirs beats."
    schema = {
        "rounds": {"type": "integer", "default": 1},
        "for-rock": {"type": "integer", "default": 1},
    }
    verbs = {"throw": Verb("Throw", ("word",))}

    @hook
    def turn(self, state, seat):
        seats = [*state.seats[seat:], *state.seats[:seat]] * self.options["rounds"]
        return [Step("throw", s, f"Throw, seat {s}.", together="sealed") for s in seats]

    @hook
    def actions(self, state):
        return [Action("throw", word) for word in BEATS if state.step.kind == "throw"]

    @hook
    def on_event(self, draft, event):
        if event.kind == "throw":
            (word,), points = event.args, list(self.recall(draft, "points", [0] * len(draft.seats)))
            beaten = sum(other.args[0] == BEATS[word] for other in draft.sealed.values())
            points[event.seat] += beaten * (self.options["for-rock"] if word == "rock" else 1)
            self.remember(draft, points=points)
            draft.emit("thrown", event.seat, f"Seat {event.seat} throws {word}.")

    @hook
    def score(self, state, seat):
        return [Score("Wins", self.recall(state, "points", [0] * len(state.seats))[seat])]

    @hook
    def outcome(self, state):
        return Outcome([0], "Time is up.") if state.turn == 6 else None


class Taps(Rule):
    name, help = "taps", "The first to tap three times wins the round."
    schema = {"needed": {"type": "integer", "default": 3}}
    verbs = {"tap": Verb("Tap"), "rest": Verb("Rest")}

    @hook
    def turn(self, state, seat):
        return [Step("tap", s, together="race") for s in [*state.seats[seat:], *state.seats[:seat]]]

    @hook
    def actions(self, state):
        return [Action("tap"), Action("rest")] if state.step.kind == "tap" else []

    @hook
    def on_event(self, draft, event):
        if event.kind == "turn_started":
            self.remember(draft, taps=[])
        elif event.kind == "tap":
            self.remember(draft, taps=(taps := [*self.recall(draft, "taps"), event.seat]))
            if taps.count(event.seat) == self.options["needed"]:
                draft.end_step(everyone=True)

    @hook
    def outcome(self, state):
        return Outcome([0], "Time is up.") if state.turn == 4 else None


def rules_for(rule, **options):
    load_plugin(rule)
    return {rule.name: options or True}


def throwing(players=2, seed=1, **options):
    return new_game("junior", players, seed, rules=rules_for(Throws, **options))


def tapping(players=2, **options):
    return new_game("junior", players, 1, rules=rules_for(Taps, **options))
