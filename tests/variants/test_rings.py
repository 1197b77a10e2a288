from itertools import product

import pytest

from helpers import cell_of, legal, pile, play, played_on, problems, short, sought, write
from hosted import Seated
from labyrinth import Cell, ThemeError, make_bot, new_game
from labyrinth.bots.players import HardBot
from labyrinth.bots.ring_gaps import ring_gaps
from labyrinth.game.game import moment_of
from labyrinth.host.host import Host
from labyrinth.maze.bits import Grid, walls_of
from labyrinth.practice.hints import find_hint
from labyrinth.presenting.prompts import hint_sentences
from labyrinth.testing import check_conformance, drawn_game, state_of

TREASURES = ["crown", "gem", "ring", "cup", "key", "gold"]
TROLLS = ["cave-troll", "fire-troll", "nosy-troll", "horned-troll", "stone-troll", "swamp-troll"]
# The first ring is one corridor, and no other has a door until the fifth.
RINGS = """
    ─ ─ ─ ─
    ─ ─ ─ ─
    ─ ─ ─ ─
    ─ ─ ─ ─
    ╷ ╷ ╷ ╶
    ─ ─ ─ ╵
"""
TURN = ("turn left 2 1", "turn left 4 1")


def rings(hands=((), ()), pawns=("a1", "c1"), deck=("urn",), goal="gold", at="b1", **more):
    piles = {"goal": [goal], "deck": list(deck), "collected": list(map(list, hands))}
    return drawn_game("rings", RINGS, pawns=pawns, items={goal: at}, piles=piles, **more)


def hand(game, seat):
    return pile(game, "collected", seat, viewer=seat)


def challenging(hands=(["crown"], ["gem"]), pawns=("a1", "c1")):
    game = rings(hands, pawns)
    play(game, *TURN, "walk c1", "challenge 1")
    return game


def test_the_outer_rings_go_one_notch_and_the_inner_any_number_but_once_in_a_turn():
    game = rings()
    assert legal(game) == [*TURN, "turn left 6 1", "turn left 6 2", "turn left 6 3"]
    game.play("turn left 6 2")
    assert game.why_not("turn left 6 1") == "The inner ring turns only once in a turn."
    play(game, TURN[0], "stay", TURN[0], "turn left 6 1", "stay", TURN[0], TURN[0])
    assert game.view(0)["step"] == "walk"


def test_pawns_and_items_ride_clockwise_and_the_log_names_the_ring():
    game = rings(pawns=("d2", "c6"), at="a6")
    told = [event.text for event in play(game, TURN[0], "turn left 6 3") if event.text]
    assert told == ["Red turns the outer ring.", "Red turns the inner ring 3 notches."]
    assert (game.view(0)["pawns"], cell_of(game, "gold")) == (["a2", "b6"], "d6")


def test_a_hint_names_the_ring_that_opens_the_way():
    moment = moment_of(rings(pawns=("b5", "c1"), at="d6"))
    moment = moment.play(TURN[0])
    hint, verbs = find_hint(moment), moment.match.referee.rules.verbs
    assert hint_sentences(moment.state, verbs, hint.actions, hint.turns) == (
        "Hint: choose “Turn a ring: Inner ring, 2”, then walk to b6. That finds it this turn."
    )


def test_whoever_ends_a_walk_on_the_open_card_takes_it_into_a_secret_hand():
    game = rings()
    play(game, *TURN, "walk b1")
    assert (hand(game, 0), sought(game, 1)) == (["gold"], ["urn"])
    assert pile(game, "collected", 0, viewer=1) is pile(game, "collected", 0) is None
    assert [line["seat"] for line in game.view(1)["scores"]] == [1]
    assert [mark["seat"] for mark in game.view(1)["marks"]] == [1]


@pytest.mark.parametrize(
    ("signs", "sizes"),
    [
        ("rock scissors", [2, 0]),
        ("paper scissors", [0, 2]),
        ("paper rock", [2, 0]),
        ("rock rock", [1, 1]),
    ],
)
@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_both_choose_at_once_and_the_winner_draws_from_the_loser(signs, sizes, order):
    game = challenging()
    assert game.actors == [0, 1]
    for seat in order:
        game.play(signs.split()[seat], seat=seat)
    assert [len(hand(game, seat)) for seat in (0, 1)] == sizes
    assert (game.actors, game.view(0)["step"]) == ([1], "first-ring")
    shown = sorted(mark["text"] for mark in game.view(None)["marks"])
    assert shown == [f"Blue shows {signs.split()[1]}.", f"Red shows {signs.split()[0]}."]


def test_a_sign_is_told_to_nobody_until_both_have_chosen():
    told = []
    for sign in ("rock", "paper"):
        game = challenging()
        game.play(sign)
        moment = moment_of(game)
        told.append([(game.view(v), moment.seen_by(v)) for v in (1, None)] + [find_hint(moment)])
    assert told[0] == told[1]


