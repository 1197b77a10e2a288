"""No command writes over a file that is not its own."""

import os
import zipfile
from pathlib import Path

import pytest

from helpers import write
from labyrinth.files import user_folder
from labyrinth.printing import pdf
from labyrinth.window.screens import preview
from pictured import raster, zipped

COMMANDS = {"out.zip": ("pack", "-o"), "out.pdf": ("print", "-o"), "out.png": ("preview", "--png")}


@pytest.fixture(params=COMMANDS)
def out(request):
    return Path(request.param)


@pytest.fixture
def make(cli, out, monkeypatch):
    """Gives the exit status, and whether the file changed. Nothing slow is painted."""
    monkeypatch.setattr(pdf, "print_and_play", lambda design, paper: (design.name.encode(), 2))
    monkeypatch.setattr(preview, "preview_png", lambda design: design.name.encode())

    def run(theme, *flags):
        before = out.exists() and out.read_bytes()
        command, option = COMMANDS[out.name]
        status, printed = cli(command, theme, option, out, *flags)
        assert status == 0 or (out.name in printed and "--force" in printed)
        return status, out.read_bytes() != before

    return run


def cove(name, folder="cove"):
    write(f"{folder}/theme.yaml", f"name: {name}\nextends: junior")
    return f"./{folder}"


def test_an_unrelated_file_is_replaced_only_by_force(make, out):
    write(out, "precious")
    assert make("junior") == (1, False)
    assert make("junior", "--force") == (0, True)


def test_an_empty_file_and_the_themes_own_earlier_output_are_replaced(make, out):
    write(out, "")
    assert make(cove("First")) == (0, True)
    assert make(cove("Second") + "/theme.yaml") == (0, True)
    assert make(Path(cove("Third")).resolve()) == (0, True)


def test_the_output_of_another_theme_of_the_same_name_is_kept(make):
    make(cove("Theirs", "friend/cove"))
    assert make(cove("Mine")) == (1, False)


def test_an_output_that_has_been_changed_since_is_kept(make, out):
    make(cove("First"))
    write(out, out.read_bytes() + b"my notes")
    assert make(cove("Second")) == (1, False)


def test_a_zip_stays_the_same_theme_when_it_is_made_again(make):
    for name in ("First", "Second"):
        sent = write("sent.zip", zipped({"theme.yaml": f"name: {name}\nextends: junior"}))
        assert make(sent) == (0, True)


def test_an_output_is_written_even_if_no_record_of_it_can_be_kept(make):
    write(user_folder() / "outputs", "")
    assert [make("junior"), make("junior")] == [(0, True), (0, False)]


def test_a_friends_pack_under_the_usual_name_is_kept(cli, monkeypatch, tmp_path):
    with monkeypatch.context() as friend:
        friend.setenv("LABYRINTH_HOME", str(tmp_path / "friend"))
        cli("pack", cove("Theirs"))
    theirs = Path("cove.zip").read_bytes()
    assert (cli("pack", cove("Mine"))[0], Path("cove.zip").read_bytes()) == (1, theirs)
    assert sorted(os.listdir()) == ["cove", "cove.zip"]
    assert cli("pack", "cove", "--force")[0] == 0
    assert b"Mine" in zipfile.ZipFile("cove.zip").read("cove/theme.yaml")


def test_a_pack_tells_nothing_of_where_it_was_made(cli):
    for folder in ("here", "there"):
        cli("pack", cove("Cove", f"{folder}/cove"), "-o", f"{folder}.zip")
    assert Path("here.zip").read_bytes() == Path("there.zip").read_bytes()


def test_not_even_force_replaces_a_file_of_the_theme(cli):
    write("a.png", raster())
    theme = write("t.yaml", "extends: treasures\nitems: {owl: a.png}")
    status, printed = cli("preview", theme, "--png", "a.png", "--force")
    assert (status, "the theme uses this file" in printed) == (1, True)
    assert Path("a.png").read_bytes() == raster()


@pytest.mark.parametrize("kind", ["theme", "plugin"])
def test_new_keeps_out_of_a_full_folder_by_whatever_path_it_is_named(cli, kind):
    write("cove/theme.yaml", "precious")
    status, printed = cli("new", kind, "missing/../cove")
    assert (status, "exists already" in printed) == (1, True)
    assert (os.listdir(), os.listdir("cove")) == (["cove"], ["theme.yaml"])
