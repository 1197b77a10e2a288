"""Two games that differ, from their start, only in what the first seat cannot see."""

from dataclasses import replace

import pytest

from helpers import load_rule_with
from hosted import Seated
from labyrinth import Action, Random, Seat, Verb, new_game
from labyrinth.game.game import Game, moment_of
from labyrinth.game.redealing import hidden_piles
from labyrinth.host.host import Host
from labyrinth.model.internals import with_piles
from variants.test_rings import TURN, rings

EVERY_KIND = {"free", "asking", "revealing", "undo_asked", "can_redo"}


def played(game, moves):
    """Each position on the way. A move is an action, or one with its seat."""
    for move in moves:
        game.play(*([move] if isinstance(move, str) else move))
    return moment_of(game).history()


def told(moment, asker, against_bots):
    """All that the first seat is sent while one seat undoes, is allowed to, and redoes."""
    for seat in moment.state.seats[1:] if against_bots else ():
        moment = moment.reseated(seat, Seat("", "easy"))
    host = Host(moment)
    first, *others = (Seated(host, seat, patience=600) for seat in moment.state.seats)
    screens = [first, *others]
    screens[asker].ask("undo")
    for screen in screens if first.update["undo_asked"] else ():
        screen.ask("allow-undo")
    screens[asker].ask("redo")
    return first.messages


def offers_in_both(one, other):
    """The kinds of undo that the first seat met, having been told the same in both games."""
    met = set()
    for ours, twin in zip(one[1:], other[1:], strict=True):
        for asker, against_bots in ((0, False), (1, False), (0, True)):
            messages = told(ours, asker, against_bots)
            assert messages == told(twin, asker, against_bots)
            for update in (message for message in messages if message["type"] == "update"):
                met |= {update["undo"], *(k for k in ("undo_asked", "can_redo") if update[k])}
    return met - {None}


def twins(theme, actions):
    """A random game, and the same with all that stayed hidden in it changing places."""
    game, chance = new_game(theme, 2, seed=1), Random(1)
    for _ in range(actions):
        seat = chance.choice(game.actors)
        game.play(chance.choice(game.actions(seat)), seat)
    start, *later = history = moment_of(game).history()
    unseen = [{i for pile in hidden_piles(m.state, 0) for i in pile.items} for m in history]
    ids = sorted(set.intersection(*unseen))
    assert len(ids) > 1
    swap = dict(zip(ids, [*ids[1:], *ids[:1]], strict=True))
    piles = [
        replace(pile, items=tuple(swap.get(id_, id_) for id_ in pile.items))
        for pile in hidden_piles(start.state, 0)
    ]
    twin = Game(replace(start, state=with_piles(start.state, piles)))
    return history, played(twin, [moment.move for moment in later])


def test_an_undo_tells_nothing_of_a_hand_or_the_stock():
    assert offers_in_both(*twins("cards", 3)) == EVERY_KIND - {"free"}


def test_a_race_has_no_undo_to_tell_of_its_cards():
    assert offers_in_both(*twins("dash", 2)) == set()


def test_an_undo_tells_nothing_of_a_sealed_push():
    one, other = (
        played(Game(history[-1]), ["stay", "stay", (f"seal {theirs}", 1)])
        for history, theirs in zip(twins("rush", 2), ("right 2", "top b"), strict=True)
    )
    assert offers_in_both(one, other) == EVERY_KIND


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ([("rock", 1)], [("paper", 1)]),
        ([("rock", 0), ("rock", 1)],) * 2,
        ([("rock", 0), ("paper", 1)],) * 2,
    ],
    ids=["sealed", "tied", "lost"],
)
def test_an_undo_tells_nothing_of_the_cards_or_the_sign_in_a_challenge(ours, theirs):
    challenge = [*TURN, "walk c1", "challenge 1"]
    one = played(rings([["crown"], ["gem"]], deck=["urn", "owl"]), [*challenge, *ours])
    other = played(rings([["crown"], ["owl"]], deck=["gem", "urn"]), [*challenge, *theirs])
    assert "undo_asked" in offers_in_both(one[3:], other[3:])


def with_a_trick(deck):
    """The second seat may change its mind in secret, or be seen to change its card."""

    def setup(self, draft):
        draft.keep_secret("mind", 1, 0, among=range(2))
        draft.add_pile("sleeve", 1, ["owl"], audience="owner")
        draft.add_pile("pack", None, deck, audience="nobody")

    def on_event(self, draft, event):
        if event.kind == "think":
            draft.keep_secret("mind", 1, event.args[0], among=range(2))
        elif event.kind == "change":
            draft.put("pack", None, draft.take("sleeve", 1))
            draft.put("sleeve", 1, draft.take("pack", None))

    rules = load_rule_with(
        verbs={"think": Verb("Think", ("number",), secret=True), "change": Verb("Change")},
        actions=lambda self: [Action("think", 0), Action("think", 1), Action("change")],
        setup=setup,
        on_event=on_event,
    )
    return new_game("treasures", 2, seed=1, first=1, rules=rules)


@pytest.mark.parametrize("actions", [("think 0", "think 1"), ("change", "change")])
def test_an_undo_does_not_tell_whether_a_move_happened_to_leave_a_secret_as_it_was(actions):
    one, other = (
        played(with_a_trick([card]), [action])
        for card, action in zip(("owl", "bat"), actions, strict=True)
    )
    assert offers_in_both(one, other) == {"undo_asked"}
