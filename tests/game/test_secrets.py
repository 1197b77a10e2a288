"""Secret values, hidden traits, secret verbs, and audiences of several seats."""

import pytest

from helpers import WAIT, hoop, load_rule_with, on, play
from labyrinth import (
    Action,
    Cell,
    Mark,
    Outcome,
    PluginError,
    Random,
    Score,
    Target,
    Verb,
    load_game,
    make_bot,
    new_game,
)
from labyrinth.game.redealing import deal_again
from labyrinth.testing import check_conformance, state_of

B1 = Cell.parse("b1")


def keeps(audience="owner", **hooks):
    def setup(self, draft):
        draft.keep_secret("number", 0, draft.random.below(9), among=range(9), audience=audience)

    return load_rule_with(setup=setup, **hooks)


@pytest.mark.parametrize(
    ("audience", "seats"),
    [
        ("owner", [0]),
        ("team", [0, 2]),
        ({3, 1}, [1, 3]),
        ("nobody", []),
        ("all", [None, 0, 1, 2, 3]),
    ],
)
def test_an_audience_holds_for_values_piles_events_marks_scores_and_targets(audience, seats):
    def on_event(self, draft, event):
        if event.kind == "pushed":
            draft.add_pile("odd", 0, ["owl"], audience=audience)
            draft.emit("odd", 0, "Odd.", audience=audience)

    rules = keeps(
        audience,
        on_event=on_event,
        view=lambda self: [Mark("status", text="Odd", seat=0, audience=audience)],
        score=lambda self, seat: [Score("Odd", 1, audience)] * (seat == 0),
        targets=lambda self, seat: [Target(cell=B1, audience=audience)] if seat == 0 else None,
    )
    game = new_game("treasures", 4, seed=1, rules=rules | {"teams": True})
    game.play(game.actions()[0])
    game.save("game.json")
    game = load_game("game.json")
    for seat in (None, 0, 1, 2, 3):
        view = game.view(seat)
        assert [
            view["secrets"][0]["value"] is not None,
            view["piles"][-1]["items"] is not None,
            any(event.text == "Odd." for event in game._moment.log_for(seat)),
            bool(view["marks"]),
            any(line["label"] == "Odd" for line in view["scores"]),
            bool(view["seeking"][0]),
        ] == [seat in seats] * 6


def test_others_imagine_a_value_as_any_that_it_is_among():
    state = state_of(new_game("treasures", seed=1, rules=keeps()))
    imagined = [
        {deal_again(state, seat, Random(n)).secret("number", 0) for n in range(60)}
        for seat in (0, 1)
    ]
    assert imagined == [{state.secret("number", 0)}, set(range(9))]


def test_the_conformance_check_finds_a_value_that_shows():
    view = lambda self, state: [Mark("status", text=str(state.secret("number", 0)))]  # noqa: E731
    with pytest.raises(AssertionError, match="a secret leaks to an onlooker, through the `marks`"):
        check_conformance("junior", rules=keeps(view=view))


def test_taking_back_a_sealed_choice_is_free_until_it_has_been_shown():
    game = new_game("rush", seed=1)
    game.play("seal top a")
    assert game.undo() == []
    play(game, "seal top a", "seal top b")
    assert [note.kind for note in game.undo()] == ["taken_back"]


@pytest.mark.parametrize(("first", "logged"), [(0, False), (1, True)])
def test_an_action_is_a_reveal_if_a_rule_reads_what_the_actor_cannot_see(first, logged):
    def look(self, draft):
        draft.secret("number", 0)

    game = hoop("treasures", first=first, rules=keeps(on_event=on("pushed", look)))
    game.play(WAIT)
    assert bool(game.undo()) == logged


def test_a_secret_verbs_event_is_the_actors_alone():
    actions = lambda self: [Action("pick", "red")]  # noqa: E731
    rules = load_rule_with(verbs={"pick": Verb("Pick", ("word",), secret=True)}, actions=actions)
    game = new_game("treasures", seed=1, rules=rules)
    assert [event.args for event in game.play("pick red")] == [("red",)]
    assert game._moment.seen_by(1) == game._moment.seen_by(None) == []


