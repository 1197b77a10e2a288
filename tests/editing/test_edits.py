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
from helpers import EACH_KIND, ROOT, needs_unix, write
from labyrinth import Cell, LabyrinthError
from labyrinth.assets.names import Crop
from labyrinth.editing import board, copies, look, rules, things
from labyrinth.editing.document import Document
from labyrinth.editing.project import Project
from labyrinth.files import read_limited
from labyrinth.game.themes import checked_design
from labyrinth.hooks.options import option_values
from labyrinth.model.engine_draft import EngineDraft
from labyrinth.sentences import reading, spoken
from labyrinth.theme import loading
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
        rings = {"rings": pick(board.RINGS), "tiles": pick(board.TILES_IN_A_RING)}
        edits.append(
            partial(board.redraw_rings, **rings)
            if plan.is_round
            else partial(board.redraw, **size, shape=shape)
        )
    installed, on = rules.installed_rules(), rules.rules_on(project.now)
    key, keyed = pick(sorted(installed)), pick(on)
    if others := rules.what_follows(project.now, key, on=key not in on):
        edits += [partial(rules.switch, key=key, others=others, on=key not in on)] * 2
    for option, schema in installed[keyed].schema.items():
        if values := option_values(schema):
            edits.append(partial(rules.set_option, key=keyed, option=option, value=pick(values)))
    return pick(edits)


def checked(path):
    try:
        checked_design(path)
    except LabyrinthError as error:
        return str(error)
    return ""


@pytest.mark.slow
@pytest.mark.parametrize("theme", EACH_KIND)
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
        assert all(fault.detail in checked(path) for fault in shown) if shown else not checked(path)
        assert all(fault.plain for fault in shown[:1] or project.faults), project.faults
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
                seen.add(read_limited(path, 100_000).decode())
            editor.kill()
        assert {text.partition("\n")[2] for text in (*seen, path.read_text(encoding="utf-8"))} == {
            tail
        }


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
        write(file, text := "# At the top.\n" + "\n".join(lines) + "\n# At the end.\n")
        project = Project(Path(file).absolute())
        first = things.things_of(project, "items")[0].id
        project.change(partial(things.restyle, section="items", id_=first, name="Granny"))
        project.change(partial(look.set_look, path=("walls", "style"), value="cloud"))
        project.change(partial(board.toggle_home, cell=Cell(2, 2)))
        key = "no-push-back" if "no-push-back" in rules.rules_on(project.now) else "teams"
        project.change(partial(rules.switch, key=key, others=rules.Mend((), ()), on=key == "teams"))
        after = Path(file).read_text(encoding="utf-8")
        comments = partial(re.findall, r"# (?:note \d+|At the \w+)\.")
        assert "Granny" in after and sorted(comments(after)) == sorted(comments(text)), file
        keys = partial(re.findall, r"(?m)^\w+(?=:)")
        assert keys(after)[: len(keys(text))] == keys(text)
        write(file, code)
        edited += 1
    assert edited >= 8


@pytest.mark.parametrize("linked", [False, pytest.param(True, marks=needs_unix)])
def test_a_bundled_theme_is_refused_even_by_a_link_to_it(linked):
    if linked:
        Path("mine.yaml").symlink_to(bundled_themes()[0].path)
    with pytest.raises(LabyrinthError, match="not yours to change"):
        Project(Path("mine.yaml") if linked else locate_theme("treasures"))


def test_a_change_from_outside_is_not_lost_by_the_next_edit():
    project = copies.new_game_like(None)
    write(project.path, project.path.read_bytes() + b"ages: 4\n")
    project.change(partial(look.set_look, path=("frame",), value="#123456"))
    assert (project.design.ages, project.design.look.frame) == (4, "#123456")


def test_an_edit_reads_the_theme_and_its_parents_once(monkeypatch):
    project, read, real = copies.new_game_like(None), [], loading._read_files
    monkeypatch.setattr(loading, "_read_files", lambda *args: read.append(1) or real(*args))
    project.change(partial(look.set_look, path=("frame",), value="#123456"))
    assert len(read) == 1


def test_lines_that_an_edit_leaves_alone_keep_what_the_loader_would_tidy_away():
    kept = "# Ici\xa0! Zoe\u0308\u200b\r\n  \ndescription: The #1 maze\nextends: treasures\r\n"
    path = Path(write("theme.yaml", f"{kept}name: Old\r\n".encode()))
    Project(path.absolute()).change(lambda change: change.text.put(("name",), "New"))
    assert path.read_bytes().decode() == f"{kept}name: New\r\n"


