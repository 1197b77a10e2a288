"""Making a game in the window, as a player would."""

import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from PIL import Image

from helpers import EACH_KIND, played_on, write
from labyrinth import Cell, ThemeError, load_theme, new_game
from labyrinth.art.pawns import pawn_figure
from labyrinth.art.tiles import tile_image
from labyrinth.assets.names import split_crop
from labyrinth.authoring.packing import packed
from labyrinth.editing import copies, trial
from labyrinth.editing.rules import installed_rules
from labyrinth.files import export_folder, stamp_of
from labyrinth.game.game import begin
from labyrinth.game.themes import checked_design
from labyrinth.painting.painter import Painter
from labyrinth.theme.finding import bundled_themes, user_theme_folder
from labyrinth.theme.look import PLAIN_PAWNS, read_look
from labyrinth.window import desktop
from labyrinth.window.editor import editor_screen, share_tab
from labyrinth.window.menu import destinations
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
@pytest.mark.parametrize("theme", EACH_KIND)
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
    player.click("minutes")
    assert f"People may take about {written(player)['minutes']} minutes" in player.text()
    assert "Results" in player.text() and not player.has("minutes")


def test_a_game_of_ones_own_can_be_opened_again_and_changed(player):
    player.click("make", "like", ("tab", "look"), ("walls", "hedge"), "done")
    player.click("make", "change", ("tab", "share"), ("minutes", "left"))
    assert (written(player)["look"], written(player)["minutes"]) == (
        {"walls": {"style": "hedge"}},
        20,
    )
    assert len(list(user_theme_folder().iterdir())) == 1


def test_only_a_game_of_ones_own_has_a_button_on_the_menu_to_change_it(player):
    assert not player.has("change-game")
    player.click("make", "like", ("tab", "look"), ("walls", "hedge"), "done")
    player.wait(lambda: player.has("change-game"))
    player.click("change-game")
    assert written(player)["look"] == {"walls": {"style": "hedge"}}


def test_only_a_game_that_has_gone_is_reported_as_a_faulty_theme(player, monkeypatch):
    with pytest.raises(ThemeError, match="gone"):
        destinations.change(player.shell, Path("gone"))
    monkeypatch.setattr(copies, "can_be_changed", {}.__getitem__)
    with pytest.raises(KeyError):
        destinations.change(player.shell, bundled_themes()[0].path)


def own_files():
    files = filter(Path.is_file, user_theme_folder().rglob("*"))
    return {file.relative_to(user_theme_folder()).as_posix(): file.read_bytes() for file in files}


def own_games(player):
    keys = [key for key in keys_of(player, "theme") if key.startswith("user:")]
    return {key: load_theme(key).name for key in keys}


def a_friends_zip(stem="family"):
    write("theirs/gran.jpg", photograph((80, 60)))
    text = "name: Our family\nextends: labyrinth:treasures\nitems: {crown: gran.jpg}\n"
    return Path(write(f"{stem}.zip", packed(checked_design(write("theirs/theme.yaml", text)))))


def dropped_in(player, archive):
    player.drop(archive)
    player.wait(lambda: own_games(player) and player.has("change-game"))


@pytest.mark.parametrize(("stem", "name"), [("family", "family"), ("junior", "junior-2")])
def test_a_game_from_a_zip_is_changed_as_the_same_game_and_the_zip_is_kept(player, stem, name):
    dropped_in(player, sent := a_friends_zip(stem))
    before = own_files()
    player.click("change-game", "done")
    assert own_files() == before and len(list(user_theme_folder().iterdir())) == 1
    player.click("change-game")
    fill(player, ("name", "items", 0), "Granny")
    player.click("done", "make", "change", "done", "change-game")
    assert project_of(player).design.items["crown"].name == "Granny"
    player.click("done")
    assert own_games(player) == {f"user:{name}": "Our family"}
    assert own_files()[f"{name}/original/{stem}.zip"] == sent.read_bytes()


def test_a_theme_that_extends_a_zip_still_plays_once_that_is_changed(player):
    dropped_in(player, a_friends_zip())
    child = write(user_theme_folder() / "child.yaml", "name: Child\nextends: family.zip\n")
    player.click("change-game")
    fill(player, "title", "Ours")
    assert Path(checked_design(child).items["crown"].picture).stem == "gran"


