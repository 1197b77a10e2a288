import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from labyrinth import LabyrinthError
from labyrinth.window import desktop

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="stands in for Linux's programs")


def chosen_with(script, folder, monkeypatch):
    for name, text in (("which", f'[ -n "{bool(script) or ""}" ]'), ("yad", script)):
        (folder / name).write_text(f"#!/bin/sh\n{text}\n")
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.delenv("DISPLAY", raising=False)
    job = desktop.choose_pictures("Add pictures")
    assert job.wait(60)
    return job.result()


@on_linux
def test_the_chooser_gives_several_files_or_none_or_says_to_drop_them(tmp_path, monkeypatch):
    files = [tmp_path / "Zoë 1.JPG", tmp_path / "b.png"]
    for file in files:
        file.touch()
    script = f'case "$*" in *.JPG*) echo "{files[0]}"; echo "{files[1]}";; esac'
    assert chosen_with(script, tmp_path, monkeypatch) == files
    assert chosen_with("exit 1", tmp_path, monkeypatch) == []
    with pytest.raises(LabyrinthError, match="Drop the pictures on the window"):
        chosen_with("", tmp_path, monkeypatch)


@on_linux
def test_the_chooser_opens_among_the_players_pictures(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_PICTURES_DIR", str(tmp_path / "Pictures"))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    (tmp_path / "Pictures").mkdir()
    (owl := tmp_path / "Pictures/owl.png").touch()
    assert chosen_with('echo "$PWD/owl.png"', tmp_path, monkeypatch) == [owl]


def test_what_the_bin_refuses_is_kept(tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(desktop, "send2trash", refuse)
    with pytest.raises(LabyrinthError, match="cannot be put in the bin: Permission denied"):
        desktop.to_the_bin(tmp_path)
    assert tmp_path.exists()


def test_on_windows_only_a_drive_with_a_bin_is_deleted_from(tmp_path, monkeypatch):
    drives = [
        SimpleNamespace(mountpoint=tmp_path / "c", opts="rw,fixed"),
        SimpleNamespace(mountpoint=tmp_path / "e", opts="rw,removable"),
    ]
    binned = []
    monkeypatch.setattr(desktop, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(desktop.psutil, "disk_partitions", lambda: drives)
    monkeypatch.setattr(desktop, "send2trash", binned.append)
    desktop.to_the_bin(tmp_path / "c/game")
    with pytest.raises(LabyrinthError, match="no bin"):
        desktop.to_the_bin(tmp_path / "e/game")
    assert binned == [tmp_path / "c/game"]


def test_a_folder_is_opened_and_a_file_never(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(desktop.click, "launch", opened.append)
    desktop.open_folder(tmp_path)
    with pytest.raises(LabyrinthError, match="cannot be opened"):
        desktop.open_folder(Path(__file__))
    assert opened == [str(tmp_path)]
