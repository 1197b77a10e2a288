from helpers import load_rule_with, play
from labyrinth import Mark, Rule, Verb, hook, load_plugin, new_game


def count_ends(name="odd", emits=False):
    def on_event(self, draft, event):
        if event.kind == "pushed" and emits:
            draft.emit("end", None, "The push has ended.")
        elif event.kind.endswith("end"):
            self.remember(draft, heard=[*self.recall(draft, "heard", ()), event.kind])

    def view(self, state):
        return [
            Mark("status", text=f"{name} heard {kind}") for kind in self.recall(state, "heard", ())
        ]

    members = {"name": name, "help": "Listens.", "on_event": hook(on_event), "view": hook(view)}
    return type("Listener", (Rule,), members)


def test_an_event_named_like_another_rules_verb_does_not_pass_for_that_action():
    load_plugin(count_ends("emitter", emits=True), "acme")
    load_plugin(count_ends("friend"), "acme")
    load_plugin(count_ends("stranger"), "zed")
    game = new_game("master", seed=1, rules=dict.fromkeys(("emitter", "friend", "stranger"), True))
    assert [event.kind for event in game.play(game.actions()[0])] == ["pushed", "end"]
    assert [mark["text"] for mark in game.view(0)["marks"]] == [
        "emitter heard end",
        "friend heard end",
        "stranger heard acme:emitter:end",
    ]
    play(game, "stay", "end")
    assert game.actor == 1


def test_a_rule_may_emit_its_own_verb():
    def on_event(self, draft, event):
        if event.kind == "pushed":
            draft.emit("skip", None)
        elif event.kind == "skip":
            draft.end_step()

    game = new_game(
        "treasures", rules=load_rule_with(verbs={"skip": Verb("Skip")}, on_event=on_event)
    )
    game.play(game.actions()[0])
    assert game.actor == 1
