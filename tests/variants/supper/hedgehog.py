"""A game written from the manual alone: guess what the hedgehog will eat."""

from labyrinth import Action, Cell, Entry, Item, Mark, Outcome, Rule, Score, Step, Verb, hook

TRACK = [Cell.parse(name) for name in ("b2", "c2", "d2", "d3", "d4", "c4", "b4", "b3")]


class Hedgehog(Rule):
    name = "hedgehog"
    help = (
        "Push, or turn the roundabout. Then everyone calls a {item} in secret, and the {hedgehog} "
        "walks to the fullest tile it can reach. If it eats your call, you score 2, or 1 if "
        "someone else called that too."
    )
    roles = excludes = ("shape-of-the-turn",)
    pieces = {"hedgehog": Item("Hedgehog", "🦔")}
    verbs = {"spin": Verb("Turn the roundabout", ("entry",)), "call": Verb("Call", ("item",))}
    schema = {"meals": {"type": "integer", "minimum": 1, "default": 8, "title": "Meals"}}

    @hook
    def setup(self, draft):
        for cell in draft.random.shuffled(draft.board.cells)[:12]:
            fruit = draft.random.shuffled(sorted(draft.items))[: 1 + draft.random.below(3)]
            draft.set_tile(cell, draft.board[cell].with_items(*fruit))
        draft.set_token("hedgehog", Cell.parse("c3"))

    @hook
    def turn(self, state, seat):
        calls = [
            Step("call", s, "What will the {hedgehog} eat?", together="sealed") for s in state.seats
        ]
        return [Step("push", seat), *calls]

    @hook
    def actions(self, state):
        if state.step.kind == "push":
            return [Action("spin", Entry.parse(end)) for end in ("top c", "bottom c")]
        if state.step.kind == "call":
            return [Action("call", item) for item in state.items]
        return None

    @hook
    def on_event(self, draft, event):
        if event.kind == "spin":
            way = 1 if event.args[0].side == "top" else -1
            draft.end_step()
            draft.move_tiles(event.seat, {c: TRACK[(n + way) % 8] for n, c in enumerate(TRACK)})
        elif event.kind == "call" and event.seat == (draft.turn_seat - 1) % len(draft.seats):
            paths = draft.paths(draft.tokens["hedgehog"])
            end = max(sorted(paths), key=lambda c: (len(draft.board[c].items), len(paths[c])))
            draft.walk_token(draft.turn_seat, "hedgehog", paths[end])
            calls = {seat: action.args[0] for seat, action in draft.sealed.items()}
            points = list(self.recall(draft, "points", [0] * len(draft.seats)))
            for seat, item in calls.items():
                if item in draft.board[end].items:
                    points[seat] += 2 if list(calls.values()).count(item) == 1 else 1
                    draft.emit(
                        "fed",
                        seat,
                        draft.say(
                            "{who} called the {what}.", who=draft.names[seat], what=draft.item(item)
                        ),
                    )
            draft.set_tile(end, draft.board[end].with_items())
            self.remember(draft, points=points, meals=self.recall(draft, "meals", 0) + 1)

    @hook
    def score(self, state, seat):
        return [Score("Calls", self.recall(state, "points", [0] * 8)[seat])]

    @hook
    def view(self, state):
        yield from (Mark("tint", cell, color="#ff9900") for cell in TRACK)
        left = self.options["meals"] - self.recall(state, "meals", 0)
        yield Mark(
            "status",
            text=state.say("{count} meal to go.", "{count} meals to go.", count=left),
            item="hedgehog",
        )

    @hook
    def outcome(self, state):
        if self.recall(state, "meals", 0) >= self.options["meals"]:
            best = max(map(state.points, state.seats))
            return Outcome(
                [s for s in state.seats if state.points(s) == best],
                state.say("The {hedgehog} is full."),
            )
        return None
