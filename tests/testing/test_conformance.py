import random
from contextlib import nullcontext

import pytest

from helpers import THEMES, load_rule_with, on, short
from labyrinth import (
    Action,
    Cell,
    Item,
    Mark,
    Score,
    Step,
    Target,
    Verb,
)  # fmt: skip
from labyrinth.testing import check_conformance
from labyrinth_plugins import powers


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_every_bundled_theme_conforms_at_its_fewest_and_most_players(theme):
    check_conformance(theme, games=1)


def card_of(state):
    return "".join(state.pile("goal", 1))


FAULTS = {
    "chance": (
        "not deterministic",
        {"on_event": on("pushed", lambda self, d: self.remember(d, n=random.random()))},
    ),
    "self": (
        "changes state in place",
        {"on_event": on("pushed", lambda self, d: setattr(self, "turn", d.turn))},
    ),
    "state": (
        "changes state in place",
        {"score": lambda self, state: state.tokens.update(owl=None)},
    ),
    "set": ("cannot be saved", {"setup": lambda self, draft: self.remember(draft, seen={1})}),
    "cell": (
        "cannot be saved",
        {"setup": lambda self, draft: self.remember(draft, at=draft.pawns[0])},
    ),
    "mark": ("leaks.*marks", {"view": lambda self, state: [Mark("status", text=card_of(state))]}),
    "score": ("leaks.*scores", {"score": lambda self, state: [Score(card_of(state), 0)]}),
    "target": (
        "leaks.*targets",
        {"targets": lambda self, targets: [Target(t.item, t.cell) for t in targets]},
    ),
    "event": (
        "leaks.*events",
        {"on_event": on("pushed", lambda self, d: d.emit("hint", 0, card_of(d)))},
    ),
    "memory": (
        "leaks.*remembered",
        {"on_event": on("pushed", lambda self, d: self.remember(d, c=card_of(d)))},
    ),
    "reason": (
        "leaks.*reasons",
        {"forbid": lambda self, state, actions: {Action("x"): f"{card_of(state)}!"}},
    ),
    "refuses": (
        "offered, and then refused",
        {
            "verbs": {"hop": Verb("Hop")},
            "actions": lambda self: [Action("hop")],
            "on_event": on("hop", lambda self, d: d.take("collected", 0, "owl")),
        },
    ),
    "stuck": (
        "nothing to do",
        {"on_event": on("pushed", lambda self, d: d.add_steps(Step("wait", 0)))},
    ),
    "endless": (
        "never ends",
        {"targets": lambda self, targets: targets or [Target(cell=Cell(0, 0))], "stage": "ending"},
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
def test_the_conformance_check_catches(fault):
    message, members = FAULTS[fault]
    rules = load_rule_with(**members)
    with pytest.raises(AssertionError, match=message):
        check_conformance("treasures", rules=rules, players=2, games=1, max_turns=120)


@pytest.mark.slow
def test_it_finds_a_legal_action_that_rests_on_a_rivals_secret_only_at_the_end(monkeypatch):
    rules = short("master", {"powers": True, "first-to-finish": True, "most-points": False})
    check_conformance("master", rules=rules, players=2, games=1)

    def banned_only_to_the_winner(state, action):
        outcome = state.after(action).outcome
        return outcome is not None and state.step.seat in outcome.winners

    monkeypatch.setattr(powers, "_wins_or_must", banned_only_to_the_winner)
    for players in (2, 3, 4):
        with pytest.raises(AssertionError, match=r"leaks to seat .*`actions`.*cannot see"):
            check_conformance("master", rules=rules, players=players, games=1)


COINS = {side: Item(side, "🪙") for side in ("heads", "tails")}


def hide_a_coin(when, remedy=""):
    def toss(self, draft):
        coin, other = draft.random.shuffled(COINS)
        if not any(pile.name == "coin" for pile in draft.piles):
            hands = [[side] for side in COINS] if remedy == "drawn_from" else ()
            draft.add_pile("coin", None, [coin], audience="nobody", drawn_from=hands)
            if remedy in ("mix", "face up"):
                audience = "nobody" if remedy == "mix" else "all"
                draft.add_pile("rest", None, [other], audience=audience, mix="coin")

    hooks = {"setup": toss} if when == "setup" else {"on_event": on(when, toss)}
    return load_rule_with(pieces=COINS, **hooks)


@pytest.mark.parametrize("when", ["setup", "pushed"])
def test_it_names_a_hidden_pile_that_has_nothing_to_mix_with_and_the_remedy(when):
    with pytest.raises(AssertionError, match=r"hidden pile `coin`.*`mix`.*`drawn_from`"):
        check_conformance("junior", rules=hide_a_coin(when), players=2, games=1)


@pytest.mark.slow
@pytest.mark.parametrize("remedy", ["mix", "drawn_from", "face up"])
def test_and_passes_it_once_mended_or_if_anyone_could_work_it_out(remedy):
    check_conformance("junior", rules=hide_a_coin("setup", remedy), players=2, games=1)


@pytest.mark.parametrize("shown_as", ["trait", "listed trait", "memory", "hidden trait"])
def test_a_card_may_be_public_outside_any_pile(shown_as):
    cards = {suit: Item(suit, "🃏") for suit in ("clubs", "hearts", "spades")}

    def setup(self, draft):
        shown, *rest = draft.random.shuffled(cards)
        draft.add_pile("rest", None, rest, audience="nobody")
        if shown_as == "memory":
            self.remember(draft, trumps=shown)
            return
        tile = draft.board[Cell(0, 0)]
        value = [shown] if shown_as == "listed trait" else shown
        draft.set_tile(Cell(0, 0), tile.with_traits(trumps=value))
        if shown_as == "hidden trait":
            draft.hide_trait("trumps")

    rules = short("junior", load_rule_with(pieces=cards, setup=setup))
    fails = pytest.raises(AssertionError, match="hidden pile `rest`")
    with fails if shown_as == "hidden trait" else nullcontext():
        check_conformance("junior", rules=rules, players=2, games=1)
