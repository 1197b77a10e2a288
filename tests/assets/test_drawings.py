import base64
import re
import sys

import pytest

from helpers import run_python, write
from labyrinth import ThemeError, load_theme
from labyrinth.art.pictures import filling, picture
from labyrinth.assets import checked_pictures
from labyrinth.assets.sandbox import Sandbox
from pictured import (
    BLUE,
    LOOPING,
    RED,
    SLOW,
    design_of,
    middle,
    owl,
    owl_theme,
    pattern,
    raster,
    square,
    svg,
)

pytestmark = pytest.mark.slow

GREEN = (0, 170, 0, 255)
COPIES = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(12))
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
WIDE = '<filter id="f" x="-999" y="-999" width="9999" height="9999">{}</filter>'
HOSTILE = {
    "patterns in a loop": LOOPING,
    "a huge pattern": svg(pattern("p", 10000, square("red")) + square("url(#p)")),
    "endless noise": SLOW,
    "deep groups": svg("<g>" * 50_000 + square("red") + "</g>" * 50_000),
    "copies of copies": svg(f'<g id="g0">{square("red")}</g>{COPIES}'),
    "entities of entities": f'<!DOCTYPE svg [<!ENTITY e0 "ha">{LAUGHS}]>'
    + svg("<text>&e10;</text>"),
    "a wide filter": svg(
        WIDE.format('<feMorphology operator="dilate" radius="900"/>' * 9)
        + square("red", 'filter="url(#f)"')
    ),
}


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(
        checked_pictures, "_drawings", sandbox := Sandbox("drawings", seconds=1, megabytes=400)
    )
    monkeypatch.setattr(checked_pictures, "_too_demanding", {})
    yield sandbox
    sandbox.stop()


@pytest.mark.parametrize("case", HOSTILE)
def test_a_hostile_drawing_gets_a_located_error_and_the_next_one_is_drawn(case, impatient):
    if case == "a huge pattern" and sys.platform != "linux":
        pytest.skip("only Linux's cap counts memory that is asked for and never used")
    with pytest.raises(ThemeError, match=r"t.yaml:3:18: `a.svg` cannot be used: it"):
        load_theme(owl_theme("a.svg", HOSTILE[case]))
    assert middle(owl("b.svg", svg(square("blue")))) == BLUE


def test_after_one_slow_drawing_a_themes_others_are_not_tried(impatient):
    for n in range(4):
        write(f"{n}.svg", SLOW + " " * n)
    theme = write("t.yaml", "extends: treasures\nitems: {a: 0.svg, b: 1.svg, c: 2.svg, d: 3.svg}")
    with pytest.raises(ThemeError) as refused:
        load_theme(theme)
    assert re.findall(r"`(.*?)` .* takes longer", str(refused.value)) == ["0.svg"]


def test_memory_is_watched_where_the_system_cannot_cap_it(monkeypatch, impatient):
    load_theme(owl_theme("a.svg", svg(square("red"))))
    monkeypatch.setattr(impatient, "megabytes", 5)  # after the worker has been told its own limit
    monkeypatch.setattr(impatient, "seconds", 30)
    with pytest.raises(ThemeError, match="more than the limit of 5 MB"):
        load_theme(owl_theme("b.svg", SLOW))


def test_a_drawing_that_is_too_hungry_only_when_large_passes_and_draws_at_every_size():
    hungry = svg(pattern("p", 2000, square("red")) + square("url(#p)"), "0 0 90 90")
    name = design_of(owl_theme("a.svg", hungry)).items["owl"].picture
    assert [middle(filling(name, side, side)) for side in (1, 200, 600, 2048)] == [RED] * 4


def test_the_worker_runs_no_code_from_the_folder_that_it_starts_in():
    write("pillow_heif.py", "open('ran', 'w')")
    owl_theme("a.svg", svg(square("red")))
    script = "import labyrinth, os; labyrinth.load_theme('t.yaml'); print(os.path.exists('ran'))"
    assert run_python("-c", script).stdout == "False\n"


