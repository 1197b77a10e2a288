"""An event or a mark reaches only its audience."""

import pytest

from helpers import load_whispers
from labyrinth import new_game


@pytest.fixture
def game():
    return new_game("treasures", 3, seed=1, rules=load_whispers())


def test_play_returns_only_the_events_that_the_actor_may_see(game):
    events = game.play(game.actions()[0])
    assert [event.text for event in events if event.kind == "whisper"] == ["For all.", "For 0."]


@pytest.mark.parametrize(
    ("viewer", "texts"),
    [(None, ["For all."]), (0, ["For all.", "For 0."]), (2, ["For all.", "For 2."])],
)
def test_a_view_holds_only_the_marks_that_its_viewer_may_see(game, viewer, texts):
    assert [mark["text"] for mark in game.view(viewer)["marks"]] == texts
