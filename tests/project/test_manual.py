"""The manual's examples run, and what it derives from the code is up to date."""

import ast
import re
import runpy
from collections import Counter

import pytest
from pettingzoo import AECEnv, ParallelEnv

import labyrinth
import labyrinth.env
import labyrinth.testing
from examples import BLOCK, run_examples
from helpers import ROOT, THEMES

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [p for p in PAGES if "```" in text_of(p)], ids=lambda page: page.name
)
def test_the_examples_run(page, cli, opened):
    run_examples(text_of(page), cli, opened)


def test_the_reference_tables_and_the_schemas_rules_are_up_to_date():
    derived = runpy.run_path(ROOT / "tools/refresh.py")["derived_files"]()
    assert [path.name for path, text in derived.items() if text != text_of(path)] == []


def test_every_link_leads_somewhere_and_every_game_has_a_page():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
            path = page.parent / target if target else page
            assert path.exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", text_of(path))
                assert anchor in [
                    re.sub("[,.:]", "", h).lower().replace(" ", "-") for h in headings
                ]
    assert {page.stem for page in PAGES if page.parent.name == "games"} == {"README", *THEMES}


def code_words(text):
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", text))))


PETTINGZOOS = {*dir(AECEnv), *AECEnv.__annotations__}


def undocumented(manual):
    """A name must stand as code. A member must stand where its class is described: in a
    section named after the class, or in a row that opens with the class or an instance of it.
    """
    manual = BLOCK.sub("", manual)
    sections = dict(re.findall(r"(?ms)^## ([^\n]*)\n(.*?)(?=^## |\Z)", manual))
    for module in (labyrinth, labyrinth.testing, labyrinth.env):
        for name in module.__all__:
            if name not in code_words(manual):
                yield name
            if not isinstance(thing := getattr(module, name), type):
                continue
            rows = re.findall(rf"(?m)^\| [^|]*`(?:{name}\b|{name.lower()}\.).*", manual)
            described = code_words("\n".join([sections.get(name, ""), *rows]))
            described |= PETTINGZOOS if issubclass(thing, AECEnv | ParallelEnv) else set()
            for member in {*vars(thing), *vars(thing).get("__annotations__", ())}:
                if not member.startswith("_") and member not in described:
                    yield f"{name}.{member}"


MANUAL = text_of("docs/python.md") + text_of("docs/rule-reference.md")


def test_every_public_name_and_member_is_described_in_the_manual():
    assert list(undocumented(MANUAL)) == []


@pytest.mark.parametrize(
    ("cut", "missed"),
    [("| `Step` |", "Step.kind"), ("| `seats`, ", "State.names"), ("- `state_of(", "state_of")],
)
def test_a_word_that_appears_elsewhere_does_not_describe_a_member(cut, missed):
    lines = [line for line in MANUAL.splitlines() if not line.startswith(cut)]
    assert missed in undocumented("\n".join([*lines, f"Prose about {missed}."]))


def names_used_by(rule_file):
    """Piles, traits and mixes that it names outright."""
    for call in ast.walk(ast.parse(rule_file.read_bytes())):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute):
            if call.func.attr in ("pile", "add_pile", "set_pile", "put", "take", "get"):
                yield from (arg.value for arg in call.args[:1] if isinstance(arg, ast.Constant))
            if call.func.attr == "with_traits":
                yield from (keyword.arg for keyword in call.keywords)
            yield from (k.value.value for k in call.keywords if k.arg == "mix")
        elif isinstance(call, ast.Subscript) and ast.unparse(call.value).endswith("traits"):
            yield call.slice.value


def test_every_pile_and_trait_that_bundled_rules_share_is_a_convention_in_the_manual():
    files = (ROOT / "plugins/labyrinth_plugins").glob("*.py")
    users = Counter(name for file in files for name in set(names_used_by(file)))
    shared = {name for name, count in users.items() if count > 1}
    section = text_of("docs/rule-reference.md").partition("## Conventions")[2].partition("\n## ")[0]
    assert "undealt" in shared
    assert shared - set(re.findall("`([^`]+)`", section)) == set()
