"""What any series of edits leaves in a theme's file."""

import random
import re
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from examples import BLOCK
from helpers import ROOT, THEMES, write
from labyrinth import Cell, LabyrinthError
from labyrinth.assets.names import Crop
from labyrinth.editing import board, copies, look, rules, things
from labyrinth.editing.project import Project
from labyrinth.game.themes import checked_design
from labyrinth.theme.finding import bundled_themes, locate_theme
from pictured import raster

NAMES = [
    "no",
    "007",
    "a: b",
    "#1",
    "Zoë",
    "null",
    "“Q”",
    "[x",
    "'",
    "日本",
    "spare",
    "{item}",
    "- -",
]


def random_edit(project, rng):
    pick, plan = rng.choice, board.plan_of(project)
    section = pick(["items", "items", "pawns"]) if things.things_of(project, "pawns") else "items"
    id_, items = pick(things.things_of(project, section)).id, things.things_of(project, "items")
    photo = things.keep_picture(project.path.parent, "face", ".png", raster())
    restyle = partial(things.restyle, section=section, id_=id_)
    edits = [
        partial(restyle, name=pick(NAMES)),
        partial(restyle, picture=pick(["🦉", "labyrinth:things/keys", photo])),
        partial(restyle, picture=photo, crop=Crop(rng.randrange(101), 0, pick([1, 2.5]))),
        partial(things.add_items, new=[(pick(NAMES), pick(["🐢", photo]))] * pick([1, 9])),
        partial(things.move, section="items", id_=pick(items).id, by=pick([-3, 1])),
        partial(look.set_look, path=("walls", "style"), value=pick(look.styles_of("walls"))),
        partial(look.set_look, path=("arrows", "color"), value=pick(["#123456", "#f7d066"])),
        partial(look.set_picture, part=pick(["cards", "background"]), picture=pick(["", photo])),
    ]
    if len(items) > 1:
        edits.append(partial(things.remove_items, ids=[pick(items).id]))
    if plan:
        cell = Cell(rng.randrange(len(plan.rows)), rng.randrange(len(plan.rows[0])))
        size = {"rows": pick([3, 5, 7, 9]), "columns": pick([5, 7, 9])}
        edits += [
            partial(board.paint, cell=cell, word=pick(["_", ".", "ES", "NESW"])),
            partial(board.toggle_home, cell=cell),
        ]
        shape = pick(["square", "diamond", "cross", "frame"])
        edits += [] if plan.is_round else [partial(board.redraw, **size, shape=shape)]
    installed, on = rules.installed_rules(), rules.rules_on(project.now)
    key, keyed = pick(sorted(installed)), pick(on)
    if others := rules.what_follows(project.now, key, on=key not in on):
        edits += [partial(rules.switch, key=key, others=others, on=key not in on)] * 2
    for option, schema in installed[keyed].schema.items():
        if schema.get("type") == "boolean":
            edits.append(
                partial(rules.set_option, key=keyed, option=option, value=pick([True, False]))
            )
    return pick(edits)


def checked(path):
    try:
        checked_design(path)
    except LabyrinthError as error:
        return str(error)
    return ""


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_each_random_edit_plays_or_says_why_not_and_undoing_all_restores_the_bytes(theme):
    rng = random.Random(theme)
    text = f"# Ours\nname: Ours  # for now\n\nextends: {theme}\n".replace(
        "\n", rng.choice(["\n", "\r\n"])
    )
    path = Path(
        write(
            "ours/theme.yaml", original := text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))
        )
    )
    project = Project(path.absolute())
    for _ in range(12):
        project.change(random_edit(project, rng))
        shown = project.faults_about()
        assert project.root is not None, shown
        assert all(fault.text in checked(path) for fault in shown) if shown else not checked(path)
    last = path.read_bytes()
    while project.document.can_undo:
        project.undo()
    assert path.read_bytes() == original != last
    while project.document.can_redo:
        project.redo()
    assert path.read_bytes() == last