@pytest.mark.parametrize("mark", ["\ufeff", ""])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-be", "utf-16-le", "utf-32-be", "utf-32-le"])
def test_a_file_keeps_its_encoding_and_its_byte_order(encoding, mark):
    old, new = (f"{mark}name: {n}\nextends: junior\n".encode(encoding) for n in ("Old", "Zoë"))
    document = Document(path := Path(write("theme.yaml", old)))
    document.change(lambda text: text.put(("name",), "Zoë"))
    assert path.read_bytes() == new
    document.undo()
    assert path.read_bytes() == old


def test_the_note_that_a_list_replaces_its_parents_is_left_out_and_no_other():
    text = "name: Ours #x is a new id\nextends: treasures\n"
    items = "items: {owl: 🦉, bat: 🦇, crown: 👑, turtle: 🐢}\n"
    project = Project(Path(write("theme.yaml", text + items)).absolute())
    assert len(project.design.notes) == 2
    assert [fault.keys for fault in project.faults] == [("name",)]


def painted(word, *cells):
    return [partial(board.paint, cell=Cell.parse(cell), word=word) for cell in cells]


@pytest.mark.parametrize(
    ("theme", "edits", "detail", "german"),
    [
        ("treasures", painted("NW", "a1"), "is walled off", "Wände oder Löcher"),
        ("junior", painted("NESW", "b2", "d4"), "no line slides", "Keine Linie"),
        ("junior", painted("NESW", "a2", "a4"), "no row slides", "nur quer"),
        ("dragon", painted("_", "d4"), "needs a tile in the centre", "Drache: "),
        ("bonus", painted("NESW", "b1", "a2"), "in no line that slides", "Bonus"),
    ],
)
def test_a_fault_made_in_the_editor_is_told_plainly_in_the_readers_language(
    theme, edits, detail, german
):
    project = copies.new_game_like(locate_theme(theme))
    for edit in edits:
        project.change(edit)
    with reading("de"):
        told = [spoken(fault.text) for fault in project.faults if detail in fault.detail]
    assert german in told[0] and detail not in told[0]


def test_only_what_is_new_is_foreseen_be_it_a_fault_or_a_note():
    project = copies.new_game_like(locate_theme("junior"))
    notes = project.would_bring(lambda change: change.text.put(("board", "slides"), ["b", "d"]))
    assert [(fault.is_note, "no row slides" in fault.detail) for fault in notes] == [(True, True)]
    project.change(*painted("NW", "a1"))
    assert not project.plays and project.would_bring(*painted("NESW", "c3")) == []


def test_a_plain_fault_is_shown_before_one_that_only_follows_from_it():
    project = copies.new_game_like(locate_theme("rings"))
    project.change(lambda change: change.text.put(("rules", "turning-rings"), False))
    assert [bool(fault.plain) for fault in project.faults] == [True, False]


def test_a_rule_that_fails_in_a_mix_is_told_plainly(monkeypatch):
    project = copies.new_game_like(None)
    monkeypatch.setattr(EngineDraft, "add_pile", None)
    project.follow()
    assert [fault.text for fault in project.faults] == [
        "A rule does not work in this mix. Undo, or switch a rule off."
    ]


def test_a_home_in_a_corner_leaves_a_hole_though_the_pawns_start_elsewhere():
    project = copies.new_game_like(locate_theme("master-1991"))
    project.change(*painted("_", "a1"))
    assert project.plays and Cell(0, 0) not in project.design.plan.homes


def test_a_fault_made_by_hand_keeps_its_detail_after_a_translated_lead_in():
    project = Project(Path(write("theme.yaml", "extends: treasures\nages: old\n")).absolute())
    (fault,) = project.faults
    with reading("de"):
        assert spoken(fault.text).startswith("Die Prüfung") and fault.detail in spoken(fault.text)


@pytest.mark.parametrize(("rings", "tiles"), [(4, 9), (6, 15), (8, 18)])
def test_a_round_board_plays_in_another_size(rings, tiles):
    project = copies.new_game_like(locate_theme("rings"))
    project.change(partial(board.redraw_rings, rings=rings, tiles=tiles))
    chassis = checked_design(project.path).plan.chassis
    assert (chassis.shape, chassis.rows, chassis.columns) == ("round", rings, tiles)
    assert {entry.line for entry in chassis.entries} == set(range(1, rings, 2))


def test_a_ring_turns_again_once_its_fixed_tile_is_made_loose():
    project = copies.new_game_like(locate_theme("rings"))
    for edit in (*painted("NESW", "b2"), *painted(".", "b2")):
        project.change(edit)
    assert {entry.line for entry in board.plan_of(project).entries} == {1, 3, 5}
