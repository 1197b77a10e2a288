import math

import pytest

from helpers import (
    BOT,
    PERSON,
    WAIT,
    facing_the_owl,
    hoop,
    legal,
    load_rule_with,
    load_whispers,
    saves,
)
from hosted import Seated
from labyrinth import Action, Verb, new_game
from labyrinth.host.host import Host
from labyrinth.host.save_folder import SaveFile


def table_of(game):
    host = Host(game._moment)
    return host, Seated(host, 0), Seated(host, 1), Seated(host)


def test_each_seat_gets_its_own_view_and_only_the_actor_gets_actions():
    game = facing_the_owl()
    _, red, blue, watcher = table_of(game)
    assert [one.joined["seat"] for one in (red, blue, watcher)] == [0, 1, None]
    assert [one.update["view"] for one in (red, blue, watcher)] == list(
        map(game.view, (0, 1, None))
    )
    assert [one.update["actions"] for one in (red, blue, watcher)] == [legal(game), [], []]
    assert blue.update["prompt"] == "Waiting for Red."


@pytest.mark.parametrize("type_", ["play", "why-not", "preview", "path", "hint", "peek", "redo"])
def test_only_the_seat_to_act_may_play_or_ask_about_its_moves(type_):
    host, _, blue, watcher = table_of(facing_the_owl())
    assert blue.ask(type_, WAIT)["code"] == watcher.ask(type_, WAIT)["code"] == "not-your-turn"
    assert host.table.revision == 0


def test_a_request_made_twice_acts_once():
    host, red, _, _ = table_of(facing_the_owl())
    assert red.ask("play", WAIT, revision=0)["revision"] == 1
    assert red.ask("play", "stay", revision=0)["code"] == "stale"
    assert host.table.revision == 1


def test_the_revision_grows_through_an_undo_so_an_old_request_stays_stale():
    _, red, _, _ = table_of(facing_the_owl())
    red.play(WAIT)
    assert red.ask("undo")["revision"] == 2
    assert red.ask("play", WAIT, revision=0)["code"] == "stale"


@pytest.mark.parametrize(
    ("type_", "action", "code", "words"),
    [
        ("play", "stay", "illegal", "Push the spare in first."),
        ("play", "dance", "illegal", "not an action"),
        ("preview", "push top a NESW", "illegal", "not a way to push"),
        ("undo", None, "illegal", "nothing to undo"),
        ("redo", None, "illegal", "nothing to redo"),
        ("rematch", None, "illegal", "not over"),
        ("retry", None, "illegal", "No bot is waiting"),
        ("dance", None, "bad-message", "no sense"),
        ("play", None, "bad-message", "no sense"),
    ],
)
def test_a_refusal_goes_only_to_whoever_asked(type_, action, code, words):
    _, red, blue, _ = table_of(facing_the_owl())
    answer = red.ask(type_, action)
    assert (answer["code"], words in answer["message"], len(blue.messages)) == (code, True, 2)


def test_private_events_and_marks_reach_only_their_seat_in_updates_and_the_log():
    _, red, blue, watcher = table_of(facing_the_owl(rules=load_whispers()))
    red.play(WAIT)
    for one, texts in ((red, {"For 0."}), (blue, {"For 1."}), (watcher, set())):
        update = one.update
        lists = update["events"], update["recent"], update["view"]["marks"]
        for told in (*lists, one.ask("log", at=None)["lines"], one.ask("replay", at=1)["events"]):
            assert {t["text"] for t in told if t["text"].startswith("For")} == {"For all.", *texts}


def test_an_update_says_what_to_animate_and_what_to_mark():
    _, red, blue, _ = table_of(facing_the_owl())
    red.play(WAIT)
    (slide,) = blue.update["motions"]
    assert slide["tiles"][0] == {"start": "spare", "end": "a4", "sides": "NESW"}
    assert slide["tiles"][-1] == {"start": "e4", "end": "spare", "sides": None}
    assert (slide["riders"]["a4"], slide["riders"]["e4"]) == ("b4", "a4")
    red.play("walk c1")
    walk = {"kind": "walk", "seat": 0, "path": ["a1", "b1", "c1"]}
    assert blue.update["motions"] == [walk, {"kind": "find", "seat": 0, "item": "owl"}]
    assert blue.update["last_move"] == [slide, walk]
    assert Seated(red.host).update["motions"] == []


