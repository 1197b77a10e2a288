import os
from pathlib import Path

import pytest
from PIL import Image

from helpers import played_on, write
from labyrinth import new_game
from pictured import BLUE, RED, design_of, middle, photograph, raster, square, svg

pytestmark = pytest.mark.slow


def photos(*names, folder="photos"):
    for name in names:
        write(f"{folder}/{name}", raster())
    return folder


def test_each_picture_becomes_an_item_named_after_its_file(cli):
    names = ["Zoe\u0308.PNG", "the_cat.jpg", "Mary-Ann #2.png", "null.png", "spare.gif", "🎂.png"]
    names += ["IMG_10.png", "IMG_9.png", "img 9.webp", "दादी.png", "{a}: [b], 'c'.png"]
    photos(*names, "film.mov", "._hidden.png")
    status, printed = cli("new", "theme", "our-family", "--pictures", "photos")
    assert (status, "Not used: film.mov\n" in printed) == (0, True)
    design = design_of("our-family")
    assert design.name == "Our family"
    assert [item.name for item in design.items.values()] == [
        *("Picture 1", "Picture 2", "Picture 3", "Mary-Ann #2", "Null", "Spare", "The cat", "Zoë"),
        *("{a}: [b], 'c'", "दादी", "🎂"),
    ]
    assert {middle(item.picture) for item in design.items.values()} == {RED}


def test_the_theme_has_its_own_smaller_copies_with_no_location(cli):
    write("photos/gran.jpg", original := photograph((3000, 2400)))
    cli("new", "theme", "family", "--pictures", photos("a.png", "b.png", "c.png"))
    copy = Image.open("family/pictures/gran.jpg")
    assert (copy.size, dict(copy.getexif())) == ((2560, 2048), {})
    assert Path("photos/gran.jpg").read_bytes() == original


@pytest.mark.parametrize(
    ("parent", "count", "items"),
    [
        (None, 1, 24),
        (None, 3, 3),
        (None, 30, 30),
        (None, 60, 60),
        ("master", 5, 21),
        ("master", 23, 23),
    ],
)
def test_any_number_of_pictures_makes_a_game(cli, parent, count, items):
    photos(*(f"p{n}.png" for n in range(count)))
    assert (
        cli("new", "theme", "t", "--pictures", "photos", *(["--from", parent] * bool(parent)))[0]
        == 0
    )
    names = [item.name for item in design_of("t").items.values()]
    assert (names[:count], len(names)) == ([f"P{n}" for n in range(count)], items)
    assert played_on(new_game("t", seed=1)).outcome


def test_files_named_after_the_parents_items_replace_just_those_looks(cli):
    before = design_of("pokemon")
    photos("001 Bulbasaur.png", "JIGGLYPUFF.jpg", "notes.png")
    write("photos/pikachu.svg", svg(square("blue")))
    status, printed = cli("new", "theme", "mine", "--from", "pokemon", "--pictures", "photos")
    after = design_of("mine")
    assert (status, "Not used: notes.png" in printed) == (0, True)
    assert [item.name for item in after.items.values()] == [i.name for i in before.items.values()]
    things = zip(
        [*before.items.values(), *before.pawns], [*after.items.values(), *after.pawns], strict=True
    )
    changed = {new.name: middle(new.picture) for old, new in things if new != old}
    assert changed == {"Bulbasaur": RED, "Jigglypuff": RED, "Pikachu": BLUE}


def test_a_name_shared_by_chance_dresses_nothing(cli):
    cli(
        "new",
        "theme",
        "one",
        "--from",
        "treasures",
        "--pictures",
        photos(*"abc", "dragon.png", "b.png", "c.png", "d.png"),
    )
    cli(
        "new",
        "theme",
        "two",
        "--pictures",
        photos("owl.png", "bat.png", "moth.png", "mouse.png", folder="pets"),
    )
    assert [len(design_of(name).items) for name in ("one", "two")] == [4, 4]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "photos is not a folder"),
        ({"film.mov": ""}, "photos holds no PNG"),
        ({"a.png": "", "b.jpg": "half"}, "b.jpg cannot be used: it is damaged"),
    ],
)
def test_a_folder_that_makes_no_theme_leaves_nothing(cli, files, cause):
    for name, content in files.items():
        write(f"photos/{name}", content)
    status, printed = cli("new", "theme", "t", "--pictures", "photos")
    assert (status, cause in printed, os.path.exists("t")) == (1, True, False)


def test_a_folder_that_is_there_already_is_left_alone(cli):
    status, printed = cli("new", "theme", "photos", "--pictures", photos("a.png"))
    assert (status, "exists already" in printed, os.listdir("photos")) == (1, True, ["a.png"])


def test_a_folder_of_pictures_dropped_on_the_menu_is_a_game_from_then_on(player):
    folder = Path(photos("a.png", "b.png", "c.png", "d.png", folder="Summer 2031"))
    player.drop(folder / "a.png")
    assert "drop the folder" in player.shell.message
    player.drop(folder)
    for _ in range(2):
        player.click("play")
        assert (player.moment.match.design.name, len(player.moment.state.items)) == (
            "Summer 2031",
            4,
        )
        player.restart()
    assert len(os.listdir(folder)) == 4


@pytest.mark.parametrize("parent", [[], ["--from", "pokemon"]])
def test_a_picture_that_cannot_be_used_is_named_and_the_rest_make_the_game(cli, parent):
    photos("pikachu.png", "eevee.png", "jigglypuff.png", "squirtle.png")
    write("photos/bulbasaur.jpg", raster(kind="JPEG")[:200])
    status, printed = cli("new", "theme", "t", "--pictures", "photos", *parent)
    assert (status, printed.count("bulbasaur.jpg")) == (0, 1)
    assert "bulbasaur.jpg cannot be used: it is damaged" in printed
    assert len(os.listdir("t/pictures")) == 4
    assert middle(design_of("t").items["eevee"].picture) == RED


def test_the_menu_names_a_picture_that_it_left_out(player):
    write("photos/torn.jpg", "half")
    player.drop(Path(photos("a.png", "b.png", "c.png", "d.png")))
    assert "left out: torn.jpg" in player.shell.message
    player.click("play")
    assert len(player.moment.state.items) == 4