@pytest.mark.parametrize("name", NAMES)
def test_any_name_comes_back_as_it_was_typed(name):
    project = copies.new_game_like(None)
    project.change(partial(things.restyle, section="items", id_="owl", name=name))
    project.change(partial(things.add_items, new=[(name, "🐢")]))
    project.change(lambda change: change.text.put(("name",), name))
    design = checked_design(project.path)
    assert [design.name, design.items["owl"].name, [*design.items.values()][-1].name] == [name] * 3


EDITING = """
import sys
from itertools import count
from pathlib import Path
from labyrinth.editing.document import Document

document = Document(Path(sys.argv[1]))
for number in count():
    document.change(lambda text: text.put(("name",), f"Take {number}"))
    document.undo(), document.redo()
    print(flush=True)
"""


@pytest.mark.slow
def test_a_kill_at_any_moment_leaves_a_whole_file():
    """What a reader sees at some moment is what a kill then would leave."""
    tail = "extends: treasures\n" + "# a long note\n" * 2000
    path, rng = Path(write("theme.yaml", f"name: Take 0\n{tail}")), random.Random(1)
    for _ in range(3):
        with subprocess.Popen(
            [sys.executable, "-c", EDITING, path], stdout=subprocess.PIPE
        ) as editor:
            assert editor.stdout.readline()
            seen, until = set(), time.monotonic() + rng.uniform(0.2, 0.5)
            while time.monotonic() < until:
                seen.add(path.read_text())
            editor.kill()
        assert {text.partition("\n")[2] for text in (*seen, path.read_text())} == {tail}


@pytest.mark.slow
def test_each_example_in_the_tutorial_keeps_its_comments_and_its_order(cli):
    page, edited = (ROOT / "docs/theme-tutorial.md").read_text(encoding="utf-8"), 0
    for _, file, language, code in BLOCK.findall(page):
        if "--pictures" in code:
            assert cli(*code.split()[1:])[0] == 0
        if language != "yaml":
            file and write(file, code)
            continue
        lines = [
            f"{line}  # note {n}." if ":" in line else line
            for n, line in enumerate(code.splitlines())
        ]
        text = write(file, "# At the top.\n" + "\n".join(lines) + "\n# At the end.\n").read_text()
        project = Project(Path(file).absolute())
        first = things.things_of(project, "items")[0].id
        project.change(partial(things.restyle, section="items", id_=first, name="Granny"))
        project.change(partial(look.set_look, path=("walls", "style"), value="cloud"))
        project.change(partial(board.toggle_home, cell=Cell(2, 2)))
        key = "no-push-back" if "no-push-back" in rules.rules_on(project.now) else "teams"
        project.change(partial(rules.switch, key=key, others=rules.Mend((), ()), on=key == "teams"))
        after = Path(file).read_text()
        comments = partial(re.findall, r"# (?:note \d+|At the \w+)\.")
        assert "Granny" in after and sorted(comments(after)) == sorted(comments(text)), file
        keys = partial(re.findall, r"(?m)^\w+(?=:)")
        assert keys(after)[: len(keys(text))] == keys(text)
        write(file, code)
        edited += 1
    assert edited >= 8


def test_a_bundled_theme_is_refused_even_by_a_link_to_it():
    Path("mine.yaml").symlink_to(bundled_themes()[0].path)
    for path in (locate_theme("treasures"), Path("mine.yaml")):
        with pytest.raises(LabyrinthError, match="not yours to change"):
            Project(path)


def test_a_change_from_outside_is_not_lost_by_the_next_edit():
    project = copies.new_game_like(None)
    write(project.path, f"{project.path.read_text()}ages: 4\n")
    project.change(partial(look.set_look, path=("frame",), value="#123456"))
    assert (project.design.ages, project.design.look.frame) == (4, "#123456")
