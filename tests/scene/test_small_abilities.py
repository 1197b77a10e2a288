"""A token that walks, a place to seek, a move that also turns tiles, and a rule's own arrow."""

import pytest

from at_once import Taps, rules_for
from helpers import WAIT, hoop, load_rule_with
from hosted import Seated
from labyrinth import Action, Cell, Entry, Item, PluginError, Target, Verb, make_bot, new_game
from labyrinth.host.host import Host
from labyrinth.testing import check_conformance

A1, B1, C1, B2, C2, D2, C3 = map(Cell.parse, ("a1", "b1", "c1", "b2", "c2", "d2", "c3"))
CAT = {"cat": Item("Cat", "🐈")}


def test_a_token_is_seen_to_go_through_each_cell_of_its_path():
    def on_event(self, draft, event):
        if event.kind == "pushed":
            draft.set_token("cat", A1)
            draft.walk_token(event.seat, "cat", [B1, C1, C2])

    screen = Seated(
        Host(hoop("treasures", rules=load_rule_with(pieces=CAT, on_event=on_event))._moment), 0
    )
    screen.play(WAIT)
    assert screen.update["recent"][0]["text"] == "Cat goes to c2."
    (way,) = [
        [tuple(step[:2]) for step in motion["path"]]
        for phase in screen.update["scene"]["animation"]
        for motion in phase["motions"]
        if "token cat" in motion["keys"]
    ]
    assert way[::3] == [(-200, -100), (-100, -100), (0, -100), (0, 0)]


def test_a_token_may_walk_in_a_race():
    def on_event(self, draft, event):
        if event.kind == "tap":
            draft.set_token("cat", A1)
            draft.walk_token(event.seat, "cat", [B1, C1, C2])

    rules = rules_for(Taps) | load_rule_with(pieces=CAT, on_event=on_event)
    screen = Seated(Host(new_game("junior", 2, seed=1, rules=rules)._moment), 0, 1)
    screen.wait(lambda: screen.update["actions"])
    screen.play("tap")
    (phase,) = screen.update["scene"]["animation"]
    (motion,) = phase["motions"]
    way = [tuple(step[:2]) for step in motion["path"]]
    assert (motion["keys"], way) == (["token cat"], [(-200, -100), (-100, -100), (0, -100), (0, 0)])


def test_only_a_token_on_the_board_can_walk():
    rules = load_rule_with(pieces=CAT, setup=lambda self, draft: draft.walk_token(0, "cat", [B1]))
    with pytest.raises(PluginError, match="lay it with `set_token`"):
        new_game("treasures", rules=rules)


@pytest.mark.parametrize(
    ("target", "title", "picture"),
    [
        (Target(cell=C3), "Cell c3", "pin/0"),
        (Target(cell=A1), "Home", "home/0"),
        (Target(cell=C3, label="The {item} well"), "The treasure well", "pin/0"),
        (Target("owl", C3, label="The nest"), "The nest", "item/owl"),
    ],
)
def test_a_place_to_seek_has_its_label_its_picture_and_the_pin(target, title, picture):
    rules = load_rule_with(targets=lambda self, seat: [target] if seat == 0 else None)
    scene = Seated(Host(new_game("treasures", seed=1, rules=rules)._moment), 0).update["scene"]
    card = scene["cards"][0]
    assert (card["title"], card["figures"][0][0][1]) == (title, picture)
    assert [key for key, *_ in scene["sprites"] if key.endswith(":pin")] == [f"{target.cell}:pin"]


def belt(entry="top c", turned=None):
    def on_event(self, draft, event):
        if event.kind == "belt":
            draft.end_step()
            sides = turned or {B2: draft.board[B2].turned().sides}
            draft.move_tiles(event.seat, {B2: C2, C2: D2, D2: B2}, turned=sides)

    return load_rule_with(
        verbs={"belt": Verb("Run the belt", ("entry",))},
        actions=lambda self, state: (
            [Action("belt", Entry.parse(entry))] * (state.step.kind == "push")
        ),
        on_event=on_event,
    )


def test_an_arrow_where_no_line_slides_is_offered_previewed_and_turns_what_it_carries():
    screen = Seated(Host(new_game("treasures", seed=1, rules=belt())._moment), 0)
    assert "top c" in [spot["key"] for spot in screen.update["scene"]["stage"]["spots"]]
    fork = screen.ask("look", chosen="belt ...", tried="belt top c")["choice"]
    assert [spot for spot, gives in fork["spots"].items() if gives] == ["top c"]
    assert {"b2:", "c2:", "d2:"} & {key for key, *_ in fork["patch"]["sprites"]}
    screen.play("belt top c")
    (phase,) = screen.update["scene"]["animation"]
    starts = {key: motion["path"][0][:3] for motion in phase["motions"] for key in motion["keys"]}
    assert (starts["c2:"], starts["c2"]) == ([-100, 0, -90], [-100, 0, 0])


def offering(**arrows):
    """A screen at which these verbs are offered at these arrows, in every step."""
    rules = load_rule_with(
        verbs={verb: Verb(verb, ("entry",)) for verb in arrows},
        actions=lambda self: [Action(v, Entry.parse(at)) for v in arrows for at in arrows[v]],
    )
    return Seated(Host(hoop("treasures", rules=rules)._moment), 0)


def test_a_tracks_arrow_needs_no_button_and_is_previewed_as_if_that_had_been_pressed():
    screen = Seated(Host(new_game("treasures", seed=1, rules=belt())._moment), 0)
    root = screen.update["scene"]["choice"]
    assert {pose["spots"]["top c"] for pose in root["poses"]} == {"belt top c"}
    assert root["confirm"] == "Tap again to choose it"
    assert "top c:track:line" in [key for key, *_ in root["patch"]["sprites"]]
    direct, by_button = (
        [each for each in look["choice"]["patch"]["sprites"] if each[0][1].isdigit()]
        for look in (screen.ask("look", chosen=c, tried="belt top c") for c in ("", "belt ..."))
    )
    assert direct == by_button != []


def test_an_arrow_that_could_mean_two_things_is_left_to_the_buttons():
    screen = offering(mill=["top a", "top b", "top c"], belt=["top c", "top e"])
    sure = {"top a": "mill top a", "top e": "belt top e"}
    pushing = screen.update["scene"]["choice"]["poses"][0]["spots"]
    assert {at: gives for at, gives in pushing.items() if not gives.startswith("push")} == sure
    screen.play(WAIT)
    walking = screen.update["scene"]["choice"]["spots"]
    assert {at: gives for at, gives in walking.items() if " " in at} == sure
    assert "top a" not in screen.ask("look", chosen="belt ...")["choice"]["spots"]


def test_bots_and_the_kit_take_such_an_arrow_as_any_other_move():
    rules = belt() | {"goal-deck": {"cards": 1}}
    check_conformance("treasures", rules=rules, players=2, games=1)
    game = new_game("treasures", seed=1, rules=rules)
    assert make_bot("hard", 1).choose(game) in game.actions()


@pytest.mark.parametrize(
    ("entry", "turned", "why"),
    [("top z", None, "an Entry at one end"), ("top c", {C3: "NS"}, "from which no tile moves")],
)
def test_a_mistake_in_either_is_named(entry, turned, why):
    with pytest.raises(PluginError, match=why):
        new_game("treasures", seed=1, rules=belt(entry, turned)).play(f"belt {entry}")
