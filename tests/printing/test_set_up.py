import pytest

from helpers import load_rule_with, write
from labyrinth import Cell, Item
from labyrinth.printing import set_up
from labyrinth.printing.components import components_of
from labyrinth.sentences import reading
from pictured import design_of

PIECES = {id_: Item(id_.title(), "🐈") for id_ in ("cat", "dog", "eel", "fox")}


def said_of(word, setup):
    load_rule_with(pieces=PIECES, setup=setup)
    design = design_of(write("t.yaml", "extends: junior\nrules: {odd: true}"))
    return [step for step in set_up.steps(components_of(design)) if step.startswith(word)]


def loose(draft):
    return [cell for cell in draft.board.cells if cell not in draft.board.fixed]


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        (lambda draft: [Cell(1, 1)], ["Cat: put it on b2."]),
        (loose, ["Cat: put each on an empty loose tile."]),
        (lambda draft: sorted(draft.board.fixed), []),
        (lambda draft: [cell for cell in loose(draft) if cell.row == 1], []),
        (lambda draft: draft.pawns, []),
        (lambda draft: [Cell(1, len(draft.seats))], []),
    ],
)
def test_where_a_piece_goes_is_true_or_left_out(cells, said):
    def setup(self, draft):
        draft.set_token("cat", draft.random.choice(cells(draft)))

    assert said_of("Cat", setup) == said


def drawn(draft, seat):
    return [draft.random.choice(list(PIECES))]


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        (lambda draft, seat: ["cat", "cat"], ["Pets: each player takes 2."]),
        (drawn, ["Pets: each player draws 1 at random. Keep these face up."]),
        (lambda draft, seat: [list(PIECES)[seat]], []),
        (lambda draft, seat: [list(draft.items)[seat]], []),
        (lambda draft, seat: ["cat", "dog"], []),
        (lambda draft, seat: ["cat"] * (seat + 1), []),
        (lambda draft, seat: ["cat"] * (1 + draft.random.below(3)), []),
        (lambda draft, seat: None if seat else ["cat"], []),
    ],
)
def test_how_a_pile_is_dealt_is_true_or_left_out(hand, said):
    def setup(self, draft):
        for seat in draft.seats:
            if (items := hand(draft, seat)) is not None:
                draft.add_pile("pets", seat, items, label="Pets")

    assert said_of("Pets", setup) == said


def test_a_pile_in_a_set_order_is_not_said_to_be_shuffled():
    def setup(self, draft):
        draft.add_pile("pets", None, PIECES, label="Pets")

    assert said_of("Pets", setup) == []


@pytest.mark.parametrize(
    ("theme", "step"),
    [
        ("dragon", "Guard: put each on an empty loose tile."),
        ("dragon", "Shuffle the tokens, and lay them face up on d1, b2,"),
        ("master", "Formula: deal each player 1 of the shuffled cards."),
        ("night", "Coins: shuffle, and put 3 beside the board."),
        ("grand", "Put any cards that are left face down beside the board."),
        ("treasures", "deal each player 1 to look for now. Hide these"),
        ("treasures", "to look for later: 11 with 2 players, 7 with 3 players, 5 with 4"),
        ("junior", "put 1 beside the board, for everyone to look for."),
        ("dash", "Put 14 of the cards face down beside the board, for later."),
        ("cards", "Put the other cards in a pile to draw from."),
    ],
)
def test_our_own_games_keep_their_steps(theme, step):
    assert step in " ".join(set_up.steps(components_of(design_of(theme))))


@pytest.mark.parametrize(
    ("language", "also"),
    [
        ("en", "You also need: 1 six-sided die and a pencil."),
        ("de", "Außerdem nötig: 1 sechsseitiger Würfel und a pencil."),
    ],
)
def test_the_contents_end_with_what_cannot_be_printed_and_name_each_once(language, also):
    load_rule_with(print_needs=("1 six-sided die", "a pencil"))
    parts = components_of(design_of(write("t.yaml", "extends: dragon\nrules: {odd: true}")))
    with reading(language):
        assert set_up.contents(parts).splitlines()[1:] == [also]


def test_the_dragon_needs_a_die_and_the_classic_game_nothing():
    assert set_up.contents(components_of(design_of("dragon"))).endswith("need: 1 six-sided die.")
    assert "need" not in set_up.contents(components_of(design_of("treasures")))
