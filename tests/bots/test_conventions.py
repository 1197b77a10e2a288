import pytest

from helpers import TOP_B, WAIT, hoop, load_rule_with, on, pile, play, write
from labyrinth import (
    Action,
    Push,
    Score,
    Step,
    Verb,
    make_bot,
    new_game,
)
from labyrinth.bots.lookahead import learn_closures
from labyrinth.practice.hints import find_hint
from labyrinth.testing import state_of


def closed_after_top_b(theme, rules=None):
    closed_after = learn_closures(state_of(new_game(theme, seed=1, rules=rules)))
    return sorted(map(str, closed_after(TOP_B)))


def no_line_twice(self, state, actions):
    last = state.last_push
    same = (last.entry, last.entry.opposite) if last else ()
    return {a: "Not that line." for a in actions if a.verb == "push" and a.args[0].entry in same}


def test_bots_learn_from_the_rules_which_entries_a_push_closes():
    assert closed_after_top_b("pokemon") == []
    assert closed_after_top_b("treasures") == ["bottom b"]
    assert closed_after_top_b("pokemon", load_rule_with(forbid=no_line_twice)) == [
        "bottom b",
        "top b",
    ]


@pytest.mark.parametrize("seed", range(12))
def test_so_a_hints_count_of_turns_holds_under_a_ban_that_no_bundled_rule_has(seed):
    alone = write("alone.yaml", "extends: pokemon\nplayers: {min: 1}")
    game = new_game(alone, 1, seed, rules=load_rule_with(forbid=no_line_twice))
    for left in range(find_hint(game._moment).turns, 0, -1):
        hint = find_hint(game._moment)
        assert hint.turns == left
        play(game, *hint.actions)
    assert len(pile(game, "collected", 0)) == 1


@pytest.mark.parametrize("proposes", [("walk",), ()])
def test_any_verb_that_proposes_a_move_is_weighed_by_what_following_it_would_bring(proposes):
    def actions(self, state):
        cells = [Action("suggest", cell) for cell in state.board.cells]
        return [Action("pass"), *cells] if state.step.kind == "suggest" else []

    def on_event(self, draft, event):
        if event.kind == "pushed":
            draft.add_steps(Step("suggest", 1))
        elif event.kind in ("suggest", "pass"):
            draft.end_step()
            self.remember(draft, cell=str(event.args[0]) if event.args else "")
        elif event.kind == "walked":
            self.remember(draft, paid=str(event.path[-1]) == self.recall(draft, "cell"))

    def fee(self, state, seat):
        return [Score("Fee", 5 * (seat == 1 and self.recall(state, "paid", False)))]

    verbs = {"pass": Verb("Pass"), "suggest": Verb("Suggest", ("cell",), proposes=proposes)}
    rules = load_rule_with(verbs=verbs, actions=actions, on_event=on_event, score=fee)
    game = hoop("junior", items={"ball": "c1"}, piles={"goal": ["ball"]}, rules=rules)
    game.play(WAIT)
    assert (str(make_bot("hard", 1).choose(game)) == "suggest c1") == bool(proposes)


def test_a_proposal_may_name_part_of_a_turn_and_be_paid_at_its_end():
    def actions(self, state):
        return [Action("pass"), Action("suggest", push)] if state.step.kind == "suggest" else []

    def on_event(self, draft, event):
        if event.kind in ("suggest", "pass"):
            draft.end_step()
            self.remember(draft, told=event.kind == "suggest")
        elif event.kind == "turn_ended":
            self.remember(draft, paid=self.recall(draft, "told"))

    push = Push(TOP_B, "NESW")
    rules = load_rule_with(
        verbs={"pass": Verb("Pass"), "suggest": Verb("Suggest", ("push",), proposes=("push",))},
        turn=lambda self, seat, steps: [Step("suggest", 1 - seat), *steps],
        actions=actions,
        on_event=on_event,
        score=lambda self, state, seat: [Score("Fee", 5 * seat * self.recall(state, "paid", 0))],
    )
    game = hoop("junior", items={"ball": "c3"}, piles={"goal": ["ball"]}, rules=rules)
    assert make_bot("hard", 1).choose(game).verb == "suggest"


@pytest.mark.parametrize("pawn", ["b1", "c1"], ids=["on a line that slides", "on its target"])
def test_learning_what_a_push_closes_plays_few_actions_even_after_a_power(pawn):
    played = []
    rules = load_rule_with(on_event=on("pushed", lambda self, draft: played.append(1)))
    piles = {"goal": [["owl"], ["bat"]], "power": [["twice"], []]}
    game = hoop("powers", pawns=[pawn, "e5"], items={"owl": "c1"}, piles=piles, rules=rules)
    play(game, WAIT, "twice")
    played.clear()
    closed_after, entries = learn_closures(game.state), game.state.board.entries
    assert [closed_after(entry) for entry in entries] == [{entry.opposite} for entry in entries]
    assert len(played) <= len(entries) ** 2
