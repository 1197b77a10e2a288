"""Boards that grow, tiles in piles, and several items on a tile, apart from any one game."""

import pickle

import pytest

from helpers import WAIT, hoop, load_rule_with, on, pile, play, played_on, problems, short, write
from hosted import Seated
from labyrinth import Cell, InvalidAction, PluginError, Tile, load_game, make_bot, new_game
from labyrinth.env import make_env
from labyrinth.game.themes import checked_design
from labyrinth.host.host import Host
from labyrinth.printing.components import components_of
from labyrinth.printing.pdf import pages_of
from labyrinth.printing.set_up import contents, steps
from labyrinth.testing import check_conformance

GROWING_TWIST = "extends: twist\nboard: {grows: true}"


def test_a_tiles_id_is_one_word_that_holds_all_but_its_turning():
    tile = Tile("NW").with_items("a,b]", "50%", "Zoë").with_traits(says="a b", height=2)
    assert tile.id == tile.turned().id and len(tile.id.split()) == 1
    assert Tile.parse(tile.id) == tile.turned(2) == pickle.loads(pickle.dumps(tile.turned(2)))
    assert (tile.item, tile.with_item("owl").items) == ("a,b]", ("owl",))
    for text in ("NE", "NN[]", "NE[]{", "NE[]{1}"):
        with pytest.raises(ValueError, match="is not a tile"):
            Tile.parse(text)


def test_an_action_names_a_tile_in_any_case_and_turning():
    game = new_game("cards", 2, seed=1)
    assert game.why_not("lay nes[SKULL,lizard] l11 esw") is None
    with pytest.raises(InvalidAction, match="`skull` is not a tile"):
        game.play("lay skull l11 ESW")


def test_each_of_a_tiles_items_rides_with_it_and_is_found_on_any_tile_that_shows_it():
    piles = {"goal": [["owl"], ["ring"]], "deck": [["bat"], []]}
    game = hoop("treasures", items={"map": ["c1", "a4"], "owl": ["c1", "a4"]}, piles=piles)
    play(game, WAIT)
    shown = [(item["id"], item["cell"]) for item in game.view(None)["items"]]
    assert shown == [("map", "c1"), ("owl", "c1"), ("map", "b4"), ("owl", "b4")]
    assert game.state.where("owl") == Cell.parse("c1")
    play(game, "walk b4")
    assert pile(game, "collected", 0) == ["owl"]


@pytest.mark.parametrize("bot", ["easy", "hard", "expert"])
def test_a_bot_finds_its_item_on_whichever_tile_it_can_reach(bot):
    piles = {"goal": [["owl"], ["ring"]], "deck": [["bat"], []]}
    game = hoop("treasures", items={"owl": ["b2", "e3"]}, piles=piles)
    play(game, WAIT)
    assert str(make_bot(bot, 1).choose(game)) == "walk e3"


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda d: d.lay_tile(0, "EW[]", Cell(11, 11), "EW"), "on a cell that has none"),
        (lambda d: d.lay_tile(0, "EW[]", Cell(-1, 11), "EW"), "not a Cell on this board"),
        (lambda d: d.lay_tile(0, "EW[]", Cell(0, 0), "NE"), "is a straight, so it cannot lie NE"),
        (lambda d: d.lay_tile(0, "EW[yeti]", Cell(0, 0), "EW"), "not the `id` of a tile"),
        (lambda d: d.lift_tile(0, Cell(0, 0)), "not a Cell with a tile"),
        (lambda d: d.put("stock", None, "NS[]"), "neither an item"),
    ],
)
def test_a_rule_is_told_what_is_wrong_with_a_tile(change, why):
    rules = load_rule_with(on_event=on("lay", lambda self, draft: change(draft)))
    game = new_game("cards", 2, seed=1, rules=rules)
    with pytest.raises(PluginError, match=why):
        game.play(game.actions()[0])


def test_a_lifted_tile_keeps_its_traits_but_its_move_tells_of_none():
    def setup(self, draft):
        draft.hide_trait("trap")
        draft.set_tile(Cell(11, 11), Tile("NS").with_traits(trap=True))

    def lift(self, draft):
        draft.put("stock", None, draft.lift_tile(0, Cell(11, 11)))

    game = new_game("cards", 2, seed=1, rules=load_rule_with(setup=setup, on_event=on("lay", lift)))
    moves = [move for event in game.play(game.actions()[-1]) for move in event.moves]
    assert (Cell(11, 11), "EW[]", "") in moves
    assert Tile.parse(game.state.pile("stock", None)[-1]).traits == {"trap": True}


def test_a_map_with_pawns_lies_in_the_middle_of_the_largest_board():
    small, game = new_game("twist", 2, seed=1), new_game(write("t.yaml", GROWING_TWIST), 2, seed=1)
    view, margin = game.view(0), (25 - small.state.board.rows) // 2
    assert (len(view["board"]), view["grows"], view["holes"]) == (25, True, [])
    assert game.state.pawns == tuple(Cell(r + margin, c + margin) for r, c in small.state.pawns)
    played_on(game, 4).save("game.json")
    assert load_game("game.json").view(0) == game.view(0)
    assert Seated(Host(game._moment), 0).update["scene"]["stage"]["box"][2] < 1200
    assert "no board" in next(steps(components_of(checked_design("t.yaml"))))


@pytest.mark.slow
def test_and_conforms():
    check_conformance(write("t.yaml", GROWING_TWIST), rules=short("twist"), players=2, games=1)


@pytest.mark.parametrize(
    ("theme", "why"),
    [
        ("extends: treasures\nboard: {grows: true}", "t.yaml:2:9: no line slides on a board that"),
        ("extends: cards\nboard: {wraps: [rows]}", "t.yaml:2:9: the board grows, so it has no"),
        ("extends: cards\nboard: {slides: [1]}", "t.yaml:2:9: the board grows, so its lines"),
        ("extends: cards\nboard: {shape: round}", "t.yaml:2:9: the board grows, so it cannot"),
    ],
)
def test_what_cannot_grow_is_refused_at_its_line(theme, why):
    assert why in problems(theme)


@pytest.mark.parametrize("hand", [2, 4])
def test_the_environment_has_few_numbers_and_one_for_each_action_on_a_long_table(hand):
    def setup(self, draft):
        for column in range(1, 24):
            draft.set_tile(Cell(12, column), Tile("NESW"))

    env = make_env("cards", 2, load_rule_with(setup=setup) | {"lay-cards": {"hand": hand}})
    env.reset(seed=1)
    assert env.action_space("player_0").n < 4000
    assert sorted(env.legal_actions().values(), key=str) == sorted(env.game.actions(), key=str)
    held = env.parts(env.observe("player_0")["observation"])["hand"]
    tiles = map(Tile.parse, env.game.state.pile("hand", 0))
    assert held.sum(axis=1).tolist() == [len(tile.sides) + 2 for tile in tiles]


@pytest.mark.slow
def test_a_game_of_cards_is_printed_with_backs_and_no_board():
    design = checked_design("cards")
    assert contents(components_of(design)) == "50 cards"
    texts = [text for page in pages_of(design, "a4") for text, _ in page.texts]
    assert not any("board" in text.lower() or "pawn" in text.lower() for text in texts)
