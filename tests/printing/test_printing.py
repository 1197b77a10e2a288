from collections import Counter
from functools import partial

import pypdfium2
import pytest
from PIL import ImageChops, ImageOps

from helpers import THEMES, load_rule_with, write
from labyrinth import Cell, Item, Mark, Tile
from labyrinth.files import user_folder
from labyrinth.printing import set_up
from labyrinth.printing.board import board_sheets
from labyrinth.printing.components import components_of
from labyrinth.printing.cut_outs import batches
from labyrinth.printing.page import Page
from labyrinth.printing.pdf import pages_of
from labyrinth.scene.paper import ringed_board
from labyrinth.sentences import reading
from made_up import MADE_UP, english_in, install_made_up
from pictured import design_of, raster
from scene.wrapped import WHEEL

pytestmark = pytest.mark.slow

PIXELS_A_MM = 4


def counted(theme):
    parts = components_of(design_of(theme))
    decks = {deck.label: len(deck.cards) for deck in parts.decks}
    return len(parts.board.faces), len(parts.loose), decks, len(parts.tokens), dict(parts.pieces)


def words_of(theme):
    return " ".join(text for page in pages_of(design_of(theme), "a4") for text, _ in page.texts)


@pytest.mark.parametrize(
    ("theme", "box"),
    [
        ("treasures", (16, 34, {"": 24}, 0, {})),
        ("master", (16, 34, {"Formula": 21}, 21, {"hourglass": 12})),
        ("junior", (9, 17, {"": 12}, 0, {})),
        ("bonus", (16, 34, {"": 24}, 0, {})),
        ("powers", (16, 34, {"": 24}, 0, {"fly": 4, "jump": 4, "twice": 4})),
        ("together", (16, 34, {"": 24}, 0, {"twist": 10, "rubble": 10, "calm": 9})),
        ("towers", (9, 17, {"": 12}, 0, {"up": 8, "down": 8, "either": 8})),
        ("dragon", (9, 41, {}, 16, {"dragon": 1, "reroll": 8, "guard-1": 1, "guard-2": 1})),
    ],
)
def test_the_box_holds_what_the_rules_set_up(theme, box):
    assert counted(theme) == box


def test_the_tiles_have_their_shapes_their_items_and_the_rules_marks():
    parts = components_of(design_of("bonus"))
    shapes = Counter(Tile(face.sides).shape for face in parts.loose)
    assert shapes == {"straight": 12, "corner": 16, "junction": 6}
    printed = [face.item for face in (*parts.loose, *parts.board.faces.values()) if face.item]
    assert sorted(printed) == sorted(parts.design.items)
    assert sum(bool(face.marks) for face in parts.loose) == 12
    assert not any(face.marks for face in components_of(design_of("together")).loose)


def test_a_mark_is_printed_where_it_stays_and_not_if_it_follows_the_play():
    a1, b2, d2, f2 = map(Cell.parse, ("a1", "b2", "d2", "f2"))

    def setup(self, draft):
        draft.set_tile(f2, draft.board[f2].with_traits(icy=True))

    def view(self, state):
        icy = [cell for cell in state.board.cells if state.board[cell].traits]
        yield from (Mark("tint", cell, color="#0000ff") for cell in icy)
        yield from (Mark("tint", cell, color="#00ff00") for cell in (a1, b2))
        yield from (Mark("tint", cell, color="#ff0000") for cell in state.pawns)
        yield from (Mark("tint", cell, color="#ffff00") for cell in (d2, f2) if not state.turn)
        yield Mark("badge", d2, text="+1")

    def told(marks):
        return [mark["color"] or mark["text"] for mark in marks]

    load_rule_with(setup=setup, view=view)
    parts = components_of(design_of(write("t.yaml", "extends: treasures\nrules: {odd: true}")))
    fixed = {at: told(face.marks) for at, face in parts.board.faces.items() if face.marks}
    assert fixed == {"a1": ["#00ff00"]}
    assert {at: told(m) for at, m in parts.beneath.items()} == {"b2": ["#00ff00"], "d2": ["+1"]}
    assert [told(face.marks) for face in parts.loose if face.marks] == [["#0000ff"]]


def test_the_rules_say_what_depends_on_the_players_and_which_way_a_piece_faces():
    assert "are for 4 players" in words_of("treasures")
    assert "Dragon: turn it to face the top." in words_of("dragon")


def test_only_a_piece_that_faces_a_way_has_an_arrow_on_its_token():
    tokens = batches(components_of(design_of("dragon")), 25)[2].fronts
    assert [token.keywords["id_"] for token in tokens if token.keywords["points"]] == ["dragon"]