def test_a_zip_that_lies_elsewhere_stays_there_and_becomes_one_game(cli, opened):
    content = a_friends_zip().read_bytes()
    cli("edit", "family.zip")
    cli("edit", "family.zip")
    assert opened[0].project.path == opened[1].project.path
    assert opened[1].project.design.name == "Our family"
    assert Path("family.zip").read_bytes() == content


def test_change_asks_before_it_copies_a_game_that_cannot_be_changed(player):
    destinations.change(player.shell, bundled_themes()[0].path)
    assert player.has("like") and not player.has("change") and own_files() == {}


def test_no_two_new_games_get_the_same_name():
    first, second = copies.new_game_like(None).design, copies.new_game_like(None).design
    made = [first, second, copies.duplicate(first).design, copies.duplicate(first).design]
    assert [design.name for design in made] == [
        "My Treasures",
        "My Treasures 2",
        "Copy of My Treasures",
        "Copy of My Treasures 2",
    ]


def test_a_new_game_that_was_only_tried_or_a_copy_that_was_only_seen_is_not_kept(player):
    player.click("make", "like", ("tab", "try"), "play", "menu", "done")
    assert own_files() == {}
    dropped_in(player, a_friends_zip())
    player.click("make", "like")
    assert project_of(player).design.name == "Copy of Our family"
    player.click("done")
    assert [path.name for path in user_theme_folder().iterdir()] == ["family.zip"]


@pytest.mark.parametrize(
    ("tab", "button", "owner", "name"),
    [
        ("share", "print", copies, "print_out"),
        ("share", "send", copies, "send"),
        ("share", "send", share_tab, "needed_plugins"),
        ("try", "bots", trial, "Series"),
        ("try", "bots", trial.Series, "run"),
        ("try", "play", editor_screen, "start_game"),
    ],
)
def test_an_unforeseen_failure_is_told_and_the_editor_stays_open(
    player, monkeypatch, tab, button, owner, name
):
    monkeypatch.setattr(owner, name, lambda *_: 1 / 0)
    player.click("make", "like", ("tab", tab), button)
    player.wait(lambda: "That could not be done" in player.text())
    assert "ZeroDivisionError" in player.text()
    player.click("close")
    assert player.spot(button).press


def test_send_says_beforehand_that_whole_photographs_go_in_the_zip(player):
    player.click("make", "like", ("tab", "share"))
    assert "whole photograph" not in player.text()
    player.drop(snaps(1))
    player.wait(lambda: player.has("undo"))
    player.click(("zoom", "right"), ("tab", "share"))
    assert "whole photograph" in player.text()
    with zipfile.ZipFile(copies.send(project_of(player).design)) as archive:
        (sent,) = (name for name in archive.namelist() if name.endswith(".jpg"))
        assert Image.open(archive.open(sent)).size == (400, 300)


@pytest.mark.parametrize("place", ["pawns", "pawn-on-the-board"])
def test_a_photograph_dragged_on_to_a_pawn_gives_it_that_face_crop_and_name(player, place):
    number = list(with_photographs(player)).index("Granny")
    player.click(("items", number), ("zoom", "right"))
    items = dict(project_of(player).design.items)
    player.hold(("items", number))
    player.drag_to(player.pixel((place, 2)))
    player.release()
    design = project_of(player).design
    assert (design.pawns[2].name, design.pawns[2].picture) == ("Granny", items["granny"].picture)
    assert list(design.items) == list(items)


def test_the_wheel_zooms_only_the_photograph_that_it_is_over(player):
    with_photographs(player)
    player.hover("crop")
    player.text()
    player.shell.wheel(1), player.shell.wheel(2)
    assert "Zoom 200%" in player.text()
    player.shell.wheel(-9)
    player.hover("add-emoji")
    player.text()
    player.shell.wheel(1)
    assert "Zoom 100%" in player.text() and "Order in the list" in player.text()


def test_the_plan_has_a_key_to_the_colours_of_its_loose_squares(player):
    player.click("make", "like", ("tab", "board"))
    assert "Loose, and slides Loose, but cannot slide" in player.text()


