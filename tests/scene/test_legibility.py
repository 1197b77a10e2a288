"""Nothing on the board covers what a player must read."""

import math
from itertools import product

import pytest

from helpers import played_on
from labyrinth import new_game
from labyrinth.presenting.summaries import summary_of
from labyrinth.scene.board import board_sprites
from labyrinth.scene.maze import read_maze
from labyrinth.scene.traces import whose_turn


def boards(theme):
    """Each position of two games, as its mover sees it."""
    for seed, bot in enumerate(["easy", "random"]):
        game = new_game(theme, 4, seed=seed)
        appearance = summary_of(game._moment).appearance
        for _ in range(70):
            if (seat := game.actor) is None:
                break
            maze = read_maze(game.view(seat), appearance, seat)
            drawn = board_sprites(maze)
            yield maze, [*drawn, *whose_turn(maze, seat, drawn)]
            played_on(game, 1, bot=bot)


def disc(sprite):
    """What it paints lies within this."""
    _, picture, x, y, width, height, *_ = sprite
    shares = {"print": 0.29, "pointer": 0.42, "pin": 0.38, "token": 0.47}
    kind = picture.partition("/")[0]
    if kind == "pin":
        x, y = x + width * 0.09, y - height * 0.09
    return (x, y), height * shares.get(kind, 0.55)


def meet(one, other):
    (here, radius), (there, other_radius) = disc(one), disc(other)
    return math.dist(here, there) < radius + other_radius


def named(drawn, *starts):
    return [sprite for sprite in drawn if sprite[1].startswith(starts)]


@pytest.mark.parametrize("theme", ["master", "twist", "dragon"])
def test_the_turns_arrow_touches_no_number_no_target_and_no_pin(theme):
    seen = 0
    for maze, drawn in boards(theme):
        pictures = [f"{kind}/{id_}" for kind in ("print", "token") for id_ in maze.sought_items]
        to_read = named(drawn, "tag/", "pin/") + [s for s in drawn if s[1] in pictures]
        (pointer,) = named(drawn, "pointer/")
        assert [sprite for sprite in to_read if meet(pointer, sprite)] == []
        seen += len(to_read)
    assert seen > 100


@pytest.mark.parametrize("theme", ["master", "dragon"])
def test_no_pin_no_pawn_and_no_other_number_hides_a_number(theme):
    for _, drawn in boards(theme):
        numbers = named(drawn, "tag/")
        for number, other in product(numbers, named(drawn, "tag/", "pin/", "pawn/")):
            assert other is number or other[7] < number[7] or not meet(number, other)
