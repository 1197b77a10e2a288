from itertools import combinations

import pytest

from labyrinth import ThemeError, load_game, load_theme, make_bot, new_game
from labyrinth.practice.hints import find_hint
from labyrinth.testing import state_of
from labyrinth_plugins._tray_ways import quickest_slides, unjoinable
from labyrinth_plugins._trays import tray_of


def tiles_in(game, seat):
    state = state_of(game)
    return [state.board[cell].sides for cell in tray_of(state, seat).cells]


def cards_of(game, seat):
    return state_of(game).pile("collected", seat)


def played_out(game, *levels, until=lambda game: False):
    """How many slides it took."""
    bots, slides = [make_bot(level, seat) for seat, level in enumerate(levels)], 0
    while game.actor is not None and not until(game):
        game.play(bots[game.actor].choose(game))
        slides += 1
    return slides


def test_every_tray_starts_alike_and_those_not_in_use_are_empty():
    game = new_game("dash", 3, seed=1)
    assert tiles_in(game, 0) == tiles_in(game, 1) == tiles_in(game, 2)
    assert tiles_in(game, 0).count("") == 1
    assert tiles_in(game, 0) != tiles_in(new_game("dash", 3, seed=2), 0)
    assert len(game.state.board.cells) == 3 * (15 + 16)
    assert game.view(0)["pawns"] == ["b1", "i1", "i8"]


def test_a_slide_moves_a_line_of_tiles_towards_the_gap_in_ones_own_tray_alone():
    games = (new_game("dash", 2, seed=seed) for seed in range(99))
    game = next(game for game in games if tiles_in(game, 0)[0] == "")
    _, *row = (before := tiles_in(game, 0))[:4]
    assert sorted(str(a.args[0]) for a in game.actions(0)) == ["b3", "b4", "b5", "c2", "d2", "e2"]
    assert game.why_not("slide c3", seat=0)
    assert game.why_not(game.actions(1)[0], seat=0)
    game.play("slide e2", 0)
    assert (tiles_in(game, 0), tiles_in(game, 1)) == ([*row, "", *before[4:]], before)


def test_the_first_to_join_their_wizard_to_the_card_takes_it_and_the_race_goes_on():
    game = new_game("dash", 2, seed=4)
    (target,), rival = game.view(0)["targets"], game.view(0)["pawns"][1]
    played_out(game, "hard", "random", until=lambda game: cards_of(game, 0))
    assert (cards_of(game, 0), cards_of(game, 1)) == ((target["item"],), ())
    assert game.view(0)["pawns"] == [target["cell"], rival]
    assert game.view(1)["targets"][0]["item"] not in (target["item"], "hat")
    assert game.actors == [0, 1]
    assert all(moment.same_step for moment in game._moment.history()[1:])


def test_a_card_that_a_path_leads_to_already_is_passed_over():
    theme = load_theme("dash")
    for seed in range(40):
        state = state_of(new_game(theme, 1, seed=seed))
        assert state.targets(0)[0].cell not in state.paths(state.pawns[0])


@pytest.mark.parametrize(("players", "cards"), [(1, 8), (2, 8), (3, 5), (4, 4)])
def test_it_takes_fewer_cards_to_win_among_more_players(players, cards):
    played_out(game := new_game("dash", players, seed=players), *["hard"] * players)
    (winner,) = game.state.outcome.winners
    assert len(cards_of(game, winner)) == cards


def test_a_short_game_has_seven_cards_and_four_of_them_win():
    game = new_game("dash", 2, seed=1, rules={"rim-cards": {"cards": "half"}})
    assert len(state_of(game).pile("deck", None)) == 6
    assert [mark["text"] for mark in game.view(0)["marks"] if not mark["at"]] == ["4 cards win."]


