"""A broken plugin is named and contained."""

import re

import pluggy
import pytest

from helpers import load_rule_with, play, write
from labyrinth import (
    Action,
    Cell,
    Mark,
    Outcome,
    PluginError,
    Rule,
    Score,
    Target,
    Verb,
    load_plugin,
    new_game,
)  # fmt: skip
from labyrinth.hooks.inspection import option_faults
from labyrinth.hooks.registry import known_rules, load_rule

ODD = {"odd": True}


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"on_evnt": lambda self: None}, "no hook called `on_evnt`; did you mean `on_event`"),
        (
            {"score": lambda self, sate: None},
            "`score` has no argument `sate`; did you mean `state`",
        ),
        ({"help": ""}, "`help` must be"),
        ({"stage": "late"}, "`stage` must be one of"),
        ({"roles": "goal"}, "`roles` must be a tuple"),
        ({"verbs": {"walk": Verb("Walk")}}, "belongs to the engine"),
        ({"verbs": {"hop": Verb("Hop", "cell")}}, "arguments of `hop`"),
        ({"verbs": {"hop": Verb("Hop", ("cell",), proposes=("push",))}}, "`proposes` in `hop`"),
        ({"schema": {"size": {"type": "integer"}}}, "`size` needs a `default`"),
        ({"schema": {"size": {"type": "int", "default": 1}}}, "is not valid"),
    ],
)
def test_a_mistake_in_the_class_is_reported_at_load(members, message):
    with pytest.raises(PluginError, match=f"`local:odd`.*{message}"):
        load_rule_with(**members)


def test_a_missing_decorator_is_reported_at_load():
    with pytest.raises(PluginError, match="`score` is a hook's name, so it needs `@hook`"):
        load_plugin(type("Odd", (Rule,), {"name": "odd", "help": "x", "score": lambda self: []}))


def test_the_bundled_rules_have_sound_options():
    assert [fault for entry in known_rules() for fault in option_faults(load_rule(entry))] == []


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("actions", ["hop"]),
        ("actions", [Action("undeclared")]),
        ("actions", [Action("hop", "c3")]),
        ("forbid", ["no"]),
        ("links", {}),
        ("targets", Target("owl")),
        ("targets", [Target("unicorn")]),
        ("targets", [Target(cell=Cell(99, 0))]),
        ("on_event", False),
        ("score", 5),
        ("score", [Score("Half", 0.5)]),
        ("outcome", True),
        ("outcome", Outcome([7], "Seat 7 wins.")),
        ("view", [Mark("sparkle", "spare")]),
        ("view", [Mark("tint", "spare", color="red")]),
    ],
)
def test_a_wrong_answer_names_the_rule_and_the_hook(name, answer):
    load_rule_with(verbs={"hop": Verb("Hop", ("cell",))}, **{name: lambda self: answer})
    with pytest.raises(PluginError, match=f"`local:odd` failed in `{name}`.*it returned"):
        game = new_game("treasures", rules=ODD)
        game.actions()
        game.view(0)


def test_when_a_rule_raises_the_game_is_unchanged_and_the_line_is_named():
    def on_event(self, draft, event):
        if event.kind == "walked":
            draft.set_pawn(1, Cell(3, 3))
            raise KeyError("oops")

    load_rule_with(on_event=on_event)
    game = new_game("treasures", seed=1, rules=ODD)
    game.play(game.actions()[0])
    before = game.view(0)
    with pytest.raises(
        PluginError,
        match=r"`local:odd` failed in `on_event` \(test_broken_rules.py:\d+\): KeyError",
    ):
        game.play("stay")
    assert game.view(0) == before


def test_a_rule_that_loops_through_events_is_named():
    load_rule_with(
        on_event=lambda self, draft, event: (
            None if event.kind == "turn_started" else draft.emit("echo", 0)
        )
    )
    game = new_game("treasures", rules=ODD)
    with pytest.raises(PluginError, match="`local:odd` keeps emitting `echo`"):
        play(game, game.actions()[0])


def test_a_rule_that_asks_for_its_own_answer_is_named():
    load_rule_with(score=lambda self, state, seat: [Score("Twice", state.points(seat))])
    with pytest.raises(PluginError, match="RecursionError"):
        new_game("treasures", rules=ODD).view(0)


def test_loading_a_rule_changes_no_game_that_does_not_name_it():
    before = new_game("treasures", seed=1).view(0)
    load_rule_with(outcome=lambda self: Outcome([], "Over."))
    load_rule_with(name="collect", outcome=lambda self: Outcome([], "Over."))
    assert new_game("treasures", seed=1).view(0) == before


@pytest.mark.parametrize(
    ("option", "remedy"),
    [
        ({"tryfirst": True}, "`stage`"),
        ({"trylast": True}, "`stage`"),
        ({"wrapper": True}, "later `stage`"),
        ({"hookwrapper": True}, "later `stage`"),
        ({"specname": "view"}, "own name"),
    ],
)
def test_pluggys_own_options_are_refused_at_load_with_what_to_use_instead(option, remedy):
    score = pluggy.HookimplMarker("labyrinth")(**option)(lambda self: [])
    with pytest.raises(PluginError, match=f"`score` has pluggy's `{next(iter(option))}`.*{remedy}"):
        load_plugin(type("Odd", (Rule,), {"name": "odd", "help": "x", "score": score}))


def test_pluggys_plain_marker_works_as_hook_does():
    score = pluggy.HookimplMarker("labyrinth")(lambda self: [Score("Gift", 1)])
    load_plugin(type("Odd", (Rule,), {"name": "odd", "help": "x", "score": score}))
    assert "Gift" in [line["label"] for line in new_game("junior", rules=ODD).view(0)["scores"]]


@pytest.mark.parametrize("keyword", ["$ref", "$dynamicRef", "$recursiveRef"])
def test_an_options_schema_may_refer_to_nothing(keyword):
    elsewhere = write("schema.json", "{}").resolve().as_uri()
    with pytest.raises(PluginError, match=re.escape(f"uses `{keyword}`; write it out in full")):
        load_rule_with(schema={"size": {"default": [], "items": {keyword: elsewhere}}})


@pytest.mark.parametrize("name", ["turn", "rank", "explain"])
def test_no_method_with_a_hooks_name_is_ignored(name):
    rule = type("Plain", (Rule,), {"name": "plain", "help": "Plain.", name: lambda self: None})
    with pytest.raises(PluginError, match=f"`{name}` is a hook's name, so it needs `@hook`"):
        load_plugin(rule)


def test_no_rule_can_say_that_tiles_moved():
    with pytest.raises(PluginError, match="only the engine emits `tiles_moved`"):
        rules = load_rule_with(setup=lambda self, draft: draft.emit("tiles_moved", 0, "Mine."))
        new_game("pokemon", rules=rules)
