import io
import os
import shutil
import struct
from pathlib import Path

import pytest
from PIL import Image, ImageCms, ImageDraw, ImageOps

from helpers import problems, stretch, write
from labyrinth import load_theme
from labyrinth.art.cache import forget_pictures
from labyrinth.art.figures import token_figure
from labyrinth.art.pawns import pawn_figure
from labyrinth.art.pictures import filling, picture
from labyrinth.assets import cache, checked_pictures
from labyrinth.files import cache_folder
from pictured import BLUE, GREEN, RED, design_of, middle, owl, owl_theme, photograph, raster, svg

pytestmark = pytest.mark.slow

HEIC = Path(__file__).with_name("blue-over-red.heic")
ORIENTATION = 0x0112


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def bands(size, across=False):
    """Red, green and blue thirds."""
    strip = Image.frombytes("RGBA", (3, 1) if across else (1, 3), bytes(RED + GREEN + BLUE))
    return saved(strip.convert("RGB").resize(size, Image.Resampling.NEAREST))


@pytest.mark.parametrize(
    ("name", "kind"),
    [("a.gif", "GIF"), ("a.avif", "AVIF"), ("a.jfif", "JPEG"), ("a.bmp", "BMP"), ("a.TIF", "TIFF")],
)
def test_every_usual_kind_is_drawn(name, kind):
    assert middle(owl(name, raster("red", kind=kind))) == pytest.approx(RED, abs=4)


def test_a_phones_heic_is_drawn():
    assert owl("a.HEIC", HEIC.read_bytes()).getpixel((32, 10)) == pytest.approx(BLUE, abs=8)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "I;16", "CMYK", "F"])
def test_every_mode_is_drawn(mode):
    level = {"I;16": 65535, "CMYK": (0, 0, 0, 0), "LA": (255, 255), "P": (255, 255, 255)}
    image = Image.new(mode, (700, 700), level.get(mode, 255))
    assert middle(owl("a.tif", saved(image, "TIFF"))) == (255, 255, 255, 255)


@pytest.mark.parametrize(("name", "kind"), [("a.jpg", "JPEG"), ("a.png", "PNG")])
def test_a_50_megapixel_photograph_is_ordinary(name, kind):
    content = raster("red", (8160, 6144), kind, compress_level=1)
    assert middle(owl(name, content)) == pytest.approx(RED, abs=3)


def test_a_picture_past_the_limit_is_refused_before_it_is_decoded():
    content = bytearray(raster(kind="BMP"))
    struct.pack_into("<ii", content, 18, 11_000, 10_001)
    write("a.bmp", bytes(content))
    assert "limit of 110 megapixels" in problems("extends: treasures\nitems: {owl: a.bmp}")
    stretch("a.bmp", 6_000_000_000)
    assert "limit of 200 MB" in problems("extends: treasures\nitems: {owl: a.bmp}")


def test_a_photograph_with_a_broken_tag_is_still_turned_upright():
    tags = struct.pack("<IHHHIHHHHI4sI", 8, 2, ORIENTATION, 3, 1, 6, 0, 282, 2, 4, b"abc\0", 0)
    sideways = Image.open(io.BytesIO(bands((96, 96), across=True)))
    drawn = owl("a.jpg", saved(sideways, "JPEG", exif=b"Exif\0\0II*\0" + tags))
    assert drawn.getpixel((32, 8)) == pytest.approx(RED, abs=8)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_figure_keeps_its_place_on_the_page_however_that_is_turned(orientation):
    page, exif = Image.new("RGBA", (80, 80)), Image.Exif()
    page.paste("red", (8, 16, 32, 24))
    page.paste("blue", (8, 16, 16, 48))
    exif[ORIENTATION] = orientation
    path = write("a.png", saved(page, exif=exif)).resolve()
    upright = ImageOps.exif_transpose(Image.open(path))
    assert filling(str(path), 80, 80).tobytes() == upright.tobytes()


