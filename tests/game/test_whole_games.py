"""Properties of whole random games."""

import json
import random
from collections import Counter
from functools import cache

import pytest

from helpers import CORE, LONG, THEMES, run_python
from labyrinth import (
    Game,
    IllegalAction,
    InvalidAction,
    Random,
    ThemeError,
    load_theme,
    make_bot,
    new_game,
)
from labyrinth.game.moment import Moment
from labyrinth.game.redealing import deal_again
from labyrinth.maze.tile import tile_called
from labyrinth.testing import state_of

SEEDS = range(6 if LONG else 2)
"""Even ones seat the fewest players, and odd ones the most."""


def start_of(theme, seed):
    return new_game(theme, load_theme(theme).players[-(seed % 2)], seed)


def random_actions(theme, seed):
    """Those of a whole game. A bot's share of them makes it end."""
    game, chance, bot = start_of(theme, seed), random.Random(seed), make_bot("easy", seed)
    while game.actor is not None:
        action = chance.choice(game.actions()) if chance.random() < 0.3 else bot.choose(game)
        game.play(action)
        yield str(action)


@cache  # choosing takes far longer than playing
def chosen_once(theme, seed):
    return tuple(random_actions(theme, seed))


def random_game(theme, seed):
    """Yields the game before each action and at the end."""
    game = start_of(theme, seed)
    for action in chosen_once(theme, seed):
        yield game
        game.play(action)
    assert game.outcome is not None
    yield game


def inventories_of(games):
    lifted, lost = [], []
    for game in games:
        for event in game._moment.events:
            lifted += [tile for move in event.moves if (tile := tile_called(str(move.end)))]
            lost += [event.item] * (event.kind == "lost")
        yield inventory(state_of(game), lifted, lost)


def inventory(state, lifted, lost):
    held = [tile for p in state.piles for id_ in p.items if (tile := tile_called(id_))]
    tiles = Counter((t.shape, t.items) for t in (*state.board.tiles().values(), *held, *lifted))
    piled = [
        item for p in state.piles if not p.drawn_from for item in p.items if item in state.items
    ]
    if lifted:  # each is kept as one of its items
        assert len(piled) == len(lifted)
        assert Counter(piled) <= Counter(item for tile in lifted for item in tile.items)
        piled = []
    return tiles, sorted([*piled, *state.tokens, *lost])


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("seed", SEEDS)
def test_tiles_and_items_are_conserved(theme, seed):
    inventories = list(inventories_of(random_game(theme, seed)))
    assert all(later == inventories[0] for later in inventories)


def candidate(chance):
    entry = chance.choice(["top b", "bottom d", "left 2", "right 6", "top a", "left 9"])
    push = f"{entry} {chance.choice(['NS', 'EW', 'NE', 'SW', 'NES', 'NESW'])}"
    cell = f"{chance.choice('abcdefgh')}{chance.randint(1, 8)}"
    texts = [
        f"push {push}",
        f"walk {cell}",
        f"advise {push} {cell}",
        f"offer {chance.randint(1, 9)}",
    ]
    return chance.choice([*texts, *texts, "stay", "hourglass", "end", "ask", "withdraw", "decline"])


@pytest.mark.slow
@pytest.mark.parametrize("theme", CORE)
@pytest.mark.parametrize("seed", SEEDS)
def test_every_listed_action_plays_and_every_other_is_refused_without_change(theme, seed):
    chance = random.Random(seed)
    for game in random_game(theme, seed):
        listed, before = [str(action) for action in game.actions()], game.view(game.actor)
        for text in listed if len(listed) < 60 else chance.sample(listed, 20):
            game.copy().play(text)
        for text in {candidate(chance) for _ in range(10)} - set(listed):
            with pytest.raises((IllegalAction, InvalidAction)):
                game.play(text)
        assert game.view(game.actor) == before


@pytest.mark.slow
@pytest.mark.parametrize("theme", CORE)
@pytest.mark.parametrize("seed", SEEDS)
def test_the_same_seed_replays_exactly_and_undo_retraces_it(theme, seed):
    views = [game.view(0) for game in random_game(theme, seed)]
    *_, again = random_game(theme, seed)
    for view in views[:0:-1]:
        assert again.view(0) == json.loads(json.dumps(view))
        again.undo()
    with pytest.raises(IllegalAction, match="nothing to undo"):
        again.undo()


@pytest.mark.slow
@pytest.mark.parametrize("theme", CORE)
def test_a_bot_with_the_same_seed_plays_the_same_game_again(theme):
    assert tuple(random_actions(theme, 0)) == chosen_once(theme, 0)


@pytest.mark.slow
@pytest.mark.parametrize("theme", CORE)
@pytest.mark.parametrize("seed", SEEDS)
def test_views_events_and_refusals_are_the_same_whatever_another_seats_secret_is(theme, seed):
    chance, changed = random.Random(seed), 0
    for number, game in enumerate(random_game(theme, seed)):
        if game.actor is None:
            break
        viewer = chance.choice([None, *state_of(game).seats])
        other = Game(Moment(game._moment.match, deal_again(state_of(game), viewer, Random(number))))
        changed += state_of(other).piles != state_of(game).piles
        assert other.view(viewer) == game.view(viewer)
        if viewer == game.actor:
            texts = [candidate(chance) for _ in range(5)]
            assert list(map(other.why_not, texts)) == list(map(game.why_not, texts))
            action = chance.choice(game.actions())
            ours, theirs = game.copy().play(action), other.play(action)
            assert ours == theirs or other.outcome
    assert changed > 5


@pytest.mark.slow
def test_a_seed_gives_the_same_game_and_order_of_actions_under_any_hash_seed():
    script = f"""
import hashlib, labyrinth
digest = hashlib.sha256()
for theme in {THEMES}:
    players = min(3, labyrinth.load_theme(theme).players[-1])
    game, bot = labyrinth.new_game(theme, players, seed=0), labyrinth.make_bot("medium", 0)
    for _ in range({25 if LONG else 12}):
        digest.update(repr((game.actions(), game.view(0), game.play(bot.choose(game)))).encode())
print(digest.hexdigest())
"""
    digests = {run_python("-c", script, PYTHONHASHSEED=seed).stdout.strip() for seed in (1, 2)}
    assert [len(digest) for digest in digests] == [64]


def test_the_random_stream_never_changes():
    assert Random(7, 0, "goal-deck").shuffled(range(8)) == [6, 3, 2, 4, 7, 1, 0, 5]


@pytest.mark.parametrize(
    "arguments",
    [
        {"players": 1},
        {"players": 5},
        {"players": "2"},
        {"players": True},
        {"first": 2},
        {"seed": "x"},
        {"rules": {"nope": True}},
        {"rules": {"hourglasses": {"count": 7.0}}},
        {"rules": ["advice"]},
    ],
)
def test_a_bad_set_up_is_a_theme_error(arguments):
    with pytest.raises(ThemeError):
        new_game("treasures", **arguments)


def test_a_copy_and_a_view_are_independent_of_the_game():
    game = new_game("treasures", seed=1)
    before, copy = game.view(0), game.copy()
    copy.play(copy.actions()[0])
    game.view(0)["board"].clear()
    game.actions().clear()
    assert game.view(0) == before != copy.view(0)
    assert game.actions()


def test_a_view_never_holds_the_seed():
    assert "987654321" not in json.dumps(new_game("master", seed=987654321).view(0))
