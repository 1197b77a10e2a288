from operator import methodcaller
from pathlib import Path

from helpers import played_on
from labyrinth import Seat, new_game
from labyrinth.server.thinkers import Thinkers


def test_a_thinker_follows_moves_undos_and_new_names_without_reading_the_game_again():
    game, path, thinkers = played_on(new_game("junior", seed=1), 6), Path("table.json"), Thinkers()
    game.save(path)
    try:
        assert thinkers.think(path, game._moment, methodcaller("script")).length == 6
        path.unlink()
        for _ in range(3):
            game.undo()
        moment = played_on(game, 4, bot="random")._moment.reseated(1, Seat("Bo"))
        theirs = thinkers.think(path, moment, methodcaller("noting", []))
    finally:
        thinkers.stop()
    assert theirs.script().moves() == moment.script().moves()
    assert theirs.state.names == ("Red", "Bo")
