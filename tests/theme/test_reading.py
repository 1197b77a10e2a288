"""Files as people save them, and the mistakes that they make."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from helpers import ROOT, THEMES, problems, write
from labyrinth import ThemeError, load_theme, new_game
from labyrinth.testing import state_of

BISTRO = (
    "name: Bistró\nextends: treasures\nitems:\n  soup: 🍲\n  pie: 🥧\n  fig: 🍈\n  tea: "
    "{name: Thé, emoji: ☕}\n"
)


def resolved(content, name="t.yaml"):
    return load_theme(write(name, content))._design.resolved()


@pytest.mark.parametrize(
    "content",
    [
        BISTRO.encode("utf-8-sig"),
        BISTRO.encode("utf-16"),
        BISTRO.encode("utf-16-be"),
        BISTRO.replace("\n", "\r\n"),
        BISTRO.replace("\n", "\r"),
        BISTRO.replace("ó", "o\u0301"),
        BISTRO.replace("\n  ", "\n\xa0\xa0"),
        BISTRO.replace("items", "ITEMS")
        .replace("treasures", "Treasures")
        .replace("emoji", "Emoji"),
        BISTRO.replace("Bistró", "“Bistró”"),
        f"---\n{BISTRO}\t\n...\n",
        BISTRO + "rules:\ndescription:\n",
        f"```yaml\n{BISTRO}```\n",
    ],
)
def test_ordinary_files_load_as_their_author_meant(content):
    assert resolved(content, "T.YML") == resolved(BISTRO)


def test_ids_and_names_that_look_like_values_are_text():
    text = (
        "name: 1:30\nextends: treasures\nitems: "
        "{No: 🚫, on: 💡, 007: 🕵, null: {name: 010, emoji: 🕳}}"
    )
    theme = load_theme(write("t.yaml", text))
    items = state_of(new_game(theme)).items
    assert (theme.name, list(items), items["null"].name) == (
        "1:30",
        ["No", "on", "007", "null"],
        "010",
    )


def test_the_schema_decides_what_a_word_means():
    text = (
        "extends: treasures\nrules:\n  Goal-Deck: {Secret: No}\n  return-home: off\n  "
        "hourglasses: {count: 02, extra: TURN}"
    )
    rules = resolved(text)["rules"]
    assert rules["goal-deck"]["secret"] is False
    assert rules["hourglasses"] == {"count": 2, "extra": "turn"}
    assert "return-home" not in rules


@pytest.mark.parametrize(
    "emoji", ["🕷", "🕷\ufe0f", "🧙\u200d♂", "🧙\u200d♂\ufe0f", "1\u20e3", "⚓\ufe0f", "🇫🇷"]
)
def test_an_emoji_works_with_or_without_its_variation_selector(emoji):
    assert resolved(f"extends: treasures\nitems: {{owl: {emoji}}}")["items"]["owl"] == {
        "picture": emoji
    }


@pytest.mark.parametrize("written", ['"#F00"', "'#ff0000'", "Red", "ff0000", '"rgb(255, 0, 0)"'])
def test_colours(written):
    assert (
        resolved(f"extends: treasures\nlook: {{walls: {{colour: {written}}}}}")["look"]["walls"][
            "color"
        ]
        == "#ff0000"
    )


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ("  soup: 🍜", "8:3: `soup` is already on line 4"),
        ("  SOUP: 🍜", "8:3: `SOUP` is already on line 4"),
        ("\tjam: 🍯", "8:1: indent with spaces, not a tab"),
        ("  jam: art/jam.png", "8:8: `art/jam.png` was not found"),
        ("  jam: honey", "8:8: `honey` is neither one emoji nor"),
        ("  jam:", "8:3: `jam` needs a value: an emoji or a picture file"),
        ("  jam: {name: Jam}", "8:3: `jam` needs an `emoji` or a `picture`"),
        ("  spare: 🍯", "8:3: `spare` is reserved"),
        ("  red jam: 🍯", "8:3: the id `red jam` must be one word"),
        ("  jam: {emoji: 🍯", "8:8: a `{` here is never closed"),
        ("look:fancy\nwords: {}", "8:5: write a colon and then a space after the key"),
        ("look: {walls: {style:wood}}", "put a space after each colon"),
        ("look: {walls: red}", "`walls` must be written like {style: ..., color: ...}"),
        ("walls: {style: wood}", "check its indentation, since it belongs under `look`"),
        ("rules: [advice]", "write them without dashes"),
        ("rules: {hourglasses: 5}", "true or false or written like {count: ..., extra: ...}"),
        ("  jam: {name: Jam, red, emoji: 🍯}", "text with a comma in it needs quotes"),
        ("lok: {}", "8:1: this file has no key `lok`; did you mean `look`?"),
        (
            "look:\n  accent: #ff0000",
            '9:11: `#` starts a comment, so put the colour in quotes: "#ff0000"',
        ),
        ("look: {accent: #f00}", "8:16: `#` starts a comment"),
        ("look: {accent: blu}", "8:16: `blu` is not a colour; did you mean `blue`?"),
        ("look: {walls: {style: hegde}}", "did you mean `hedge`?"),
        (
            "rules:\n  retrun-home: true",
            "9:3: there is no rule called `retrun-home`; did you mean `return-home`?",
        ),
        (
            "rules:\n  goal-deck: {secert: no}",
            "9:15: `goal-deck` has no option `secert`; did you mean `secret`?",
        ),
        ("rules:\n  hourglasses: {count: three}", "9:24: `count` must be a whole number"),
        ("rules:\n  hourglasses: {count: -1}", "9:24: `count` must be at least 0"),
        (
            "rules:\n  acme:portals: true",
            "9:3: the rule `acme:portals` is not loaded; install the package `acme`",
        ),
        ("requires: acme\nrules: {portals: true}", "install acme"),
        ("rules: {first-to-finish: false}", "8:1: no rule ends the game"),
        ("pieces: {hourglas: 🪄}", "did you mean `hourglass`?"),
        ("menu: {goal-deck.secrt: false}", "did you mean `secret`?"),
        ("players: {max: 6}", "8:11: 6 players need 6 cells under `board.homes`"),
        ("players: {max: 9}", "8:16: `max` must be at most 8"),
        ("format: 2", "8:9: this theme is in format 2, and needs a newer release"),
        ("description: !!python/object/apply:os.getcwd []", "8:14: tags are not allowed"),
        ("board:\n  tiles: {straight: 11}", "9:3: the board needs 34 loose tiles and has 33"),
        ("board: {homes: [a1, h1, g7, a7]}", "8:21: h1 is off the board"),
        ("board: {slides: [b, c]}", "8:21: column c cannot slide"),
        ("board: {places: [c1, c3]}", "3:1: there are 4 items but the board has places for 2"),
        ("board:\n  map: |\n    ┌ . ┐\n    . ┼ .\n    └ . ┘", "9:3: no line slides"),
        (
            "board:\n  map: |\n    ┌ . ┐\n    . .\n    └ . ┘",
            "11:5: this row has 2 cells, but the first has 3",
        ),
        ("board:\n  map: |\n    ┌ . X\n    . . .\n    └ . ┘", "10:5: `X` is not a tile"),
        (
            "board:\n  map: |\n    ┘ . ┐\n    . . .\n    └ . ┘",
            "9:3: the corner a1 is a home, but is walled off",
        ),
        (
            "board:\n  map: |\n    ┌ . ╵ . ┐\n    . . . . .\n    └ . ┴ . ┘\n  places: [c1, a2, "
            "b2, c2]",
            "13:12: c1 is walled off",
        ),
    ],
)
def test_a_mistake_is_located_and_says_what_to_write(more, expected):
    message = problems(BISTRO + more)
    assert message.startswith("t.yaml:")
    assert expected in message


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "1:1: the file is empty; `labyrinth new theme NAME`"),
        ("# nothing\n", "1:1: the file is empty"),
        ("- a\n- b", "1:1: a theme is made of `key: value` lines"),
        ("extends: master\nitems: {3: {value: 2}}", "2:9: `3` and `2` both have the value 2"),
        ("name: x", "1:1: the theme has no `board.map`"),
        (
            "extends: tresures",
            "1:10: there is no theme called `tresures`; did you mean `treasures`?",
        ),
        ("name: Loop\nextends: t.yaml", "2:10: `extends` goes round in a loop: t.yaml -> t.yaml"),
        ("extends: treasures\nitems: {a: 🍎}", "2:1: 4 players need at least 4 items"),
        (
            "extends: master\nrules:\n  formulas: {cards: [[1, 2, 99]]}",
            "3:29: no item has the value 99",
        ),
        ("extends: master\nitems: {a: 🍎, b: 🍌}", "2:1: 4 players need at least 4 formula cards"),
        ("extends: treasures\nname: Café".encode("cp1252"), "2:1: this line is not UTF-8 text"),
    ],
)
def test_a_file_that_cannot_be_a_theme(text, expected):
    assert f"t.yaml:{expected}" in problems(text)


def test_every_problem_is_reported_in_one_run_in_order():
    text = (
        BISTRO
        + "  jam: jam.png\nlok: {}\nboard:\n  tiles: {corner: 1}\n"
        + "rules:\n  advise: true\n  hourglasses: {count: x}"
    )
    assert [line.split(":")[1] for line in problems(text).splitlines()] == [
        "8",
        "9",
        "11",
        "13",
        "14",
    ]


def test_a_faulty_option_is_reported_without_what_follows_from_it():
    text = "extends: master\nitems: {a: 🍎, b: 🍌}\nrules: {formulas: {cards: [[a]]}}"
    assert problems(text) == "t.yaml:3:29: `cards` must be a whole number, not `a`"


def test_check_notes_a_misspelt_id_that_replaces_all_the_items(cli):
    write("t.yaml", "extends: treasures\nitems: {crwon: 🍎, owl: 🍌, bat: 🥕, map: 🍩}")
    status, printed = cli("check", "t.yaml")
    assert status == 0
    assert "replace all 24 of the parent's; did you mean `crown`?" in printed


def test_an_inherited_fault_points_at_the_file_that_holds_it():
    parent = write("base/parent.yaml", "extends: treasures\nlook: {acent: red}")
    assert problems("extends: base\\parent.yaml").startswith(f"{parent}:2:8:")


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 10)
)


def board_of(rows):
    return "extends: treasures\nboard:\n  map: |\n" + "".join(f"    {row}\n" for row in rows)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (BISTRO + "#" * 1_000_000, "1 MB"),
        (BOMB, "100,000 nodes"),
        ("a: &a [*a]", "anchor"),
        ("a: " + "[" * 100_000, "limit of 50"),
        ("a: &a " + "[" * 30 + "]" * 30 + "\nb: " + "[" * 30 + "*a" + "]" * 30, "limit of 50"),
        (
            "extends: treasures\nitems:\n" + "".join(f"  i{n}: 🍎\n" for n in range(1001)),
            "limit is 1,000",
        ),
        (board_of(["." * 26] * 3), "3 to 25 cells"),
        (
            "extends: treasures\npawns: {" + ", ".join(f"p{n}: 🍎" for n in range(9)) + "}",
            "limit is 8",
        ),
    ],
    ids=lambda value: value[:16],
)
def test_input_past_a_limit_is_refused(text, limit):
    assert limit in problems(text)


def test_extends_may_go_ten_levels_deep_and_no_more():
    write("level1.yaml", "extends: treasures")
    for level in range(2, 12):
        write(f"level{level}.yaml", f"extends: level{level - 1}.yaml")
    assert load_theme("level10.yaml").name == "level10"
    with pytest.raises(ThemeError, match="limit of 10 levels"):
        load_theme("level11.yaml")


def test_names_stay_plain_text_in_the_terminal(cli, tmp_path):
    write(tmp_path / "home/themes/odd.yaml", 'name: "[red]x[/] :smile: \\e[2J"\nextends: treasures')
    status, printed = cli("themes")
    assert (status, "\x1b" in printed) == (0, False)
    assert "[red]x[/] :smile:" in printed
    assert "\x1b" not in problems('extends: treasures\n"\\e[2J": 1')


@pytest.mark.parametrize("theme", THEMES)
def test_an_editor_accepts_each_bundled_theme_by_the_published_schema(theme):
    schema = json.loads((ROOT / "schemas/theme.schema.json").read_text(encoding="utf-8"))
    data = yaml.safe_load((ROOT / f"themes/{theme}.yaml").read_text(encoding="utf-8"))
    validator = Draft202012Validator(schema)
    validator.validate(json.loads(json.dumps(data)))
    assert not validator.is_valid({"rules": {"hourglasses": {"count": "three"}}})
