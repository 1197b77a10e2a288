import base64
import json
import os
import shutil
import warnings
from pathlib import Path

import pytest

from helpers import ROOT, needs_unix, paths_looked_at, played_on, saved, saves, stretch, write
from hosted import Seated
from labyrinth import Seat, load_game, new_game
from labyrinth.art.pictures import picture
from labyrinth.assets.fonts import liberation
from labyrinth.client.local import resume_game, start_game
from labyrinth.game import save_files
from labyrinth.host.save_folder import SaveFile, delete_save, saves_folder
from labyrinth.settings import Settings
from labyrinth.theme import travel
from pictured import (
    BLUE,
    GREEN,
    LOOPING,
    RED,
    design_of,
    middle,
    photograph,
    raster,
    square,
    svg,
    zipped,
)

pytestmark = pytest.mark.slow

RELEASED = ROOT / "tests/saves/1"
IDS = ("red", "green", "blue")
COLORS = [pytest.approx(color, abs=3) for color in (RED, GREEN, BLUE)]


def opened(path):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        return load_game(path)._moment.match.design


def colors(design):
    return [middle(design.items[id_].picture) for id_ in IDS]


def released_save(folder, to="game.json"):
    """Its pictures were under `folder`."""
    text = (RELEASED / "cove-mid.json").read_text(encoding="utf-8")
    return write(to, text.replace("/home/sender/games/cove", json.dumps(str(folder))[1:-1]))


def play_once(connection):
    host = connection._host
    screen = Seated(host, *range(len(host.table.bots)))
    screen.play(screen.update["actions"][0])


@pytest.fixture
def cove():
    return Path(shutil.copytree(RELEASED / "cove", "private/cove")).resolve()


@pytest.fixture
def emigrate(monkeypatch, tmp_path):
    """To a machine that has only the file."""

    def go(path):
        content = Path(path).read_bytes()
        for folder in (tmp_path / "home", tmp_path / "work/private"):
            shutil.rmtree(folder, ignore_errors=True)
        monkeypatch.setenv("LABYRINTH_HOME", str(tmp_path / "other"))
        return write(tmp_path / "inbox/game.json", content)

    return go


def test_a_save_opens_elsewhere_with_its_pictures_its_font_and_its_crops(cove, emigrate):
    write(cove / "my.ttf", font := Path(liberation(True)).read_bytes())
    look = "look: {font: my.ttf, cards: {picture: art/red.png, crop: left}}"
    new_game(write(cove / "more.yaml", f"extends: theme.yaml\n{look}")).save("game.json")
    design = opened(emigrate("game.json"))
    assert colors(design) == COLORS
    assert Path(design.look.font).read_bytes() == font
    assert design.look.card_picture.endswith(".png#crop=0.0,50.0,1.00")


def test_it_tells_nothing_of_the_senders_folders_or_whereabouts(cove, tmp_path):
    write(cove / "art/green.jpg", photograph())
    notes = f'xmlns:i="http://example.org/editor" i:export-filename="{cove}"'
    write(cove / "art/blue.svg", svg(f"<metadata>{cove}</metadata>{square('blue')}", more=notes))
    data = saved(new_game(cove))
    words = json.dumps(data | {"files": list(data["files"])})  # base64 may spell anything
    everything = words.encode() + b"".join(map(base64.b64decode, data["files"].values()))
    assert len(data["files"]) == 3
    told = (tmp_path.name.encode(), b"private", b"art/", b"Exif", b"Taken at home")
    assert [secret for secret in told if secret in everything] == []


def test_text_that_looks_like_a_path_does_not_get_that_file_sent(cove):
    secret = write("secret.png", raster("black")).resolve()
    data = saved(new_game(write(cove / "more.yaml", f"extends: theme.yaml\nname: {secret}")))
    assert (data["theme"]["name"], len(data["files"])) == (str(secret), 3)


def test_opening_and_saving_again_does_not_wear_the_pictures(cove):
    write(cove / "art/green.jpg", photograph())
    first = saved(new_game(cove))
    assert saved(load_game("game.json"))["files"] == first["files"]


