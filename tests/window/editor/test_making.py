"""Making a game in the window, as a player would."""

import shutil
from pathlib import Path

import pytest
import yaml

from helpers import THEMES, played_on, write
from labyrinth import Cell, new_game
from labyrinth.assets.names import split_crop
from labyrinth.files import export_folder
from labyrinth.game.themes import checked_design
from labyrinth.theme.finding import bundled_themes, user_theme_folder
from labyrinth.window import desktop
from pictured import photograph


def snaps(count=6):
    for number in range(count):
        write(f"snaps/IMG_{2041 + number}.jpg", photograph((400, 300)))
    return Path("snaps").absolute()


def project_of(player):
    return player.shell.screens[0].project


def written(player):
    return yaml.safe_load(project_of(player).path.read_text(encoding="utf-8"))


def fill(player, key, text):
    player.click(key)
    player.type(text)
    player.press("enter")


@pytest.mark.slow
def test_from_a_folder_of_photographs_to_a_zip_that_a_friend_plays_and_a_pdf(
    at_window, tmp_path, monkeypatch
):
    me = at_window
    me.click("make", "photos")
    me.drop(snaps(12))
    me.wait(lambda: me.has("undo"))
    fill(me, "title", "The Millers")
    me.click(("items", 1))
    fill(me, ("name", "items", 1), "Granny")
    me.click(("zoom", "right"), ("zoom", "right"), ("zoom", "right"))
    me.drag("crop", (0.5, 0.5), (0.7, 0.3))
    face = project_of(me).design.items["picture-2"].picture
    me.click(("pawns", 0), "picture", ("picture", face))
    me.click(("tab", "board"), ("brush", "_"), ("square", "c3"))
    me.click(("tab", "rules"))
    fill(me, "find", "dragon")
    me.click(("rule", "dragon"))
    assert "This also switches on" in me.text() and "This switches off" in me.text()
    me.click("confirm", ("tab", "share"))
    for button in ("send", "print"):
        me.click(button)
        me.wait(lambda: "It is ready" in me.text())
        me.click("close")
    assert me.screenshot().getcolors(500) is None
    me.click("done")
    assert "The Millers" in me.text()

    assert (export_folder() / "The Millers.pdf").read_bytes().startswith(b"%PDF")
    sent = shutil.copy(export_folder() / "The Millers.zip", tmp_path)
    shutil.rmtree(tmp_path / "home"), shutil.rmtree("snaps")
    monkeypatch.setenv("LABYRINTH_HOME", str(tmp_path / "a friend's"))
    me.restart().drop(sent)
    me.click("play")
    me.settle()
    me.play_like_a_bot()
    design = me.moment.match.design
    granny = design.items["picture-2"]
    assert (design.name, len(design.items), granny.name) == ("The Millers", 12, "Granny")
    assert split_crop(granny.picture)[1] == pytest.approx((70, 30, 2), abs=1)
    assert design.pawns[0].picture == granny.picture
    assert Cell.parse("c3") not in me.moment.state.board.cells
    assert "dragon" in [rule.key for rule in design.rules]
    assert played_on(new_game(sent, 2, seed=1)).outcome


def test_only_what_differs_is_written_and_a_game_that_is_not_changed_is_not_kept(player):
    player.click("make", "like")
    assert written(player) == {"name": "My Treasures", "extends": "labyrinth:treasures"}
    player.click(("tab", "look"), ("walls", "hedge"))
    assert written(player)["look"] == {"walls": {"style": "hedge"}}
    player.click(("walls", "stone"))
    assert "look" not in written(player)
    player.press("ctrl+z"), player.press("ctrl+z")
    player.click("done")
    assert list(user_theme_folder().iterdir()) == []


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_any_game_can_be_started_from_and_ours_is_never_written_over(player, theme):
    ours = {each.path: each.path.read_bytes() for each in bundled_themes()}
    player.click(("theme", theme), "make", "like")
    fill(player, ("name", "items", 0), "Grandpa")
    player.click("later")
    for tab in ("look", "board", "rules", "try", "share"):
        player.click(("tab", tab))
    assert project_of(player).plays
    assert list(checked_design(project_of(player).path).items.values())[1].name == "Grandpa"
    assert ours == {path: path.read_bytes() for path in ours}