@pytest.mark.parametrize("family", ["sans-serif", "serif", "No Such Font", "cursive", "monospace"])
def test_text_is_drawn_whatever_font_it_asks_for(family):
    text = f'<text x="24" y="70" font-size="64" fill="blue" font-family="{family}">K</text>'
    assert BLUE in owl("a.svg", svg(square("red") + text)).getdata()


def test_text_needs_none_of_the_systems_fonts():
    from labyrinth.assets.fonts import our_fonts
    from labyrinth.assets.rendering import render_svg

    text = svg('<text x="24" y="70" font-size="64" font-family="No Such Font">K</text>')
    assert render_svg(text, 64, 64, **our_fonts(), skip_system_fonts=True).getbbox()


@pytest.mark.parametrize(
    "paint",
    [
        "light-dark(rgb(0, 170, 0), rgb(20, 80, 20))",
        "color(srgb 0 0.6667 0)",
        "color(display-p3 0.2966 0.6567 0.1879)",
        "oklch(63.9% 0.2175 142.5)",
        "rgb(0 170 0 / 100%)",
        "var(--none, #0a0)",
        "var(--leaf)",
        "var(--own); --own: #0a0",
        "#0a0 icc-color(sRGB, 0, 0.67, 0)",
        "currentcolor; color: #0a0",
    ],
)
def test_newer_ways_to_write_a_colour_give_that_colour(paint):
    sheet = "<style>svg {--leaf: hwb(120 0% 33.3%)} @media (a) {svg {--leaf: red}}</style>"
    drawn = owl("a.svg", svg(sheet + square("red", f'style="fill: {paint}"')))
    assert middle(drawn) == pytest.approx(GREEN, abs=4)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (square("color-mix(in srgb, red, blue)"), "its colour `color-mix(in srgb, red, blue)`"),
        (square("#GG0000"), "its colour `#GG0000`"),
        ("<style>.a{--c:red}.b{--c:blue}</style>" + square("var(--c)"), "its colour `var(--c)`"),
        (square("red") + "<flowRoot><flowPara>A</flowPara></flowRoot>", "its flowed text"),
        (square("var(--unset)"), "its colour `var(--unset)`"),
        ('<circle cx="-100" cy="50" r="60"/>', "it draws nothing"),
        (f'<g style="display:none">{square("red")}</g>', "it draws nothing"),
    ],
)
def test_check_names_what_will_look_wrong_though_the_theme_still_plays(cli, body, said):
    load_theme(theme := owl_theme("a.svg", svg(body)))
    status, printed = cli("check", theme)
    assert (status, f"t.yaml:3:18: `a.svg`: {said}" in printed) == (1, True)
    assert "no problems" not in printed