def test_a_preview_and_a_path_are_what_the_moves_then_do():
    game = new_game("treasures", seed=3)
    red = Seated(Host(game._moment), 0)
    preview = red.ask("preview", legal(game)[0])
    red.play(legal(game)[0])
    walks = [action.split()[1] for action in red.update["actions"][:-1]]
    assert red.update["motions"] == preview["slides"]
    assert set(preview["reach"]) == {*walks, "a1"} != {"a1"}
    path = red.ask("path", f"walk {walks[-1]}")["cells"]
    red.play(f"walk {walks[-1]}")
    assert red.update["motions"][0]["path"] == path


@pytest.mark.parametrize("hook_name", ["on_event", "view"])
def test_when_a_rule_raises_nothing_changes_and_nothing_is_saved(hook_name):
    def fragile(self, state):
        assert state.last_push is None

    hooks = {"view": fragile, "on_event": lambda self, draft: fragile(self, draft)}
    game = facing_the_owl(rules=load_rule_with(**{hook_name: hooks[hook_name]}))
    red = Seated(Host(game._moment, SaveFile()), 0)
    assert red.ask("play", WAIT)["code"] == "failed"
    assert (red.host.table.moment, red.update["revision"], saves()) == (game._moment, 0, [])


def test_a_hint_that_the_game_overtakes_is_answered_as_stale():
    _, red, _, _ = table_of(facing_the_owl())
    red.host.handle(red.client, {"type": "hint", "id": -1, "revision": 0})
    red.play(WAIT)
    assert [m["code"] for m in red.messages if m.get("id") == -1] == ["stale"]


def test_bots_play_by_themselves_unless_a_screen_paces_them():
    game = new_game("junior", [BOT, BOT], seed=1)
    watcher = Seated(Host(game._moment))
    watcher.wait(lambda: watcher.update["view"]["outcome"])
    screen = Seated(Host(game._moment), patience=math.inf)
    for revision in range(3):
        screen.host.tick()
        assert not screen.host.thinking.is_busy
        screen.ask("shown")
        screen.wait(lambda revision=revision: screen.update["revision"] > revision)
    assert screen.update["recent"] == watcher.ask("replay", at=3)["recent"]


def test_a_bot_that_fails_stops_until_it_is_told_to_try_again():
    broken = [True]

    def on_event(self, event):
        assert event.kind != "pushed" or not broken

    blue = Seated(
        Host(new_game("treasures", [BOT, PERSON], rules=load_rule_with(on_event=on_event))._moment),
        1,
    )
    blue.wait(lambda: blue.update["stalled"])
    assert ("`local:odd` failed" in blue.update["stalled"], blue.update["revision"]) == (True, 0)
    broken.clear()
    blue.ask("retry")
    blue.wait(lambda: blue.update["actions"])
    assert blue.update["stalled"] == ""


def test_a_rematch_is_dealt_anew_for_the_next_seat_and_saved_in_a_file_of_its_own():
    host = Host(
        hoop("junior", items={"ball": "c1"}, piles={"goal": ["ball"], "deck": []})._moment,
        SaveFile(),
    )
    both, watcher = Seated(host, 0, 1), Seated(host)
    both.play(WAIT, "walk c1")
    assert (both.update["verdict"], watcher.ask("rematch")["code"]) == (
        "Red wins!",
        "not-your-turn",
    )
    assert both.ask("rematch")["revision"] == 3
    assert (watcher.update["view"]["actor"], watcher.update["recent"]) == (1, [])
    both.play(both.update["actions"][0])
    assert len(saves()) == 2
    assert [game["verdict"] for game in watcher.update["earlier"]] == ["Red wins!"]
    assert watcher.ask("replay", game=0)["view"]["pawns"][0] == "c1"


def test_a_move_that_turns_on_a_hidden_trait_has_no_preview():
    def setup(self, draft):
        for cell in draft.board.cells[::2]:
            draft.set_tile(cell, draft.board[cell].with_traits(loose=True))
        draft.hide_trait("loose")

    def on_event(self, draft, event):
        if event.kind == "prod" and (tile := draft.board[event.args[0]]).traits:
            draft.turn_tile(event.seat, event.args[0], tile.turned().sides)

    actions = lambda self, state: [Action("prod", cell) for cell in state.board.cells]  # noqa: E731
    verbs = {"prod": Verb("Prod", ("cell",))}
    rules = load_rule_with(verbs=verbs, setup=setup, actions=actions, on_event=on_event)
    game = new_game("junior", seed=1, rules=rules)
    red = Seated(Host(game._moment), 0)
    assert not any(red.ask("preview", action)["slides"] for action in legal(game, "prod"))
