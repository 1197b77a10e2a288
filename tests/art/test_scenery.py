"""Each game has a world of its own, and its scenery hides nothing."""

from itertools import combinations

import pytest
from PIL import Image, ImageStat

from helpers import THEMES, write
from labyrinth import new_game
from labyrinth.art.appearance import read_appearance
from labyrinth.art.named import draw_named
from labyrinth.colors import brightness, rgb
from labyrinth.painting.thumbnail import thumbnail
from labyrinth.presenting.summaries import summary_of
from labyrinth.scene.whole import still_life
from pictured import design_of, raster

REDRESSED = ["night", "bonus", "powers", "together", "grand"]
SIDE = 240


def pictures(things):
    return {thing.picture for thing in things}


def rim_of(theme):
    """The colour that is painted low on the left, where there is no arrow and no label."""
    game = summary_of(new_game(theme)._moment)
    return thumbnail(game.appearance, game.view, SIDE).getpixel((8, 200))[:3]


def test_games_that_share_their_ids_share_few_pictures_and_no_pawn():
    for one, other in combinations(map(design_of, ["treasures", *REDRESSED]), 2):
        assert list(one.written_items) == list(other.written_items)
        assert (
            len(pictures(one.written_items.values()) & pictures(other.written_items.values())) < 5
        )
        assert pictures(one.pawns) & pictures(other.pawns) <= {""}
        assert [pawn.color for pawn in one.pawns[:2]] == [pawn.color for pawn in other.pawns[:2]]


@pytest.mark.parametrize("theme", REDRESSED)
def test_no_two_things_of_a_game_share_a_name_or_a_picture(theme):
    design = design_of(theme)
    items = design.written_items.values()
    assert len({item.name for item in items}) == 24
    assert len(pictures(items) - pictures(design.pieces.values())) == 24


@pytest.mark.parametrize("theme", REDRESSED)
def test_a_child_still_changes_one_thing_by_its_old_id(theme):
    text = f"extends: {theme}\nitems: {{genie: {{name: Rex, emoji: 🐕}}}}"
    child, parent = design_of(write("t.yaml", text)).items, design_of(theme).items
    assert (child["genie"].name, child["genie"].picture) == ("Rex", "🐕")
    assert [id_ for id_ in parent if child[id_] != parent[id_]] == ["genie"]


def test_a_rim_is_painted_over_the_frame_and_a_child_can_take_it_off():
    write("rim.png", raster("lime"))
    own = write("own.yaml", "extends: night\nlook: {frame: red, tiles: {rim: rim.png}}")
    bare = write("bare.yaml", "extends: night\nlook: {frame: red, tiles: {rim: null}}")
    assert (rim_of(own), rim_of(bare)) == (rgb("#00ff00"), rgb("#ff0000"))


def test_labels_and_arrows_stand_out_from_the_scenery():
    dressed = [theme for theme in THEMES if "rim" in design_of(theme).look.tile_pictures]
    assert set(REDRESSED) <= set(dressed)
    faint = []
    for theme in dressed:
        game = summary_of(new_game(theme)._moment)
        appearance, stage = read_appearance(game.appearance), still_life(game.view, game.appearance)
        ground = Image.new("RGBA", (SIDE, SIDE), appearance.look.frame)
        ground.alpha_composite(draw_named(appearance, "scenery", SIDE))
        for key, name, x, y, *_ in stage["sprites"]:
            if name == "arrow" or key.startswith("line "):
                ink = appearance.look.arrow if name == "arrow" else f"#{name.split('/')[1]}"
                left, top = x * SIDE / stage["box"][2] - 2, y * SIDE / stage["box"][3] - 2
                under = ImageStat.Stat(ground.crop((left, top, left + 4, top + 4)).convert("L"))
                if abs(brightness(ink) - under.mean[0] / 255) < 0.27:
                    faint.append((theme, key))
    assert faint == []
