import itertools

from PIL import ImageChops, ImageStat

from helpers import (
    TOP_B,
)
from labyrinth import Cell, new_game
from labyrinth.art.pawns import pawn_figure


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
    outlines = [pawn_figure(pawn, 40).getchannel("A") for pawn in pawns]
    for one, other in itertools.combinations(outlines, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 10
    edges = []
    for first in (0, 1):
        player.start(new_game("treasures", seed=1, first=first))
        x, y = player.pixel(("seat", 0))
        edges.append(
            player.screenshot().convert("L").crop((x + 70, y - 45, x + 72, y)).getextrema()[1]
        )
    assert edges[0] > 240 and edges[1] < 120
