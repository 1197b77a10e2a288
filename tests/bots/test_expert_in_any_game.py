"""`expert` where a game is more than walls, a push and a walk."""

from collections import Counter

import pytest

from helpers import load_rule_with
from labyrinth import Action, Score, Step, Verb, make_bot, new_game
from labyrinth.bots.learnt_shifts import Turns, next_turn, walls_in
from labyrinth.bots.played_lookahead import PlayedLookahead
from labyrinth.solver.search import Goal


def walks(state):
    """Each way to play on to the walk."""
    if state.step.kind == "walk":
        yield state
    for action in state.actions() if state.step.kind != "walk" else ():
        yield from walks(state.after(action))


def can_take(state):
    seat = state.step.seat
    return any(s.where(s.targets(seat)[0]) in s.paths(s.pawns[seat]) for s in walks(state))


def take_turn(game, name):
    bot, turn = make_bot(name, 1), game.state.turn
    while game.actor is not None and game.state.turn == turn:
        game.play(bot.choose(game))
    return game


def maze_of(game):
    return PlayedLookahead.of(game.state, Turns(game._moment.match.referee))


def assert_sees_what_the_engine_does(maze, state):
    seat, grid = state.step.seat, maze.grid
    reached = {
        item
        for after in walks(state)
        for cell in after.paths(after.pawns[seat])
        for item in after.board[cell].items
    }
    pawn = grid.bit(state.pawns[seat])
    for item in state.items:
        bit = grid.bit(state.where(item))
        assert bool(maze.within_reach(pawn) & bit) == (item in reached)
        assert bool(maze.approach((Goal(bit, "printed"),)) & pawn) == (item in reached)
    return len(reached)


