import os
from pathlib import Path

import pytest
from PIL import Image

from helpers import needs_unix, problems, run_python, write
from labyrinth import load_theme
from labyrinth.art.pictures import picture
from labyrinth.assets.fonts import liberation

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" '
    'xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 8 8">{}</svg>'
)


def red(name, size=(40, 20)):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, "red").save(name)


def middle_of(written, theme="t.yaml"):
    design = load_theme(write(theme, f"extends: treasures\nitems:\n  owl: {written}"))._design
    return picture(design.items["owl"].picture, 32).getpixel((16, 16))


@pytest.mark.parametrize("suffix", ["png", "jpg", "JPEG", "webp"])
def test_each_kind_of_photograph_is_drawn(suffix):
    red(f"art/owl.{suffix}")
    assert middle_of(f"art/owl.{suffix}") == pytest.approx((255, 0, 0, 255), abs=3)


@pytest.mark.parametrize(
    "written",
    ["art\\Hibou é.png", '"art\\Hibou \\xe9.png"', "ART/hibou É.PNG", "./art/../art/Hibou é.png"],
)
def test_a_path_may_have_backslashes_accents_and_other_capitals(written):
    red("art/Hibou e\u0301.png")
    assert middle_of(written) == (255, 0, 0, 255)


@pytest.mark.parametrize(
    "body",
    ['<rect width="8" height="8" fill="red"/>', '<image href="in.png" width="8" height="8"/>'],
)
def test_an_svg_is_drawn_and_may_use_a_picture_in_its_folder(body):
    red("in.png")
    write("owl.svg", SVG.format(body))
    assert middle_of("owl.svg") == (255, 0, 0, 255)


def test_a_photograph_is_turned_upright():
    image, exif = Image.new("RGB", (64, 64), "red"), Image.Exif()
    image.paste("blue", (0, 0, 32, 64))
    exif[0x0112] = 6
    image.save("owl.jpg", exif=exif)
    assert picture(str(Path("owl.jpg").resolve()), 32).getpixel((24, 6))[2] > 200


def test_a_parents_pictures_stay_beside_the_parent():
    red("base/owl.png")
    write("base/theme.yaml", "extends: treasures\nitems: {owl: owl.png}")
    design = load_theme(write("child/theme.yaml", "extends: ../base"))._design
    assert design.items["owl"].picture == str(Path("base/owl.png").resolve())


@pytest.mark.parametrize(
    "written",
    [
        *("../secret.png", "..\\secret.png", "{absolute}", "C:\\x.png"),
        *(pytest.param(link, marks=needs_unix) for link in ("link.png", "door/secret.png")),
    ],
)
def test_no_picture_outside_the_folder_can_be_named(written, tmp_path):
    red(tmp_path / "secret.png")
    if written.startswith(("link", "door")):
        os.symlink(tmp_path / "secret.png", "link.png")
        os.symlink(tmp_path, "door")
    written = written.format(absolute=tmp_path / "secret.png")
    assert "outside the theme's folder" in problems(f"extends: treasures\nitems:\n  owl: {written}")


@pytest.mark.parametrize(
    "body",
    [
        '<image href="../secret.png"/>',
        '<image xlink:href="{absolute}"/>',
        '<image href="file://{absolute}"/>',
        '<image href="%2e%2e/secret.png"/>',
        pytest.param('<image href="link.png"/>', marks=needs_unix),
        '<image href="#/../../secret.png"/>',
        '<use href="../other.svg#a"/>',
        '<filter id="f"><feImage href="../secret.png"/></filter>',
        '<image href="data:image/svg+xml;base64,PHN2Zy8+"/>',
        '<style>@import url("../other.css");</style>',
    ],
)
def test_nor_reached_from_inside_an_svg(body, tmp_path):
    red(tmp_path / "secret.png")
    if "link.png" in body:
        os.symlink(tmp_path / "secret.png", "link.png")
    write("owl.svg", SVG.format(body.format(absolute=tmp_path / "secret.png")))
    assert "outside" in problems("extends: treasures\nitems: {owl: owl.svg}")


@pytest.mark.parametrize("name", ["owl.png", "owl.svg"])
def test_a_picture_that_does_not_open_is_refused(name):
    write(name, "not a picture")
    assert f"t.yaml:2:14: `{name}` cannot be used" in problems(
        f"extends: treasures\nitems: {{owl: {name}}}"
    )


@pytest.mark.parametrize("name", ["owl.png", "owl.jpg", "owl.webp"])
def test_a_picture_that_is_cut_short_is_refused(name):
    Image.effect_noise((200, 200), 60).convert("RGB").save(name)
    write(name, Path(name).read_bytes()[:3000])
    assert "it is damaged" in problems(f"extends: treasures\nitems: {{owl: {name}}}")


def test_a_font_must_be_a_font_beside_the_theme():
    write("bad.ttf", "not a font")
    assert "not a font" in problems("extends: treasures\nlook: {font: bad.ttf}")
    assert "outside" in problems(f"extends: treasures\nlook: {{font: {liberation(True)}}}")


@pytest.mark.slow
def test_preview_writes_a_png_of_the_authors_own_art_with_no_display():
    for name, color in {"tile": "#ff00ff", "back": "#00ffff", "sky": "#123456"}.items():
        Image.new("RGB", (30, 30), color).save(f"{name}.png")
    write("font.ttf", Path(liberation(True)).read_bytes())
    look = "{tiles: {corner: tile.png}, cards: {picture: back.png}, "
    look += "background: {picture: sky.png}, font: font.ttf}"
    write("t.yaml", f"extends: treasures\nlook: {look}")
    result = run_python("-m", "labyrinth", "preview", "t.yaml", "--png", "out.png", DISPLAY=None)
    assert result.returncode == 0, result.stderr
    colors = {color for _, color in Image.open("out.png").getcolors(2**24)}
    assert {(255, 0, 255), (0, 255, 255), (0x12, 0x34, 0x56)} <= colors
