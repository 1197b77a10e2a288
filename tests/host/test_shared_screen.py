from helpers import WAIT, about_to_fly_to, facing_the_owl, legal, load_naming, load_rule_with
from hosted import Seated
from labyrinth import new_game
from labyrinth.host.host import Host


def test_what_a_shared_screen_may_light_does_not_single_out_the_secret_target():
    screens = [Seated(Host(about_to_fly_to(card)._moment), 0, 1) for card in ("owl", "ring")]
    for screen in screens:
        screen.play(WAIT)
    assert screens[0].update == screens[1].update
    assert {"fly c5", "fly b3"} <= set(screens[0].update["actions"])
    assert screens[0].ask("play", "fly c5")["message"] == "A power cannot make the winning move."


def test_a_peek_gives_the_actors_own_view_and_actions():
    game = about_to_fly_to("owl")
    game.play(WAIT)
    secrets = Seated(Host(game._moment), 0, 1).ask("peek")
    assert (secrets["view"], secrets["actions"]) == (game.view(0), legal(game))


def test_choices_that_are_made_from_a_secret_stay_off_a_shared_screen():
    game = facing_the_owl(rules=load_naming())
    assert "name owl" in Seated(Host(game._moment), 0).update["actions"]
    assert Seated(Host(game._moment), 0, 1).update["actions"] == sorted(legal(game, "push"))


def test_a_hint_is_marked_secret_only_where_the_screen_hides_the_target():
    host = Host(facing_the_owl()._moment)
    assert Seated(host, 0, 1).ask("hint")["hint"]["secret"]
    assert not Seated(host, 0).ask("hint")["hint"]["secret"]
    assert not Seated(Host(new_game("pokemon")._moment), 0, 1).ask("hint")["hint"]["secret"]


def test_a_hint_that_may_rest_on_a_secret_value_is_secret_at_a_shared_screen():
    def setup(self, draft):
        draft.keep_secret("mine", 0, 1, among=range(3))

    host = Host(new_game("pokemon", seed=1, rules=load_rule_with(setup=setup))._moment)
    assert [Seated(host, *seats).ask("hint")["hint"]["secret"] for seats in ((0, 1), (0,))] == [
        True,
        False,
    ]
