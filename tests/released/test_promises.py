"""What each release promised still holds. Its folder here is never rewritten."""

import json
from pathlib import Path

import pytest

from labyrinth import load_plugin, new_game
from released.pins import fingerprint, interface, shown_in_the_manual

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/interface.json"))


def pinned(release, name):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))


def split(parameters):
    at = parameters.index("*") if "*" in parameters else len(parameters)
    return parameters[:at], parameters[at + 1 :]


def still_takes(old, new):
    """Whether every call that fitted the old parameters fits the new, and means the same."""
    (old_places, old_names), (new_places, new_names) = split(old), split(new)
    added = [*new_places[len(old_places) :], *(set(new_names) - set(old_names))]
    return (
        new_places[: len(old_places)] == old_places
        and set(old_names) <= set(new_names)
        and all("=" in parameter or parameter[0] in "*/" for parameter in added)
    )


@pytest.mark.parametrize(
    ("new", "kept"),
    [
        ("a, b=1, *, c=2", True),
        ("a, b=1, d=0, *, c=2, e=0", True),
        ("a, b=2, *, c=2", False),
        ("a, d=0, b=1, *, c=2", False),
        ("a, *, b=1, c=2", False),
        ("a, b=1, *, c=2, e", False),
        ("a, b=1", False),
    ],
)
def test_a_signature_may_only_gain_optional_parameters(new, kept):
    assert still_takes(["a", "b=1", "*", "c=2"], new.split(", ")) == kept


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_every_released_name_signature_flag_key_and_id_is_still_there(release):
    now = interface()
    assert [
        promise
        for promise, parameters in pinned(release, "interface").items()
        if promise not in now or not still_takes(parameters, now[promise])
    ] == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_only_what_the_manual_shows_is_a_promise(release):
    assert [p for p in pinned(release, "interface") if not shown_in_the_manual(p)] == []


@pytest.mark.parametrize(
    ("release", "theme"),
    [(release, theme) for release in RELEASES for theme in pinned(release, "games")],
    ids=lambda value: getattr(value, "name", value),
)
def test_the_same_seed_and_actions_give_the_released_game(release, theme):
    assert_plays_as_pinned(release, theme)


def test_a_rule_as_the_first_release_had_it_runs_unchanged_as_a_plugin():
    load_plugin(RELEASES[0] / "events.py", "old")
    assert_plays_as_pinned(RELEASES[0], "together", {"events": False, "old:events": True})


def assert_plays_as_pinned(release, theme, rules=None):
    old = pinned(release, "games")[theme]
    game = new_game(theme, old["players"], old["seed"], old["first"], rules)
    assert fingerprint(game, []) == old["start"]
    for move in old["moves"]:
        action = move.partition(" -> ")[0]
        assert f"{action} -> {fingerprint(game, game.play(action))}" == move
    assert game.outcome is not None