@pytest.mark.parametrize("theme", ["twist", "duel", "rings"])
def test_the_shifts_that_it_learns_agree_with_the_engine(theme):
    reached = 0
    for seed in range(3):
        game = new_game(theme, 2, seed=seed)
        maze, state = maze_of(game), game.state
        for _ in range(3):
            reached += assert_sees_what_the_engine_does(maze, state)
            shift = maze.shifts()[len(maze.shifts()) // 2]
            for action in shift.actions:
                state = state.after(action)
            maze, state = maze.after(shift), next_turn(state)
    assert reached


def test_an_action_that_does_something_else_each_time_is_learnt_again():
    def on_event(self, draft, event):
        if event.kind == "spin":
            draft.end_step()
            draft.turn_tile(event.seat, *event.args, draft.board[event.args[0]].turned().sides)

    rules = load_rule_with(
        verbs={"spin": Verb("Spin", ("cell",))},
        turn=lambda self, seat: [Step("spin", seat, "Spin a tile."), Step("walk", seat)],
        actions=lambda self, state: [
            Action("spin", cell) for cell in state.board.cells if state.step.kind == "spin"
        ],
        on_event=on_event,
    )
    game = new_game("twist", 2, seed=1, rules={"twist": False} | rules)
    state, turns = game.state, Turns(game._moment.match.referee)
    spin = next(a for a in state.actions() if state.board[a.args[0]].shape == "corner")
    for _ in range(3):
        maze, state = PlayedLookahead.of(state, turns), next_turn(state.after(spin))
        shift = next(shift for shift in maze.shifts() if shift.actions == (spin,))
        assert maze.after(shift).walls == walls_in(state)


def test_in_twist_it_makes_sure_of_a_prize_that_hard_does_not():
    game = take_turn(take_turn(new_game("twist", 2, seed=36), "easy"), "easy")
    for name in ("hard", "expert"):
        state = take_turn(game.copy(), name).state
        sure = not can_take(state) and all(can_take(next_turn(after)) for after in walks(state))
        assert sure == (name == "expert")


def test_it_weighs_an_action_that_scores_but_moves_no_tile():
    def on_event(self, draft, event):
        if event.kind == "rest":
            draft.end_step()
            self.remember(draft, rested=event.seat)

    rules = load_rule_with(
        verbs={"rest": Verb("Rest")},
        actions=lambda self, state: [Action("rest")] * (state.step.kind == "twist"),
        on_event=on_event,
        score=lambda self, state, seat: [Score("Rest", 5 * (self.recall(state, "rested") == seat))],
    )
    assert make_bot("expert", 1).choose(new_game("twist", 2, seed=1, rules=rules)) == Action("rest")


def sowing(crop, **more):
    """Sowing shows nothing until the seat's next turn, when it scores `crop`."""

    def on_event(self, draft, event):
        if event.kind in ("sow", "rest"):
            draft.end_step()
        if event.kind == "sow" and self.recall(draft, "sown") is None:
            self.remember(draft, sown=draft.turn)

    def score(self, state, seat):
        sown = self.recall(state, "sown")
        ripe = sown is not None and seat == sown % 2 and state.turn >= sown + 2
        return [Score("Crop", crop * ripe)]

    return load_rule_with(
        verbs={"sow": Verb("Sow"), "rest": Verb("Rest")}, on_event=on_event, score=score, **more
    )


@pytest.mark.parametrize(("crop", "sows"), [(3, True), (-3, False)])
def test_it_sees_what_an_action_brings_only_in_a_later_turn(crop, sows):
    rules = sowing(
        crop,
        turn=lambda self, seat: [Step("walk", seat)],
        actions=lambda self, state: [Action("sow")] * (self.recall(state, "sown") is None),
    )
    game = new_game("twist", 2, seed=3, rules={"twist": False} | rules)
    assert (make_bot("expert", 1).choose(game) == Action("sow")) == sows
    assert make_bot("hard", 1).choose(game) != Action("sow")


@pytest.mark.parametrize(("crop", "choice"), [(3, "sow"), (-3, "rest")])
def test_it_sees_that_with_no_pawns_too(crop, choice):
    rules = sowing(
        crop,
        turn=lambda self, seat: [Step("farm", seat, "Sow or rest.")],
        actions=lambda self, state: [Action("sow"), Action("rest")],
        outcome=lambda self: None,
    )
    off = dict.fromkeys(("lay-cards", "matching-cards", "last-card"), False)
    game = new_game("cards", 2, seed=3, rules=off | rules)
    assert {str(make_bot("expert", seed).choose(game)) for seed in range(4)} == {choice}


def test_in_a_large_sealed_step_no_fixed_reply_beats_it():
    """Of 13 numbers in a ring, each beats the six that follow it."""

    def beats(ours, theirs):
        return 0 < (theirs - ours) % 13 <= 6

    def on_event(self, draft, event):
        if event.kind == "call" and beats(*event.args, *draft.sealed[1 - event.seat].args):
            self.remember(draft, winner=event.seat)

    rules = load_rule_with(
        verbs={"call": Verb("Call", ("number",))},
        turn=lambda self, state, steps: [
            *(Step("call", seat, together="sealed") for seat in state.seats),
            *steps,
        ],
        actions=lambda self, state: [Action("call", n) for n in range(13) if state.step.together],
        on_event=on_event,
        score=lambda self, state, seat: [Score("Calls", int(self.recall(state, "winner") == seat))],
    )
    game = new_game("junior", 2, seed=1, rules=rules)
    calls = [make_bot("expert", seed).choose(game).args[0] for seed in range(20)]
    assert max(sum(beats(reply, call) for call in calls) for reply in range(13)) <= 15


def test_in_rush_it_stops_the_push_that_a_rival_would_gather_by():
    gathered = Counter()
    for seed in range(2):
        game = new_game("rush", 2, seed=seed)
        theirs = make_bot("hard", 2).choose(game.after(game.actions()[0]))
        for name in ("hard", "expert"):
            state = game.after(make_bot(name, 1).choose(game)).after(theirs).state
            for seat, sign in enumerate((1, -1)):
                reach = state.paths(state.pawns[seat])
                gathered[name] += sign * sum(state.where(t) in reach for t in state.targets(seat))
    assert gathered["expert"] > gathered["hard"]


@pytest.mark.slow
def test_in_a_team_each_leaves_the_other_something_to_find():
    game = new_game("together", 2, seed=4)
    for _ in range(10):
        take_turn(game, "expert")
    assert game.state.points(0) == 10
