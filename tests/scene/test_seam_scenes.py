"""A square board whose edges lead round."""

from dataclasses import replace
from itertools import pairwise

from labyrinth.scene.board import board_sprites
from labyrinth.scene.maze import Face
from labyrinth.scene.stage import stage_of
from labyrinth.scene.traces import trail
from labyrinth.scene.words import notes_of
from scene.wrapped import TORUS, game_of, maze_of, turned, walked, ways


def signs(theme):
    sprites = stage_of(maze_of(theme))["sprites"]
    return [(picture, angle) for _, picture, *_, angle, _, _ in sprites if "onward" in picture]


def test_only_the_edges_that_lead_round_are_marked_and_joined_ones_alike():
    assert signs("extends: treasures") == []
    rows = signs(TORUS.replace(", columns", ""))
    assert sorted(angle for _, angle in rows) == [90] * 7 + [270] * 7
    looks = {angle: picture for picture, angle in signs(TORUS)}
    assert looks[0] == looks[180] != looks[90] == looks[270]


def test_a_path_that_meets_another_across_a_seam_runs_through_both_edges_and_is_told():
    maze = maze_of(TORUS)
    faces = dict.fromkeys(maze.faces, Face("ES")) | {"a2": Face("EW")}
    maze = replace(maze, faces=faces)
    open_ = {key for key, *_ in board_sprites(maze) if key.startswith("passage")}
    assert open_ == {"passage a2 W", "passage g2 E"}
    assert "leads round to a2" in notes_of(maze, game_of(TORUS).view(0), None)["g2"]


def test_dots_barriers_and_one_way_signs_show_at_both_ends_of_a_seam():
    maze = replace(maze_of(TORUS), barriers=(("b1", "b7"),), one_ways=(("g2", "a2"),))
    (left, top), (right, bottom) = maze.layout.tiles.at(0, 0), maze.layout.tiles.at(1, 1)
    drawn = board_sprites(maze)
    assert [s[3] for s in drawn if s[1] == "barrier"] == [top, bottom]
    assert [(s[2], s[6]) for s in drawn if s[1] == "one-way"] == [(right, 90), (left, 90)]
    dots = [(s[1], s[2], s[6]) for s in trail(maze, "", ["g2", "a2"], "#ffffff")]
    assert dots == [("dots/ffffff", right + 17, 90), ("dots/ffffff", left + 17, 90)]


def is_never_seen_going_left(way):
    return all(b[0] >= a[0] or a[3] == b[3] == 0 for a, b in pairwise(way))


def test_a_pawn_walks_out_by_one_edge_and_in_by_the_other():
    maze = maze_of(TORUS).with_pawn(0, "g2")
    way, tiles = ways(maze, walked("g2", "a2"))["pawn 0"], maze.layout.tiles
    assert is_never_seen_going_left(way)
    assert min(way)[0] < tiles.at(0, 0)[0] < tiles.at(1, 0)[0] < max(way)[0]


def test_a_tile_that_goes_round_leaves_and_enters_at_once_with_its_pawn():
    maze = maze_of(TORUS).with_pawn(0, "g2")
    moving, cells = ways(maze, turned(maze, "left 2")), maze.layout.cells
    assert all(map(is_never_seen_going_left, moving.values()))
    assert moving["out a2:"][0] == (*cells["g2"].centre, 0, 1)
    assert [step[0] - cells["a2"].x for step in moving["a2:"]] == [-100, -50, 0]
    assert moving["pawn 0"][-1][0] == cells["a2"].x
