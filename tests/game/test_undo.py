from helpers import HOOP, WAIT, hoop, load_rule_with, on, play, saved
from labyrinth import (
    load_game,
    new_game,
)
from labyrinth.testing import drawn_game


def test_undo_notes_a_new_card_or_advice_but_not_a_push_or_a_plain_walk():
    piles = {"goal": [["owl"], ["bat"]]}
    game = drawn_game(
        "treasures", HOOP, pawns=["a1", "e5"], spare="┼", items={"owl": "c1"}, piles=piles
    )
    play(game, WAIT, "walk b1")
    assert game.undo() == game.undo() == []
    play(game, WAIT, "walk c1")
    assert [event.kind for event in game.undo()] == ["taken_back"]
    game = new_game("master", seed=1)
    play(game, "offer hourglass", "ask", "decline")
    assert [event.kind for event in game.undo()] == ["taken_back"]
    game.undo()
    notes = saved(game)["notes"]
    assert len(notes) == 1
    assert saved(load_game("game.json"))["notes"] == notes


def test_a_push_that_shows_a_hidden_card_is_undone_like_any_reveal():
    game = new_game("bonus", 2, seed=0)
    game.play("push bottom b EW")
    assert len(game.view(0)["targets"]) == 2
    assert [event.kind for event in game.undo()] == ["taken_back"]


def test_so_is_a_push_that_draws_on_chance():
    def roll(self, draft):
        draft.random.below(6)

    rules = load_rule_with(on_event=on("pushed", roll))
    game = new_game("treasures", seed=1, rules=rules)
    game.play(game.actions()[0])
    assert [event.kind for event in game.undo()] == ["taken_back"]


def test_a_rules_event_never_passes_for_a_take_back():
    rules = load_rule_with(
        on_event=on("pushed", lambda self, draft: draft.emit("taken_back", 0, "Ha."))
    )
    game = new_game("treasures", seed=1, rules=rules)
    game.play(game.actions()[0])
    assert saved(game)["notes"] == []


def test_the_end_of_a_game_shows_every_secret_so_it_is_a_reveal_too():
    game = hoop("master", tokens={"1": "c1"})
    play(game, WAIT, "walk c1")
    assert game.outcome and [note.kind for note in game.undo()] == ["taken_back"]
