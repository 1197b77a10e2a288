"""A round board."""

import math
from dataclasses import replace
from itertools import combinations, product

import pytest

from hosted import Seated
from labyrinth import new_game
from labyrinth.art.appearance import read_appearance
from labyrinth.art.named import draw_named
from labyrinth.canvas.geometry import encloses
from labyrinth.host.host import Host
from labyrinth.maze.chassis import Chassis, entries_of
from labyrinth.presenting.info import game_info
from labyrinth.scene.bends import Bend
from labyrinth.scene.board import board_sprites
from labyrinth.scene.maze import Face
from labyrinth.scene.round import RoundLayout
from labyrinth.scene.sprites import covering, outline
from labyrinth.scene.stage import stage_of
from labyrinth.scene.traces import last_move, trail
from labyrinth.scene.words import cell_name, entry_name
from scene.wrapped import WHEEL, game_of, maze_of, turned, walked, ways


def rings(rows, columns, turning):
    entries = entries_of(turning, ())
    return RoundLayout(Chassis(rows, columns, entries, wraps=("rows",), shape="round"))


def from_the_middle(maze, point):
    return math.dist(point[:2], maze.layout.whole.centre)


def test_each_point_of_the_maze_is_in_one_spot_and_north_is_outwards():
    maze = maze_of(WHEEL)
    layout, spots = maze.layout, stage_of(maze)["spots"]
    for row, column in product(range(4), range(9)):
        for off, aside in product((-0.4, 0.4), repeat=2):
            point = layout.point(layout.radius(row + off), 40 * (column + aside))
            under = [spot["key"] for spot in spots if encloses(spot["outline"], point)]
            assert under == [f"{'abcdefghi'[column]}{row + 1}"]
    assert all(len(spot["outline"]) > 4 for spot in spots)
    for box in layout.cells.values():
        assert from_the_middle(maze, box.turned((0, -10))) == pytest.approx(
            box.radius + 10, abs=0.1
        )


@pytest.mark.parametrize(
    ("rows", "columns", "turning"), [(6, 12, (1, 3, 5)), (5, 8, (0, 2, 4)), (3, 12, (0, 1, 2))]
)
def test_each_arrow_is_on_its_ring_points_its_way_and_has_room_for_a_finger(rows, columns, turning):
    layout = rings(rows, columns, turning)
    assert len(layout.arrows) == 6
    for entry, box in layout.arrows.items():
        radius = layout.radius(int(entry[-1]) - 1)
        assert math.dist(box.centre, layout.whole.centre) == pytest.approx(radius)
        (x, y), (to_x, to_y) = box.centre, box.turned((0, 1))
        clockwise = (x - layout.whole.x) * (to_y - y) - (y - layout.whole.y) * (to_x - x)
        assert clockwise == pytest.approx(radius if "left" in entry else -radius, rel=0.01)
        assert box.width / layout.whole.width * 360 >= 42
    for one, other in combinations(layout.arrows.values(), 2):
        apart = max(abs(one.x - other.x), abs(one.y - other.y))
        assert apart >= (one.width + other.width) / 2 - 0.01


def test_only_a_ring_that_cannot_be_turned_has_an_arrow_that_refuses():
    shown = rings(6, 12, (1, 3, 5)).arrows_shown({"left 2", "right 2", "right 4"})
    assert shown == ["left 2", "right 2", "right 4", "left 6"]


@pytest.mark.parametrize(
    ("entry", "notches", "degrees"), [("left 2", 1, 40), ("right 2", 1, -40), ("left 2", 6, 240)]
)
def test_a_ring_turns_along_its_arc_and_what_rides_on_it_stays_upright(entry, notches, degrees):
    maze = maze_of(WHEEL).with_pawn(0, "i2")
    tint = {"kind": "tint", "color": "#ff0000", "seat": None, "side": ""}
    maze = replace(maze, faces={**maze.faces, "h2": Face("NS", None, (tint,))})
    slide, was = turned(maze, entry, notches), {s[0]: s for s in board_sprites(maze)}
    moving, starts = ways(maze, slide), {move["end"]: move["start"] for move in slide["tiles"]}
    assert {"pawn 0", f"{slide['riders']['h2']}:mark 0", f"{slide['riders']['a2']}:item"} < {
        *moving
    }
    for key, way in moving.items():
        cell, colon, part = key.partition(":")
        old = was[starts.get(cell, cell) + colon + part]
        assert way[0][:2] == pytest.approx(old[2:4], abs=1.5)
        assert way[-1][2] - way[0][2] == pytest.approx(degrees if Bend.of(old[1]) else 0)
        offset = math.dist(old[2:4], maze.layout.cells[starts.get(cell, "i2")].centre)
        assert len(way) > 4
        assert all(
            abs(from_the_middle(maze, at) - maze.layout.radius(1)) < offset + 2 for at in way
        )


def test_a_walk_and_its_dots_follow_the_ring_past_the_last_column():
    maze = maze_of(WHEEL).with_pawn(0, "i1")
    way, radius = ways(maze, walked("i1", "a1"))["pawn 0"], maze.layout.radius(0)
    above = maze.layout.cells["a1"].y - way[-1][1]
    assert all(abs(from_the_middle(maze, (x, y + above)) - radius) < 2 for x, y, *_ in way)
    (dots,) = trail(maze, "", ["i1", "a1"], "#ffffff")
    assert Bend.of(dots[1]).radius == radius
    assert 340 <= dots[6] < 345


