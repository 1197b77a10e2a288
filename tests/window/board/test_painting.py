import itertools
from collections import Counter
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat

from helpers import THEMES, TOP_B, WAIT, facing_the_owl, hoop, load_rule_with
from labyrinth import Cell, Mark, new_game
from labyrinth.art.named import draw_named
from labyrinth.art.pawns import pawn_figure
from labyrinth.art.pictures import picture
from pictured import design_of


def test_hovering_an_arrow_previews_the_push_and_changes_nothing(player):
    player.start(new_game("treasures", seed=1))
    before, moment = player.screenshot(), player.moment
    player.hover(TOP_B)
    x, y = player.pixel(Cell.parse("b4"))
    changed = ImageChops.difference(before, player.screenshot())
    assert changed.crop((x - 40, y - 40, x + 40, y + 40)).getbbox()
    assert player.moment is moment


def test_in_greys_the_pawns_and_the_active_player_can_be_told_apart(player):
    pawns = new_game("grand", 6)._moment.match.pawns
    outlines = [
        pawn_figure(replace(pawn, picture="", color="#333333"), 60).convert("L") for pawn in pawns
    ]
    for one, other in itertools.combinations(outlines, 2):
        assert ImageChops.difference(one, other).getextrema()[1] > 120
    edges = []
    for first in (0, 1):
        player.start(new_game("treasures", seed=1, first=first))
        x, y = player.pixel(("seat", 0))
        edges.append(
            player.screenshot().convert("L").crop((x, y - 48, x + 2, y - 25)).getextrema()[1]
        )
    assert edges[0] > 240 and edges[1] < 120


def stamps_of(player, image):
    return [stamp for stamp in player.shell.canvas().stamps if stamp.image is image]


def test_pawns_that_share_a_tile_with_each_other_and_an_item_stay_full_size_and_on_it(player):
    sizes = set()
    for pawns in (["a1", "e5", "a5"], ["c1", "c1", "c1"]):
        player.start(hoop("treasures", pawns, items={"owl": "c1"}), size=(1024, 600))
        for pawn, cell in zip(player.controller.appearance.pawns[1:], pawns[1:], strict=True):
            tile = player.spot(Cell.parse(cell)).rect
            (stamp,) = stamps_of(player, pawn_figure(pawn, round(tile.width * 0.86)))
            assert tile.inset(tile.width / 8).holds(
                (stamp.x + stamp.width / 2, stamp.y + stamp.height * 0.85)
            )
            sizes.add(stamp.width)
    assert len(sizes) == 1


def test_only_the_target_of_whoever_acts_is_lit(player):
    def brightness_beside(cell):
        tile = player.spot(Cell.parse(cell)).rect
        red, green, _ = player.screenshot().getpixel(tile.at(0.2, 0.5))
        return red - green

    piles = {"goal": [["eevee"], ["snivy"]], "deck": [[], []]}
    game = hoop("pokemon", items={"eevee": "c1", "snivy": "c5"}, piles=piles)
    player.start(game, size=(1024, 600))
    assert brightness_beside("c1") > 60 > brightness_beside("c5")
    player.play(WAIT, "stay")
    assert brightness_beside("c1") < 60


def test_the_pointer_at_a_pawn_in_the_top_row_leaves_the_push_arrow_alone(player):
    def arrow_with_the_pawn_on(cell):
        player.start(hoop("treasures", [cell, "e5"]))
        x, y = player.pixel(TOP_B)
        return player.screenshot().crop((x - 20, y - 16, x + 20, y + 12)).tobytes()

    assert arrow_with_the_pawn_on("b1") == arrow_with_the_pawn_on("b5")


def test_a_target_that_a_pawn_stands_on_shows_in_its_pin_in_front_of_the_pawn(player):
    piles = {"goal": [["owl"], ["ring"]], "deck": [[], []]}
    game = hoop(
        "treasures",
        ["a1", "c1"],
        items={"owl": "c1"},
        piles=piles,
        rules={"goal-deck": {"secret": False}},
    )
    player.start(game, size=(1024, 600))
    size = player.spot(Cell.parse("c1")).rect.width
    images = [id(stamp.image) for stamp in player.shell.canvas().stamps]
    pawn = pawn_figure(player.controller.appearance.pawns[1], round(size * 0.86))
    in_the_pin = draw_named(player.controller.appearance, "token/owl", round(size * 0.44))
    assert images.index(id(in_the_pin)) > images.index(id(pawn))


