import json
from collections import Counter
from dataclasses import replace

import pytest

from helpers import THEMES, WAIT, facing_the_owl, finished, hoop, play, played_on
from labyrinth import Game, Outcome, Random, make_bot, new_game
from labyrinth.bots.routes import shortest_route
from labyrinth.game.redealing import deal_again
from labyrinth.model.internals import with_outcome
from labyrinth.practice.judging import judge_some
from labyrinth.practice.stints import standing
from labyrinth.presenting.review import _turning_points, reviewed, sentence


def verdicts(game):
    return judge_some(game._moment)


def last_verdict(game):
    return judge_some(game._moment, game.state.turn - 1)[0]


def told(game, verdict):
    return str(sentence(verdict, game._moment.history()))


def better_turn(game, verdict):
    return Game(game._moment.history()[verdict.at].following(verdict.better, ()))


def can_find(game):
    return shortest_route(game.state, 1, linked=False, work=10**6) is not None


def with_a_token(*actions, **position):
    """The lowest token is on c1, which Red can walk to."""
    game = hoop("master", tokens={"1": "c1", "25": "c5"}, **position)
    play(game, *actions)
    return game


def test_a_missed_find_is_the_slip_of_whoever_missed_it():
    game = facing_the_owl()
    play(game, WAIT, "stay", WAIT, "stay")
    missed = verdicts(game)[0]
    assert (missed.stint.seat, missed.kind, missed.item) == (0, "missed", "owl")
    assert told(game, missed) == "Owl could have been reached in this turn."
    assert better_turn(game, missed).state.pile("collected", 0) == ("owl",)


def test_a_find_that_anyone_would_see_is_neither_blamed_nor_praised():
    game = facing_the_owl()
    play(game, WAIT, "walk c1")
    assert verdicts(game)[0].grade == "fine"


def test_an_hourglass_that_brings_nothing_is_wasted():
    game = with_a_token(WAIT, "walk c1", "hourglass", "stay")
    (verdict,) = verdicts(game)
    assert (verdict.kind, verdict.item, str(verdict.better[0][0])) == ("wasted", "hourglass", "end")
    assert "Hourglass" in told(game, verdict)
    assert verdicts(with_a_token(WAIT, "walk c1", "end"))[0].grade == "fine"


def test_an_offer_for_advice_that_was_not_needed_is_wasted():
    advice = f"advise {WAIT.removeprefix('push ')} c1"
    game = with_a_token("offer hourglass", "ask", advice, WAIT, "walk c1", "end")
    asker, adviser = verdicts(game)
    assert (asker.stint.seat, asker.kind, asker.item) == (0, "wasted", "hourglass")
    assert (adviser.stint.seat, adviser.grade, adviser.stint.is_an_answer) == (1, "fine", True)


def opening_a_way(theme, **rules):
    """A first turn that lets the rival find at once, where a bot's would not have."""
    for seed in range(40):
        game = new_game(theme, 2, seed=seed, rules=rules)
        careful = played_on(game.copy(), 1, lambda game: game.actor == 1, "hard")
        pushes = () if can_find(game) or can_find(careful) else game.actions()
        for careless in (game.after(push).after("stay") for push in pushes):
            if can_find(careless):
                return careless
    raise AssertionError("no deal has such a turn")


def test_a_gift_is_the_slip_of_the_giver():
    game = opening_a_way("master", hourglasses=False, advice=False)
    play(game, *shortest_route(game.state, 1, linked=False, work=10**6).actions)
    gift, taking = verdicts(game)
    assert (gift.stint.seat, gift.kind, gift.number) == (0, "gift", 1)
    assert game.seats[1].name in told(game, gift)
    assert not can_find(better_turn(game, gift))
    assert taking.grade != "slip"


def test_a_verdict_is_the_same_whatever_its_player_could_not_see():
    game = opening_a_way("treasures")
    start, verdict = game._moment.history()[0], last_verdict(game)
    assert verdict.kind != "gift"
    ways = set()
    for seed in range(4):
        twin = replace(start, state=deal_again(start.state, 0, Random(seed)))
        twin = Game(twin.following(game._moment.script().moves(), ()))
        ways.add(can_find(twin))
        assert last_verdict(twin) == verdict
    assert False in ways


