import json
import os
import re
import struct
import unicodedata
import zipfile
import zlib
from pathlib import Path
from types import SimpleNamespace

import pytest

from helpers import write
from labyrinth import ThemeError, load_theme
from labyrinth.assets import archives
from labyrinth.files import cache_folder
from pictured import RED, design_of, middle, raster, svg, zipped

THEME = "extends: treasures\nitems: {owl: art/hibou é.png}"
FILES = {"theme.yaml": THEME, "art/hibou é.png": raster()}


def under(folder, separator="/"):
    return {f"{folder}/{name}".replace("/", separator): content for name, content in FILES.items()}


def unflagged(content):
    """As macOS writes it: UTF-8 names, and no flag to say so."""
    for header in (b"PK\3\4\x14\0", b"PK\1\2\x14\3\x14\0"):
        content = content.replace(header + b"\0\x08", header + b"\0\0")
    assert not any(member.flag_bits for member in zipfile.ZipFile(write("x", content)).infolist())
    return content


def in_code_page(files, page, true_names=False):
    """As older Windows tools write it. Some add each name again, in UTF-8."""
    members, raw_names = {}, {}
    for number, (name, content) in enumerate(files.items()):
        raw = name.encode(page, "replace")
        member = zipfile.ZipInfo(str(number).ljust(len(raw), "~"))
        if true_names:
            field = b"\1" + struct.pack("<I", zlib.crc32(raw)) + name.encode()
            member.extra = b"UT\1\0\0up" + struct.pack("<H", len(field)) + field
        members[member], raw_names[member.filename.encode()] = content, raw
    content = zipped(members)
    for stand_in, raw in raw_names.items():
        content = content.replace(stand_in, raw)
    return content


def refusal(content):
    with pytest.raises(ThemeError) as refused:
        load_theme(write("cove.zip", content))
    return str(refused.value)


@pytest.mark.parametrize(
    "make",
    [
        lambda: zipped(FILES),
        lambda: zipped(under("cove"), zipfile.ZIP_STORED),
        lambda: zipped(under("./cove/cove") | {"/": "", "cove/": "", "read me.txt": "Hello"}),
        lambda: zipped(under("cove") | {"__MACOSX/cove/._theme.yaml": b"\0\5", ".DS_Store": ""}),
        lambda: zipped(under("cove", "\\")),
        lambda: zipped(under("cove") | {"base/theme.yaml": "extends: master"}),
        lambda: zipped({"cove.zip": zipped(FILES)}),
        lambda: unflagged(zipped(under("cove"))),
    ],
)
def test_a_zip_is_a_theme_as_people_really_make_them(make):
    design = design_of(write("cove.ZIP", make()))
    assert (design.name, middle(design.items["owl"].picture)) == ("cove", RED)


def test_a_zip_is_a_parent_a_name_in_the_theme_folder_and_a_thing_to_drop(cli, player, tmp_path):
    write("base.zip", zipped(FILES))
    assert middle(design_of(write("t.yaml", "extends: base.zip")).items["owl"].picture) == RED
    write(tmp_path / "home/themes/Bay.zip", zipped(FILES))
    assert (
        cli("check", "bay")[0] == cli("simulate", "base.zip", "--games", "1", "--jobs", "1")[0] == 0
    )
    player.drop(Path("base.zip"))
    player.click("play")
    assert middle(player.controller.appearance.items["owl"].picture) == RED


def test_a_zip_beside_its_own_folder_does_not_take_its_name(cli, tmp_path):
    write(
        tmp_path / "home/themes/cove.zip", zipped({"theme.yaml": "name: Zipped\nextends: junior"})
    )
    write(tmp_path / "home/themes/cove/theme.yaml", "name: Unzipped\nextends: junior")
    assert [load_theme(name).name for name in ("cove", "cove-zip")] == ["Unzipped", "Zipped"]


def test_a_mistake_is_placed_in_the_zip():
    broken = zipped({"cove/theme.yaml": "extends: treasures\nitmes: {}"})
    assert refusal(broken).startswith(os.path.join("cove.zip", "cove", "theme.yaml:2:1: "))


@pytest.mark.parametrize(
    "name",
    ["../../../out.png", "a/../../out.png", "..\\..\\out.png", "{work}/out.png", "C:/out.png"],
)
def test_it_can_write_nothing_outside_itself(name, tmp_path):
    assert "leads outside it" in refusal(zipped(FILES | {name.format(work=tmp_path): "x"}))
    assert not list(tmp_path.rglob("out.png"))


def test_nor_hold_a_link(tmp_path):
    link = zipfile.ZipInfo("art/hibou é.png")
    link.external_attr = 0o120777 << 16
    assert "is a link" in refusal(zipped({"theme.yaml": THEME, link: str(tmp_path / "secret.png")}))


