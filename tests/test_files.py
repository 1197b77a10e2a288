import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from helpers import write
from labyrinth import files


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
