import json
from pathlib import Path

import pytest
from PIL import Image

from helpers import load_rule_with, write
from hosted import Seated
from labyrinth import Item, new_game
from labyrinth.host.host import Host

THEME = """
extends: treasures
items: {owl: a.png, bat: b.png, ring: c.png}
look: {background: {picture: a.png}}
"""


@pytest.fixture
def game():
    for name, color in (("a", "red"), ("b", "red"), ("c", "blue")):
        Image.new("RGB", (8, 8), color).save(f"{name}.png")
    return new_game(write("t.yaml", THEME))


def test_pictures_are_named_by_their_content_and_no_message_holds_a_path(game, tmp_path):
    host = Host(game._moment)
    watcher = Seated(host)
    items = watcher.joined["info"]["appearance"]["items"]
    owl, bat, ring, crown = (items[id_]["picture"] for id_ in ("owl", "bat", "ring", "crown"))
    assert (owl == bat != ring, crown) == (True, "👑")
    assert Path(host.pictures.locate(ring)).name == "c.png"
    assert host.pictures.locate("c.png") == "c.png"
    assert tmp_path.name not in json.dumps(watcher.messages)


def test_a_picture_of_a_rules_own_that_is_not_there_gets_a_stand_in():
    rules = load_rule_with(pieces={"key": Item("Key", "/nowhere/key.png")})
    info = Seated(Host(new_game("treasures", rules=rules)._moment)).joined["info"]
    assert info["appearance"]["pieces"]["key"]["picture"] == "stand-in:0:Ke"


def test_verbs_and_the_rules_page_are_in_the_themes_words():
    info = Seated(Host(new_game("master-1991")._moment)).joined["info"]
    assert info["verbs"]["hourglass"]["label"] == "Spend wand"
    (wands,) = [
        part["text"] for part in info["rules_page"]["passages"] if part["heading"] == "Wands"
    ]
    assert wands.startswith("You have 3 wands. After your walk you may spend one wand to push and")
