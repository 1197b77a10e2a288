import pytest

from helpers import BOT, HOOP, PERSON, WAIT, about_to_fly_to, facing_the_owl, load_naming
from labyrinth import new_game
from labyrinth.testing import drawn_game


def test_with_two_people_no_secret_is_on_screen_unless_the_card_is_held(player):
    def screens(card):
        piles = {"goal": [["owl"], [card]], "deck": [[], []]}
        items = {"owl": "c1", "ring": "c5", "bat": "b3"}
        player.start(
            drawn_game("treasures", HOOP, pawns=["a1", "e5"], spare="┼", items=items, piles=piles)
        )
        player.play(WAIT)
        player.press("c", release=False)
        player.press("s", release=False)  # the turn passes with the key still down
        passed = player.screenshot()
        player.press("h")
        player.wait(lambda: player.controller.hint)
        assert "The hint is secret" in player.shell.message
        hinted = player.screenshot()
        player.hold("card")
        held = player.screenshot()
        player.release()
        return passed, hinted, held, player.screenshot()

    assert [one == other for one, other in zip(screens("ring"), screens("bat"), strict=True)] == [
        True,
        True,
        False,
        True,
    ]


def test_secret_scores_show_only_while_the_key_is_held(player):
    piles = {"formula": [["1", "10", "13"], ["2", "8", "17"]], "collected": [["10"], []]}
    player.start(drawn_game("master", HOOP, pawns=["a1", "e5"], tokens={"1": "b1"}, piles=piles))
    assert "19 points" in player.text()
    player.press("c", release=False)
    assert "39 points" in player.text()


def test_one_person_against_bots_always_sees_their_own_card(player):
    game = new_game("treasures", [BOT, PERSON], seed=1)
    player.start(game)
    assert game.view(1)["targets"][0]["item"].capitalize() in player.text()
    assert game.view(0)["targets"][0]["item"].capitalize() not in player.text()


def test_flying_on_the_last_card_lights_the_same_tiles_whatever_that_card_is(player):
    pictures = []
    for card in ("owl", "ring"):
        player.start(about_to_fly_to(card)).play(WAIT)
        player.click(("verb", "fly"))
        pictures.append(player.screenshot())
    assert pictures[0] == pictures[1]
    assert player.spot("b3").focusable
    player.hold("card")
    assert not player.spot("b3").focusable
    player.release()
    player.click("b3")
    assert player.shell.message == "A power cannot make the winning move."


def test_secret_choices_appear_with_the_card_and_stay_up_to_be_clicked(player):
    player.start(facing_the_owl(rules=load_naming()))
    assert not player.has(("verb", "name"))
    player.click("card", "card")
    assert not player.has(("verb", "name"))
    player.click("card")
    player.play("name owl")
    assert not player.controller.peeking


def test_secrets_that_arrive_after_the_card_is_let_go_are_not_shown(slow_wire, player):
    player.start(facing_the_owl()).settle()
    player.click("card")
    player.wait(lambda: "secrets" in player.board_screen.inbox.connection.types)
    for _ in range(10):
        player.shell.tick(0.1)
        assert "Owl" not in player.text()
    player.hold("card")
    assert "Owl" in player.text()


@pytest.mark.parametrize("late", [False, True])
def test_a_fork_of_secret_options_closes_with_the_card(request, player, late):
    if late:
        request.getfixturevalue("slow_wire")
    player.start(facing_the_owl(rules=load_naming())).settle()
    plain = player.screenshot()
    player.hold("card")
    player.wait(lambda: player.controller.peeking)
    player.release()
    player.click(("verb", "name"))
    player.wait(lambda: player.has(("choice", "owl")))
    player.press("c")
    for _ in range(12):
        assert "Owl" not in player.text() and not player.has(("choice", "owl"))
        player.shell.tick(0.05)
    assert player.controller.ready and not player.controller.chooser.chosen
    assert player.screenshot().crop((0, 0, 700, 800)) == plain.crop((0, 0, 700, 800))
