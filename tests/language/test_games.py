"""A game is the same in every language, and each screen reads its own."""

import json
import re
from pathlib import Path

import pytest

from helpers import fixture_save, played_on
from labyrinth import Seat, load_game, new_game
from labyrinth.files import user_folder
from labyrinth.host.save_folder import export_save
from labyrinth.protocol.links import TableLink
from labyrinth.sentences import reading, say, spoken
from labyrinth.window.screens.join_form import joined_screen
from made_up import MADE_UP, english_in, install_made_up
from released.pins import WORDLESS_KEYS


@pytest.mark.parametrize("language", ["de", "fr", "es"])
def test_only_the_words_of_a_view_change(language):
    game = played_on(new_game("master", 3, seed=1))
    english, other = game.view(0), game.view(0, language=language)
    assert [other[key] for key in WORDLESS_KEYS] == [english[key] for key in WORDLESS_KEYS]
    assert other["outcome"]["reason"] != english["outcome"]["reason"] == game.outcome.reason
    assert json.loads(json.dumps(other)) == other


@pytest.mark.parametrize(
    ("language", "names"),
    [("de", ["Glumanda", "Bisasam"]), ("fr", ["Salamèche", "Bulbizarre"])],
)
def test_pokemon_have_each_languages_own_names(language, names):
    assert set(names) <= set(new_game("pokemon", 4).view(0, language)["names"])


def test_a_players_name_is_never_translated_nor_read_as_a_placeholder():
    game = new_game("treasures", [Seat("Stay"), Seat("{item} {who}"), Seat()], seed=1)
    assert game.view(0, "de")["names"][:2] == ["Stay", "{item} {who}"]
    events = [event for _ in range(3) for event in game.play(game.actions()[0])]
    with reading("de"):
        assert spoken(events[-1].text).startswith("{item} {who} schiebt")


def test_spanish_joins_names_by_their_sound():
    with reading("es"):
        said = [spoken(say("{who}", who=["Ana", last])) for last in ("Inés", "Hilda", "Iago")]
    assert said == ["Ana e Inés", "Ana e Hilda", "Ana y Iago"]


def test_a_game_saved_in_one_language_goes_on_in_another(player):
    player.restart(language="de").click(("theme", "pokemon"), "play")
    player.settle()
    player.play_like_a_bot()
    player.restart(language="fr").click("continue")
    player.wait(lambda: hasattr(player.shell.top, "controller"))
    player.settle()
    player.play_like_a_bot()
    player.settle()
    player.press("l")
    assert "Salamèche pousse" in player.text() and "Glumanda" not in player.text()


def test_so_does_a_game_of_the_first_release(player):
    install_made_up(user_folder())
    player.start(load_game(fixture_save("master", "mid")), language=MADE_UP).settle()
    player.press("l")
    assert len(player.text()) > 500 and set(english_in(player.text())) == {"Zoë"}


@pytest.mark.slow
def test_each_screen_at_a_table_reads_its_own_language(server, player):
    table = server.open("pokemon")
    german, watcher = table.join(language="de"), table.join(table.watch)
    link = TableLink.parse(table.link)
    player.restart(lambda shell: joined_screen(shell, link, ""), language="fr")
    player.wait(lambda: hasattr(player.shell.top, "controller"))
    german.until(lambda update: update["actions"])
    assert "schieb" in german.ask("play", action="stay")["message"].lower()
    german.play()
    logs = [socket.caught_up()["events"][0]["text"] for socket in (german, watcher)]
    assert logs[0].startswith("Glumanda schiebt") and logs[1].startswith("Charmander pushes")
    player.press("l")
    player.wait(lambda: "Salamèche pousse" in player.text())
    assert all(re.fullmatch(r"stay|walk \w+", action) for action in german.update["actions"])
    player.restart()


def test_an_export_is_named_after_the_game_as_its_player_knows_it():
    new_game("master").save("game.json")
    with reading("de"):
        assert export_save(Path("game.json")).name.startswith("Meister ")