def test_a_game_whose_theme_is_deleted_in_play_is_saved_with_its_pictures(cove):
    game = new_game(cove)
    shutil.rmtree(cove)
    game.save("game.json")
    assert colors(opened("game.json")) == COLORS


def test_pictures_that_are_too_many_to_send_are_made_smaller(cove, monkeypatch):
    write(cove / "art/green.jpg", photograph())
    usual = len(json.dumps(saved(new_game(cove))["files"]))
    monkeypatch.setattr(travel, "MOST_BYTES", usual // 2)
    files = saved(new_game(cove))["files"]
    assert (len(files), len(json.dumps(files)) < usual * 0.7) == (3, True)


def test_saving_after_each_action_writes_no_picture_again_and_the_data_folder_can_move(
    cove, monkeypatch, tmp_path
):
    write(cove / "art/green.jpg", photograph())
    play_once(connection := start_game(design_of(cove), [Seat()] * 2, 1, 0))
    with monkeypatch.context() as patch:
        patch.delattr(save_files, "write_whole")
        patch.delattr(travel, "portable")
        play_once(connection)
    assert saves()[0].stat().st_size < 10_000
    shutil.rmtree(cove)
    shutil.rmtree(tmp_path / "home/cache")
    monkeypatch.setenv("LABYRINTH_HOME", str((tmp_path / "home").rename(tmp_path / "moved")))
    assert colors(opened(saves()[0]))[::2] == COLORS[::2]


def test_a_file_that_is_resumed_where_it_lies_keeps_its_pictures(cove, emigrate):
    new_game(cove).save("game.json")
    play_once(resume_game(path := emigrate("game.json")))
    assert (len(json.loads(path.read_bytes())["files"]), os.listdir(path.parent)) == (
        3,
        ["game.json"],
    )


def test_deleting_the_last_save_that_uses_a_picture_deletes_that(cove):
    for _ in range(2):
        SaveFile().save(new_game(cove)._moment)
    left = []
    for path in saves():
        delete_save(path)
        left.append(len(os.listdir(saves_folder() / "pictures")))
    assert left == [3, 0]


def test_a_game_exported_from_the_list_is_dropped_on_another_menu(cove, player, emigrate, tmp_path):
    SaveFile().save(played_on(new_game(cove, seed=1), 1)._moment)
    player.restart().click("saved", ("export", saves()[0]), "close", ("export", saves()[0]))
    first, second = sorted((tmp_path / "home/exports").iterdir())
    assert (first.name.startswith("Cove 2"), "exports" in player.text()) == (True, True)
    before = (path := emigrate(second)).read_bytes()
    player.restart().drop(path)
    assert colors(player.controller.appearance) == COLORS
    player.play_like_a_bot()
    assert (len(saves()), path.read_bytes()) == (1, before)


@pytest.mark.parametrize("version", [1, 2])
def test_the_fixture_of_each_format_opens_with_its_pictures(version):
    assert colors(opened(ROOT / f"tests/saves/{version}/cove-mid.json")) == COLORS


def test_a_released_save_finds_its_pictures_where_they_were(cove, tmp_path):
    assert colors(opened(released_save(cove, tmp_path / "far/away/game.json"))) == COLORS


@pytest.mark.parametrize(
    "was", ["/home/sender/games/cove", "C:\\Users\\Sender\\cove", "//host/cove"]
)
@pytest.mark.parametrize("now", ["beside", "loose", "renamed", "installed", "zipped", "dropped"])
def test_or_beside_itself_or_among_the_installed_themes(was, now, cove, tmp_path):
    inbox, themes = tmp_path / "inbox", tmp_path / "home/themes"
    for name in ("red.png", "green.jpg"):  # another theme's, which must not be taken
        write(themes / "a-decoy/art" / name, raster("black"))
    write(themes / "a-decoy/theme.yaml", "extends: treasures")
    if now == "zipped":
        files = {str(p.relative_to(cove)): p.read_bytes() for p in cove.rglob("*.*")}
        write(themes / "sent.zip", zipped(files))
    elif now == "dropped":
        Settings().change(added_themes=[str(cove)])
    else:
        places = {"beside": inbox / "cove", "renamed": inbox / "x", "installed": themes / "x"}
        shutil.copytree(cove / "art" if now == "loose" else cove, places.get(now, inbox))
    assert colors(opened(released_save(was, inbox / "game.json"))) == COLORS


def test_stand_ins_are_announced_and_differ_and_another_themes_picture_is_not_one(player, tmp_path):
    write(tmp_path / "home/themes/other/art/red.png", raster("black"))
    write(tmp_path / "home/themes/other/theme.yaml", "extends: treasures")
    path = released_save("/home/sender/cove", saves_folder() / "game.json")
    with pytest.warns(UserWarning, match="3 of this game's files, such as red.png, are missing"):
        game = load_game(path)
    items = game._moment.match.design.items
    assert len({picture(items[id_].picture, 32).getpixel((16, 4)) for id_ in IDS}) == 3
    assert "sender" not in json.dumps(saved(game))
    player.restart().click("continue")
    player.shell.tick(0.1)
    assert ("letters stand in" in player.text(), "sender" in player.text()) == (True, False)


def test_playing_on_without_them_does_not_forget_where_they_were(cove):
    path = released_save(cove, saves_folder() / "game.json")
    away = cove.rename(cove.with_name("unplugged"))
    play_once(resume_game(path))
    away.rename(cove)
    assert colors(opened(path)) == COLORS


@pytest.mark.parametrize(
    "where",
    [
        *("{elsewhere}", "//localhost/share", r"\\localhost\share", "../elsewhere"),
        pytest.param("link", marks=needs_unix),
    ],
)
def test_a_save_reads_no_file_outside_the_places_where_themes_live(where, monkeypatch, tmp_path):
    elsewhere = write(tmp_path / "elsewhere/art/red.png", raster()).parent.parent
    stretch(write(elsewhere / "huge.ttf", ""), 6_000_000_000)
    if where == "link":
        os.symlink(elsewhere, "link")
    where = where.format(elsewhere=elsewhere)
    data = json.loads(released_save(where).read_bytes())
    data["theme"]["look"]["font"] = f"{where}/huge.ttf"
    touched = paths_looked_at(monkeypatch)
    with pytest.warns(UserWarning, match="4 of this game's files"):
        design = load_game(write("game.json", json.dumps(data)))._moment.match.design
    assert (design.look.font, design.items["red"].picture) == ("", "stand-in:1:Re")
    assert not [path for path in touched if path.replace("\\", "/").startswith("//")]


def test_a_huge_font_beside_a_save_is_not_read():
    stretch(write("huge.ttf", ""), 6_000_000_000)
    data = saved(new_game("treasures"))
    data["theme"]["look"]["font"] = "huge.ttf"
    with pytest.warns(UserWarning, match="huge.ttf, is missing or damaged"):
        load_game(write("game.json", json.dumps(data)))


@pytest.mark.parametrize(
    "content", ["not base 64", "AAAA", base64.b64encode(LOOPING.encode()).decode()], ids=range(3)
)
def test_a_bad_picture_in_a_save_gets_a_stand_in(content, cove):
    data = saved(new_game(cove))
    data["files"][data["theme"]["items"]["blue"]["picture"]] = content
    with pytest.warns(UserWarning, match="One of this game's files"):
        design = load_game(write("game.json", json.dumps(data)))._moment.match.design
    assert (colors(design)[:2], design.items["blue"].picture) == (COLORS[:2], "stand-in:1:Bl")


@needs_unix
def test_one_bad_file_never_stops_the_list(player):
    data = saved(new_game("junior"))
    write(saves_folder() / "good.json", json.dumps(data))
    data["state"]["turn"] = 10**4299
    write(saves_folder() / "huge.json", json.dumps(data))
    write(saves_folder() / "longer.json", '{"format": ' + "9" * 5000 + "}")
    (saves_folder() / "folder.json").mkdir()
    os.mkfifo(saves_folder() / "pipe.json")
    player.restart().click("saved")
    assert all(words in player.text() for words in ("Junior", "at most", "not an ordinary file"))
