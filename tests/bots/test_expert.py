import pytest

from helpers import HOOP, WAIT, hoop, load_rule_with, pile, play, played_on, position_of, write
from labyrinth import Action, make_bot, new_game, solve
from labyrinth.bots.beliefs import likely_targets, unseen_cards
from labyrinth.bots.expert.forcing import Forcing
from labyrinth.bots.expert.tells import told_targets
from labyrinth.bots.expert.windfalls import can_earn_a_turn, giving_no_turn, may_bring_more
from labyrinth.bots.lookahead import BitLookahead, goals_of, learn_closures
from labyrinth.bots.shifts import pushing
from labyrinth.game.themes import checked_design
from labyrinth.simulation import Series, summarise
from labyrinth.testing import drawn_game


def take_turn(game, name="expert"):
    bot, turn = make_bot(name, 1), game.state.turn
    while game.actor is not None and game.state.turn == turn:
        game.play(bot.choose(game))


# The next four work through the engine alone, so they share no mistake with the search.


def pushed(state):
    return (state.after(action) for action in state.actions() if action.verb == "push")


def can_take(state):
    seat = state.step.seat
    return any(
        after.where(after.targets(seat)[0]) in after.paths(after.pawns[seat])
        for after in pushed(state)
    )


def is_sure(state):
    """Whether the seat that has just moved takes the target next turn, whatever the reply."""
    return not can_take(state) and all(
        can_take(after.after(Action("stay"))) for after in pushed(state)
    )


def endings(state):
    return (after.after(walk) for after in pushed(state) for walk in after.actions())


def races(count):
    """Positions of Junior in which the target cannot be taken at once."""
    for seed in range(count):
        yield played_on(
            new_game("junior", 2, seed=seed),
            2,
            until=lambda game: game.state.step.kind == "push" and not can_take(game.state),
            bot="random",
        )


@pytest.mark.slow
def test_it_takes_a_sure_win_and_never_gives_a_target_away_needlessly():
    sure = guarded = 0
    for game in races(14):
        before = game.state
        take_turn(game)
        if is_sure(game.state):
            sure += 1
            continue
        assert not any(map(is_sure, endings(before)))
        if can_take(game.state):
            assert all(map(can_take, endings(before)))
        else:
            guarded += any(map(can_take, endings(before)))
    assert sure and guarded


@pytest.mark.slow
def test_the_search_on_bits_agrees_with_the_engine_on_which_pushes_force():
    verdicts = set()
    for game in races(4):
        state = game.state
        maze = BitLookahead.of(state.board, game.actor, state.last_push, learn_closures(state))
        goals, pawn = goals_of(state, state.targets(game.actor)), state.pawns[game.actor]
        for push in game.actions()[::2]:
            after = state.after(push)
            forces = any(
                all(can_take(reply.after(Action("stay"))) for reply in pushed(after.after(walk)))
                for walk in after.actions()
            )
            shift = pushing(maze.grid, *push.args)
            assert Forcing(0).forces(maze, goals, maze.grid.bit(pawn), shift) == forces
            verdicts.add(forces)
    assert verdicts == {True, False}


@pytest.mark.slow
def test_it_beats_hard_at_junior():
    series = Series(checked_design("junior"), ("expert", "hard"), seed=3, max_turns=400)
    assert summarise(list(series.run(4, workers=1)), 2)["wins"][0] >= 3


@pytest.mark.slow
def test_two_experts_finish_a_race():
    series = Series(checked_design("junior"), ("expert", "expert"), seed=3, max_turns=200)
    assert summarise(list(series.run(2, workers=1)), 2)["unfinished"] == 0


@pytest.mark.slow
def test_it_reads_a_secret_card_better_than_hard_does():
    credit = dict.fromkeys((told_targets, likely_targets), 0.0)
    for seed in range(3):
        game = new_game("treasures", 2, seed=seed)
        for _ in range(20):
            seat = game.actor
            take_turn(game, "medium")
            state, seen = game.state, game.turns()[::-1]
            for read in credit:
                weights = read(unseen_cards(state, game.actor), seat, seen, learn_closures(state))
                credit[read] += weights[state.targets(seat)[0].item] / sum(weights.values())
    assert credit[told_targets] > 1.2 * credit[likely_targets]


def test_it_sees_which_pushes_would_let_the_next_player_earn_a_turn():
    piles = {"goal": [["owl"], ["ring"]]}
    assert not may_bring_more(hoop("treasures", piles=piles).state)
    state = hoop("bonus", traits={"d4": {"bonus": "extra-turn"}}, piles=piles).state
    assert not can_earn_a_turn(state)
    careful = {str(push.args[0].entry) for push in giving_no_turn(state, state.actions())}
    assert {str(entry) for entry in state.board.entries} - careful == {"left 4", "top d"}


def test_a_turn_that_is_earned_by_no_trait_is_seen_too():
    def on_event(self, draft, event):
        if event.kind == "pushed" and draft.board.spare.item == "bat":
            draft.set_next_seat(event.seat)

    position = {"piles": {"goal": [["owl"], ["ring"]]}, "rules": load_rule_with(on_event=on_event)}
    assert can_earn_a_turn(hoop("treasures", items={"bat": "e4"}, **position).state)
    state = hoop("treasures", items={"bat": "d4"}, **position).state
    careful = {str(push.args[0].entry) for push in giving_no_turn(state, state.actions())}
    assert {str(entry) for entry in state.board.entries} - careful == {"left 4", "top d"}


def master_in_teams(collected):
    """Nobody can reach the token, and seat 0 has pushed."""
    formulas = [["5", "25", "18"], ["6", "14", "8"], ["7", "9", "11"], ["12", "13", "15"]]
    game = drawn_game(
        "master",
        HOOP,
        pawns=["a1", "e5", "e1", "a5"],
        spare="┼",
        tokens={"20": "c3"},
        piles={"formula": formulas, "collected": [collected, [], [], []]},
        rules={"teams": True},
    )
    play(game, WAIT)
    return game


@pytest.mark.parametrize(("held", "paid"), [("7", ["7"]), ("3", [])])
def test_it_asks_for_advice_only_when_its_partner_gains_by_the_price(held, paid):
    game = master_in_teams([held])
    take_turn(game)
    assert pile(game, "collected", 2) == paid


def test_it_answers_a_request_made_after_the_push():
    piles = {"formula": [["5", "25", "18"], ["6", "14", "8"]], "collected": [["19"], []]}
    game = hoop("master", tokens={"10": "c1", "20": "c5"}, piles=piles)
    play(game, WAIT, "offer 19", "ask")
    assert str(make_bot("expert", 1).choose(game)) == "advise left 4 NESW c1"


@pytest.mark.slow
@pytest.mark.parametrize(("name", "seed"), [("hard", 1), ("expert", 2)])
def test_alone_it_takes_every_card_and_the_last_in_the_fewest_turns(name, seed):
    theme = write("alone.yaml", "name: Alone\nextends: grand\nplayers: {min: 1}")
    game, longest = new_game(theme, 1, seed=seed), 0
    while pile(game, "goal", 0, viewer=0):
        turns, had = len(solve(position_of(game))) // 2, len(pile(game, "collected", 0))
        for _ in range(turns):
            take_turn(game, name)
        assert len(pile(game, "collected", 0)) == had + 1
        longest = max(longest, turns)
    assert longest >= 2