def test_a_colour_profile_is_applied():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"tXYZ").replace(b"bXYZ", b"rXYZ").replace(b"tXYZ", b"bXYZ")
    assert middle(owl("a.png", raster("red", icc_profile=swapped))) == pytest.approx(BLUE, abs=4)


def test_a_sprite_is_enlarged_as_blocks():
    sprite = Image.new("RGBA", (16, 16), "red")
    ImageDraw.Draw(sprite).line((0, 0, 15, 15), "blue")
    assert set(owl("a.png", saved(sprite), pixels=96).crop((20, 20, 76, 76)).getdata()) == {
        RED,
        BLUE,
    }


def test_a_tall_photograph_keeps_its_top_as_an_item_a_token_and_a_pawn():
    write("a.png", bands((200, 600)))
    design = design_of(
        write("t.yaml", "extends: treasures\nitems: {owl: a.png}\npawns: {red: a.png}")
    )
    name = design.items["owl"].picture
    assert middle(picture(name, 64)) == middle(token_figure(name, "#000000", 64)) == RED
    head = pawn_figure(design.pawns[0], 64).crop((22, 9, 42, 29))
    assert middle(head) == RED


@pytest.mark.parametrize(
    ("crop", "across", "color"),
    [
        ("top", False, RED),
        ("Centre", False, GREEN),
        ("bottom", False, BLUE),
        ("left", True, RED),
        ("right", True, BLUE),
        ("{y: 80}", False, BLUE),
        ("{x: 20, y: 50, zoom: 2.5}", True, RED),
    ],
)
def test_an_author_chooses_where_it_is_cropped(crop, across, color):
    content = bands((600, 200) if across else (200, 600), across)
    assert middle(owl("a.png", content, f", crop: {crop}")) == color


def test_zoom_closes_in():
    drawn = owl("a.png", bands((600, 600)), ", crop: {zoom: 4}")
    assert drawn.getpixel((32, 1)) == drawn.getpixel((32, 62)) == GREEN


def test_a_childs_new_picture_does_not_keep_its_parents_crop():
    owl_theme("a.png", bands((200, 600)), ", crop: bottom")
    for written, color in (("{name: Hoot}", BLUE), ("a.png", RED), ("{crop: middle}", GREEN)):
        child = design_of(write("c.yaml", f"extends: t.yaml\nitems: {{owl: {written}}}"))
        assert middle(child.items["owl"].picture) == color


@pytest.mark.parametrize("space", ["\u202f", "\xa0", "\u2009"])
@pytest.mark.parametrize("exactly", [False, True])
def test_a_name_with_an_odd_space_is_found_however_it_is_typed(space, exactly):
    write(f"Shot at 3.04{space}PM.png", raster())
    written = f"Shot at 3.04{space if exactly else ' '}PM.png"
    design = design_of(write("t.yaml", f"extends: treasures\nitems:\n  owl: {written}"))
    assert middle(design.items["owl"].picture) == RED


def test_a_picture_is_scaled_once_whatever_its_name_and_a_changed_one_again(monkeypatch):
    content, asked = photograph(kind="PNG"), []
    first = owl("a.png", content).tobytes()
    ask = checked_pictures._photographs.ask
    monkeypatch.setattr(
        checked_pictures._photographs, "ask", lambda **job: asked.append(ask(**job))
    )
    assert (owl("b.png", content).tobytes(), asked) == (first, [])
    forget_pictures()
    assert (middle(owl("b.png", raster("blue"))), len(asked)) == (BLUE, 1)


def test_a_large_file_is_hashed_only_until_it_changes(monkeypatch):
    path = write("large", bytes(300_000)).resolve()
    before = cache.file_digest(path, 10**6)
    with monkeypatch.context() as patch:
        patch.delattr(cache.hashlib, "file_digest")
        assert cache.file_digest(path, 10**6) == before
    assert cache.file_digest(write(path, b"1" * 300_001), 10**6) != before


