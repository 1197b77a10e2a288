import pytest

from helpers import write
from labyrinth.settings import Settings


def test_settings_persist(player):
    player.click("settings", ("volume", "left"), ("animation", "right"))
    assert (Settings()["volume"], Settings()["animation"]) == (4, "fast")


@pytest.mark.parametrize(
    "content",
    [
        "{not json",
        "[]",
        b"\xff\x00\xfe",
        '{"volume": 99, "animation": 3, "seats": [7], "first": -1, "rules": {"a": 1}}',
        '{"theme": "treasures", "rules": {"gone": {"x": 1}}, "first": 7, '
        '"seats": [{"name": "", "bot": "gone"}]}',
    ],
)
def test_damaged_settings_fall_back_on_defaults(player, content, tmp_path):
    write(tmp_path / "home/settings.json", content)
    assert (Settings()["volume"], Settings()["animation"]) == (5, "normal")
    player.restart().click("play")
    assert (len(player.moment.match.seats), player.moment.actor) == (2, 0)