@pytest.mark.slow
def test_nobody_is_blamed_for_opening_the_way_to_a_secret_card():
    game = played_on(new_game("treasures", 2, seed=3), 48, bot="random")
    kinds = Counter(verdict.kind for verdict in verdicts(game))
    assert kinds["missed"] and not kinds["gift"]


def test_a_find_with_only_one_way_to_it_is_praised():
    def finds(game):
        pushed = (game.after(push) for push in game.actions())
        return [end for g in pushed for walk in g.actions() if (end := g.after(walk))._moment.found]

    deals = (finds(new_game("treasures", 2, seed=seed)) for seed in range(40))
    (game,) = next(ends for ends in deals if len(ends) == 1)
    verdict = last_verdict(game)
    assert (verdict.grade, verdict.number) == ("good", 1)
    assert "Only one of" in told(game, verdict)


@pytest.mark.slow
def test_gentle_slips_at_least_three_times_as_often_as_expert():
    game = new_game("treasures", 2, seed=1)
    bots = [make_bot("gentle", 1), make_bot("expert", 1)]
    while game.actor is not None and game.state.turn < 30:
        game.play(bots[game.actor].choose(game))
    slips = Counter(verdict.stint.seat for verdict in verdicts(game) if verdict.grade == "slip")
    assert slips[0] >= 3 * max(1, slips[1])


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_any_game_is_judged_and_each_better_turn_can_be_played(theme):
    def far_enough(game):
        return game.state.turn >= 2 or (game._moment.is_racing and game._moment.found)

    game = played_on(new_game(theme, 2, seed=2), 1, far_enough, "gentle")
    judged = verdicts(game)
    assert judged
    for verdict in judged:
        assert told(game, verdict)
        assert not verdict.better or better_turn(game, verdict).key() != game.key()


def test_a_standing_is_the_share_found_and_a_winner_ends_highest():
    game = facing_the_owl()
    assert standing(game.state) == [0, 0]
    play(game, WAIT, "walk c1")
    assert standing(game.state) == [0.5, 0]
    loser, winner = standing(with_outcome(game.state, Outcome([1], "By something else.")))
    assert loser < winner


def test_a_seat_is_told_of_its_own_three_turning_points_once_all_is_judged():
    game = finished("junior", bot="gentle")
    moments, judged = game._moment.history(), verdicts(game)
    early, whole = (reviewed(1, moments, some, [1]) for some in (judged[:-1], judged))
    assert (early["points"], early["lines"]) == ([], whole["lines"])
    assert [point["seat"] for point in whole["points"]] == [1, 1, 1]
    heights = {line["seats"][0]: line["places"][-1] for line in whole["lines"]}
    assert heights[game.outcome.winners[0]] == (1, 1)


def test_a_rare_slip_is_not_crowded_out_by_a_common_one():
    game = with_a_token(WAIT, "walk c1", "hourglass", "stay")
    (wasted,) = verdicts(game)
    common = [wasted._replace(kind="gift", weight=wasted.weight + n) for n in (1, 3, 2)]
    assert _turning_points([*common, wasted], 0) == [1, 2, 3]


def test_the_command_gives_each_turn_and_a_better_one_from_its_start(cli):
    game = finished("junior", bot="gentle")
    game.save("game.json")
    status, printed = cli("review", "game.json", "--json")
    turns = json.loads(printed)["turns"]
    assert (status, [each["turn"] for each in turns]) == (0, list(range(game.state.turn + 1)))
    assert max(turns[-1]["standing"]) == turns[-1]["standing"][game.outcome.winners[0]]
    slips = [each for each in turns if each["verdict"] == "slip"]
    assert slips and all(each["why"] and bool(each["better"]) == (each in slips) for each in turns)
    for slip in slips:
        start = next(m for m in game._moment.history() if m.state.turn == slip["turn"])
        end = start.following([(text, None) for text in slip["better"]], ())
        assert (start.actor, end.state.turn) == (slip["seat"], slip["turn"] + 1)
    status, printed = cli("review", "game.json", "--language", "de")
    assert status == 0 and "█" in printed and "push " in printed and "Turn" not in printed


def test_the_command_refuses_a_game_that_is_not_over(cli):
    played_on(new_game("junior", seed=1), 2).save("game.json")
    status, printed = cli("review", "game.json")
    assert status == 1 and printed.startswith("game.json: this game is not over yet")
