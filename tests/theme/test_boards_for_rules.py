import pytest

from helpers import THEMES, load_rule_with, write
from labyrinth import PluginError, ThemeError
from pictured import design_of

HOLED = ["┌ . ┬ . ┐", ". . . . .", "├ . _ . ┤", ". . . . .", "└ . ┴ . ┘"]
WALLED = ["┌ . . . . . ┐", ". . . . . . .", ". . . ─ . . .", ". . │ ┼ │ . .", ". . . ─ . . ."]
WALLED += [". . . . . . .", "└ . . . . . ┘"]
ONE_OF_EACH = ["┌ . . . . . ┐", ". . . . . . .", ". . ┼ . . . .", ". . . ┼ . . .", ". . . . ┼ . ."]
ONE_OF_EACH += [". . . . . ┼ .", "└ . . . . . ┘"]
ROWS_ONLY = ["┌ ┬ ┬ ┬ ┐", ". . . . .", ". . . . .", ". . . . .", "└ ┴ ┴ ┴ ┘"]
COLUMNS_ONLY = ["┌ . . . ┐", "├ . . . ┤", "├ . . . ┤", "├ . . . ┤", "└ . . . ┘"]


def notes(rows, rules="", parent="treasures"):
    board = "board:\n  map: |\n" + "".join(f"    {row}\n" for row in rows) if rows else ""
    design = design_of(write("t.yaml", f"extends: {parent}\nrules: {{{rules}}}\n{board}"))
    return [str(note) for note in design.notes]


@pytest.mark.parametrize("ending", ["first-to-finish", "most-points", "team-win"])
def test_a_rune_in_a_hole_is_refused_if_the_game_could_never_end(ending):
    other = "" if ending == "first-to-finish" else f"first-to-finish: false, {ending}: true"
    with pytest.raises(ThemeError, match=r"t.yaml:4:3: .*c3, which is a hole"):
        notes(HOLED, f"centre-rune: true, {other}")


@pytest.mark.parametrize("rules", ["events: true", "first-to-finish: false, enough-cards: true"])
def test_and_is_a_note_if_it_can_end_in_another_way(rules):
    (note,) = notes(HOLED, f"centre-rune: true, {rules}")
    assert "c3, which is a hole" in note


def test_a_gap_that_moves_is_no_hole():
    assert notes([], "centre-rune: true", "duel") == []


def test_a_rune_that_is_walled_off_is_noted():
    (note,) = notes(WALLED, "centre-rune: true")
    assert "d4, which is walled off" in note
    assert notes(ONE_OF_EACH, "centre-rune: true") == []


def test_bonus_counts_the_tiles_that_can_never_be_pushed_out():
    (note,) = notes(ONE_OF_EACH, "bonus: {tiles: 6}")
    assert note.startswith("t.yaml:2:9: note: 28 of the 42 loose tiles are in no line that slides")


@pytest.mark.parametrize(("rows", "still"), [(ROWS_ONLY, "column"), (COLUMNS_ONLY, "row")])
def test_a_board_that_slides_only_one_way_is_noted(rows, still):
    (note,) = notes(rows)
    assert note.startswith(f"t.yaml:4:3: note: no {still} slides")


def test_our_own_themes_have_nothing_to_note():
    assert [note for theme in THEMES for note in design_of(theme).notes] == []


def test_a_rule_that_fails_to_give_its_notes_is_named():
    load_rule_with(theme_notes=None)
    with pytest.raises(PluginError, match="`local:odd` failed in `theme_notes`"):
        notes([], "odd: true")
