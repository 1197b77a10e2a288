"""The download's program, run from its source. `tools/try-bundle` tries the real one."""

import sys
from pathlib import Path

import psutil
import pytest

from helpers import run_python, write
from labyrinth.files import user_folder
from labyrinth.settings import Settings
from labyrinth.window.launch import NO_WINDOW
from served import eventually

pytestmark = pytest.mark.slow

BOX = """
import os, pathlib
def error(title, message):
    pathlib.Path("box.part").write_text(message, encoding="utf-8")
    os.replace("box.part", "box")
"""
STOPPED = "Labyrinth had to stop because of an unexpected error."


@pytest.fixture(autouse=True)
def message_box(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(write("desktop/xdialog.py", BOX).parent.resolve()))


def run(window, *arguments):
    """`window` is a line of Python to run in place of it. The watcher has ended on return."""
    script = f"""
import os
from labyrinth.cli import bundled
from labyrinth.errors import LabyrinthError
from labyrinth.window import launch
def window(shell): {window}
launch._run = window
def new_watcher(real=bundled._new_watcher):
    watcher = real()
    print(watcher.pid, flush=True)
    return watcher
bundled._new_watcher = new_watcher
bundled.main()
"""
    result = run_python("-c", script, *arguments)
    eventually(lambda: not result.stdout or has_ended(int(result.stdout)))
    return result


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def box():
    return Path("box").read_text(encoding="utf-8") if Path("box").exists() else None


@pytest.mark.parametrize(
    ("fault", "logged"), [("1 / 0", "ZeroDivisionError"), ("os.abort()", "Aborted")]
)
def test_an_error_or_a_crash_is_shown_in_a_box_with_the_place_of_its_log(fault, logged):
    result = run(fault)
    log = user_folder() / "error.log"
    assert box() == f"{STOPPED}\nThe details are in {log}"
    assert logged in log.read_text(encoding="utf-8")
    assert result.returncode != 0 and "Traceback" not in result.stderr


def test_the_box_is_in_the_players_language():
    Settings().change(language="de")
    run("1 / 0")
    assert box().startswith("Labyrinth musste")


def test_where_no_log_can_be_written_the_box_has_the_cause():
    (user_folder() / "error.log").mkdir(parents=True)
    run("1 / 0")
    assert STOPPED in box() and "ZeroDivisionError" in box()


def test_an_expected_error_is_shown_as_it_is_and_leaves_no_log():
    assert run("raise LabyrinthError(launch.NO_WINDOW)").returncode == 1
    assert box() == NO_WINDOW and not (user_folder() / "error.log").exists()


@pytest.mark.parametrize("ending", ["pass", "os.kill(os.getpid(), 15)"])
def test_closing_or_killing_the_program_shows_nothing(ending):
    assert run(ending).stdout and box() is None


def test_a_command_says_it_in_the_terminal_and_opens_no_box():
    result = run("1 / 0", "play", "junior")
    assert (result.returncode, result.stdout, box()) == (1, "", None)
    assert result.stderr.startswith(STOPPED) and "error.log" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only there does the launcher set the path")
@pytest.mark.parametrize(("before", "after"), [("/the/users", "/the/users"), ("", "None")])
def test_programs_that_it_starts_do_not_get_its_libraries(monkeypatch, before, after):
    monkeypatch.setenv("LD_LIBRARY_PATH", "/the/bundle")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", before)
    result = run("print(os.getenv('LD_LIBRARY_PATH'), file=os.sys.stderr)", "play", "junior")
    assert result.stderr == f"{after}\n"


def test_a_worker_that_falls_ends_at_once_and_leaves_the_box_to_its_parent():
    script = """
import sys
from labyrinth import processes
from labyrinth.cli import bundled
processes.work = lambda: 1 / 0
sys.excepthook = lambda *error: print("PyInstaller's box")
bundled.main()
"""
    result = run_python("-c", script, "--as-worker")
    assert (result.returncode, result.stdout) == (1, "")
    assert "ZeroDivisionError" in result.stderr
