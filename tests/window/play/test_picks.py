"""Each kind of move that a rule can add, by mouse in the real window."""

import pytest
from PIL import ImageStat

from helpers import BOT, PERSON, load_bidding, load_rule_with, played_on, write
from labyrinth import Action, Step, Verb, new_game
from labyrinth.colors import HINT
from labyrinth.testing import drawn_game

A1, B1, B2, C1 = "a1", "b1", "b2", "c1"


def last(driver):
    driver.wait(lambda: not driver.controller.busy)
    return str(driver.moment.action)


def fair():
    return drawn_game("twist", "┌│┐\n│┼│\n└─┘", pawns=["a3", "c3"])


def test_a_tile_and_then_its_turning_are_picked_on_the_board_with_no_button(at_window):
    at_window.start(fair()).click(A1, C1)
    assert at_window.controller.chooser.chosen == "twist c1 ..."
    assert {key.split(":")[0] for key in at_window.pictures() if "chosen" in key} == {"chosen c1"}
    tile, turning = (at_window.spot(key).rect for key in (C1, ("choice", "NE")))
    assert abs(tile.centre[1] - turning.centre[1]) < tile.height
    at_window.click(("choice", "NE"))
    assert last(at_window) == "twist c1 NE"


def test_a_straight_turns_at_one_click_and_the_tile_turned_last_says_why_not(at_window):
    at_window.start(fair()).click(B1)
    assert last(at_window) == "twist b1 EW"
    at_window.click(("verb", "stay"), B1)
    assert at_window.shell.message == "That tile was the last to be turned."
    at_window.click(B2)
    assert "cannot be chosen" in at_window.shell.message


def test_a_slide_is_previewed_played_and_marked_and_walking_early_is_a_button(at_window):
    at_window.start(new_game("duel", seed=1))
    c2, gap = "c2", "c3"
    box = [int(edge * at_window.shell.canvas().scale) for edge in at_window.spot(c2).rect]

    def light_in_the_gap():
        left, top, size = box[0], box[1] + box[3], box[3]
        return ImageStat.Stat(
            at_window.screenshot().crop((left, top, left + size, top + size))
        ).mean[1]

    assert light_in_the_gap() < 30
    at_window.hover(c2)
    assert light_in_the_gap() > 90
    at_window.click(c2, ("verb", "done"))
    assert last(at_window) == "done"
    (slide,) = at_window.controller.snapshot["last_move"]
    assert slide["riders"] == {c2: gap}


def test_a_die_is_rolled_by_a_button_and_a_guard_is_picked_on_the_board(at_window):
    game = played_on(new_game("dragon", seed=1), 0, lambda game: game.view(0)["step"] == "post")
    game.undo()
    at_window.start(game).click(("verb", "roll"))
    assert last(at_window) == "roll" and "rolls a" in at_window.text()
    guards = [at_window.moment.state.tokens[guard] for guard in ("guard-1", "guard-2")]
    at_window.click(*guards)
    at_window.click(cell := at_window.first_offer())
    assert last(at_window) == f"post guard-2 {cell}"


def test_a_sealed_push_at_a_shared_screen_leaves_no_trace_on_it(at_window):
    screens = set()
    for entry in ("top b", "left 5"):
        at_window.start(new_game("rush", seed=1))
        assert "look away" in at_window.text() and not at_window.has("spare")
        at_window.click(entry)
        assert last(at_window) == f"seal {entry}"
        at_window.move_to((1, 1))
        at_window.press("c", release=False)
        screens.add(at_window.screenshot().tobytes())
    assert len(screens) == 1


def test_advice_after_the_push_asks_only_for_the_cell(at_window):
    at_window.start(new_game("master", seed=1))
    at_window.play(at_window.moment.state.actions()[0], "offer hourglass", "ask")
    at_window.click(cell := at_window.moment.state.pawns[0])
    assert last(at_window) == f"advise {at_window.moment.state.last_push} {cell}"