def test_it_follows_an_edit_from_outside_and_shows_a_fault_at_its_cause(player):
    player.click("make", "like")
    path = project_of(player).path
    sound = path.read_text(encoding="utf-8")
    write(path, f"{sound}items:\n  spider: lost.png\n")
    player.wait(lambda: "It cannot be played like this" in player.text())
    player.click(("items", 1))
    assert player.text().count("lost.png") == 2
    write(path, f"{sound}items: [\n")
    player.wait(lambda: "cannot be read as a theme" in player.text())
    player.click("undo", "undo")
    assert path.read_text(encoding="utf-8") == sound and "cannot" not in player.text()


def test_an_emoji_is_found_by_a_word_in_the_players_language_and_moved_by_a_drag(player):
    player.restart(language="de").click(("theme", "junior"), "make", "like", "add-emoji")
    player.type("einhorn")
    player.press("enter")
    player.click("close")
    last = len(project_of(player).design.items) - 1
    player.hold(("items", last))
    player.drag_to(player.pixel(("items", 0)))
    player.release()
    first = next(iter(project_of(player).design.items.values()))
    assert (first.name, first.picture) == ("Einhorn", "🦄")


def test_a_picture_that_cannot_be_read_is_named_and_the_rest_are_added(player):
    folder = snaps(2)
    write("snaps/torn.jpg", b"no picture")
    player.click("make", "photos")
    player.drop(folder)
    player.wait(lambda: "left out: torn.jpg" in player.text())
    names = [item.name for item in project_of(player).design.items.values()]
    assert names == ["Crown", "Spider", "Picture 1", "Picture 2"]


def test_playing_it_leads_back_to_the_editor_with_its_undo(player):
    player.click("make", "like", ("tab", "board"), ("rows", "left"), ("tab", "try"), "play")
    assert player.moment.state.board.rows == 5
    player.click("menu", "undo")
    assert "board" not in written(player)
    player.click("done")
    assert player.has("make")


@pytest.mark.slow
def test_bots_play_it_in_the_background_and_the_picture_says_how_it_went(player):
    player.click(("theme", "junior"), "make", "like", ("tab", "try"), "bots")
    assert player.has("stop")
    player.wait(lambda: "100 games" in player.text() and player.has("bots"))
    assert (
        "Half of the games take up to" in player.text()
        and "No seat is clearly favoured" in player.text()
    )


def test_a_game_of_ones_own_can_be_opened_again_and_changed(player):
    player.click("make", "like", ("tab", "look"), ("walls", "hedge"), "done")
    player.click("make", "change", ("tab", "share"), ("minutes", "left"))
    assert (written(player)["look"], written(player)["minutes"]) == (
        {"walls": {"style": "hedge"}},
        20,
    )
    assert len(list(user_theme_folder().iterdir())) == 1


def test_the_homes_of_a_diamond_are_evenly_spread(player):
    player.click("make", "like", ("tab", "board"), ("shape", "diamond"))
    assert written(player)["board"]["homes"] == ["c1", "g3", "e7", "a5"]


def test_a_copy_is_whole_and_the_bin_takes_only_that_games_folder(player, monkeypatch):
    monkeypatch.setattr(desktop, "send2trash", shutil.rmtree)
    player.click("make", "photos")
    player.drop(snaps(4))
    player.wait(lambda: player.has("undo"))
    original = project_of(player).path
    player.click(("tab", "share"), "duplicate")
    copy = project_of(player)
    assert (copy.design.name, len(copy.design.items)) == ("Copy of Our photos", 4)
    player.click(("tab", "share"), "delete", "confirm")
    assert list(user_theme_folder().iterdir()) == [original.parent]


def test_edit_opens_ones_own_theme_itself_and_ours_as_a_new_game(cli, opened):
    own = write("cove/theme.yaml", "name: Cove\nextends: treasures\n")
    assert [cli("edit", *name)[0] for name in (["cove"], ["master"], [])] == [0, 0, 0]
    assert opened[0].project.path.resolve() == Path(own).resolve()
    assert [each.project.design.name for each in opened] == ["Cove", "My Master", "My Treasures"]
    status, printed = cli("edit", "nowhere")
    assert status and "nowhere" in printed and "Traceback" not in printed
