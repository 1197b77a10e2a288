"""Your own rule, theme or bot wins a bare name, and what is stored keeps its meaning."""

import json
import shutil
import unicodedata
from pathlib import Path

import pytest

from helpers import load_rule_with, write
from labyrinth import (
    PluginError,
    Score,
    Seat,
    ThemeError,
    load_game,
    load_plugin,
    load_theme,
    make_bot,
    new_game,
)
from labyrinth.files import user_folder
from labyrinth.game.game import moment_of
from labyrinth.game.themes import checked_design
from labyrinth.hooks.registry import known_rules
from labyrinth.host.thinking import bot_action
from labyrinth.practice import hints
from labyrinth.settings import Settings
from labyrinth.testing import check_conformance
from labyrinth.window.menu.setup import Setup

SAVES = Path(__file__).parents[1] / "saves"


def their_rule(name, **members):
    load_rule_with(name, score=lambda self: [Score("Theirs", 1)], **members)


def their_bot(name):
    members = {"__init__": lambda self, seed: None, "choose": lambda self, game: 1 / 0}
    load_plugin(type(name, (), members))


def rules_in(game):
    return {choice.key for choice in moment_of(game).match.design.rules}


def own_theme(place, text="name: Mine\nextends: junior"):
    return write(user_folder() / place if place.startswith("themes") else place, text)


@pytest.mark.parametrize("name", ["teams", "powers"])
def test_your_own_rule_wins_a_bare_name(name, cli):
    their_rule(name)
    child = write("t.yaml", f"extends: pokemon\nrules: {{{name}: true}}")
    for game in (new_game(child), new_game("pokemon", rules={name: True})):
        assert rules_in(game) - rules_in(new_game("pokemon")) == {f"local:{name}"}
    assert name in rules_in(new_game("pokemon", rules={f"labyrinth:{name}": True}))
    assert f"\nlabyrinth:{name} (version" in cli("rules")[1]


@pytest.mark.parametrize("parent", ["twist", "middle.yaml"])
def test_a_name_that_a_parent_uses_means_the_parents_rule(parent):
    their_rule("twist")
    write("middle.yaml", "extends: twist")
    child = write("t.yaml", f"extends: {parent}\nrules: {{twist: false}}\nboard: {{spares: one}}")
    assert rules_in(new_game(child)) == rules_in(new_game("twist")) - {"twist"}
    assert rules_in(new_game(parent, rules={"twist": True})) == rules_in(new_game("twist"))


def test_a_parents_choice_between_two_plugins_holds_for_its_child():
    their_rule("portals")
    load_plugin(known_rules()[-1].load(), "other")
    write("parent.yaml", "extends: pokemon\nrules: {'other:portals': true}")
    child = write("t.yaml", "extends: parent.yaml\nrules: {portals: false}")
    assert rules_in(new_game(child)) == rules_in(new_game("pokemon"))


def test_a_name_in_the_menu_is_the_files_own_rule_or_else_the_parents():
    their_rule("teams", schema={"size": {"type": "boolean", "default": True}})
    hiding = write("hiding.yaml", "extends: treasures\nmenu: {teams: false}")
    assert checked_design(hiding).root.data()["menu"]["teams"] is False
    own = write("own.yaml", "extends: treasures\nrules: {teams: true}\nmenu: {teams.size: false}")
    assert checked_design(own).root.data()["menu"]["local:teams.size"] is False


def test_bundled_themes_keep_their_rules_and_parents_and_so_does_a_resolved_copy(cli):
    before = checked_design("night").resolved()
    own_theme("themes/treasures.yaml")
    for entry in known_rules():
        their_rule(entry.name)
    assert checked_design("night").resolved() == before
    resolved = write("resolved.yaml", cli("check", "night", "--resolved")[1])
    assert checked_design(resolved).resolved()["rules"] == before["rules"]


@pytest.mark.parametrize("save", ["1/powers-mid.json", "2/teams-mid.json", "handicap.json"])
def test_a_save_keeps_the_bundled_rules(save):
    new_game("treasures", seat_rules={0: {"return-home": False}}).save("handicap.json")
    path = SAVES / save if "/" in save else save
    before = load_game(path)
    for entry in known_rules():
        their_rule(entry.name)
    after = load_game(path)
    assert (rules_in(after), after.view(0)) == (rules_in(before), before.view(0))


def test_a_save_tells_apart_two_rules_of_one_name():
    their_rule("return-home")
    rules, own = {"local:return-home": True}, {0: {"labyrinth:return-home": False}}
    (game := new_game("treasures", rules=rules, seat_rules=own)).save("both.json")
    assert moment_of(load_game("both.json")).match.design.rules == (
        moment_of(game).match.design.rules
    )


