"""Our catalogues are whole, and anyone's is read as they saved it."""

import pytest

from catalogues import players_texts
from helpers import ROOT, write
from labyrinth import new_game
from labyrinth.files import user_folder
from labyrinth.language.catalogue import read_catalogue
from labyrinth.language.languages import known_languages, load_language
from labyrinth.sentences import reading, say, spoken
from labyrinth.testing import state_of
from made_up import made_up, template

OURS = sorted((ROOT / "locales").glob("*.po"))
HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset={}\\n"\n\n'
NO_PATH = 'msgid "No path leads to {cell}."\nmsgstr "Non c’è strada per {cell}."\n'


@pytest.fixture(scope="module")
def texts():
    return players_texts()


def missing_from(catalogue, texts):
    return {
        found.text
        for found in texts
        if len(catalogue.forms.get((found.context, found.text), ())) < 1 + bool(found.plural)
    }


@pytest.mark.slow
@pytest.mark.parametrize("path", OURS, ids=lambda path: path.stem)
def test_every_text_of_a_players_is_translated_with_the_same_placeholders(path, texts):
    catalogue = read_catalogue(path)
    assert (catalogue.faults, missing_from(catalogue, texts)) == ((), set())


@pytest.mark.slow
@pytest.mark.parametrize("said", ["", "Kein Weg.", "Kein Weg nach {zelle}.", "{cell} {who}"])
def test_an_empty_text_or_other_placeholders_would_be_noticed(said, texts):
    before, found, after = OURS[0].read_text("utf-8").partition('"No path leads to {cell}."\n')
    spoilt = write("de.po", f'{before}{found}msgstr "{said}"\n' + after.partition("\n")[2])
    assert missing_from(read_catalogue(spoilt), texts) == {"No path leads to {cell}."}


def test_the_made_up_language_is_two_fifths_longer():
    english = [message.id for message in template() if not message.pluralizable]
    plain = [text for text in english if "{" not in text]
    assert len(plain) > 500 and all(len(made_up(text)) >= 1.4 * len(text) for text in plain)


def refusal_in(language):
    game = new_game("master", seed=1)
    game.play(game.actions()[0])
    return game.why_not("walk g7", language=language)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("it.po", (HEADER.format("utf-8") + NO_PATH).encode()),
        ("IT.PO", NO_PATH.replace("\n", "\r\n").encode("utf-8-sig")),
        ("it.po", NO_PATH.encode("utf-16")),
        ("it.po", NO_PATH.replace("è", "e\u0300").replace("\n", "\r").encode()),
        ("it.po", (HEADER.format("windows-1252") + NO_PATH).encode("cp1252")),
        ("it.po", (HEADER.format("CHARSET") + NO_PATH).encode()),
    ],
)
def test_one_file_adds_a_language_however_it_was_saved(name, content):
    write(user_folder() / "locales" / name, content)
    assert known_languages() == ["en", "de", "es", "fr", "it"]
    assert refusal_in("it_CH.UTF-8") == "Non c’è strada per g7."
    assert new_game("master").view(0, "it")["names"] == new_game("master").view(0)["names"]


def test_ones_own_file_changes_some_texts_of_a_language_or_of_one_region():
    write(user_folder() / "locales/de_CH.po", NO_PATH.replace("Non c’è strada per", "Kei Wäg uf"))
    assert refusal_in("de-CH") == "Kei Wäg uf g7."
    assert refusal_in("de-AT") == refusal_in("de") != refusal_in("en")
    assert new_game("pokemon").view(0, "de-CH")["names"][0] == "Glumanda"