def test_the_last_move_marks_a_turned_ring_once_however_often_it_turned():
    maze = maze_of(WHEEL)
    marks = list(last_move(maze, [turned(maze, "left 4"), turned(maze, "left 4", 3)]))
    assert [Bend.of(mark[1]).radius for mark in marks] == [maze.layout.radius(3)] * 9


def test_a_bent_tile_is_open_where_its_sides_say_and_clear_beyond_its_ring():
    maze = maze_of(WHEEL)
    appearance = read_appearance(maze.appearance)
    for cell, sides in product(("a1", "a4"), ("NE", "SW")):
        bend = maze.layout.cells[cell].bend
        image = draw_named(appearance, bend.named(f"tile/{sides}"), max(bend.size))
        assert image.size == bend.size

        def at(across, down, bend=bend, image=image):
            x, y = bend.point(across, down)
            return image.getpixel((image.width / 2 + x, image.height / 2 + y))

        ends = {"N": (0.5, 0.08), "E": (0.95, 0.55), "S": (0.5, 0.92), "W": (0.05, 0.55)}
        assert "".join(side for side, end in ends.items() if at(*end)[1] > 170) == sides
        assert (image.getpixel((0, 0))[3], at(0.5, 0.5)[3]) == (0, 255)


def test_a_ring_is_bent_once_and_one_that_turns_looks_different():
    maze = maze_of(WHEEL)
    pictures = {key: picture for key, picture, *_ in board_sprites(maze)}
    assert len({pictures[f"{column}3:"] for column in "abcdefghi"}) == 1
    assert ["turning" in pictures[f"a{row}:"] for row in (1, 2, 3, 4)] == [False, True] * 2
    appearance, name = read_appearance(maze.appearance), pictures["a2:"]
    plain = draw_named(appearance, name.replace("/turning", ""), 40)
    assert draw_named(appearance, name, 40).tobytes() != plain.tobytes()


@pytest.mark.parametrize(("rows", "columns"), [(3, 3), (25, 3), (3, 25), (25, 25)])
def test_whatever_covers_a_cell_can_be_bent_on_any_board(rows, columns):
    appearance, boxes = read_appearance(maze_of(WHEEL).appearance), rings(rows, columns, ()).cells
    flat = ["tile/NS/fixed/dim/2", "lit/EW/0", "lit/EW/0/3", "gap"]
    flat += [f"{lines}/ff0000" for lines in ("brackets", "rails", "cuts", "dots")]
    for box in (boxes["a1"], boxes[f"a{rows}"]):
        drawn = [covering("", picture, box, 0) for picture in flat]
        for _, name, *_ in (*drawn, *outline("", box.grown(-8), "#ffffff", 19)):
            assert max(draw_named(appearance, name, 40).size) == 40


@pytest.mark.parametrize(
    "name",
    [
        "tile~0~100~84/NS",
        "tile~200~9999~84/NS",
        "tile~9999~100~84/NS",
        "tile~3000~6000~10/NS",
        "tile~200~100~84~1/NS",
        "tile~200~100~84/tile~200~100~84/NS",
        "pawn~200~100~84/0",
        "box~200~100~84/ff0000//999999/1",
        "box~200~100~84/red//1/1",
        "dots~200~100~84/<script>",
    ],
)
def test_a_name_that_no_board_has_is_refused(name):
    with pytest.raises((LookupError, ValueError)):
        draw_named(read_appearance(maze_of(WHEEL).appearance), name, 96)


def test_a_round_board_is_told_in_rings_and_has_a_stand_in_for_each_tile():
    maze, info = maze_of(WHEEL), game_info(game_of(WHEEL)._moment, str)
    assert entry_name(maze.layout, "right 4") == "Inner ring, anticlockwise"
    assert [cell_name(maze.layout, cell) for cell in ("c1", "c2")] == ["c1", "c2, Outer ring"]
    tiles = {s[0]: "/".join(s[1].split("/")[:2]) for s in board_sprites(maze) if s[0][-1] == ":"}
    assert all(info["plain"][name]["shapes"] for name in tiles.values())
    assert info["plain"][tiles["a1:"]]["says"] == "leads clockwise, inwards and anticlockwise"
    assert Bend.of(info["rules_page"]["turn"][-1]["figure"][0][1])


def test_a_ring_is_marked_while_it_is_picked_and_its_arrow_is_a_spot_only_then():
    screen = Seated(Host(new_game("rings", 2, seed=1)._moment), 0)

    def arrows():
        return [s["key"] for s in screen.update["scene"]["stage"]["spots"] if not s["always"]]

    spots = screen.update["scene"]["choice"]["spots"]
    assert arrows() == list(spots)
    for asked in ({"chosen": "", "tried": spots["left 6"]}, {"chosen": spots["left 6"]}):
        drawn = screen.ask("look", **asked)["choice"]["patch"]["sprites"]
        assert [key[-1] for key, picture, *_ in drawn if "rails" in picture] == ["6"] * 12
    screen.play(spots["left 2"], spots["left 4"])
    assert arrows() == []
