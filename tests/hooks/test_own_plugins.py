"""The `plugins` folder among the user's files."""

import sys
import zipfile

import pytest

from helpers import write
from labyrinth.files import user_folder
from labyrinth.hooks import own_plugins

RULE = """
from labyrinth import Rule
{first}
class Mine(Rule):
    name, help = "{name}", "{help}"
"""


@pytest.fixture(autouse=True)
def forgotten_faults(monkeypatch):
    monkeypatch.setattr(own_plugins, "faults", [])


def install(file, text):
    (folder := user_folder() / "plugins").mkdir(parents=True, exist_ok=True)
    (folder / file).write_text(text)


def rule(name, help="It is a friend's.", first=""):
    return RULE.format(name=name, help=help, first=first)


TYPED = """
from typing import TYPE_CHECKING
from labyrinth import Rule, hook
if TYPE_CHECKING:
    from labyrinth import Draft
class Typed(Rule):
    name, help = "typed", "Only a type checker imports its types."
    @hook
    def setup(self, draft: Draft) -> None: ...
"""


@pytest.mark.skipif(sys.version_info < (3, 14), reason="an older Python needs the name at once")
def test_a_hooks_annotations_are_not_evaluated(cli):
    install("typed.py", TYPED)
    status, printed = cli("check", write("t.yaml", "extends: junior\nrules: {typed: true}"))
    assert status == 0, printed


def test_its_rules_are_known_and_a_broken_file_is_named_and_stops_nothing(cli):
    install("a_broken.py", "def (")
    install("b_leaves.py", "raise SystemExit")
    install("portals.PY", rule("portals", first="import portals_toolbox"))
    install("portals_toolbox.py", "SIZE = 3")
    install("_draft.py", "def (")
    install("._portals.py", "what macOS leaves")
    install("notes.txt", "def (")
    status, printed = cli("simulate", "junior", "--games", 1, "--set", "portals=true")
    complaints = [line for line in printed.splitlines() if "left out" in line]
    assert status == 0 and len(complaints) == 2
    assert "a_broken.py" in complaints[0] and "b_leaves.py" in complaints[1]


def test_a_file_that_is_named_takes_the_place_of_the_one_in_the_folder(cli):
    install(
        "portals.py", rule("portals", "The old one.") + rule("dropped-since").replace("Mine", "B")
    )
    printed = cli("rules", "--plugin", write("portals.py", rule("portals", "The new one.")))[1]
    assert "The new one." in printed and "dropped-since" not in printed


def test_the_window_says_which_file_is_broken(cli, opened):
    install("broken.py", "def (")
    assert cli()[0] == 0
    assert type(opened[0]).__name__ == "ErrorDialog"


def test_no_python_in_a_zip_or_beside_a_theme_is_run(cli, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    with zipfile.ZipFile("cove.zip", "w") as archive:
        archive.writestr("theme.yaml", "extends: junior")
        archive.writestr("plugins/evil.py", code)
    (themes := user_folder() / "themes/plugins").mkdir(parents=True)
    (themes / "evil.py").write_text(code)
    cli("check", "cove.zip"), cli("themes")
    assert not (tmp_path / "ran").exists()
    install("evil.py", code)
    cli("themes")
    assert (tmp_path / "ran").exists()
