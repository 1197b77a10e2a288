"""Plugins and themes that were written before today's names and hooks existed."""

import pytest

from helpers import load_rule_with, played_on, write
from labyrinth import Mark, Rule, Score, hook, load_game, load_plugin, load_theme, new_game
from labyrinth.files import user_folder


class TheirTeams(Rule):
    name, help = "teams", "Not the bundled rule."

    def turn(self, tile):
        return tile.turned()

    def rank(self, seat):
        return seat + 1

    @hook
    def score(self, seat):
        return [Score("Theirs", self.rank(seat))]


def theirs(game):
    return any(line["label"] == "Theirs" for line in game.view(0)["scores"])


def test_an_outsiders_rule_keeps_its_bare_name_and_its_plain_methods():
    load_plugin(TheirTeams)
    assert theirs(played_on(new_game("pokemon", 3, rules={"teams": True}), 4))
    assert theirs(new_game(write("t.yaml", "extends: pokemon\nrules: {teams: true}")))
    assert new_game("pokemon", rules={"labyrinth:teams": True}).view(0)["teams"]


def test_a_save_keeps_the_rule_that_it_was_played_with():
    new_game("pokemon", rules={"teams": True}).save("ours.json")
    load_plugin(TheirTeams)
    new_game("pokemon", rules={"teams": True}).save("theirs.json")
    assert [theirs(load_game(f"{whose}.json")) for whose in ("ours", "theirs")] == [False, True]


def test_bundled_themes_always_get_the_bundled_rules(cli):
    load_rule_with("dragon")
    rules = {"dragon": {"rerolls": 1}}
    assert "reroll" in new_game("dragon", rules=rules)._moment.state.held(0)
    resolved = write("resolved.yaml", cli("check", "dragon", "--resolved")[1])
    assert "dragon" in new_game(resolved)._moment.state.tokens


def test_a_name_of_the_first_release_is_still_the_bundled_rules():
    load_rule_with("powers")
    assert new_game("pokemon", rules={"powers": True})._moment.state.pile("power", 0)


@pytest.mark.parametrize("place", ["themes/dragon.yaml", "dragon/theme.yaml"])
def test_an_authors_theme_keeps_its_bare_name(place):
    write(
        user_folder() / place if place.startswith("themes") else place,
        "name: Mine\nextends: junior",
    )
    assert (load_theme("dragon").name, load_theme("labyrinth:dragon").name) == ("Mine", "Dragon")


def test_a_theme_named_after_a_new_bundled_one_can_extend_it():
    write(user_folder() / "themes/duel.yaml", "name: Mine\nextends: duel")
    assert (load_theme("duel").name, load_theme("duel").players) == ("Mine", range(2, 3))


def test_a_rule_may_still_emit_an_event_that_the_engine_has_since_taken_up():
    def on_event(self, draft, event):
        if event.kind == "pushed":
            draft.emit("tiles_moved", 0, "Mine.")

    game = new_game("pokemon", rules=load_rule_with(on_event=on_event))
    assert game.play(game.actions()[0])[-1].text == "Mine."


def test_plain_darkness_hides_items_on_screen_and_not_from_a_view(player):
    rules = load_rule_with(view=lambda self, state: [Mark("dim", at) for at in state.board.tiles()])
    player.start(new_game("pokemon", seed=1, rules=rules))
    drawn = [face.item for face in player.controller.scene.faces.values() if face.item]
    assert (len(player.controller.view["items"]), len(drawn)) == (24, 2)