def test_plurals_follow_the_language():
    rule = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
    forms = "".join(f'msgstr[{n}] "{{count}} {w}"\n' for n, w in enumerate(["rok", "lata", "lat"]))
    entry = f'msgid "{{count}} year"\nmsgid_plural "{{count}} years"\n{forms}'
    write(user_folder() / "locales/pl.po", f'msgid ""\nmsgstr "Plural-Forms: {rule}\\n"\n\n{entry}')
    with reading("pl"):
        said = [spoken(say("{count} year", "{count} years", count=n)) for n in (1, 2, 5, 22)]
    assert said == ["1 rok", "2 lata", "5 lat", "22 lata"]
    assert [load_language(code).catalogues[0].form_for(0) for code in ("de", "fr")] == [1, 0]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (f"{NO_PATH}\nHello\n".encode(), "it.po:4: this line is not part of a gettext catalogue"),
        (b'msgid "Play"\n\nmsgid "Stay"\nmsgstr ""', "it.po:1: an entry needs from 1 to 6 msgstr"),
        (NO_PATH[:-2].encode(), "it.po:2: put its text between two straight quotes"),
        (NO_PATH.replace("strada", '"strada"').encode(), "it.po:2: put its text"),
        (NO_PATH.encode("cp1252"), "it.po: it is not UTF-8 text"),
        (b"#" * 1_000_001, "larger than the limit of 1 MB"),
        (b'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=exit();\\n"', "it.po:1: its header"),
        (b'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=1/n;\\n"', "it.po:1: its header"),
    ],
    ids=[
        "stray line",
        "no msgstr",
        "open quote",
        "inner quote",
        "encoding",
        "size",
        "code",
        "division",
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(content, complaint, cli, caplog):
    path = write(user_folder() / "locales/it.po", content)
    assert refusal_in("it") == refusal_in("en") and caplog.text.count(complaint) == 1
    for command in (["print", "junior", "-o", "set.pdf", "--language", "it"], ["check", path]):
        status, printed = cli(*command)
        assert (status, complaint in printed) == (1, True)


@pytest.mark.slow
def test_a_slip_in_ones_own_file_is_reported_and_locks_nobody_out(server, player):
    for home in (server.home, user_folder()):
        write(home / "locales/de.po", "Hallo")
    assert server.open("pokemon").join(language="de").update["view"]["names"][0] == "Glumanda"
    assert server.log.read_text().count("de.po:1: this line") == 1
    assert "de.po:1" in player.restart(language="de").text()
    player.click("close")
    assert "Spielen" in player.text()


def test_the_template_serves_a_language_with_fewer_plurals_and_says_if_it_needs_more(cli):
    entry = 'msgid_plural "{count} points"\nmsgstr[0] "%s"\nmsgstr[1] "%s"'
    blank = (ROOT / "locales/labyrinth.pot").read_text("utf-8")

    def checked(code, *forms):
        return cli("check", write(f"{code}.po", blank.replace(entry % ("", ""), entry % forms)))

    for code, forms in (("ja", ("{count}点", "")), ("it", ("{count} punto", "{count} punti"))):
        status, printed = checked(code, *forms)
        assert (status, "it translates 1 of" in printed) == (0, True)
    status, printed = checked("pl", "{count} punkt", "{count} punkty")
    assert (status, "needs msgstr[0] to msgstr[2]" in printed) == (1, True)


def test_a_partial_file_can_name_one_item():
    write(user_folder() / "locales/pt.po", 'msgctxt "item crown"\nmsgid "Crown"\nmsgstr "Coroa"')
    with reading("pt"):
        assert spoken(state_of(new_game("treasures")).item("crown").name) == "Coroa"


def test_check_counts_what_is_translated_and_names_what_would_be_left_out(cli):
    rest = '\nmsgid "Red"\nmsgstr "Rosso"\n\n#, fuzzy\nmsgid "Play"\nmsgstr "Gioca"\n'
    status, printed = cli("check", write("it.po", NO_PATH + rest))
    assert status == 0 and f"it translates 1 of Labyrinth's {len(template())} texts" in printed
    assert "it.po:4: note: 'Red': the template has no entry" in printed
    status, printed = cli("check", write("italiano.po", NO_PATH.replace("per {cell}", "{cella}")))
    assert status == 1 and "like it.po" in printed
    assert "italiano.po:1: 'No path leads to {cell}.' has other placeholders" in printed
    assert cli("check", "none.po")[0] == cli("check", write("en.po", NO_PATH))[0] == 1


def with_header(*lines):
    return 'msgid ""\nmsgstr ""\n' + "".join(f'"{line}\\n"\n' for line in lines) + "\n"


@pytest.mark.parametrize(
    "before",
    [
        '#, fuzzy\n#~| msgid "Go"\n#~ msgid "Go on"\n#~ msgstr "Avanti"\n\n',
        "#------ Refusals ------\n",
        'msgid "No path leads to {cell}."\nmsgstr ""\n\n',
        '#, fuzzy\nmsgid "No path leads to {cell}."\nmsgstr "Forse {cell}."\n\n',
        with_header("Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;"),
        with_header("PO-Revision-Date: 2026-08-01"),
        with_header("POT-Creation-Date: last Tuesday"),
        with_header("Language: Italian (Italy)"),
    ],
)
def test_what_tools_and_translators_leave_around_an_entry_does_not_hide_it(before):
    write(user_folder() / "locales/it.po", before + NO_PATH)
    assert refusal_in("it") == "Non c’è strada per g7."


@pytest.mark.parametrize(
    "line", ["Language: ", "Language: de", "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;"]
)
def test_with_no_rule_for_plurals_the_files_name_gives_it(line):
    form_for = read_catalogue(write("pl.po", with_header(line))).form_for
    assert [form_for(count) for count in (1, 2, 5)] == [0, 1, 2]


def test_check_names_a_text_that_is_translated_in_two_ways(cli):
    status, printed = cli("check", write("it.po", NO_PATH + NO_PATH.replace("strada", "via")))
    assert status == 1
    assert "it.po:3: 'No path leads to {cell}.' is already translated on line 1" in printed


def test_a_second_download_is_told_to_change_its_name_and_not_its_header(cli):
    assert "it (1).po: name it after a code" in cli("check", write("it (1).po", NO_PATH))[1]
