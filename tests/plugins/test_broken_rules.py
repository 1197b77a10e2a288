"""A broken plugin is named and contained, and the conformance check catches what loading cannot."""

import random

import pytest

from helpers import fake_package, play, run_python, write
from labyrinth import (
    Action,
    Cell,
    Mark,
    Outcome,
    PluginError,
    Rule,
    Score,
    Step,
    Target,
    Verb,
    hook,
    load_plugin,
    new_game,
)  # fmt: skip
from labyrinth.hooks.inspection import option_faults
from labyrinth.hooks.registry import known_rules, load_rule
from labyrinth.testing import check_conformance

ODD = {"odd": True}


def odd(**members):
    """Load a rule called `odd` whose functions are its hooks."""
    hooks = {name: hook(member) if callable(member) else member for name, member in members.items()}
    load_plugin(type("Odd", (Rule,), {"name": "odd", "help": "Something odd."} | hooks))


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
        ({"schema": {"size": {"type": "integer"}}}, "`size` needs a `default`"),
        ({"schema": {"size": {"type": "int", "default": 1}}}, "is not valid"),
    ],
)
def test_a_mistake_in_the_class_is_reported_at_load(members, message):
    with pytest.raises(PluginError, match=f"`local:odd`.*{message}"):
        odd(**members)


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
    odd(verbs={"hop": Verb("Hop", ("cell",))}, **{name: lambda self: answer})
    with pytest.raises(PluginError, match=f"`local:odd` failed in `{name}`.*it returned"):
        game = new_game("treasures", rules=ODD)
        game.actions()
        game.view(0)


def test_when_a_rule_raises_the_game_is_unchanged_and_the_line_is_named():
    def on_event(self, draft, event):
        if event.kind == "walked":
            draft.set_pawn(1, Cell(3, 3))
            raise KeyError("oops")

    odd(on_event=on_event)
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
    odd(
        on_event=lambda self, draft, event: (
            None if event.kind == "turn_started" else draft.emit("echo", 0)
        )
    )
    game = new_game("treasures", rules=ODD)
    with pytest.raises(PluginError, match="`local:odd` keeps emitting `echo`"):
        play(game, game.actions()[0])


def test_a_rule_that_asks_for_its_own_answer_is_named():
    odd(score=lambda self, state, seat: [Score("Twice", state.points(seat))])
    with pytest.raises(PluginError, match="RecursionError"):
        new_game("treasures", rules=ODD).view(0)


def test_loading_a_rule_changes_no_game_that_does_not_name_it():
    before = new_game("treasures", seed=1).view(0)
    odd(outcome=lambda self: Outcome([], "Over."))
    odd(name="collect", outcome=lambda self: Outcome([], "Over."))
    assert new_game("treasures", seed=1).view(0) == before


def on(kind, react):
    return lambda self, draft, event: react(self, draft) if event.kind == kind else None


def card_of(state):
    return "".join(state.pile("goal", 1))