def test_the_guards_are_explained_in_words_that_are_true_on_paper():
    told = installed_rules()["guards"].help
    assert "no pawn may enter" in told and "screen" not in told


def test_a_click_on_the_real_board_makes_a_hole_and_another_fills_it(player):
    player.click("make", "like", ("tab", "board"), ("brush", "_"), ("tile", "c3"))
    assert project_of(player).design.plan.chassis.holes == {Cell(2, 2)}
    player.click(("tile", "c3"))
    assert not project_of(player).design.plan.chassis.holes


def test_no_thing_is_out_of_sight_on_the_spare(player, monkeypatch):
    drawn, stamp = set(), Painter.stamp
    monkeypatch.setattr(Painter, "stamp", lambda me, s: drawn.add(s[1]) or stamp(me, s))
    player.click("make", "like", ("tab", "board"), ("brush", "_"))
    on_the_spare = []
    for cell in ("d4", "b2", "f6"):
        player.click(("square", cell))
        design = project_of(player).design
        on_the_spare.append(begin(design, 4, 1, 0).state.board.spare.item)
        drawn.clear(), player.shell.repaint(), player.text()
        assert {f"print/{id_}" for id_ in design.items} <= drawn
    assert any(on_the_spare)


@pytest.mark.parametrize(
    ("theme", "told"), [("dragon", "A blue arrow"), ("towers", "A dark bar"), ("junior", None)]
)
def test_a_sign_on_the_board_is_explained_under_it(player, theme, told):
    player.click(("theme", theme), "make", "like")
    assert {sign for sign in ("A blue arrow", "A dark bar") if sign in player.text()} == {told} - {
        None
    }


@pytest.mark.parametrize(("rule", "word"), [("dragon", "dragon"), ("centre-rune", "rune")])
def test_a_rule_that_would_bring_a_fault_says_so_first_and_how_to_mend_it(player, rule, word):
    player.click("make", "like", ("tab", "board"), ("brush", "_"), ("square", "d4"))
    player.click(("tab", "rules"))
    fill(player, "find", word)
    before = stamp_of(project_of(player).path)
    player.click(("rule", rule))
    mend = f"The {word} needs a tile in the middle. In Board, fill that hole."
    assert mend in player.text() and "put this right" in player.text()
    assert stamp_of(project_of(player).path) == before and project_of(player).plays
    player.click("confirm")
    assert [fault.text for fault in project_of(player).faults] == [mend]
    player.click("undo", ("tab", "board"), ("square", "d4"), ("tab", "rules"), ("rule", rule))
    assert "put this right" not in player.text()


def test_the_background_can_be_one_of_the_games_own_photographs(player):
    with_photographs(player)
    player.click(("tab", "look"), ("background", "picture"))
    offered = keys_of(player, "picture")
    assert [Path(file).name for file in offered] == ["granny.jpg", "picture.jpg"]
    player.click(("picture", offered[0]))
    assert project_of(player).design.look.background_picture == offered[0]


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


def keys_of(player, kind):
    keys = (spot.key for spot in player.shell.canvas().hotspots)
    return [key[1] for key in keys if isinstance(key, tuple) and key[0] == kind]


def with_photographs(player):
    write("snaps/Granny.jpg", photograph((300, 400)))
    player.click("make", "like")
    player.drop(snaps(1))
    player.wait(lambda: player.has("undo"))
    return {item.name: item.picture for item in project_of(player).design.items.values()}


def test_the_rules_open_on_extras_with_pieces_and_the_basic_ones_are_behind_them(player):
    player.click("make", "like", ("tab", "rules"))
    first, installed = keys_of(player, "rule"), installed_rules()
    assert "dragon" in first and all(installed[key].pieces for key in first[:4])
    player.click(("shelf", "basics"))
    assert "goal-deck" in keys_of(player, "rule") and not {*first} & {*keys_of(player, "rule")}
    fill(player, "find", "dragon")
    assert "dragon" in keys_of(player, "rule")


def test_a_rule_that_needs_pawns_is_refused_in_a_game_with_none(player):
    player.click(("theme", "cards"), "make", "like", ("tab", "rules"))
    fill(player, "find", "hourglass")
    player.click(("rule", "hourglasses"))
    assert "does not fit" in player.shell.message and not player.has("undo")


