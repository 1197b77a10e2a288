import io
import shutil
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from helpers import ROOT, THEMES, played_on, write
from labyrinth import load_game, new_game
from labyrinth.assets.fonts import liberation
from pictured import BLUE, GREEN, RED, design_of, middle, photograph, raster, square, svg

pytestmark = pytest.mark.slow


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_pack_holds_the_theme_its_own_parents_its_pictures_and_its_font(cli, tmp_path):
    themes = tmp_path / "home/themes"
    write(themes / "root/theme.yaml", "extends: treasures\nitems: {ring: art/a.png}")
    write(themes / "root/art/a.png", raster("lime"))
    write("src/base/theme.yaml", "extends: user:root\nitems: {bat: ART/a.png}\nlook: {font: f.ttf}")
    write("src/base/art/a.png", raster("blue"))
    write("src/base/f.ttf", font := Path(liberation(True)).read_bytes())
    write("src/cove/art/in.png", raster("red"))
    write("src/cove/art/a.svg", svg('<image href="in.png" width="100" height="100"/>'))
    write("src/cove/private.txt", "Not for sending")
    text = "# Mine\r\nextends: ../base  # ours\r\ndescription: The #1 maze\r\nitems:\r\n"
    text += "  keys: 🗝️\r\n  owl: {name: 🦉, picture: &a art\\a.svg}\r\n  map: *a\r\n"
    write("src/cove/theme.yaml", text.encode("utf-16"))
    assert cli("pack", "src/cove")[0] == 0
    shutil.rmtree("src")
    shutil.rmtree(tmp_path / "home")
    design = design_of("cove.zip")
    assert [middle(design.items[i].picture) for i in ("owl", "map", "ring", "bat")] == [
        RED,
        RED,
        GREEN,
        BLUE,
    ]
    assert (design.name, design.description) == ("cove", "The #1 maze")
    assert Path(design.look.font).read_bytes() == font
    files = contents("cove.zip")
    assert (len(files), b"# Mine" in files["cove/theme.yaml"]) == (7, True)


def test_photographs_are_scaled_down_and_lose_their_location(cli):
    write("t/gran.jpg", photograph((2400, 3200)))
    write("t/sky.png", photograph((3200, 2400), "PNG"))
    shutil.copy(ROOT / "tests/assets/blue-over-red.heic", "t/cat.heic")
    look = "look: {background: {picture: sky.png}}"
    write("t/theme.yaml", f"extends: treasures\nitems: {{owl: gran.jpg, bat: cat.heic}}\n{look}")
    cli("pack", "t", "-o", "out.zip")
    files = {name: data for name, data in contents("out.zip").items() if "yaml" not in name}
    assert {name: Image.open(io.BytesIO(data)).size for name, data in files.items()} == {
        "t/cat.png": (64, 96),
        "t/gran.jpg": (640, 853),
        "t/sky.jpg": (2731, 2048),
    }
    assert not any(mark in data for data in files.values() for mark in (b"Exif", b"eXIf", b"Taken"))


@pytest.mark.parametrize("theme", THEMES)
def test_a_packed_theme_is_the_same_game(cli, theme):
    cli("pack", theme, "-o", "sent.zip")
    assert design_of("sent.zip").resolved().keys() == design_of(theme).resolved().keys()
    assert new_game("sent.zip", seed=1).view(0) == new_game(theme, seed=1).view(0)


def test_packing_overwrites_nothing_that_the_theme_needs_and_refuses_a_broken_one(cli):
    cli("pack", write("base.yaml", "extends: junior"))
    before = Path("base.zip").read_bytes()
    for theme, cause in (("extends: base.zip", "the theme uses this file"), ("itmes: 1", "itmes")):
        status, printed = cli("pack", write("t.yaml", theme), "-o", "base.zip")
        assert (status, cause in printed, Path("base.zip").read_bytes()) == (1, True, before)
    assert cli("pack", "junior", "-o", "junior.pdf")[0] == 2


def test_a_new_theme_can_start_from_a_zip(cli):
    cli("pack", "junior", "-o", "sent.zip")
    cli("new", "theme", "mine", "--from", "sent.zip")
    assert 'extends: "../sent.zip"' in Path("mine/theme.yaml").read_text(encoding="utf-8")
    assert len(design_of("mine").items) == 12


def test_from_photographs_to_a_game_resumed_on_another_machine(cli, monkeypatch, tmp_path):
    for name, color in {"a.png": "red", "b.gif": "lime", "c.bmp": "blue"}.items():
        write(f"src/photos/{name}", raster(color))
    write("src/photos/d.svg", svg(square("red")))
    cli("new", "theme", "src/family", "--pictures", "src/photos")
    cli("pack", "src/family", "-o", "src/family.zip")
    played_on(game := new_game("src/family.zip", seed=1), 1).save("game.json")
    shutil.rmtree("src")
    shutil.rmtree(tmp_path / "home")
    monkeypatch.setenv("LABYRINTH_HOME", str(tmp_path / "empty"))
    resumed = load_game("game.json")
    assert resumed.view(0) == game.view(0)
    assert [middle(i.picture) for i in resumed._moment.state.items.values()] == [
        RED,
        GREEN,
        BLUE,
        RED,
    ]