def test_what_cannot_be_reached_is_dimmed_while_walking(player):
    def greys():
        picture = player.screenshot().convert("L")
        return [
            picture.getpixel(player.spot(Cell.parse(c)).rect.at(0.5, 0.08)) for c in ("b1", "c3")
        ]

    before = player.start(facing_the_owl(), size=(1024, 600)) and greys()
    player.play(WAIT)
    assert [now < 0.8 * was for now, was in zip(greys(), before, strict=True)] == [False, True]


def test_a_pawn_stands_higher_on_a_higher_tower(player):
    feet = []
    for height in (1, 5):
        traits = {f"{c}{r}": {"height": height} for c in "abcde" for r in range(1, 6)}
        player.start(hoop("towers", traits=traits | {"spare": {"height": 1}}), size=(1024, 600))
        size = round(player.spot(Cell.parse("a1")).rect.width * 0.86)
        feet.append(
            stamps_of(player, pawn_figure(player.controller.appearance.pawns[1], size))[0].y
        )
    assert feet[0] - feet[1] > size / 3


def test_a_one_way_cut_gets_a_sign_that_points_the_way(player):
    rules = load_rule_with(links=lambda self, links: links[Cell(0, 2)].discard(Cell(0, 1)))
    player.start(game := hoop("treasures", rules=rules), size=(1024, 600))
    assert (game.view(0)["one_ways"], game.view(0)["barriers"]) == ([["b1", "c1"]], [])
    tile = player.spot(Cell.parse("b1")).rect
    (sign,) = stamps_of(
        player, draw_named(player.controller.appearance, "one-way", round(tile.width * 0.36))
    )
    assert sign.angle == 90
    assert sign.x + sign.width / 2 == pytest.approx(tile.right, abs=1)


def test_a_preview_shows_what_the_push_would_give(player):
    player.start(game := new_game("towers", seed=4), size=(1024, 600))
    assert "Turn" not in player.text()
    player.hover(entry := "bottom b")
    after = game.copy()
    after.play("push bottom b NESW")
    size = round(player.spot("a1").rect.width * 0.46)
    bars = stamps_of(player, draw_named(player.controller.appearance, "barrier", size))
    assert len(bars) == len(after.view(0)["barriers"]) != len(game.view(0)["barriers"])
    assert player.shell.pointed_spot().key == entry


@pytest.mark.parametrize("theme", THEMES)
def test_no_two_things_in_a_game_share_a_picture_nor_any_its_cards_backs(theme):
    design = design_of(theme)
    pictures = [thing.picture for thing in (*design.items.values(), *design.pawns)]
    pictures = [name for name in (*pictures, design.look.card_picture) if name]
    assert [name for name, count in Counter(pictures).items() if count > 1] == []


def test_the_creatures_differ_at_40_pixels_in_greys():
    design = design_of("pokemon")
    greys = []
    for thing in (*design.items.values(), *design.pawns[:4]):
        floor = Image.new("RGBA", (40, 40), design.look.floor.color)
        greys.append(Image.alpha_composite(floor, picture(thing.picture, 40)).convert("L"))
    pairs = itertools.combinations(greys, 2)
    assert len(greys) == 28
    assert min(ImageStat.Stat(ImageChops.difference(*pair)).mean[0] for pair in pairs) > 20


def test_plain_darkness_hides_items_on_screen_and_not_from_a_view(player):
    rules = load_rule_with(view=lambda self, state: [Mark("dim", at) for at in state.board.tiles()])
    player.start(new_game("pokemon", seed=1, rules=rules))
    drawn = [*player.pictures("print/"), *player.pictures("token/")]
    assert (len(player.controller.view["items"]), len(drawn)) == (24, 2)
