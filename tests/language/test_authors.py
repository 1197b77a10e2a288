"""What themes and plugins say in other languages."""

import pytest

from helpers import fixture_save, played_on, problems, write
from labyrinth import load_game, load_plugin, new_game
from labyrinth.game.themes import checked_design
from labyrinth.sentences import reading, spoken
from labyrinth.testing import state_of

FARM = """
name: Farm
extends: junior
items:
  cow: {name: Cow, emoji: 🐄}
  star: {name: Star, emoji: 🐴}
words: {item: animal, collects: feeds}
translations:
  DE:
    name: Bauernhof
    items: {Cow: Kuh}
    pawns: {red: Bäuerin}
    words: {item: Tier, collects: füttert}
"""
RULE = """
from labyrinth import Item, Mark, Rule, hook

class Weather(Rule):
    name, help = "weather", "It rains."

    @hook
    def view(self, state):
        return [Mark("status", text=state.say("Wet {items} for {who}.", who=state.names[0]))]
"""
GEMS = '    pieces = {"gem": Item("Gem", "💎")}\n'
WET = 'msgid "Wet {items} for {who}."\nmsgstr "{who}: nasse {items}."\n'


def names_in(theme, language):
    design = checked_design(theme)
    texts = [design.name, *(item.name for item in design.items.values()), design.pawns[0].name]
    with reading(language):
        return [*map(spoken, texts), spoken(design.wording.say("{collects}"))]


def test_a_theme_carries_its_own_translations_and_falls_back_on_its_own_text():
    farm = write("farm.yaml", FARM)
    assert names_in(farm, "en") == ["Farm", "Cow", "Star", "Red", "feeds"]
    assert names_in(farm, "de") == ["Bauernhof", "Kuh", "Star", "Bäuerin", "füttert"]
    assert names_in(farm, "fr")[:4] == ["Farm", "Cow", "Star", "Rouge"]
    assert "feeds" not in names_in(farm, "fr")


def test_a_child_inherits_the_translations_of_what_it_leaves_alone():
    write("farm.yaml", FARM)
    child = "name: Zoo\nextends: farm.yaml\nitems: {cow: {%s}}"
    kept = ["Zoo", "Kuh", "Star", "Bäuerin", "füttert"]
    assert names_in(write("zoo.yaml", child % "emoji: 🐮"), "de") == kept
    assert names_in(write("zoo.yaml", child % "name: Yak"), "de")[1] == "Yak"


def test_they_are_kept_in_a_save_a_pack_and_a_resolved_theme(cli):
    farm = write("farm.yaml", FARM)
    played_on(new_game(farm, seed=1), 4).save("game.json")
    resolved = write("resolved.yaml", cli("check", farm, "--resolved")[1])
    assert cli("pack", farm, "-o", "sent.zip")[0] == 0
    assert names_in(resolved, "de") == names_in("sent.zip", "de") == names_in(farm, "de")
    farm.unlink()
    assert load_game("game.json").view(0, "de")["names"][0] == "Bäuerin"


def test_a_released_save_keeps_its_themes_translations():
    assert load_game(fixture_save("farm", "mid")).view(0, "de")["names"][0] == "Bäuerin"


def test_a_german_themes_words_stay_out_of_other_languages_sentences(player):
    theme = write("t.yaml", "extends: junior\nlanguage: de\nwords: {collect: erspähen}")
    for language in ("de", "en", "fr"):
        player.start(new_game(theme, seed=1), language=language).settle()
        player.press("f1")
        assert ("erspähen" in player.text()) == (language == "de")


def test_nor_do_its_parents_words_take_their_place():
    theme = write("t.yaml", "extends: junior\nlanguage: de\nwords: {items: Tiere}")
    for language, word in (("de", "Tiere"), ("en", "items"), ("fr", "objets")):
        with reading(language):
            assert spoken(checked_design(theme).wording.say("{items}")) == word


def test_a_plural_with_no_count_is_explained():
    with pytest.raises(TypeError, match="needs the argument `count`"):
        checked_design("junior").wording.say("One.", "Several.")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("translations: {German: {name: Hof}}", "2:16: `German` is not a language's code"),
        ("language: Deutsch", "`Deutsch` is not a language's code"),
        ("translations: {de: {items: {crwn: Krone}}}", "no `crwn` under `items`"),
        ("translations: {de: {nmae: Hof}}", "nmae"),
        ("translations: {pt-BR: {name: A}, pt_br: {name: B}}", "`pt_br` is already on line 2"),
    ],
)
def test_a_mistake_in_a_translation_is_named_with_its_place(text, complaint):
    assert complaint in problems(f"extends: treasures\n{text}")


def weather_in(language):
    load_plugin(write("plugin/weather.py", RULE))
    view = new_game("treasures", rules={"weather": True}).view(0, language)
    return next(mark["text"] for mark in view["marks"] if mark["kind"] == "status")


def test_a_plugin_brings_a_catalogue_and_without_one_keeps_its_own_text():
    write("plugin/locales/de.po", WET)
    assert weather_in("de") == "Rot: nasse Schätze."
    assert weather_in("fr") == "Wet treasures for Rouge."


@pytest.mark.parametrize(
    ("catalogue", "complaint"),
    [(WET + "Hello", "de.po:3: this line"), (WET.replace("{who}:", ""), "other placeholders")],
)
def test_a_plugins_faulty_catalogue_stops_no_game_and_check_names_it(cli, catalogue, complaint):
    write("plugin/locales/de.po", catalogue)
    assert weather_in("de") == "Wet treasures for Rot."
    status, printed = cli("check", write("t.yaml", "extends: junior\nrules: {weather: true}"))
    assert (status, complaint in printed) == (1, True)


def test_a_plugins_piece_and_its_plural_are_translated_as_the_manual_says():
    load_plugin(write("plugin/weather.py", RULE.replace("    @hook", GEMS + "    @hook")))
    pairs = {"Gem": "Joyau", "Gems": "Joyaux"}
    write("plugin/locales/fr.po", "".join(f'msgid "{a}"\nmsgstr "{b}"\n' for a, b in pairs.items()))
    state = state_of(new_game("treasures", rules={"weather": True}))
    with reading("fr"):
        assert [spoken(state.say(t)) for t in ("{Gem}", "{gem:s}")] == ["Joyau", "joyaux"]
