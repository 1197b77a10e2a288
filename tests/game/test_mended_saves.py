"""Saves that another tool has rewritten, or whose pictures have been damaged."""

import base64
import json
import shutil
from pathlib import Path

import pytest

from helpers import ROOT, load_rule_with, played_on, saved, write
from labyrinth import Game, load_game, new_game
from labyrinth.files import user_folder
from labyrinth.game.saves import write_save
from labyrinth.host.save_folder import saves_folder
from labyrinth.model.random import wide_seed
from pictured import BLUE, GREEN, RED, middle, raster

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

ZOO = """
extends: junior
items: {zebra: 🦓, ant: 🐜, owl: 🦉, "2": 🐸, "1": 🐌}
pawns: {wren: 🐦, bear: 🐻, toad: 🐸, cat: 🐈}
"""


def with_keys(order):
    def rewrite(text):
        return json.dumps(json.loads(text, object_pairs_hook=lambda pairs: dict(order(pairs))))

    return rewrite


def as_javascript_does(text):
    """Keys that are numbers come first, and large numbers are rounded."""
    rounded = json.loads(text, parse_int=lambda n: int(n) if len(n) < 16 else float(n))
    return with_keys(lambda pairs: sorted(pairs, key=lambda p: not p[0].isdigit()))(
        json.dumps(rounded)
    )


sort_keys = with_keys(lambda pairs: sorted(pairs, key=lambda pair: pair[0]))


def rewritten(path, rewrite=sort_keys):
    return load_game(write("rewritten.json", rewrite(Path(path).read_text(encoding="utf-8"))))


def whole(game):
    match = game._moment.match
    views = [Game(moment).view(0) for moment in game._moment.history()[::7]]
    return views, list(match.design.items), [(p.name, p.color) for p in match.pawns], match.seed


@pytest.mark.parametrize("rewrite", [sort_keys, with_keys(reversed), as_javascript_does])
def test_a_save_is_the_same_game_whatever_tool_has_rewritten_it(rewrite):
    def setup(self, draft):
        ways = [*self.options["ways"], *draft.items["zebra"].traits]
        self.remember(draft, ways=ways)
        draft.keep_secret("way", 0, {"z": 1, "a": 2}, among=[{"z": 1, "a": 2}, {"z": 2, "a": 1}])

    schema = {"ways": {"type": "object", "default": {"up": 1, "down": 2, "7": 3}}}
    rules = load_rule_with(schema=schema, setup=setup)
    theme = write("zoo.yaml", ZOO.replace("🦓", "{emoji: 🦓, traits: {z: 1, a: 2}}"))
    game = played_on(new_game(theme, seed=wide_seed(), rules=rules), 8, bot="random")
    game.save("game.json")
    assert whole(rewritten("game.json", rewrite)) == whole(game)


@pytest.mark.parametrize("name", ["1/cove", "1/master", "1/pokemon", "2/cove", "2/dragon"])
def test_a_released_save_is_the_same_game_with_its_keys_sorted(name):
    path = ROOT / f"tests/saves/{name}-mid.json"
    shutil.copytree(ROOT / "tests/saves/1/cove", "cove")
    assert whole(rewritten(path)) == whole(load_game(path))


@pytest.mark.parametrize("theme", [ZOO, "extends: master"], ids=["printed", "numbered"])
def test_a_save_that_records_no_order_needs_no_theme_to_find_it_again(theme, monkeypatch):
    game = played_on(new_game(write("gone.yaml", theme), 4, seed=3), 8)
    data = saved(game)
    data.pop("key_order", None)
    monkeypatch.setattr("labyrinth.game.kindred_themes.theme_paths", list)
    assert whole(rewritten(write("game.json", json.dumps(data)))) == whole(game)


def test_an_order_that_no_longer_fits_is_passed_over():
    data = saved(game := new_game("junior", seed=1))
    data["key_order"] += [{"at": at, "keys": ["x"]} for at in (["seats", 9], ["seed", "x"], [])]
    assert whole(load_game(write("game.json", json.dumps(data)))) == whole(game)


@pytest.fixture
def cove():
    return Path(shutil.copytree(ROOT / "tests/saves/1/cove", user_folder() / "themes/cove"))


def hosted_save(theme, name="game.json"):
    saves_folder().mkdir(exist_ok=True)
    write_save(new_game(theme, seed=1)._moment, path := saves_folder() / name, to_send=False)
    return path


def colors(path):
    items = load_game(path)._moment.match.design.items
    return [middle(items[id_].picture) for id_ in ("red", "green", "blue")]


def pictures():
    return {path: path.read_bytes() for path in (saves_folder() / "pictures").iterdir()}


def zero(path):
    path.write_bytes(bytes(path.stat().st_size))


COLORS = [pytest.approx(color, abs=3) for color in (RED, GREEN, BLUE)]


@pytest.mark.parametrize("damage", [Path.unlink, zero, lambda path: path.write_bytes(b"")])
def test_a_damaged_picture_is_restored_from_the_theme(cove, damage):
    path, before = hosted_save("cove"), pictures()
    for picture in before:
        damage(picture)
    load_game(path)
    assert pictures() == before != {}


def test_a_new_game_and_the_next_move_each_restore_a_zeroed_picture(cove):
    game, path, before = new_game("cove"), hosted_save("cove"), pictures()
    for _ in range(2):
        for picture in before:
            zero(picture)
        write_save(game._moment, path, to_send=False)
        assert pictures() == before


def test_a_picture_that_is_damaged_inside_a_save_comes_from_the_theme(cove):
    data = saved(new_game("cove"))
    bad = ["not base 64", "", base64.b64encode(bytes(99)).decode()]
    data["files"] = dict(zip(data["files"], bad, strict=True))
    assert colors(write("game.json", json.dumps(data))) == COLORS
    assert not Path("pictures").exists()


def test_a_lost_picture_that_its_theme_has_since_replaced_is_the_new_one(cove):
    path = hosted_save("cove")
    write(cove / "art/red.png", raster("black"))
    assert colors(path) == COLORS
    shutil.rmtree(saves_folder() / "pictures")
    assert colors(path) == [pytest.approx((0, 0, 0, *RED[3:]), abs=3), *COLORS[1:]]


def test_another_theme_gives_only_the_very_same_picture(cove):
    path = hosted_save("cove")
    write(cove / "art/red.png", raster("black"))
    write(cove / "theme.yaml", (cove / "theme.yaml").read_text("utf-8").replace("Cove", "Bay"))
    shutil.rmtree(saves_folder() / "pictures")
    with pytest.warns(UserWarning, match="One of this game's files"):
        assert colors(path)[1:] == COLORS[1:]