def test_a_strangers_rule_gets_its_pieces_and_its_paragraph():
    def setup(self, draft):
        for seat in draft.seats:
            draft.add_pile("keys", seat, ["key"] * 2, held=True)

    load_rule_with(pieces={"key": Item("Key", "🔑")}, setup=setup)
    words = words_of(write("t.yaml", "extends: junior\nrules: {odd: true}"))
    assert all(said in words for said in ("8 × Key", "each player takes 2", "Something odd."))


# One language straight after the other, so that a theme's pictures are drawn once for both.
@pytest.mark.parametrize("language", ["en", MADE_UP])
@pytest.mark.parametrize("theme", THEMES)
def test_every_game_prints_with_nothing_cut_short_untranslated_or_off_the_page(theme, language):
    if language == MADE_UP:
        install_made_up(user_folder())
    with reading(language):
        pages = list(pages_of(design_of(theme), "letter"))
    for page in pages:
        assert [text for text, _ in page.texts if text.endswith("…") or "lick " in text] == []
        assert language == "en" or [text for text, _ in page.texts if english_in(text)] == []
        margin, (width, height) = page.px(14), page.pixels
        boxes = [(x, y, x + across, y + down) for _, x, y, across, down, *_ in page.stamps[1:]]
        if any(box[:2] == (0, 0) for box in boxes):  # part of a round board, trimmed with white
            boxes = [ImageOps.invert(page.flatten().convert("L")).getbbox()]
        for left, top, right, bottom in boxes:
            assert margin < left < right < width - margin
            assert margin < top < bottom < height - margin


def test_a_large_board_comes_in_parts_that_hold_each_square_once():
    rows = "\n".join(["    " + " ".join("." * 16)] * 10)
    words = words_of(write("t.yaml", f"extends: treasures\nboard:\n  map: |\n{rows}"))
    squares = words.partition("The board from")[2].replace(":", ".").split()
    assert (words.count("tape it"), squares.count("c3"), squares.count("o9")) == (6, 1, 1)


def where(page, color):
    """A mask of a flat colour."""
    difference = ImageChops.difference(page, ImageOps.colorize(page.convert("L"), color, color))
    return difference.convert("L").point(lambda level: 255 * (level < 12))


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("Letter", (215.9, 279.4))])
def test_the_pdf_is_true_to_size_and_each_back_lies_behind_its_front(cli, paper, size):
    write("a.png", raster("blue"))
    items = ", ".join(f"{id_}: 🦀" for id_ in "abcdef")
    look = "look: {frame: '#00ff00', cards: {color: '#ff00ff', picture: a.png}}"
    write("t.yaml", f"extends: treasures\nitems: {{{items}}}\n{look}")
    assert cli("print", "t.yaml", "-o", "t.pdf", "--paper", paper)[0] == 0
    document = pypdfium2.PdfDocument("t.pdf")
    for page in document:
        assert [side * 25.4 / 72 for side in page.get_size()] == pytest.approx(size, abs=0.1)
    _, _, board, _, _, _, fronts, backs = (
        page.render(scale=PIXELS_A_MM * 25.4 / 72).to_pil().convert("RGB") for page in document
    )
    left, top, right, bottom = where(board, "#00ff00").getbbox()
    assert (right - left, bottom - top) == pytest.approx([(7 * 25 + 14) * PIXELS_A_MM] * 2, abs=2)
    for rows in (slice(0, 0.3), slice(0.42, 1)):  # four cards, and two
        strip = (0, int(rows.start * fronts.height), fronts.width, int(rows.stop * fronts.height))
        frames = where(fronts.crop(strip), "#ff00ff").getbbox()
        pictures = where(ImageOps.mirror(backs).crop(strip), "#0000ff").getbbox()
        assert frames[0] + frames[2] == pytest.approx(pictures[0] + pictures[2], abs=3)


def test_print_needs_a_pdf_to_write(cli):
    assert [cli("print", "junior", *more)[0] for more in ([], ["-o", "j.png"])] == [2, 2]


def test_a_round_board_is_printed_whole_with_rings_to_cut_out():
    parts = components_of(design_of(write("wheel.yaml", WHEEL)))
    assert (len(parts.board.faces), len(parts.loose)) == (36, 0)
    assert "cut away the white circles" in next(set_up.steps(parts))
    drawn = ringed_board(parts.board)["sprites"]
    assert {key[-1] for key, picture, *_ in drawn if picture.startswith("cuts")} == {"2", "4"}
    pages = [front for front, _ in board_sheets(parts, partial(Page, "a4", parts.design.look))]
    assert len(pages) == 4
    labels = sorted(text for page in pages for text, _ in page.texts if len(text) == 1)
    assert "".join(labels) == "1234abcdefghi"


def test_a_round_board_whose_tiles_must_be_laid_is_printed_in_straight_rows():
    parts = components_of(design_of(write("wheel.yaml", WHEEL.replace("[2, 4]", "[2]"))))
    assert (len(parts.board.faces), len(parts.loose)) == (18, 18)
    assert "printed as a straight row" in next(set_up.steps(parts))
