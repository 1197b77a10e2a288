from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import pytest

import levels as dealer
from examples import BLOCK
from helpers import ROOT, play, write
from labyrinth import Game
from labyrinth.practice import fewest
from labyrinth.practice.fewest import Search
from labyrinth.practice.worlds import (
    FaultyWorld,
    bundled_world_files,
    bundled_worlds,
    known_worlds,
    read_world,
    user_world_folder,
)
from labyrinth.sentences import reading, spoken

WORLDS = [path.stem for path in bundled_world_files()]
GARDEN = BLOCK.findall((ROOT / "docs/levels.md").read_text(encoding="utf-8"))[0][-1]


def world(key):
    return next(each for each in bundled_worlds() if each.key == key)


def difficulty(level):
    """The par, then the share of first moves that throw it away."""
    return level.par, 1 - Fraction(*Search(level.start()).openings(level.par))


def test_there_are_a_hundred_different_levels_and_each_world_ends_in_a_match():
    worlds = [read_world(path, path.stem) for path in bundled_world_files()]
    maps = {level.written.data()["map"] for each in worlds for level in each.levels}
    assert len(maps) == sum(len(each.levels) for each in worlds) >= 100
    assert all(each.finale for each in worlds)
    assert len({each.design.name for each in worlds}) == len(worlds)


def test_two_stars_at_each_stop_open_every_world():
    stars = 0
    for each in bundled_worlds():
        assert each.stars <= stars
        stars += 2 * len(each.stops)


@pytest.mark.slow
@pytest.mark.parametrize("key", WORLDS)
def test_each_level_is_solved_in_its_par_and_no_sooner_and_needs_its_idea(key):
    for level in world(key).levels:
        start = level.start()
        turns, line = Search(start).shortest(level.par)
        play(game := Game(start), *line)
        assert (turns, game.state.turn + 1, game.outcome.winners) == (level.par, level.par, [0])
        assert dealer.needs_its_idea(key, start, level.par), level.id
        if start.state.board.spare and len(start.state.pawns) == 1 and 1 < level.par < 4:
            assert not dealer.solvable(start.state, level.par - 1), level.id


@pytest.mark.slow
def test_difficulty_rises():
    for each in bundled_worlds():
        measures = list(map(difficulty, each.levels))
        assert measures == sorted(measures), each.key
        assert len(set(measures)) >= 4, each.key
    assert all(a.levels[-1].par <= b.levels[-1].par for a, b in pairwise(bundled_worlds()))


def first_moves_that_win(state, turns):
    """By every action that the engine offers, each walk included."""

    def wins(state):
        if state.outcome or state.turn == turns:
            return bool(state.outcome and state.outcome.winners == [0] and state.turn < turns)
        if state.step.kind == "walk" and state.turn == turns - 1:
            return state.where(state.targets(0)[0]) in state.paths(state.pawns[0])
        return any(wins(state.after(action)) for action in state.actions())

    return [action for action in state.actions() if wins(state.after(action))]


@pytest.mark.parametrize("key", ["lair", "station", "rings"])
def test_the_search_agrees_with_trying_every_action_of_a_rules_own_turn_or_against_a_rival(key):
    level = [level for level in world(key).levels if level.par == 2][2]
    start = level.start()
    assert first_moves_that_win(start.state, 1) == []
    winning = first_moves_that_win(start.state, 2)
    assert winning == [a for a in start.state.actions() if Search(start.after(a)).shortest(2)]
    assert winning


def test_a_rival_walks_to_the_target_unless_its_way_is_shut():
    write("garden.yaml", GARDEN)
    level = read_world(Path("garden.yaml"), "garden").levels[1]
    play(game := Game(level.start()), "push top b NS", "stay")
    assert (game.outcome.winners, str(game.state.pawns[1])) == ([1], "a1")
    play(game := Game(level.start()), "push left 2 NS", "stay")
    assert (game.outcome, game.actor) == (None, 0)


def test_the_dealer_still_deals_the_first_world(tmp_path):
    ours = ROOT / "themes/worlds/playroom.yaml"
    write(copy := tmp_path / ours.name, ours.read_text(encoding="utf-8").partition("  1:")[0])
    dealer.deal(copy)
    assert copy.read_bytes() == ours.read_bytes()


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("par: 1", "par: 2", 12, "can be solved in 1: push"),
        ("par: 2", "par: 1", 21, "cannot be solved in so few"),
        ("par: 1", "par: 7", 12, "at most 6"),
        ("par: 1", "par: null", 12, "needs all of"),
        ("par: 1", "pra: 1", 12, "no key `pra`"),
        ("spare: ─", "spare: Q", 13, "not a tile"),
        ("    spare: ─\n", "", 11, "needs a `spare`"),
        ("target: c1", "target: d1", 15, "off the map"),
        ("target: c1", "target: a1", 14, "starts on the target"),
        ("│ └ │", "│ . │", 18, "draw a tile for each `.`"),
        ("│ └ │", "│ └", 18, "this row has 2 cells"),
        ("│ └ │", "│ └ │\n" + "      │ │ │\n" * 10, 16, "at most 12 cells"),
        ("target: c1", "target: c1\n    slides: [9]", 16, "row 9 cannot slide"),
        ("theme: junior", "theme: junoir", 3, "junior"),
        ("bot: easy", "bot: eazy", 6, "easy"),
        ("cards: 3", "crads: 3", 8, "no option `crads`"),
        ("theme: junior", "theme: [junior", 3, "never closed"),
        ("levels:", "levels:" + "".join(f"\n  {n}: {{}}" for n in range(19)), 10, "limit is 20"),
    ],
)
def test_a_fault_is_located(cli, old, new, line, words):
    write("garden.yaml", GARDEN.replace(old, new, 1))
    status, printed = cli("check", "garden.yaml")
    assert (status, printed.split(":")[:2]) == (1, ["garden.yaml", str(line)]), printed
    assert words in printed


def test_a_map_that_the_themes_turn_cannot_use_and_a_search_too_long_are_located(cli, monkeypatch):
    unmatched = GARDEN.replace("    shared-goal: {cards: 3}", "")
    write("garden.yaml", unmatched.replace("junior", "duel"))
    assert cli("check", "garden.yaml")[1].startswith("garden.yaml:16:5: the theme's rules cannot")
    write("garden.yaml", GARDEN)
    monkeypatch.setattr(fewest, "WORK", 10)
    assert cli("check", "garden.yaml")[1].startswith("garden.yaml:21:10: the par cannot be proved")


def test_the_users_worlds_follow_ours_with_their_translations_and_a_faulty_one_is_only_listed():
    write(user_world_folder() / "a.yaml", "levels: [")
    write(user_world_folder() / "Garden.yaml", GARDEN)
    garden, faulty = sorted(known_worlds()[len(WORLDS) :], key=lambda each: each.key, reverse=True)
    assert (type(faulty), "a.yaml:" in faulty.error) == (FaultyWorld, True)
    assert [level.id for level in garden.levels] == ["user:garden/gate", "user:garden/neighbour"]
    with reading("de"):
        assert spoken(garden.name) == "Der Garten"


@pytest.mark.parametrize("ending", ["\r", "\r\n"])
def test_a_world_is_told_from_a_theme_whatever_ends_its_lines(cli, ending):
    write("garden.yaml", GARDEN.replace("\n", ending).encode())
    assert cli("check", "garden.yaml")[0] == 0