@pytest.mark.parametrize("harm", ["deleted", "emptied", "a file in its place"])
def test_the_cache_can_be_lost_or_damaged(harm, monkeypatch):
    name = design_of(owl_theme("a.png", raster())).items["owl"].picture
    if harm == "emptied":
        for file in cache_folder().glob("*/*"):
            file.write_bytes(b"")
    elif harm == "deleted":
        shutil.rmtree(cache_folder())
    else:
        monkeypatch.setenv("LABYRINTH_HOME", str(write("file", "").resolve()))
    assert middle(name) == middle(design_of("t.yaml").items["owl"].picture) == RED


def test_what_has_long_been_unused_is_cleared_and_nothing_else():
    names = [f"picture1-{'a' * 32}/256", f"picture1-{'b' * 32}/256", "theirs/notes"]
    old, young, theirs = (write(cache_folder() / name, "").parent for name in names)
    for folder in (old, theirs):
        os.utime(folder, (0, 0))
    load_theme(owl_theme("a.png", raster()))
    assert [folder.exists() for folder in (old, young, theirs)] == [False, True, True]


TRAILER = b"\0\0Panorama_Shot_Info\xff\x9a\x01SEFT"


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("trailer", [TRAILER, b"", b"\xff\xd8\xff\xe1 a second picture"])
def test_a_whole_jpeg_with_no_end_marker_is_drawn(trailer, progressive):
    whole = saved(Image.open(io.BytesIO(bands((96, 96)))), "JPEG", progressive=progressive)
    assert owl("a.jpg", whole[:-2] + trailer).tobytes() == owl("b.jpg", whole).tobytes()


@pytest.mark.parametrize("trailer", [TRAILER, b""])
def test_a_jpeg_that_is_cut_short_is_refused(trailer):
    whole = photograph((320, 240))
    write("a.jpg", whole[: len(whole) * 9 // 10] + trailer)
    assert "it is damaged" in problems("extends: treasures\nitems: {owl: a.jpg}")


@pytest.mark.parametrize("mode", ["L", "P", "RGBA", "CMYK"])
@pytest.mark.parametrize("orientation", [6, 8])
def test_an_uncompressed_tiff_is_turned_upright(mode, orientation):
    sideways = Image.open(io.BytesIO(bands((90, 30), across=True))).convert(mode)
    path = write("a.tif", saved(sideways, "TIFF", tiffinfo={ORIENTATION: orientation})).resolve()
    upright = sideways.rotate(90 if orientation == 8 else -90, expand=True).convert("RGBA")
    assert filling(str(path), 30, 90).tobytes() == upright.tobytes()


def test_a_turned_tiff_has_its_upright_size_in_a_drawing():
    write("a.tif", raster(size=(90, 30), kind="TIFF", tiffinfo={ORIENTATION: 6}))
    drawing = write("a.svg", svg('<image href="a.tif"/>', "0 0 30 90")).resolve()
    assert filling(str(drawing), 30, 90).getpixel((15, 80)) == RED


@pytest.mark.parametrize(
    ("mode", "black", "white"),
    [("F", 0, 1), ("F", 0, 255), ("F", -40, 4000), ("I", 0, 200), ("I", 0, 2**30)],
)
def test_a_tiff_of_any_numbers_goes_from_black_to_white(mode, black, white):
    image = Image.new(mode, (3, 1))
    image.putdata([black, (black + white) / 2, white])
    path = write("a.tif", saved(image, "TIFF")).resolve()
    levels = list(filling(str(path), 3, 1).convert("L").getdata())
    assert levels == pytest.approx([0, 128, 255], abs=1)


def test_a_tiff_with_no_brightest_level_is_refused():
    write("a.tif", saved(Image.new("F", (3, 1), float("inf")), "TIFF"))
    assert "save it as a PNG" in problems("extends: treasures\nitems: {owl: a.tif}")