def test_only_the_two_learn_which_card_was_drawn():
    game = challenging((["crown"], ["gem"], []), ("a1", "c1", "a3"))
    play(game, "rock", "scissors")
    heard = [repr(moment_of(game).seen_by(seat)).lower() for seat in (0, 1, 2, None)]
    assert ["gem" in events for events in heard] == [True, True, False, False]


def test_a_challenge_needs_a_walk_and_a_rival_with_a_card_and_may_be_let_go():
    for hands, pawns, move in [
        ([[], []], ["a1", "c1"], "walk c1"),
        ([[], ["gem"]], ["c1"] * 2, "stay"),
    ]:
        game = rings(hands, pawns)
        play(game, *TURN, move)
        assert game.actor == 1
    game = rings([[], ["gem"]])
    play(game, *TURN, "walk c1")
    assert legal(game) == ["challenge 1", "peace"]
    game.play("peace")
    assert (game.actor, hand(game, 1)) == (1, ["gem"])


@pytest.mark.parametrize("bot", ["easy", "hard"])
def test_a_bot_has_no_favourite_sign(bot):
    game = challenging()
    signs = [str(make_bot(bot, seed).choose(game)) for seed in range(45)]
    assert min(map(signs.count, ("rock", "paper", "scissors"))) >= 7


def test_hard_counts_a_rivals_lost_card_so_it_draws_one_before_it_would_jump():
    game = rings((["owl", "crown"], ["gem"]), at="a3", deck=["urn", "cup", *TROLLS[:2]])
    play(game, *TURN)
    assert {str(make_bot("hard", seed).choose(game)) for seed in range(4)} == {"pilfer 1"}


def test_hard_does_not_pass_up_a_card_for_a_challenge_that_it_only_imagines_winning():
    game = rings((["crown"], ["gem"]), deck=TREASURES[2:5])
    play(game, *TURN)
    assert {str(make_bot("hard", seed).choose(game)) for seed in range(8)} == {"walk b1"}


def test_hard_weighs_every_way_to_turn_the_rings():
    game = new_game("rings", seed=1)
    lines = HardBot(1)._planner(game).first_look()
    assert len(lines) == 3 + 2 * 11


def test_a_creature_is_played_once_to_jump_to_any_tile():
    game = rings((["owl"], []), at="a3")
    play(game, *TURN, "leap a3")
    assert (hand(game, 0), game.actor) == (["gold"], 1)


def test_or_to_draw_a_card_before_the_walk():
    game = rings((["owl"], ["gem"]))
    play(game, *TURN, "pilfer 1")
    assert (hand(game, 0), hand(game, 1), legal(game, "leap")) == (["gem"], [], [])
    assert game.view(0)["step"] == "walk"


@pytest.mark.parametrize("kind", [TREASURES, TROLLS])
def test_six_of_one_kind_win_and_six_of_two_kinds_do_not(kind):
    for last, winners in ((kind[5], [0]), ("bone-troll" if kind is TREASURES else "crown", None)):
        game = rings((kind[:5], []), goal=last)
        play(game, *TURN, "walk b1")
        assert (game.outcome and game.outcome.winners) == winners


@pytest.mark.parametrize(("trolls", "winners"), [(1, [0]), (2, [0, 1]), (3, [1])])
def test_when_the_cards_run_out_the_most_of_one_kind_wins(trolls, winners):
    game = rings((["crown", "bone-troll", "owl"], TROLLS[:trolls]), deck=())
    play(game, *TURN, "walk b1")
    assert game.outcome.winners == winners


def test_an_item_with_no_kind_is_a_treasure_and_an_unknown_kind_is_refused():
    theme = write("own.yaml", "extends: rings\nitems: {cat: 🐈, dog: 🐕, hen: 🐔}")
    game = drawn_game(theme, RINGS, pawns=["a1", "c1"], piles={"collected": [["cat"], []]})
    assert state_of(game).points(0) == 1
    told = problems("extends: rings\nitems:\n  gem: {traits: {kind: trol}}")
    assert told.startswith("t.yaml:3:3: the `kind` of `gem` must be")


def test_points_for_a_secret_hand_are_secret_too():
    game = rings((["crown"], []), rules={"item-points": True})
    assert {line["seat"] for line in game.view(1)["scores"]} == {1}


def test_partners_count_their_cards_together():
    hands = [TREASURES[:2], [], TREASURES[2:5], []]
    game = rings(hands, ["a1", "a3", "c1", "a3"], rules={"teams": True})
    play(game, *TURN, "walk b1")
    assert game.outcome.winners == [0, 2]


