from helpers import legal, play, score
from labyrinth import new_game
from labyrinth.testing import state_of


def test_master_1991_has_the_printed_fixed_tiles_three_wands_and_no_advice():
    game = new_game("master-1991", seed=1)
    ours, classic = state_of(game).board, state_of(new_game("treasures")).board
    assert all(ours[c].sides == classic[c].sides and ours[c].item is None for c in classic.fixed)
    assert legal(game, "offer") == []
    assert score(game, 0)["Wands"] == 9
    events = play(game, game.actions()[0], "stay", "hourglass")
    assert events[-1].text == "Red spends one wand."
    assert (game.actor, game.view(None)["step"]) == (0, "push")
