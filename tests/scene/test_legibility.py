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
from labyrinth.scene.words import tips_of
from labyrinth.testing import drawn_game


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


@pytest.mark.parametrize("pawn", ["a1", "b2"])
@pytest.mark.parametrize("how", ["tokens", "items"])
def test_an_item_lies_over_a_corner_of_a_large_piece_and_never_under_it(how, pawn):
    things = {"tokens": {"dragon": "b2", "guard-1": "c1", "guard-2": "a3"}, "items": {}}
    things[how] = {"1": "b2"} | things[how]
    game = drawn_game("dragon", "┼ ┼ ┼\n" * 3, pawns=[pawn, "c3"], spare="┼", **things)
    drawn = board_sprites(read_maze(game.view(None), summary_of(game._moment).appearance))
    (item,), (dragon,) = named(drawn, "token/1", "print/1"), named(drawn, "picture/dragon")
    assert item[7] > dragon[7] and math.dist(item[2:4], dragon[2:4]) > 40


def test_the_tiles_on_both_sides_of_a_sign_say_what_it_means():
    tokens = {"dragon": "b2", "guard-1": "c1", "guard-2": "c2"}
    game = drawn_game("dragon", "┼ ┼ ┼\n" * 3, pawns=["a1", "a3"], spare="┼", tokens=tokens)
    tips = tips_of(read_maze(game.view(None), summary_of(game._moment).appearance), [])
    assert {at for at in tips if "A blue arrow" in tips[at]} == {"b1", "b2", "c1", "c2", "c3"}
    assert {at for at in tips if "A dark bar" in tips[at]} == {"c1", "c2"}