@pytest.mark.parametrize("name", ["dragon", "master"])
@pytest.mark.parametrize("place", ["themes/{}.yaml", "{}/theme.yaml"])
def test_your_own_theme_wins_a_bare_name_and_can_extend_ours(name, place):
    ours = load_theme(name)
    own_theme(place.format(name), f"name: Mine\nextends: {name}")
    assert (load_theme(name).name, load_theme(name).players) == ("Mine", ours.players)
    assert load_theme(f"labyrinth:{name}").name == ours.name


def test_a_file_or_a_folder_that_is_no_theme_takes_no_name():
    write("dragon", "what a command printed")
    write("junior/notes.txt", "")
    assert [load_theme(name).name for name in ("dragon", "junior")] == ["Dragon", "Junior"]


def test_a_theme_with_no_namesake_to_extend_is_told_of_its_loop():
    own_theme("themes/cove.yaml", "extends: cove")
    with pytest.raises(ThemeError, match="goes round in a loop"):
        load_theme("cove")


def test_a_pack_and_a_new_theme_keep_the_bundled_parent(cli):
    write("cove/theme.yaml", "extends: treasures")
    shutil.make_archive("earlier", "zip", base_dir="cove")
    assert cli("pack", "cove", "-o", "sent.zip")[0] == 0
    shutil.unpack_archive("sent.zip", "unzipped")
    items = checked_design("treasures").items.keys()
    own_theme("themes/treasures.yaml")
    assert cli("new", "theme", "fresh")[0] == 0
    for theme in ("earlier.zip", "sent.zip", "unzipped", "fresh"):
        assert checked_design(theme).items.keys() == items, theme
    assert checked_design("cove").items.keys() == checked_design("junior").items.keys()


@pytest.mark.parametrize(("stored", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_a_name_is_found_however_its_accents_are_stored(stored, typed):
    name, wanted = (unicodedata.normalize(form, "forêt") for form in (stored, typed))
    own_theme(f"themes/{name}/theme.yaml")
    own_theme(f"{name}-2/theme.yaml")
    shutil.make_archive(f"{name}-3", "zip", f"{name}-2")
    for spelling in (wanted, f"user:{wanted.upper()}", f"{wanted}-2", f"{wanted}-3"):
        assert load_theme(spelling).name == "Mine"
    assert load_theme(write("t.yaml", f"name: Child\nextends: {wanted}")).name == "Child"
    source = f"class Own:\n name = '{name}'\n def __init__(self, seed): 0\n def choose(self): 0"
    load_plugin(write(f"{name}.py", source))
    assert make_bot(wanted) and make_bot(f"{wanted}:{wanted}")


@pytest.mark.parametrize("name", ["easy", "gentle"])
def test_your_own_bot_wins_a_bare_name_but_not_a_saved_seat(name):
    new_game("junior", [Seat(bot=name)] * 2).save("ours.json")
    their_bot(name)
    game = load_game("ours.json")
    with pytest.raises(PluginError, match=f"`local:{name}` failed"):
        make_bot(name).choose(game)
    assert make_bot(f"labyrinth:{name}").choose(game) in game.actions()
    assert bot_action(moment_of(game), game.seats[0].bot) in map(str, game.actions())
    assert new_game("junior", [Seat(bot=name), Seat()]).seats[0].bot == f"local:{name}"


def test_the_bots_that_we_choose_for_you_are_ours(cli):
    their_bot("easy")
    their_bot("medium")
    assert hints.find_hint(moment_of(new_game("master", seed=1)))
    check_conformance("junior", games=1)
    status, printed = cli("simulate", "junior", "--games", 1, "--json")
    assert (status, json.loads(printed)["games"]) == (0, 1)


def test_the_settings_keep_the_bundled_bots_and_rules():
    seats = [{"name": "", "bot": bot} for bot in ("hard", "gentle", "labyrinth:expert", "easy")]
    Settings().change(theme="treasures", seats=seats, rules={"teams": {"enabled": True}})
    their_rule("teams")
    their_bot("hard")
    their_bot("gentle")
    setup = Setup("treasures", checked_design("treasures"), Settings())
    bots = ["labyrinth:hard", "labyrinth:gentle", "expert", "easy"]
    assert [seat.bot for seat in setup.seats] == bots
    assert "teams" in {choice.key for choice in setup.as_chosen().rules}


def test_a_folder_of_some_other_programs_yaml_hides_no_theme():
    write("night/config.yaml", "rate: 0.1")
    assert checked_design("night").name == "Night"
    write("night/theme.yaml", "extends: junior\nname: Mine")
    assert checked_design("night").name == "Mine"
