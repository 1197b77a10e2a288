"""From a click in the editor to the frame that shows it, at 1280 by 800. It needs a display."""

import gc
import os
import tempfile
import time
from collections.abc import Hashable, Sequence
from pathlib import Path
from statistics import median

from labyrinth.editing.copies import new_game_like
from labyrinth.window.app import Window
from labyrinth.window.editor.editor_screen import EditorScreen
from labyrinth.window.launch import new_shell
from measure_photographs import ITEMS, take_photographs
from report import heading, row, seconds


def _frame(window: Window) -> None:
    window.on_draw()
    window.ctx.finish()
    window.flip()


def _click(window: Window, key: Hashable) -> float:
    shell = window.shell
    area = shell.canvas().area
    x, y = next(spot.rect.centre for spot in shell.canvas().hotspots if spot.key == key)
    shell.point((0, 0))
    for _ in range(2):  # the window rests between one click and the next
        window.step(0.016)

    def click() -> None:
        shell.click((x / area.width, y / area.height))
        shell.release()
        _frame(window)

    return seconds(click)


def _editor(window: Window) -> EditorScreen:
    window.shell.show(editor := EditorScreen(window.shell, new_game_like(None)))
    _frame(window)
    return editor


def _keys(window: Window, *kinds: str) -> list[Hashable]:
    keys = (spot.key for spot in window.shell.canvas().hotspots)
    return [key for key in keys if isinstance(key, tuple) and key[0] in kinds]


def _changes(window: Window, label: str, tab: str, keys: Sequence[Hashable] | str) -> None:
    """With a word for `keys`, it clicks all of that kind, and takes each back."""
    editor, times = _editor(window), []
    _click(window, ("tab", tab))
    if tab == "board":
        _click(window, ("brush", "_"))
    for key in _keys(window, keys)[:12] if isinstance(keys, str) else keys:
        before = editor.project.path.read_bytes()
        taken = _click(window, key)
        if editor.project.path.read_bytes() != before:
            times.append(taken)
        if window.shell.top is not editor:
            _click(window, "close")
        elif isinstance(keys, str) and editor.project.document.can_undo:
            _click(window, "undo")
    row(label, len(times), f"{median(times):.2f} s", f"{max(times):.2f} s")


def _photographs(window: Window, folder: Path) -> None:
    editor, began, first = _editor(window), time.perf_counter(), 0.0
    window.shell.dropped(folder)
    while not editor.project.document.can_undo:
        window.shell.tick(0.016)
        has_one = any(pictures.arrived for pictures in editor.bench.imports)
        if window.shell.stale:
            _frame(window)
            first = first or has_one * (time.perf_counter() - began)
        time.sleep(0.016)
    heading(f"{ITEMS} photographs dropped on the editor", "Time")
    row("The first shows", f"{first:.2f} s")
    row("All are on the board", f"{time.perf_counter() - began:.2f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as photographs:
        os.environ["LABYRINTH_HOME"] = home
        window = Window(new_shell(), (1280, 800))
        gc.freeze()  # as the program does once its window is open
        heading("A change in the editor", "Changes", "Median", "Longest")
        _changes(window, "Moving a thing", "things", ["later"] * 12)
        _changes(window, "The walls' style or colour", "look", "walls")
        _changes(window, "The background's colour", "look", "background")
        _changes(window, "A hole", "board", "square")
        _changes(window, "A rule", "rules", "rule")
        take_photographs(Path(photographs))
        _photographs(window, Path(photographs))
        window.close()