def round_and_round():
    """No spare: a row goes round."""

    def on_event(self, draft, event):
        if event.kind == "spin":
            draft.end_step()
            draft.push(event.seat, event.args[0])

    load_rule_with(
        verbs={"spin": Verb("Spin", ("entry",))},
        turn=lambda self, seat: [Step("spin", seat), Step("walk", seat)],
        actions=lambda self, state: [
            Action("spin", e) for e in state.board.entries if state.step.kind == "spin"
        ],
        on_event=on_event,
    )
    return write(
        "t.yaml", "extends: pokemon\nboard: {spares: none, slides: [2]}\nrules: {odd: true}"
    )


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["twist", "duel", "rush", round_and_round])
def test_tiles_that_a_rule_moves_are_animated(player, theme):
    player.start(
        new_game(theme() if callable(theme) else theme, [PERSON, BOT], seed=1), animation="normal"
    )
    player.controller.follower.play(player.moment.state.actions()[0])
    player.wait(lambda: player.controller.playback.animations)
    sliding, frames = player.controller.playback.animations[0], set()
    while sliding in player.controller.playback.animations[:1]:
        frames.add(player.screenshot().tobytes())
        player.shell.tick(0.1)
    assert sliding.phase["motions"] and len(frames) >= 4


@pytest.mark.parametrize(
    ("theme", "first"),
    [("twist", "Pick a tile"), ("duel", "beside the gap"), ("rush", "in secret")],
)
def test_the_prompt_the_guide_and_the_rules_page_tell_the_games_own_turn(player, theme, first):
    player.start(new_game(theme, [PERSON, BOT], seed=1), guided=False)
    assert first in player.text() and "Tip 1 of 3" in player.text()
    shown = player.text()
    player.press("f1")
    assert first in player.text()
    assert "urn the spare" not in shown + player.text() and "turns the spare" not in player.text()


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["twist", "duel", "dragon", "rush"])
@pytest.mark.parametrize("seats", [[PERSON, BOT], [PERSON, PERSON]], ids=["alone", "shared"])
def test_a_whole_game_by_mouse_with_every_message_late_and_none_holding_a_secret(
    player, slow_wire, theme, seats
):
    rules = {"dragon": {"lowest-token": {"tokens": "half"}}, "twist": {"shared-goal": {"cards": 5}}}
    player.start(
        new_game(theme, seats, seed=2, rules=rules.get(theme, {"goal-deck": {"cards": 4}}))
    )
    player.play_to_the_end()
    assert "win" in player.text()


@pytest.mark.parametrize("theme", ["twist", "duel", "rush"])
def test_a_turn_can_be_played_by_keyboard_and_a_hint_shows_its_move(player, theme):
    player.start(new_game(theme, [PERSON, BOT], seed=1)).press("h")
    player.wait(lambda: player.controller.shown_hint)
    assert "Hint: choose" in player.text()
    assert any(
        key.startswith("slide") and HINT[1:] in name for key, name in player.pictures().items()
    )
    player.play(player.controller.hinted, pick=player.choose)


def test_a_step_with_one_verb_offers_its_numbers_at_once_and_the_rules_page_has_the_opening(
    at_window,
):
    at_window.start(new_game("pokemon", seed=1, rules=load_bidding())).press("f1")
    assert "To begin Bid to go first. 1 Turn the spare" in at_window.text()
    at_window.click("close", ("choice", 2))
    assert last(at_window) == "bid 2" and "Squirtle’s turn" in at_window.text()


def test_a_long_list_of_numbers_is_in_pages_and_each_can_be_read(player):
    actions = lambda self, state: [Action("bid", n) for n in range(101) if state.turn == 0]  # noqa: E731
    rules = load_rule_with(verbs={"bid": Verb("Bid", ("number",))}, actions=actions)
    player.start(new_game("pokemon", seed=1, rules=rules), size=(1024, 600))
    player.click(("verb", "bid"), ("choices", "left"))
    assert "96 97 98 99 100" in player.text()
    player.click(("choices", "left"))
    assert " ".join(map(str, range(72, 96))) in player.text()
    player.click(("choice", 95))
    assert last(player) == "bid 95"


def test_a_hint_stays_up_while_its_tile_is_picked_and_goes_when_another_is(player):
    player.start(new_game("twist", [PERSON, BOT], seed=1)).press("h")
    player.wait(lambda: player.controller.shown_hint)
    shown, tile = player.pictures(), player.controller.hinted.split()[1]
    player.click(tile)
    assert player.controller.chooser.chosen and player.pictures() == shown
    player.click("a3")
    assert not any(HINT[1:] in name for name in player.pictures().values())