def traps(**hooks):
    def setup(self, draft):
        draft.hide_trait("trap")

    def on_event(self, draft, event):
        if event.kind == "walked":
            draft.show_trait("trap", event.path[-1], "owner", event.seat)

    rules = load_rule_with(setup=setup, on_event=on_event, **hooks)
    return hoop(
        "treasures", rules=rules, traits={"b1": {"trap": 2, "wet": True}, "c1": {"trap": 1}}
    )


def test_a_hidden_trait_is_shown_tile_by_tile_and_stays_known_as_the_tile_moves():
    game = traps()
    assert game.view(0)["traits"] == {"b1": {"wet": True}}
    play(game, WAIT, "walk b1", "push top b NESW")
    assert game.view(0)["traits"] == {"b2": {"trap": 2, "wet": True}}
    assert game.view(1)["traits"] == game.view(None)["traits"] == {"b2": {"wet": True}}


def test_others_imagine_a_hidden_trait_on_any_tile_where_they_have_not_seen_it():
    game = traps()
    play(game, WAIT, "walk b1")
    places = set()
    for number in range(200):
        tiles = deal_again(state_of(game), 0, Random(number)).board.tiles()
        trapped = {tile.traits["trap"]: at for at, tile in tiles.items() if "trap" in tile.traits}
        assert trapped[2] == B1
        places.add(trapped[1])
    assert len(places) == 25


def test_with_a_hidden_trait_a_walk_is_a_reveal_and_a_push_is_not():
    game = traps()
    play(game, WAIT, "walk a2")
    assert [bool(game.undo()), game._moment.previous and game._moment.revealed()] == [True, False]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda d: d.keep_secret("x", 0, 3, among=[1, 2]), "one of those `among`"),
        (lambda d: d.keep_secret("x", 0, B1, among=[B1]), "keep a cell as str"),
        (lambda d: d.keep_secret("x", 0, 1, among=[1], audience={7}), "nor a set of seats"),
        (lambda d: d.take_secret("x", 0), "no secret `x` for seat 0"),
        (lambda d: d.show_trait("x", B1), "call `hide_trait` first"),
        (lambda d: d.set_teams([[0], [0, 1]]), "exactly one team"),
    ],
)
def test_a_mistake_is_named(change, why):
    with pytest.raises(PluginError, match=why):
        new_game("treasures", rules=load_rule_with(setup=lambda self, draft: change(draft)))


def accusing():
    """Naming the number wins, and any other guess loses. Only `outcome` looks."""

    def on_event(self, draft, event):
        if event.kind == "accuse":
            self.remember(draft, guess=event.args[0])

    def outcome(self, state):
        if (guess := self.recall(state, "guess")) is None:
            return None
        return Outcome([0 if guess == state.secret("number", 0) else 1], "Guessed.")

    actions = lambda self: [Action("accuse", number) for number in range(9)]  # noqa: E731
    verbs = {"accuse": Verb("Accuse", ("number",))}
    return keeps("nobody", verbs=verbs, actions=actions, on_event=on_event, outcome=outcome)


def test_a_secret_that_the_ending_reads_is_neither_known_to_bots_nor_free_to_try():
    games = [new_game("pokemon", seed=seed, rules=accusing()) for seed in range(4)]
    assert {make_bot("hard", 1).choose(game).verb for game in games} == {"push"}
    games[0].play("accuse 3")
    assert games[0]._moment.read_a_secret and games[0].undo()


def test_a_secret_target_does_not_make_every_push_a_reveal():
    def targets(self, state, seat):
        return [Target(cell=Cell(0, state.secret("number", 0) % 5), audience="owner")] * (
            seat == 0
        ) or None

    game = hoop("treasures", first=1, rules=keeps(targets=targets))
    game.play(WAIT)
    assert game.undo() == []
