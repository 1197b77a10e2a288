import zipfile
from pathlib import Path

import pytest

from helpers import write
from labyrinth.hooks import registry

PLUGIN = """
from labyrinth import Item, Rule, hook

class Race(Rule):
    name = "NAME"
    help = "It never ends."
    pieces = {"flag": Item("Flag", "🏁")}

    @hook
    def outcome(self, state):
        return None
"""
THEME = """extends: treasures
pieces: {flag: 🚩}
translations: {de: {pieces: {flag: Fahne}}}
menu: {NAME: true}
rules:
  first-to-finish: false
  NAME: true  # mine
"""


@pytest.mark.parametrize("name", ["race", "twist"])
def test_the_sender_and_the_friend_are_first_told_of_a_plugin(cli, tmp_path, name):
    write("my_rules.py", PLUGIN.replace("NAME", name))
    write("cove.yaml", THEME.replace("NAME", name))
    status, printed = cli("pack", "cove.yaml", "--plugin", "my_rules.py")
    assert status == 0
    assert printed.startswith(f"The zip holds no code, and this theme needs `my-rules:{name}`")
    assert f"Send {Path('my_rules.py').resolve()} too" in printed.splitlines()[0]
    assert b": true  # mine" in zipfile.ZipFile("cove.zip").read("cove/theme.yaml")
    assert cli("check", "cove.zip", "--plugin", "my_rules.py")[0] == 0

    registry._local.clear()
    status, printed = cli("check", "cove.zip")
    (line,) = printed.splitlines()
    assert f"the rule `my-rules:{name}` is not loaded" in line
    assert f"put its .py file in {tmp_path / 'home/plugins'}" in line


def test_a_missing_rule_comes_before_other_mistakes(cli):
    write("t.yaml", "extends: treasures\nages: old\nrules: {acme:race: true}")
    first, second = cli("check", "t.yaml")[1].splitlines()
    assert ("`acme:race`" in first, "t.yaml:2:" in second) == (True, True)


def test_a_theme_with_only_our_rules_needs_nothing_else(cli):
    assert cli("pack", "dragon")[1].startswith("Wrote dragon.zip")