def test_a_first_click_on_the_plan_changes_nothing_and_the_brushes_are_labelled(player):
    player.click("make", "like", ("tab", "board"), ("square", "c3"))
    assert "board" not in written(player) and "First choose" in player.shell.message
    assert "Loose Straight Corner Junction Crossing Hole Home" in player.text()


def test_a_hole_on_a_home_says_that_the_home_has_moved(player):
    player.click("make", "like", ("tab", "board"), ("brush", "_"), ("square", "c3"))
    assert not player.shell.message
    player.click(("square", "a1"))
    assert "has moved" in player.shell.message and "a1" not in written(player)["board"]["homes"]


def test_a_round_board_has_its_rings_and_their_tiles_to_choose(player):
    player.click(("theme", "rings"), "make", "like", ("tab", "board"))
    player.click(("rows", "left"), ("columns", "right"))
    assert "4 rings" in player.text() and "15 tiles in a ring" in player.text()


@pytest.mark.parametrize(("theme", "is_round"), [("treasures", False), ("dragon", True)])
def test_the_frame_dims_the_corners_that_a_round_token_loses(player, theme, is_round):
    Path("snaps").mkdir()
    Image.new("RGB", (300, 300), "white").save("snaps/white.png")
    player.click(("theme", theme), "make", "like")
    player.drop(Path("snaps").absolute())
    player.wait(lambda: player.has("undo"))
    x, y = (round(n * player.shell.canvas().scale) for n in player.spot("crop").rect.at(0.1, 0.1))
    assert (player.screenshot().getpixel((x, y))[0] < 200) == is_round


def test_a_colour_that_is_no_swatch_becomes_one_and_can_be_gone_back_to(player):
    player.click(("theme", "rings"), "make", "like", ("tab", "look"), ("walls", "#a5503c"))
    player.click(("walls", "#23969a"))
    assert "look" not in written(player)


def test_a_pawn_takes_the_name_of_its_photograph_or_asks_for_one_and_keeps_its_own(player):
    pictures = with_photographs(player)
    player.click(("pawns", 0), "picture", ("picture", pictures["Granny"]))
    assert project_of(player).design.pawns[0].name == "Granny"
    player.click("picture", ("picture", pictures["Picture 1"]))
    player.type("Tom")
    player.press("enter")
    player.click("picture", ("picture", pictures["Granny"]))
    assert project_of(player).design.pawns[0].name == "Tom"


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_card_of_an_unnamed_photograph_has_no_caption(player, language):
    items = "{a: {name: Picture 3, emoji: 🦉}, b: {name: Room 3, emoji: 🐢}}"
    rules = "{shared-goal: {open: 2}}"
    theme = write("t.yaml", f"extends: junior\nitems: {items}\nrules: {rules}\n")
    player.start(new_game(theme, 2, seed=1), language=language)
    assert sorted(card["title"] for card in player.controller.scene["cards"]) == ["", "Room 3"]


def test_a_face_is_more_than_half_as_wide_as_its_pawns_square():
    Image.new("RGB", (80, 80), "#00ff00").save(face := Path("face.png").absolute())
    figure = pawn_figure(replace(PLAIN_PAWNS[0], picture=str(face)), 100)
    assert sum(figure.getpixel((x, 35))[:3] == (0, 255, 0) for x in range(100)) > 50


def test_another_background_draws_no_tile_again():
    look = read_look({})
    assert tile_image(look, "NS", 40) is tile_image(replace(look, background="#123456"), "NS", 40)


def test_old_pictures_are_cleared_while_the_window_rests_and_the_rest_stay_whole(at_window):
    at_window.click("make", "like", ("tab", "look"))
    renderer = at_window.window._renderer
    for color in keys_of(at_window, "background")[:11] * 3:
        at_window.click(("background", color))
        before = at_window.screenshot()
        if renderer.is_untidy:
            break
    assert renderer.is_untidy
    at_window.window.step(0)
    at_window.shell.repaint()
    assert not renderer.is_untidy and at_window.screenshot() == before
