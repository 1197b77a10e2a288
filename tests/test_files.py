import os
import time
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from helpers import write
from labyrinth import ThemeError, files, load_theme
from labyrinth.assets.paths import safe_name
from labyrinth.host.save_folder import delete_save
from pictured import zipped


@pytest.mark.parametrize(("refusals", "left"), [(3, b"new"), (99, b"old")])
def test_on_windows_a_file_that_a_scanner_holds_is_tried_for_a_while(monkeypatch, refusals, left):
    path, tries, replace = write("game.json", "old"), [], os.replace

    def held(*paths):
        tries.append(paths)
        if len(tries) <= refusals:
            raise PermissionError(13, "Access is denied")
        replace(*paths)

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(os, "replace", held)
    try:
        files.write_whole(path, b"new")
    except PermissionError:
        assert left == b"old"
    assert (path.read_bytes(), list(Path().iterdir())) == (left, [path])


def hold(monkeypatch, step, refusals=2):
    """As on Windows, while another program has the file open."""
    real, tries = getattr(Path, step), count()

    def held(*arguments, **options):
        if next(tries) < refusals:
            raise PermissionError(13, "Access is denied")
        return real(*arguments, **options)

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(files, "time", SimpleNamespace(time=time.time, sleep=lambda seconds: None))
    monkeypatch.setattr(Path, step, held)


def test_so_is_one_that_is_to_be_read_or_deleted(monkeypatch):
    path = write("game.json", "old")
    hold(monkeypatch, "open")
    assert files.read_limited(path, 9) == b"old"
    hold(monkeypatch, "unlink")
    delete_save(path)
    assert not path.exists()


def test_so_is_a_zip_that_has_just_been_unpacked(monkeypatch):
    path = write("cove.zip", zipped({"theme.yaml": "extends: junior"}))
    hold(monkeypatch, "rename", refusals=25)
    with pytest.raises(ThemeError, match="cannot be opened: Access is denied"):
        load_theme(path)
    assert load_theme(path).name == "cove"


@pytest.mark.parametrize("name", ["Con", "nul.png", "aux .png", "COM²", "conout$"])
def test_no_file_gets_the_name_of_one_of_windows_devices(name):
    assert safe_name(name) == f"_{name}"
