"""Another name or bot in a seat, and what a long game may cost."""

import sys
from pathlib import Path

import pytest

from helpers import THEMES, load_rule_with, on, played_on
from labyrinth import Game, Outcome, Seat, load_game, new_game
from labyrinth.game.saves import read_save, write_save
from labyrinth.host.network_host import NetworkHost
from labyrinth.host.table import Client, Table
from labyrinth.model.state_data import state_to_data
from labyrinth.sentences import reading, spoken


def told(moment):
    """All that is said at each moment of a game, in German."""
    with reading("de"):
        return [
            (
                Game(earlier).view(0, "de"),
                [(spoken(event.text), event.data) for event in (*earlier.events, *earlier.notes)],
                state_to_data(earlier.state),
                earlier.match.seats,
            )
            for earlier in moment.history()
        ]


def as_loaded(moment):
    write_save(moment, Path("game.json"))
    return load_game("game.json")._moment


@pytest.mark.parametrize("theme", THEMES)
def test_a_game_reads_as_if_the_name_had_been_there_from_the_start(theme):
    game = played_on(new_game(theme, [Seat("Ada"), Seat()], seed=2), 24, bot="random")
    game.undo()
    moment = game._moment.noting([0]).reseated(0, Seat("Bo")).reseated(1, Seat("Cy", "easy"))
    moment = moment.reseated(0, Seat())
    assert moment.match.seats == (Seat(moment.match.pawns[0].name), Seat("Cy", "easy"))
    assert told(moment) == told(as_loaded(moment))


def test_the_outcome_has_the_new_name_and_undo_keeps_it():
    game = played_on(new_game("junior", [Seat("Ada"), Seat("Bo")], seed=1))
    winner, before = game.outcome.winners[0], game._moment.history()[-4]
    renamed = game._moment.reseated(winner, Seat("Cy"))
    assert renamed.state.outcome.reason.startswith("Cy ")
    assert game.outcome.reason.startswith(game.seats[winner].name)
    back = renamed.back_to(before, 0)
    assert (back.state.names[winner], len(back.history())) == ("Cy", len(before.history()))
    assert not any(game.seats[winner].name in event.text for event in back.log_for(None))


@pytest.mark.parametrize(
    "word", [lambda draft, who: draft.say("{who} was here.", who=who), lambda _, who: f"{who} won."]
)
@pytest.mark.parametrize("place", ["memory", "label", "trait", "log", "outcome"])
def test_a_name_is_changed_wherever_and_however_a_rule_has_put_it(place, word):
    def keep(self, draft):
        text, spare = word(draft, draft.names[0]), draft.board["spare"]
        {
            "memory": lambda: self.remember(draft, said={"lines": [text]}),
            "label": lambda: draft.add_pile(f"hoard-{draft.turn}", 0, label=text),
            "trait": lambda: draft.set_tile("spare", spare.with_traits(note=text)),
            "log": lambda: draft.turn or draft.emit("said", 0, text),
        }.get(place, lambda: None)()

    def outcome(self, state):
        over = place == "outcome" and state.turn == 2
        return Outcome([0], word(state, state.names[0])) if over else None

    rules = load_rule_with(on_event=on("pushed", keep), outcome=outcome)
    game = played_on(new_game("junior", [Seat("Ada"), Seat()], 1, rules=rules), 6, bot="random")
    moment = game._moment.reseated(0, Seat("Bo"))
    assert "Ada" not in str(told(moment))
    assert told(moment) == told(as_loaded(moment))


@pytest.mark.parametrize("changed", [str.upper, lambda name: name[0]])
def test_a_game_keeps_its_history_though_a_rule_has_noted_a_name_in_its_own_way(changed):
    def note(self, draft):
        self.remember(draft, last=changed(draft.names[0]))

    rules = load_rule_with(on_event=on("pushed", note))
    game = played_on(new_game("junior", [Seat("Ada"), Seat()], 1, rules=rules), 4, bot="random")
    loaded = as_loaded(game._moment.reseated(0, Seat("Bo")))
    assert len(loaded.history()) == 5
    assert state_to_data(loaded.state)["memory"]["local:odd"] == {"last": changed("Bo")}


def test_a_game_without_its_history_is_reseated_too():
    played_on(new_game("junior", seed=1), 4).save("game.json")
    moment = read_save(Path("game.json"), with_history=False).reseated(1, Seat("Bo", "easy"))
    loaded = as_loaded(moment)
    assert (loaded.match.seats[1], len(loaded.history())) == (Seat("Bo", "easy"), 5)


def lines_run(work):
    count, earlier = 0, sys.gettrace()

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(earlier)
    return count


class Disk:
    def save(self, table):
        write_save(table.moment, Path("table.json"), to_send=False)


def costs_after(turns):
    """Of a move, of a new name and of the move after that, at a table."""
    game = new_game("junior", seed=1)
    for _ in range(turns):
        game.play(game.actions()[0])
        game.play("stay")
    host, heard = NetworkHost(Table.starting(game._moment), Disk()), []
    host.join(red := Client((0,), heard.append))
    host.join(Client((1,), heard.append))

    def ask(type_, **more):
        request = {"type": type_, "id": 1, "revision": host.table.revision, **more}
        cost = lines_run(lambda: host.handle(red, request))
        assert heard[-1]["type"] == "ok"
        return cost

    ask("name", name="Ada")
    push = str(game.actions()[0])
    return ask("play", action=push), ask("name", name="Bo"), ask("play", action="stay")


def test_a_move_and_a_new_name_cost_no_more_in_a_long_game_than_in_a_short_one():
    costs_after(30)  # to fill the caches
    assert costs_after(750) == pytest.approx(costs_after(30), rel=0.1)
