"""Boards on which each seat has a tray."""

import pytest

from hosted import Seated
from labyrinth import new_game
from labyrinth.host.host import Host
from labyrinth.scene.layouts import layout_of

FIRST_TILES = ["b1:", "i1:", "i8:", "b8:"]


def tiles_seen(players, *seats):
    scene = Seated(Host(new_game("dash", players, seed=4)._moment), *seats).update["scene"]
    tiles = {key: box for key, name, *box in scene["sprites"] if name.startswith("tile/")}
    _, _, width, height = scene["stage"]["box"]
    for x, y, side, *_ in tiles.values():
        assert side / 2 <= x <= width - side / 2
        assert side / 2 <= y <= height - side / 2
    assert len({(x, y) for x, y, *_ in tiles.values()}) == len(tiles) == 31 * players
    return tiles, scene["stage"]


def test_ones_own_tray_is_large_and_the_rivals_are_small():
    tiles, stage = tiles_seen(4, 2)
    assert [tiles[key][2] for key in FIRST_TILES] == [26, 26, 100, 26]
    assert sum(spot["always"] for spot in stage["spots"]) == 32


@pytest.mark.parametrize("seats", [(), (0, 1)])
def test_a_watcher_and_a_shared_screen_see_the_trays_alike(seats):
    assert {box[2] for box in tiles_seen(3, *seats)[0].values()} == {100}


def test_a_tray_that_is_not_in_use_takes_no_room():
    assert tiles_seen(1, 0)[1]["box"] == [0, 0, 624, 624]


def test_a_rivals_slide_glides_as_far_as_its_small_tiles_are_wide():
    host = Host(new_game("dash", 2, seed=4)._moment)
    red, blue = Seated(host, 0), Seated(host, 1)
    blue.play(blue.update["actions"][0])
    for screen, far in ((red, 26), (blue, 100)):
        (phase,) = screen.update["scene"]["animation"]
        assert max(map(abs, phase["motions"][0]["path"][0][:2])) == pytest.approx(far)


def test_holes_make_no_trays_unless_they_part_the_homes_and_nothing_else_is_to_be_seen():
    assert not layout_of(new_game("duel", 2, seed=1).view(0)).apart
    view = new_game("dash", 2, seed=1).view(0)
    assert layout_of(view).apart
    assert not layout_of(view | {"homes": ["b1", "c1"]}).apart
    assert not layout_of(view | {"marks": [view["marks"][-1] | {"at": "g7"}]}).apart
    view["board"][0][8] = "S"
    assert not layout_of(view).apart
