import json
import os
import random
from pathlib import Path

import pytest

from helpers import ROOT, SAVES, needs_unix, play, played_on, saved, write
from labyrinth import (
    IllegalAction,
    Rule,
    SaveError,
    Seat,
    ThemeError,
    load_game,
    load_plugin,
    make_bot,
    new_game,
    sentences,
)
from labyrinth.hooks import registry
from labyrinth.model import core_events

FIXTURES = ROOT / "tests/saves"
SECRET = {"name": "bid", "owner": 0, "value": 9, "among": [1], "audience": "owner"}


def all_views(game):
    return [game.view(seat) for seat in (None, *range(len(game.seats)))]


@pytest.mark.slow
def test_a_save_at_any_step_loads_to_the_identical_game_bots_included():
    game = new_game("master", [Seat("Zoë"), Seat(bot="hard"), Seat()], seed=5, first=1)
    chance, bot, steps = random.Random(1), make_bot("medium", 3), set()
    opening = ["offer hourglass", "ask", "decline"]
    for _ in range(30):
        game.save("game.json")
        loaded = load_game("game.json")
        assert (all_views(loaded), loaded.actions(), loaded.seats) == (
            all_views(game),
            game.actions(),
            game.seats,
        )
        assert bot.choose(loaded) == bot.choose(game)
        steps.add(game.view(None)["step"])
        verb = chance.choice(sorted({action.verb for action in game.actions()}))
        choices = [action for action in game.actions() if action.verb == verb]
        game.play(opening.pop(0) if opening else chance.choice(choices))
    assert steps == {"push", "walk", "hourglass", "offer", "advise"}


def test_after_loading_the_banned_push_is_still_banned():
    game = new_game("treasures", seed=1)
    play(game, game.actions()[0], "stay")
    data = saved(game) | {"actions": []}
    with pytest.warns(UserWarning):
        loaded = load_game(write("game.json", json.dumps(data)))
    assert not any(str(action).startswith("push bottom b") for action in loaded.actions())
    assert loaded.why_not(make_bot("hard", 1).choose(loaded)) is None


def test_a_save_outlives_its_theme():
    items = "{no: 🍎, 'null': 🍌, 007: 🥕, d: {name: 'null', emoji: 🍩}}"
    theme = write("t.yaml", f"extends: treasures\nitems: {items}")
    game = played_on(new_game(theme, seed=1), 3)
    game.save("game.json")
    theme.unlink()
    assert all_views(load_game("game.json")) == all_views(game)


def test_the_state_is_the_authority_when_the_actions_replay_differently():
    game = played_on(new_game("treasures", seed=1), 9)
    data = saved(game)
    data["actions"][0] = "push top a NE"
    with pytest.warns(UserWarning, match="cannot be undone or replayed"):
        loaded = load_game(write("game.json", json.dumps(data)))
    assert all_views(loaded) == all_views(game)
    with pytest.raises(IllegalAction, match="cannot be undone"):
        loaded.undo()
    loaded.play("stay")
    assert saved(loaded)["actions"] == [*data["actions"], "stay"]


def test_a_save_names_a_rule_that_is_not_loaded():
    class Quiet(Rule):
        name, help = "quiet", "Nothing."

    load_plugin(Quiet)
    new_game("treasures", rules={"quiet": True}).save("game.json")
    registry._local.clear()
    with pytest.raises(SaveError, match="`local:quiet` is not loaded"):
        load_game("game.json")


