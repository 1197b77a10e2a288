"""Bots weigh a rule's actions by what they do."""

from string import ascii_lowercase

import pytest

from helpers import load_rule_with
from labyrinth import Action, Cell, Score, Step, Verb, make_bot, new_game
from labyrinth.practice.hints import find_hint
from labyrinth.testing import drawn_game

pytestmark = pytest.mark.parametrize("name", ["easy", "medium", "hard"])


def picking(kinds, choices, points, *, own_step=False, **hooks):
    """Each turn, `pick` one of the choices, for `points(draft, *arguments)`."""

    def actions(self, state):
        if state.step.kind == ("pick" if own_step else "push") and not self.recall(state, "won"):
            return [Action("pick", *choice) for choice in choices(state)]
        return None

    def on_event(self, draft, event):
        if event.kind == "pick":
            self.remember(draft, won=[event.seat, points(draft, *event.args)])
            if own_step:
                draft.end_step()

    def score(self, state, seat):
        return (
            [Score("Picks", won[1])]
            if (won := self.recall(state, "won")) and won[0] == seat
            else []
        )

    if own_step:
        hooks["turn"] = lambda self, state, seat, steps: (
            [Step("pick", seat)] * (state.turn == 0) + steps
        )
    verbs = {"pick": Verb("Pick", kinds)}
    return load_rule_with(verbs=verbs, actions=actions, on_event=on_event, score=score, **hooks)


def words(*texts):
    return ("word",), lambda state: [(text,) for text in texts]


def choice(name, rules, seed=1, theme="pokemon"):
    return str(make_bot(name, seed).choose(new_game(theme, seed=seed, rules=rules)))


@pytest.mark.parametrize("own_step", [False, True])
def test_the_last_of_26_actions_is_found(name, own_step):
    rules = picking(
        *words(*ascii_lowercase), lambda d, w: 100 if w == "z" else 1, own_step=own_step
    )
    assert choice(name, rules) == "pick z"
    assert str(find_hint(new_game("pokemon", rules=rules, seed=1)._moment).actions[0]) == "pick z"


@pytest.mark.slow
def test_so_is_one_among_thousands_whose_cells_are_no_place_to_walk(name):
    best = Cell.parse("f6"), "x", Cell.parse("g2")
    cells = lambda state: [(a, "x", b) for a in state.board.cells for b in state.board.cells]  # noqa: E731
    rules = picking(("cell", "word", "cell"), cells, lambda draft, *args: 5 * (args == best))
    assert choice(name, rules) == "pick f6 x g2"


@pytest.mark.slow
@pytest.mark.parametrize("own_step", [False, True])
@pytest.mark.parametrize(
    ("gamble", "best"),
    [
        (lambda random: 1 + random.below(6), "dice"),
        (lambda random: 17 * (random.below(6) == 0), "sure"),
        (lambda random: 110 * (random.below(6) + random.below(6) == 10), "dice"),
        (lambda random: 4 - 150 * (random.below(100) == 37), "sure"),
    ],
    ids=["3.5", "2.8", "3.1", "2.5"],
)
def test_chance_is_weighed_by_its_average_against_a_sure_3(name, gamble, best, own_step):
    points = lambda draft, word: 3 if word == "sure" else gamble(draft.random)  # noqa: E731
    rules = picking(*words("sure", "dice"), points, own_step=own_step)
    assert {choice(name, rules, seed) for seed in range(3)} == {f"pick {best}"}


@pytest.mark.slow
def test_a_guess_at_a_secret_is_weighed_over_all_that_it_could_be(name):
    def setup(self, draft):
        draft.keep_secret("number", None, draft.random.below(10), among=range(10))

    def points(draft, word):
        return 3 if word == "sure" else 9 * (draft.secret("number", None) == int(word))

    rules = picking(*words("sure", *"012"), points, own_step=True, setup=setup)
    assert {choice(name, rules, seed) for seed in range(5)} == {"pick sure"}


def test_a_rules_ranking_counts_even_where_nothing_seems_to_change(name):
    rank = lambda self: {Action("pick", "q"): 0.5}  # noqa: E731
    assert choice(name, picking(*words(*ascii_lowercase), lambda d, w: 0, rank=rank)) == "pick q"


def test_points_go_to_a_partner_and_not_to_a_rival(name):
    def score(self, state, seat):
        return [Score("Gift", 5 * (self.recall(state, "to") == seat))]

    rules = load_rule_with(
        verbs={"give": Verb("Give", ("seat",))},
        actions=lambda self, state: [
            Action("give", s)
            for s in (1, 2, 3)
            if state.step.kind == "push" and not self.recall(state, "to")
        ],
        on_event=lambda self, draft, event: (
            self.remember(draft, to=event.args[0]) if event.kind == "give" else None
        ),
        score=score,
    )
    chosen = [
        make_bot(name, 1).choose(new_game("pokemon", 4, 1, rules=rules | {"teams": on}))
        for on in (True, False)
    ]
    assert (str(chosen[0]), chosen[1].verb) == ("give 2", "push")


def test_three_slides_are_put_together_to_reach_a_target(name):
    # The sun's tile must come from b2 to b1, and the gap is two slides from b1.
    board = """
        ╶ ╵ ╵
        ╵ ╴ _
        ╵ ╵ ╵
    """
    piles = {"goal": [["sun"], ["comet"]], "deck": [[], []]}
    game = drawn_game("duel", board, pawns=["a1", "a3"], items={"sun": "b2"}, piles=piles)
    for expected in ("slide c1", "slide b1", "slide b2", "walk b1"):
        assert str(make_bot(name, 1).choose(game)) == expected
        game.play(expected)


@pytest.mark.slow
def test_a_die_is_still_averaged_exactly_beside_a_hidden_trait(name):
    def points(draft, word):
        return 9 if word == "sure" else 60 * (draft.random.below(6) == 0)

    rules = picking(*words("sure", "dice"), points, setup=lambda self, draft: draft.hide_trait("x"))
    assert {choice(name, rules, seed) for seed in range(6)} == {"pick dice"}


def test_the_best_pair_of_choices_in_two_steps_is_found(name):
    def on_event(self, draft, event):
        if event.kind == "pick":
            draft.end_step()
            self.remember(draft, picks=[*self.recall(draft, "picks", ()), *event.args])

    rules = load_rule_with(
        verbs={"pick": Verb("Pick", ("number",))},
        turn=lambda self, seat, steps: [Step("pick", seat), Step("pick", seat), *steps],
        actions=lambda self, state: [
            Action("pick", n) for n in range(30) if state.step.kind == "pick"
        ],
        on_event=on_event,
        score=lambda self, state, seat: [
            Score("Pair", 100 * (seat == 0) * (self.recall(state, "picks") == (27, 13)))
        ],
    )
    assert choice(name, rules) == "pick 27"
