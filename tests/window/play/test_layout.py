import itertools

import pytest

from helpers import (
    EACH_KIND,
    finished,
    played_on,
    write,
)
from labyrinth import Seat, load_theme, new_game

pytestmark = pytest.mark.slow


def test_on_a_1024_by_600_screen_the_classic_boards_targets_are_32_pixels(player):
    player.start(new_game("master", 4, seed=1), size=(1024, 600))
    spots = [spot for spot in player.shell.canvas().hotspots if spot.press]
    assert len(spots) > 49 + 12
    assert min(min(spot.rect.width, spot.rect.height) for spot in spots) >= 32


def assert_fits(player):
    canvas = player.shell.canvas()
    for rect in [*(spot.rect for spot in canvas.hotspots), *(rect for _, rect in canvas.texts)]:
        assert canvas.area.inset(-0.5).holds(rect[:2]) and canvas.area.inset(-0.5).holds(
            (rect.right, rect.bottom)
        )
    words = [(text, rect) for text, rect in canvas.texts if len(text) > 3]
    for (one, a), (other, b) in itertools.combinations(words, 2):
        assert (
            a.right <= b.x + 1 or b.right <= a.x + 1 or a.bottom <= b.y + 1 or b.bottom <= a.y + 1
        ), (one, other)


@pytest.mark.parametrize("theme", EACH_KIND)
def test_everything_fits_at_1024_by_600_and_a_60_character_name_overlaps_nothing(player, theme):
    seats = [Seat("W" * 60)] * load_theme(theme).players[-1]
    game = played_on(new_game(theme, seats, seed=1), 14)
    assert_fits(player.start(game, size=(1024, 600), text_size="largest"))
    player.click("rules")
    assert_fits(player)
    assert_fits(player.start(game, size=(1024, 600), text_size="normal"))
    assert "W…" in player.text()
    player.start(finished(theme, seats), size=(1024, 600)).settle()
    assert_fits(player)


def test_the_largest_board_with_eight_players_is_playable(player):
    rows = "\n".join(
        "    " + ("? . " * 12 + "?" if row % 2 == 0 else ". " * 25) for row in range(25)
    )
    theme = (
        f"extends: treasures\nplayers: {{max: 8}}\nboard:\n  homes: [a1, m1, y1, y13, "
        f"y25, m25, a25, a13]\n  map: |\n{rows}"
    )
    player.start(new_game(write("big.yaml", theme), 8, seed=1), size=(1024, 600))
    for _ in range(4):
        player.play_like_a_bot()
    assert player.moment.actor == 2
    assert_fits(player)


@pytest.mark.parametrize("clicks", range(5))
def test_the_menu_fits_with_every_seats_handicap(player, clicks):
    player.restart(size=(1024, 600)).click(("theme", "grand"), *[("players", "right")] * clicks)
    assert_fits(player)
    player.click(("handicap", clicks + 1))
    assert_fits(player)


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
def test_text_size_is_a_setting(player, size):
    def height_of_the_prompt():
        canvas = player.shell.canvas()
        return (
            next(rect.height for text, rect in canvas.texts if text.startswith("Turn the"))
            * canvas.scale
        )

    before = player.start(new_game("treasures", seed=1), size=size) and height_of_the_prompt()
    player.click("settings", ("text_size", "right"), "close")
    assert height_of_the_prompt() > 1.1 * before
    assert_fits(player.restart(size=size, text_size="largest"))