def changed(*path, to):
    def damage(text):
        data = part = json.loads(text)
        for key in path[:-1]:
            part = part[key]
        part[path[-1]] = to
        return json.dumps(data)

    return damage


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:900], "cut short"),
        (lambda text: "", "cut short"),
        (lambda text: "[]", "not a saved game"),
        (lambda text: "[" * 100_000, "not a saved game"),
        (lambda text: text + " " * 10_000_000, "limit of 10 MB"),
        (changed("format", to=3), "newer release"),
        (changed("rules", 0, "version", to=99), "newer version of the rule"),
        (changed("seed", to="x"), "`seed` must be"),
        (changed("seats", to=[{"name": "", "bot": None}]), "seats do not fit"),
        (changed("theme", "board", to={}), "board.map"),
        (changed("state", "pawns", 0, to="z9"), "not a Cell with a tile"),
        (changed("state", "tiles", to=[None]), "do not fit"),
        (changed("state", "tiles", 1, to=None), "cannot be left with no tile"),
        (changed("state", "spares", to={"spare 9": {"sides": "NS"}}), "nor a spare"),
        (changed("state", "teams", to=[[0]]), "exactly one team"),
        (changed("state", "piles", 0, "audience", to=[7]), "nor a set of seats"),
        (changed("state", "secrets", to=[SECRET]), "one of those `among`"),
        (changed("seat_rules", to={"5": {"return-home": False}}), "seats do not fit"),
        (changed("seat_rules", to={"0": {"collect": False}}), "cannot differ by seat"),
        (changed("seat_rules", to={"0": 3}), "must map rules"),
        (changed("state", "piles", 0, "items", to=["nope"]), "neither an item"),
        (changed("state", "steps", 0, "seat", to=5), "not a seat"),
        (changed("state", "turn", to=10**4299), "`state/turn` must be at most"),
        (changed("state", "played", to=10**4299), "`state/played` must be at most"),
        (changed("state", "steps", 0, "kind", to="psuh"), "nothing to do at its step `psuh`"),
        (changed("state", "steps", 1, "kind", to="wlak"), "nothing to do at its step `wlak`"),
        (changed("state", "piles", to=[]), "no pile"),
        (changed("state", "piles", 1, "items", to=["owl"] * 20_000), "at most 10000 entries"),
        (changed("state", "last_push", to="top a NE"), "not on a line"),
    ],
)
def test_a_bad_save_gets_a_clear_message_and_is_left_untouched(damage, message):
    new_game("treasures", seed=1).save("game.json")
    path = write("game.json", damage(Path("game.json").read_text(encoding="utf-8")))
    before = path.read_bytes()
    with pytest.raises(SaveError, match=f"game.json.*{message}"):
        load_game(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_opens_after_an_editor_has_saved_it(encoding):
    game = played_on(new_game("master", seed=1), 5)
    text = json.dumps(saved(game), indent=2, sort_keys=False, ensure_ascii=False).replace(
        "\n", "\r\n"
    )
    assert all_views(load_game(write("game.json", text.encode(encoding)))) == all_views(game)


def test_a_failed_save_leaves_the_old_one_and_no_litter(monkeypatch):
    game = new_game("treasures", seed=1)
    before = saved(game)
    game.play(game.actions()[0])

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SaveError, match="No space left"):
        game.save("game.json")
    assert json.loads(Path("game.json").read_text(encoding="utf-8")) == before
    assert os.listdir() == ["game.json"]


def test_what_a_killed_save_left_is_cleared_and_nothing_else():
    old, young, theirs = (
        write(name, "") for name in (f".{'a' * 12}.part", f".{'b' * 12}.part", ".x.part")
    )
    for path in (old, theirs):
        os.utime(path, (0, 0))
    new_game("treasures").save("game.json")
    assert [path.exists() for path in (old, young, theirs)] == [False, True, True]


def test_a_seat_that_could_not_be_saved_is_refused_at_once():
    with pytest.raises(ThemeError, match="a bot's name"):
        new_game("treasures", [Seat("A", make_bot("easy")), Seat()])


@needs_unix
def test_saving_keeps_a_files_permissions_and_never_replaces_a_pipe():
    game = new_game("treasures", seed=1)
    write("game.json", "").chmod(0o640)
    game.save("game.json")
    assert Path("game.json").stat().st_mode & 0o777 == 0o640
    os.mkfifo("pipe")
    with pytest.raises(SaveError, match="not an ordinary file"):
        game.save("pipe")


@pytest.mark.parametrize("path", SAVES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_the_saves_of_every_format_open_whole(path):
    data, game = json.loads(path.read_text(encoding="utf-8")), load_game(path)
    assert game.view(None)["pawns"] == data["state"]["pawns"]
    assert len(game._moment.history()) == len(data["actions"]) + 1
    assert (game.outcome is None) == path.stem.endswith("mid")
    played_on(game, 5).save("again.json")
    assert all_views(load_game("again.json")) == all_views(game)


@pytest.fixture
def reworded(monkeypatch):
    """Every sentence says something else."""
    split = sentences._split
    monkeypatch.setattr(sentences, "_split", lambda template: split(f"Lo! {template}"))
    yield
    for name in ("walk_sentence", "walk_event", "push_event", "move_sentence"):
        getattr(core_events, name).cache_clear()


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_rewording_every_sentence_costs_no_released_save_its_history(reworded, path):
    moment = load_game(path)._moment
    assert len(moment.history()) == len(json.loads(path.read_bytes())["actions"]) + 1


def test_a_sentence_that_a_rule_remembers_comes_back_in_todays_words(reworded):
    game = load_game(FIXTURES / "1/together-mid.json")
    assert game.view(None)["marks"][0]["text"].startswith("Lo! Lo! Rubble blocks b6.")


def test_other_remembered_data_must_still_replay_the_same():
    data = json.loads((FIXTURES / "1/together-mid.json").read_bytes())
    data["state"]["memory"]["events"]["card"] = "calm"
    with pytest.warns(UserWarning, match="cannot be undone"):
        game = load_game(write("game.json", json.dumps(data)))
    assert game.view(None)["marks"][0]["item"] == "calm"