@pytest.mark.parametrize(
    "theme",
    [
        "extends: ../../../../work/t.yaml",
        "extends: {work}/t.yaml",
        "extends: ..",
        "extends: treasures\nitems: {{owl: ../../../../work/a.png}}",
    ],
)
def test_nor_read_anything_outside_itself(theme):
    write("t.yaml", "extends: treasures")
    write("a.png", raster())
    assert "is outside the" in refusal(zipped({"theme.yaml": theme.format(work=Path.cwd())}))


def test_one_past_a_limit_is_refused_with_nothing_unpacked(monkeypatch):
    monkeypatch.setattr(archives, "MAX_BYTES", 2_000_000)
    assert "limit of 2 MB" in refusal(zipped(FILES | {"big.png": bytes(2_000_000)}))
    for count in (5_001, 10_001):
        assert "limit of 5,000 files" in refusal(zipped(dict.fromkeys(map(str, range(count)), "")))
    assert not list(cache_folder().rglob("*.yaml"))


def test_a_file_that_is_larger_than_it_says_is_not_unpacked():
    content = zipped({"theme.yaml": "extends: treasures" + " " * 999_982})
    lying = content.replace((1_000_000).to_bytes(4, "little"), (18).to_bytes(4, "little"))
    assert "damaged" in refusal(lying)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is not a zip file"),
        (zipped(FILES)[:150], "cut short"),
        (zipped({"notes.txt": ""}), "`cove.zip` holds no file whose name ends in .yaml"),
        (zipped({"a.yaml": "", "b.yaml": ""}), "several YAML files; call the main one `theme`"),
        (zipped(FILES, zipfile.ZIP_BZIP2), "zip it again with Deflate"),
        (zipped(FILES).replace(b"\x14\3\x14\0\0\0", b"\x14\3\x14\0\1\0"), "password"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_zip_that_is_no_theme_is_refused_with_the_cause(content, cause):
    assert cause in refusal(content)


@pytest.mark.parametrize(
    ("name", "page", "true_names"),
    [
        ("żółw.png", "cp852", True),
        ("сова и 猫.png", "cp437", True),
        ("Птицы/Сова.png", "cp866", False),
        ("żółw.png", "cp852", False),
        ("blåbær og rød.png", "cp850", False),
        ("ふくろう.png", "cp932", False),
        ("猫头鹰.png", "cp936", False),
    ],
)
def test_names_in_an_old_windows_encoding_are_read(name, page, true_names):
    theme = f"extends: treasures\nitems: {{owl: {name.lower()}}}"
    files = {"theme.yaml": theme, name: raster(), "other.png": raster("blue")}
    design = design_of(write("cove.zip", in_code_page(files, page, true_names)))
    assert middle(design.items["owl"].picture) == RED


def test_names_that_windows_forbids_are_unpacked_there_under_others(monkeypatch):
    monkeypatch.setattr(archives, "sys", SimpleNamespace(platform="win32"))
    names = ["Who?.png", 'the "owl" <3.png', "12:30.png", "Con.png", "aux/etc./x /a*|.png"]
    items = {f"item{number}": name for number, name in enumerate(names)}
    files = {"theme.yaml": json.dumps({"extends": "treasures", "items": items}), "Icon\r": ""}
    design = design_of(write("cove.zip", zipped(files | dict.fromkeys(names, raster()))))
    assert {middle(design.items[item].picture) for item in items} == {RED}
    forbidden = re.compile(r'(?i)[\x00-\x1f<>:"|?*]|[. ]$|^(con|aux)\b')
    assert not [path for path in cache_folder().rglob("*") if forbidden.search(path.name)]


def test_a_picture_that_an_old_zip_lacks_is_not_taken_for_another():
    files = {"theme.yaml": "extends: treasures\nitems: {owl: сова.png}", "лиса.png": raster()}
    assert "`сова.png` was not found" in refusal(in_code_page(files, "cp866"))


@pytest.mark.parametrize("zip_it", [False, True])
def test_accents_match_whether_or_not_a_disk_keeps_them_apart_from_their_letters(zip_it):
    files = {
        "forêt/forêt.yaml": "extends: aïeul.yaml\nitems: {owl: été/clé.svg}",
        "forêt/aïeul.yaml": "extends: treasures",
        "forêt/été/clé.svg": svg('<image href="blé.png" width="100" height="100"/>'),
        "forêt/été/blé.png": raster(),
    }
    files = {unicodedata.normalize("NFD", name): content for name, content in files.items()}
    for name, content in ({"t.zip": zipped(files)} if zip_it else files).items():
        write(name, content)
    design = design_of("t.zip" if zip_it else "./forêt")
    assert (design.name, middle(design.items["owl"].picture)) == ("forêt", RED)
