"""What rules put on the board and in the panel can be seen, and told apart."""

import pytest
from PIL import ImageChops, ImageStat

from helpers import HOOP, WAIT, hoop, legal, load_rule_with, played_on, write
from labyrinth import Cell, Mark, new_game
from labyrinth.testing import drawn_game

SIZE = (1024, 600)


def part_of(player, cell, left=0.0, top=0.0, right=1.0, bottom=1.0):
    tile = player.spot(cell).rect
    return player.screenshot().crop((*tile.at(left, top), *tile.at(right, bottom))).convert("L")


def with_a_badge_on_c1(**badge):
    return load_rule_with(view=lambda self, state: [Mark("badge", Cell(0, 2), **badge)])


def sprite_of(player, picture):
    (sprite,) = (each for each in player.controller.scene["sprites"] if each[1] == picture)
    return sprite


@pytest.mark.parametrize("badge", [{"text": "+2"}, {"item": "hourglass"}], ids=str)
def test_a_badge_shows_on_a_tokens_cell_and_leaves_its_number_alone(player, badge):
    seen = []
    for rules in (with_a_badge_on_c1(**badge), {}):
        player.start(hoop("master", tokens={"1": "e3", "2": "c1"}, rules=rules), size=SIZE)
        seen.append((part_of(player, "c1", 0.1, 0.65, 0.35, 0.9), part_of(player, "c1", 0.55)))
    left, right = (ImageStat.Stat(ImageChops.difference(*pair)) for pair in zip(*seen, strict=True))
    assert left.mean[0] > 40 and right.mean[0] == 0


def test_an_arrow_on_a_dark_badge_is_light(player):
    rules = with_a_badge_on_c1(text="↗")
    player.start(hoop("treasures", rules=rules), size=SIZE)
    arrow = part_of(player, "c1", 0.16, 0.72, 0.28, 0.84).histogram()
    assert sum(arrow[200:]) > sum(arrow) / 4


def test_the_dragon_fills_its_tile_and_explains_itself(player):
    player.start(new_game("dragon", seed=1), size=SIZE)
    assert sprite_of(player, "picture/dragon")[4] >= 100
    tip = player.spot(str(player.moment.state.tokens["dragon"])).tip
    assert tip.startswith("Dragon") and "It faces up." in tip and len(tip.split()) > 12


def test_a_gap_is_a_dark_pit_and_a_hole_is_part_of_the_frame(player):
    rows = "┌ . . . ┐", ". _ . . .", ". . . . .", ". . . . .", "└ . . . ┘"
    player.start(new_game("duel", seed=1), size=SIZE)
    gap = ImageStat.Stat(part_of(player, "c3"))
    map_ = "".join(f"\n    {row}" for row in rows)
    text = f"extends: junior\nlook: {{tiles: null}}\nboard:\n  slides: [d]\n  map: |{map_}"
    player.start(new_game(write("t.yaml", text), seed=1), size=SIZE)
    hole = part_of(player, "b2", 0.1, 0.1, 0.9, 0.9).getextrema()
    assert hole == part_of(player, "a1", -0.3, -0.3, -0.2, -0.2).getextrema()
    assert gap.median[0] < 20 < hole[0] and gap.extrema[0][1] > 80


def test_a_path_across_the_board_leaves_and_arrives(player):
    rules = load_rule_with(links=lambda self, links: links[Cell(0, 0)].add(Cell(4, 2)))
    player.start(hoop("treasures", ["a2", "e5"], rules=rules), animation="normal").play(WAIT)
    player.hover("d5")
    assert [key.split()[-1] for key in player.pictures("swirl/")] == ["a1", "c5"]
    assert len(player.pictures("dots/")) == 2
    player.click("d5")
    (motion,) = player.controller.playback.animations[0].phase["motions"]
    between = [step for step in motion["path"] if -290 < step[0] < -110]
    assert between == [] and min(step[4] for step in motion["path"]) == 0


def test_a_click_on_a_pawn_picks_it_for_a_jump(player):
    games = (
        played_on(new_game("powers", 4, seed=seed), 0, lambda game: legal(game, "jump"))
        for seed in range(20)
    )
    game = next(game for game in games if game.actor is not None)
    jump = legal(game, "jump")[-1]
    player.start(game).click(("verb", "jump"), game.view(None)["pawns"][int(jump[-1])])
    assert str(player.moment.action) == jump and "jumps" in player.text()


def test_a_score_is_told_in_points_and_the_formula_marks_what_is_won_and_lost(player):
    piles = {"formula": [["1", "10", "13"], ["2", "8", "17"]], "collected": [["10"], ["13"]]}
    game = drawn_game(
        "master", HOOP, pawns=["a1", "e5"], spare="┼", tokens={"1": "c5"}, piles=piles
    )
    player.start(game).play(WAIT, "stay", "hourglass")
    assert "Hourglasses: 6 points" in player.spot(("seat", 0)).tip
    player.press("c", release=False)
    signs = [
        [picture.split("/")[1] for _, picture, *_ in figure if picture.startswith("badge/")]
        for figure in player.controller.scene["cards"][-1]["figures"]
    ]
    assert signs == [[], ["tick"], ["cross"]]


def test_a_tile_that_turns_does_not_hide_its_item(player):
    game = drawn_game("twist", HOOP, pawns=["a1", "e5"], items={"lollipop": "c3"})
    player.start(game, animation="normal", size=SIZE)
    tile = player.spot("c3").rect
    sweet = (*tile.at(0.52, 0.38), *tile.at(0.58, 0.44))
    before = player.screenshot().crop(sweet)
    player.click("c3")
    player.shell.tick(0.1)
    assert player.controller.playback.animations
    assert player.screenshot().crop(sweet) == before
