import os

import pytest

from helpers import fake_package, run_python, write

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
    return run_python("-m", "labyrinth", *arguments, PYTHONPATH=os.pathsep.join(map(str, sites)))


@pytest.mark.slow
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
        run_python("-c", script, PYTHONPATH=os.pathsep.join(map(str, order))).stdout
        for order in (sites, sites[::-1])
    }
    assert printed == {"['Pokemon', 'zed', 'acme']\n"}


@pytest.mark.slow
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


NEIGHBOURLY = """
from labyrinth import Rule, Score, hook
from wording import LABEL
class R(Rule):
    name, help = "{name}", "A rule."
    @hook
    def score(self):
        from late_{name} import POINTS
        return [Score(LABEL, POINTS)]
"""


def plugin_with_neighbours(name, file="rule.py"):
    write(f"{name}/wording.py", f"LABEL = {name!r}")
    write(f"{name}/late_{name}.py", "POINTS = 7")
    return write(f"{name}/{file}", NEIGHBOURLY.format(name=name))


def test_each_plugin_file_imports_the_modules_beside_it():
    files = [plugin_with_neighbours(name, f"{name}_rule.py") for name in ("one", "two")]
    script = f"""
import labyrinth
for file in {list(map(str, files))}: labyrinth.load_plugin(file)
lines = labyrinth.new_game("pokemon", rules=dict(one=True, two=True)).view(0)["scores"][1:3]
print([(line["label"], line["points"]) for line in lines])
"""
    result = run_python("-c", script)
    assert result.stdout == "[('one', 7), ('two', 7)]\n", result.stderr


@pytest.mark.slow
def test_and_does_so_on_every_core_without_hiding_the_engines_own_modules():
    file = plugin_with_neighbours("one", "secrets.py")
    result = command(
        [], "simulate", "junior", "--plugin", file, "--set", "one=true", "--games", 8, "--jobs", 2
    )
    assert "8 games, of which 0 did not end" in result.stdout, result.stderr