def everywhere_from_everywhere(board):
    """Whether one pawn, by whole turns, can get from any position to any other.

    A position is how far each ring has turned, and the tile that the pawn is on. Turns undo
    each other: a walk goes both ways, and a turn repeated twelve times with stays changes
    nothing. So it is enough that all positions can be reached from one.
    """
    size, grid = board.columns, Grid(board.rows, board.columns, board.entries, wraps=board.wraps)
    lines = [grid.lines[entry] for entry in board.entries if entry.side == "left"]
    turns = [(2, 0, 0), (0, 2, 0), (1, 1, 0)]
    turns += [(a, 1 - a, notches) for a in (0, 1) for notches in range(1, size)]

    def turned(mask, notches):
        for line, count in zip(lines, notches, strict=True):
            ring = mask & line.cells
            mask ^= ring ^ (ring << count | ring >> size - count) & line.cells
        return mask

    first = walls_of(board[cell].sides for cell in board.cells)
    walls = {at: [turned(w, at) for w in first] for at in product(range(size), repeat=3)}
    reached, news = dict.fromkeys(walls, 0), {(0, 0, 0): 1}
    while news:
        cells = news.pop(at := next(iter(news)))
        cells = grid.reach(walls[at], cells)
        if cells & ~reached[at]:
            reached[at] |= cells
            for turn in turns:
                after = tuple((a + b) % size for a, b in zip(at, turn, strict=True))
                news[after] = news.get(after, 0) | turned(reached[at], turn)
    return set(reached.values()) == {grid.all}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_every_tile_can_be_reached_from_every_position(seed):
    assert everywhere_from_everywhere(state_of(new_game("rings", 2, seed=seed)).board)


def test_no_deal_leaves_a_stretch_of_a_ring_without_a_door_that_leads_anywhere():
    """The fixed rings have doors both ways, so the stretches need only one door each."""
    for seed in range(60):
        board = state_of(new_game("rings", 2, seed=seed)).board
        for row in (1, 3, 5):
            stretches = [{Cell(row, column)} for column in range(12)]
            for stretch, _ in product(stretches, range(12)):
                stretch |= {o for cell in stretch for o in board.connected(cell) if o.row == row}
            doors = [{side for cell in s for side in board[cell].sides} for s in stretches]
            assert all(sides & ({"N"} if row == 5 else {"N", "S"}) for sides in doors)
            assert row == 5 or any(sides >= {"N", "S"} for sides in doors)


def test_a_board_that_no_deal_can_join_up_is_refused():
    rows = ["┬ ┬ ┬", ". . .", "─ ─ ─", ". . ."]
    board = "board:\n  shape: round\n  slides: [2, 4]\n  map: |\n    " + "\n    ".join(rows)
    told = problems(f"extends: rings\n{board}\n  places: [b2]")
    assert told.startswith("t.yaml:5:3: ")
    assert "however the rings turn, no path leads to" in told


def test_rings_are_refused_on_a_board_that_has_none():
    with pytest.raises(ThemeError, match="shape: round`, or rows that wrap"):
        new_game("twist", rules={"twist": False, "turning-rings": True})
    assert problems("extends: rings\nboard: {slides: [2]}").startswith("t.yaml:2:9: ")


MASTER_ON_RINGS = """
extends: master
board: {shape: round, slides: [2, 4, 6]}
rules: {turning-rings: true, no-push-back: false, advice: false}
"""


def test_masters_tokens_are_taken_in_order_on_rings():
    game = played_on(
        new_game(write("t.yaml", MASTER_ON_RINGS), 2, seed=1), 0, lambda g: sought(g, 0) != ["1"]
    )
    assert (game.view(0)["shape"], sought(game, 0)) == ("round", ["2"])


@pytest.mark.slow
def test_masters_tokens_on_rings_conform():
    theme = write("t.yaml", MASTER_ON_RINGS)
    check_conformance(theme, rules=short(theme), players=3, games=1)


def test_to_a_bot_a_door_is_near_however_the_rings_stand_and_a_wall_is_far():
    board = state_of(rings()).board
    gaps = ring_gaps(board, [Cell.parse("d6")])
    assert gaps[Cell.parse("a5")] == gaps[Cell.parse("c5")] < gaps[Cell.parse("c6")]


def test_loose_tokens_are_not_said_to_be_pushed_off_a_ring():
    loose = {"printed-items": False, "loose-tokens": True}
    on_rings, on_a_square = (
        str(Seated(Host(moment_of(game)), 0).joined["info"]["rules_page"])
        for game in (new_game("rings", rules=loose), new_game("master"))
    )
    assert "lie loose on the tiles, and move with them" in on_rings
    assert ("pushed off wraps" in on_rings, "pushed off wraps" in on_a_square) == (False, True)


def test_hard_takes_a_target_though_the_rival_would_be_well_placed_for_the_next():
    game = new_game("rings", 2, seed=216996158399767)
    moves = "turn left 4 1, turn left 6 1, walk b2, turn left 6 1, turn left 2 1, walk g3, "
    moves += "turn left 2 1, turn left 6 2, walk e1, turn left 4 1, turn left 2 1, walk f6, "
    moves += "turn left 2 1, turn left 2 1, walk e4, turn left 6 8, turn left 4 1"
    play(game, *moves.split(", "))
    assert str(make_bot("hard", 1).choose(game)) == f"walk {cell_of(game, 'key')}"