@pytest.mark.parametrize("page", ['viewBox="0 0 210 297"', 'width="210mm" height="297mm"'])
def test_a_small_figure_on_a_large_page_is_sharp(page):
    body = '<path d="M50 40h6v3h-3v3h-3z" fill="blue"/>'
    drawn = owl("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" {page}>{body}</svg>', pixels=200)
    counts = drawn.getchannel("A").histogram()
    assert counts[255] > 200 * 200 / 4
    assert sum(counts[30:225]) < counts[255] / 20


def test_a_page_of_a_pixel_or_two_is_drawn_whole():
    drawn = owl(
        "a.svg", svg('<circle cx=".7" cy=".7" r=".7" fill="rebeccapurple"/>', "0 0 1.4 1.4")
    )
    assert (middle(drawn), drawn.getpixel((61, 61))[3], drawn.getpixel((61, 32))[3]) == (
        (102, 51, 153, 255),
        0,
        255,
    )


def test_what_a_browser_would_not_show_stays_hidden():
    footer = (
        '<switch><g requiredFeatures="#Extensibility"/>'
        '<text y="50" fill="blue">Not SVG</text></switch>'
    )
    assert BLUE not in owl("a.svg", svg(square("red") + footer), pixels=300).getdata()


def test_a_missing_font_is_replaced_by_one_of_its_kind():
    def letters(name, family):
        return owl(name, svg(f'<text y="50" style="font-family: {family}">Til</text>')).tobytes()

    assert letters("a.svg", "'No Such Grotesk'") == letters("b.svg", "sans-serif")
    assert letters("c.svg", "'No Such Mono'") == letters("d.svg", "monospace")


def test_photographs_that_a_drawing_uses_do_not_count_against_its_time(impatient):
    for number in range(4):
        write(f"{number}.png", raster("blue", (6000, 6000 + number), compress_level=1))
    body = "".join(f'<image href="{n}.png" width="100" height="100"/>' for n in range(4))
    assert middle(owl("a.svg", svg(body))) == BLUE


def test_a_drawing_with_no_page_at_all_is_drawn():
    body = '<rect x="40" y="40" width="30" height="30" fill="blue"/>'
    assert middle(owl("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg">{body}</svg>')) == BLUE


def test_a_tile_or_a_background_keeps_its_margins():
    write("a.svg", svg('<rect x="50" width="50" height="50" fill="blue"/>'))
    theme = write("t.yaml", "extends: treasures\nlook: {background: {picture: a.svg}}")
    page = filling(design_of(theme).look.background_picture, 40, 40)
    assert [page.getpixel(at)[3] for at in ((30, 10), (10, 10), (30, 30))] == [255, 0, 0]


@pytest.mark.parametrize("label", ["img/png", "image/jpeg", "application/octet-stream", ""])
def test_an_embedded_picture_is_judged_by_its_bytes(label):
    data = base64.encodebytes(raster("blue")).decode()
    body = f'<image width="100" height="100" href="data:{label};base64,{data}"/>'
    assert middle(owl("a.svg", svg(body))) == BLUE


def test_and_so_is_a_file():
    assert middle(owl("a.svg", raster("blue"))) == middle(owl("b.png", svg(square("blue")))) == BLUE


def test_two_drawings_that_differ_only_in_a_picture_beside_them_are_not_confused():
    for folder, color in (("one", "red"), ("two", "blue")):
        write(f"{folder}/in.png", raster(color))
        write(f"{folder}/a.svg", svg('<image href="in.png" width="100" height="100"/>'))
    items = design_of(
        write("t.yaml", "extends: treasures\nitems: {owl: one/a.svg, bat: two/a.svg}")
    ).items
    assert [middle(picture(items[id_].picture, 32)) for id_ in ("owl", "bat")] == [RED, BLUE]


@pytest.mark.parametrize(
    "sheet",
    [
        "rect {fill: /* leaf */ #0a0}",
        "/* --leaf: red; */ svg {--leaf: #0a0} rect {fill: var(--leaf)}",
        "svg {--leaf: #0a0 !important} rect {FILL: var(--leaf) !important}",
        "/* no @import, no url(a.css) */ rect {fill: #0a0}",
        "rect {fill: #0a0} @media (a) {@supports (b) {rect {fill: color-mix(red, blue)}}}",
        "rect {font-family: 'a;}b'; fill: oklch(63.9% 0.2175 142.5)}",
    ],
)
def test_a_style_sheet_is_read_as_a_browser_reads_it(cli, sheet):
    drawn = owl("a.svg", svg(f"<style>{sheet}</style>" + square("red")))
    assert (middle(drawn), cli("check", "t.yaml")[0]) == (pytest.approx(GREEN, abs=4), 0)


@pytest.mark.parametrize(
    "body",
    [
        r"<style>@\69mport 'a.css';</style>",
        "<style>@media (a) {rect {fill: URL( 'a.svg#b' )}}</style>",
        square("red", r'style="mask: \75rl(a.svg#b)"'),
        square("red", 'filter="url(a.svg#b)"'),
        square("red", 'filter="url(my file.svg#b)"'),
    ],
)
def test_a_style_can_name_no_file_however_it_is_spelt(body):
    with pytest.raises(ThemeError, match="refer to a file outside it"):
        load_theme(owl_theme("a.svg", svg(body + square("red"))))