def test_a_handicap_and_teams_change_what_it_takes_to_win():
    game = new_game("dash", 2, seed=1, seat_rules={1: {"enough-cards": {"cards": 2}}})
    lines = [(mark["seat"], mark["text"]) for mark in game.view(0)["marks"] if not mark["at"]]
    assert lines == [(0, "8 cards win."), (1, "2 cards win.")]
    played_out(game, "random", "hard")
    assert (game.state.outcome.winners, len(cards_of(game, 1))) == ([1], 2)
    game = new_game("dash", 4, seed=1, rules={"teams": True, "enough-cards": {"cards": "half"}})
    played_out(game, *["hard"] * 4)
    assert [len(cards_of(game, seat)) for seat in game.state.outcome.winners] in (
        [n, 4 - n] for n in range(5)
    )


def test_the_tiles_can_join_any_two_symbols_and_sliding_can_lay_them_any_way():
    """Of all layouts sliding reaches half. Swapping two tiles that are alike gives the rest."""
    games = [new_game("dash", 1, seed=seed) for seed in range(8)]
    (tiles,) = {tuple(sorted(filter(None, tiles_in(game, 0)))) for game in games}
    assert len(set(tiles)) < len(tiles)
    tray = tray_of(state_of(games[0]), 0)
    assert unjoinable(tray, tiles) is None
    without = tuple(sides for sides in tiles if not {"N", "W"} <= set(sides))
    assert unjoinable(tray, without) is not None


def test_the_quickest_slides_are_those_that_trying_every_way_finds():
    state = state_of(new_game("dash", 1, seed=2))
    tray, checked = tray_of(state, 0), set()
    layers = [[(action.args[0], state.after(action)) for action in state.actions()]]
    for _ in range(2):
        layers.append([(first, s.after(a)) for first, s in layers[-1] for a in s.actions()])
    for start, end in combinations(tray.rim, 2):
        for more, layer in enumerate([] if end in state.paths(start) else layers):
            if best := {first for first, after in layer if end in after.paths(start)}:
                assert set(quickest_slides(state, tray, start, end)) == best
                checked.add(more)
                break
    assert checked == {0, 1, 2}


def test_hard_needs_fewer_slides_than_easy():
    hard, easy = (
        sum(played_out(new_game("dash", 1, seed=seed), level) for seed in range(3))
        for level in ("hard", "easy")
    )
    assert hard < 0.85 * easy


def test_following_the_hints_takes_the_card_as_soon_as_hard_does():
    game, twin = new_game("dash", 1, seed=4), new_game("dash", 1, seed=4)
    for _ in range(played_out(twin, "hard", until=lambda game: cards_of(game, 0))):
        game.play(find_hint(game._moment).actions[0])
    assert cards_of(game, 0) == cards_of(twin, 0)


def test_nobody_sees_the_cards_to_come_and_a_save_plays_on_the_same(tmp_path):
    game = new_game("dash", 2, seed=3)
    for seat in (1, 1, 0):
        game.play(game.actions(seat)[0], seat)
    for viewer in (0, 1, None):
        deck = next(pile for pile in game.view(viewer)["piles"] if pile["name"] == "deck")
        assert deck["items"] is None
    game.save(tmp_path / "race.json")
    assert load_game(tmp_path / "race.json").view(0) == game.view(0)


SMALL = "map: |\n    _ ╷ ╷ ╷ _\n    ╶ . . . ╴\n    ╶ . _ . ╴\n    ╶ . . . ╴\n    _ ╵ ╵ ╵ _"


@pytest.mark.parametrize(
    ("change", "line", "why"),
    [
        ("board:\n  tiles: {straight: 60, corner: 0, junction: 0}", 3, "could never join"),
        ("board:\n  spares: one", 3, "`board.spares` set to none"),
        ("items: {extra: 🐝}", 2, "there must be 16 items"),
        (f"board:\n  {SMALL.replace('_ .', '. .')}\n  spares: none\n  homes: [b1]", 3, "one `_`"),
    ],
)
def test_a_board_that_would_not_do_is_refused_at_its_place(tmp_path, change, line, why):
    (path := tmp_path / "mine.yaml").write_text(f"extends: dash\n{change}\n", "utf-8")
    with pytest.raises(ThemeError, match=rf"mine.yaml:{line}:.*{why}"):
        load_theme(path)
