import ast
import copy
import json
import pickle
import re

import pytest

from helpers import (
    ROOT,
    THEMES,
    fixture_save,
    load_rule_with,
    saved,
)
from labyrinth import (
    Seat,
    load_game,
    new_game,
)
from labyrinth.sentences import Sentence
from labyrinth.testing import state_of


@pytest.fixture
def state():
    return state_of(new_game("master-1991", [Seat("{item}"), Seat("{who}")], seed=1))


def test_a_sentence_is_text_that_keeps_its_template_and_arguments(state):
    text = state.say("{who} spends one {hourglass} on {what}.", who="Zoë", what=state.item("6"))
    assert text == json.loads(json.dumps(text)) == "Zoë spends one wand on Garlic."
    for same in (text, copy.deepcopy(text), pickle.loads(pickle.dumps(text))):
        assert same.template == "{who} spends one {hourglass} on {what}."
        assert same.args == {"who": "Zoë", "what": state.item("6")}


def test_count_chooses_the_plural_and_a_list_is_joined(state):
    texts = [
        state.say("{who} wins.", "{who} win.", count=len(who), who=who)
        for who in (["A"], ["A", "B"])
    ]
    assert texts == ["A wins.", "A and B win."]


def test_a_players_name_stays_text_and_so_does_an_unknown_placeholder(state):
    text = state.say("{who} meets {other} at {nowhere}.", who=state.names[0], other=state.names[1])
    assert text == state.say(text) == "{item} meets {who} at {nowhere}."


def test_a_rule_may_remember_a_sentence_or_an_events_text():
    def on_event(self, draft, event):
        self.remember(draft, last=event.text, own=draft.say("The {item}."))

    game = new_game("treasures", seed=1, rules=load_rule_with(on_event=on_event))
    game.play(game.actions()[0])
    assert saved(game)["state"]["memory"]["local:odd"]["own"] == "The treasure."


@pytest.mark.parametrize("theme", THEMES)
def test_all_that_the_bundled_rules_tell_players_is_a_sentence(theme):
    last = load_game(fixture_save(theme, "end"))._moment
    told = [last.state.outcome.reason, *(event.text for event in last.log_for(None))]
    for moment in last.history():
        referee = moment.match.referee
        told += referee.choices(moment.state).refused.values()
        told += [mark.text for mark in referee.rules.marks(moment.state)]
        told += [moment.why_not(text) or "" for text in ("stay", "walk z9", "push top a NS")]
    assert {text for text in told if not isinstance(text, Sentence)} <= {"", *last.state.names}


def test_no_sentence_for_players_is_pieced_together_in_an_f_string():
    engine = ROOT / "engine/labyrinth"
    files = [*(ROOT / "plugins").rglob("*.py"), engine / "game/refusals.py"]
    files += [
        file
        for name in ("host", "presenting", "painting", "practice", "window")
        for file in (engine / name).rglob("*.py")
    ]
    files.append(engine / "scene/words.py")  # the rest of it makes keys
    pieced = []
    for file in files:
        tree = ast.parse(file.read_bytes())
        # Errors are for authors and programmers; a rule's message is named `why` on its way there.
        errors = [
            node
            for node in ast.walk(tree)
            if isinstance(node, ast.Raise)
            or (isinstance(node, ast.FunctionDef) and node.name == "theme_notes")
            or (isinstance(node, ast.Call) and ast.unparse(node.func) == "problems.add")
            or (isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "why")
        ]
        exempt = {id(inner) for node in errors for inner in ast.walk(node)}
        for node in ast.walk(tree):
            if isinstance(node, ast.JoinedStr) and id(node) not in exempt:
                fixed = "".join(
                    part.value for part in node.values if isinstance(part, ast.Constant)
                )
                if re.search("[a-z]{2} | [a-z]{2}", fixed):
                    pieced.append(f"{file.name}:{node.lineno}")
    assert pieced == []