FAULTS = {
    "chance": (
        "not deterministic",
        {"on_event": on("pushed", lambda self, d: self.remember(d, n=random.random()))},
    ),
    "self": (
        "changes state in place",
        {"on_event": on("pushed", lambda self, d: setattr(self, "turn", d.turn))},
    ),
    "state": (
        "changes state in place",
        {"score": lambda self, state: state.tokens.update(owl=None)},
    ),
    "set": ("cannot be saved", {"setup": lambda self, draft: self.remember(draft, seen={1})}),
    "cell": (
        "cannot be saved",
        {"setup": lambda self, draft: self.remember(draft, at=draft.pawns[0])},
    ),
    "mark": ("leaks.*marks", {"view": lambda self, state: [Mark("status", text=card_of(state))]}),
    "score": ("leaks.*scores", {"score": lambda self, state: [Score(card_of(state), 0)]}),
    "target": (
        "leaks.*targets",
        {"targets": lambda self, targets: [Target(t.item, t.cell) for t in targets]},
    ),
    "event": (
        "leaks.*events",
        {"on_event": on("pushed", lambda self, d: d.emit("hint", 0, card_of(d)))},
    ),
    "memory": (
        "leaks.*remembered",
        {"on_event": on("pushed", lambda self, d: self.remember(d, c=card_of(d)))},
    ),
    "reason": (
        "leaks.*reasons",
        {"forbid": lambda self, state, actions: {Action("x"): f"{card_of(state)}!"}},
    ),
    "refuses": (
        "offered, and then refused",
        {
            "verbs": {"hop": Verb("Hop")},
            "actions": lambda self: [Action("hop")],
            "on_event": on("hop", lambda self, d: d.take("collected", 0, "owl")),
        },
    ),
    "stuck": (
        "nothing to do",
        {"on_event": on("pushed", lambda self, d: d.add_steps(Step("wait", 0)))},
    ),
    "endless": (
        "never ends",
        {"targets": lambda self, targets: targets or [Target(cell=Cell(0, 0))], "stage": "ending"},
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_conformance_check_catches(fault):
    message, members = FAULTS[fault]
    odd(**members)
    with pytest.raises(AssertionError, match=message):
        check_conformance("treasures", rules=ODD, players=2, games=1, max_turns=120)


RULE = """
from labyrinth import Rule, Score, hook
class R(Rule):
    name, help = "{name}", "A rule."
    @hook
    def score(self):
        return [Score("{label}", 1)]
"""


def package(name, rule, source=None):
    module = name.replace("-", "_")
    text = source or RULE.format(name=rule, label=name)
    return fake_package(name, f"[labyrinth.rules]\n{rule} = {module}:R", {f"{module}.py": text})


def command(sites, *arguments):
    return run_python("-m", "labyrinth", *arguments, PYTHONPATH=":".join(map(str, sites)))


def test_a_plugin_that_fails_to_import_breaks_only_the_themes_that_name_it():
    sites = [package("acme", "portals", "raise OSError('no disk')")]
    write("t.yaml", "extends: treasures\nrules: {portals: true}")
    assert command(sites, "--help").returncode == command(sites, "check", "master").returncode == 0
    assert "acme:portals (from acme) is broken" in command(sites, "rules").stdout
    refused = command(sites, "play", "t.yaml")
    assert (refused.returncode, refused.stderr) == (
        1,
        "t.yaml:2:9: `acme:portals` failed to import: OSError: no disk\n",
    )
    assert 'acme.py", line 1' in command(sites, "play", "t.yaml", "--debug").stderr


def test_two_packages_with_one_name_are_both_named_in_full():
    sites = [package("acme", "portals"), package("zed-games", "portals")]
    write("bare.yaml", "extends: treasures\nrules: {portals: true}")
    write("full.yaml", "extends: treasures\nrules: {'Zed_Games:portals': true}")
    printed = command(sites, "check", "bare.yaml", "full.yaml").stdout
    assert "could mean `acme:portals` and `zed-games:portals`" in printed
    assert "full.yaml: no problems" in printed


def test_the_order_of_installation_changes_nothing():
    sites = [package("acme", "two"), package("zed", "one")]
    script = (
        "import labyrinth; print([s['label'] for s in labyrinth.new_game('pokemon', "
        "rules={'two': True, 'one': True}).view(0)['scores']][:3])"
    )
    printed = {
        run_python("-c", script, PYTHONPATH=":".join(map(str, order))).stdout
        for order in (sites, sites[::-1])
    }
    assert printed == {"['Pokemon', 'zed', 'acme']\n"}


def test_a_one_file_plugin_works_before_or_after_any_command_and_on_every_core(cli):
    write("extra.py", RULE.format(name="extra", label="Extra"))
    assert "extra:extra (version 1, from extra)" in cli("--plugin", "extra.py", "rules")[1]
    result = command(
        [],
        "simulate",
        "junior",
        "--plugin",
        "extra.py",
        "--set",
        "extra=true",
        "--games",
        8,
        "--jobs",
        2,
    )
    assert "8 games, of which 0 did not end" in result.stdout, result.stderr


@pytest.mark.parametrize(
    ("source", "message"),
    [("def (", "SyntaxError"), ("x = 1", "defines no subclass"), (None, "no such")],
)
def test_a_bad_plugin_file_is_reported(cli, source, message):
    if source:
        write("bad.py", source)
    status, printed = cli("themes", "--plugin", "bad.py")
    assert (status, printed.startswith("bad.py: "), message in printed) == (1, True, True)
