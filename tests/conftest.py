import gc
import os
import shutil
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from helpers import UNDER_WINE
from labyrinth.client import local
from labyrinth.hooks import registry
from labyrinth.host import timing
from labyrinth.sentences import read_in
from labyrinth.window import launch
from served import Served, Socket
from slow_wire import SlowWire
from window.driver import Driver, WindowDriver

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
os.environ["ALSOFT_DRIVERS"] = "null"  # or OpenAL, if it is there, talks of a missing sound card
if UNDER_WINE:  # which dies of this function, and `shutil` manages without it
    vars(sys.modules["_winapi"]).pop("CopyFile2", None)


ONLY_COMPUTING = (
    *("bots", "env", "practice", "presenting", "solver", "testing", "variants"),
    "game/test_whole_games.py",
)
"""Their slow tests ask nothing of the system, but for those that start a process."""


def pytest_collection_modifyitems(config, items):
    """Wine is slow, so those run there only if they are named."""

    def only_computes(item):
        place = item.nodeid.removeprefix("tests/")
        slow = place.startswith(ONLY_COMPUTING) and item.get_closest_marker("slow")
        return slow and "run_python" not in item.function.__code__.co_names

    if UNDER_WINE and config.args_source == config.ArgsSource.TESTPATHS:
        config.hook.pytest_deselected(items=list(filter(only_computes, items)))
        items[:] = [item for item in items if not only_computes(item)]


def pytest_collection_finish():
    """Searches make millions of small objects, and each sweep for cycles would go through all
    that has been imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def fresh_start(tmp_path, monkeypatch):
    """An empty working folder, an empty user folder, and no rules left over from another test."""
    monkeypatch.setenv("LABYRINTH_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LABYRINTH_HOST", "127.0.0.1")
    monkeypatch.setenv("LABYRINTH_PORT", "0")
    monkeypatch.setenv("LANGUAGE", "en")
    read_in("en")
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setattr(registry, "_local", {})
    monkeypatch.setattr(registry, "_local_bots", {})
    monkeypatch.setattr(timing, "COUNTDOWN", 0)  # a test of a race's timing puts these back
    monkeypatch.setattr(timing, "PACES", dict.fromkeys(timing.PACES, 0))
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    registry.plugin_files.clear()


@pytest.fixture(scope="session")
def display():
    """A screen of the tests' own on Linux, so that no window opens on the desktop."""
    if sys.platform != "linux":
        yield
        return
    assert shutil.which("Xvfb"), "the window tests need Xvfb; see the README"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        yield
        server.terminate()


@pytest.fixture(scope="session")
def window(display):
    from labyrinth.window.app import Window

    opened = Window(launch.new_shell(), (1280, 800))
    yield opened
    opened.close()


@pytest.fixture
def player():
    """At the menu, with no display."""
    return Driver().restart()


@pytest.fixture
def at_window(window):
    """At the menu, in the real window."""
    return WindowDriver(window).restart()


@pytest.fixture
def slow_wire(monkeypatch):
    """Every connection that is opened from now on is a SlowWire."""
    monkeypatch.setattr(local, "LocalConnection", SlowWire)


@pytest.fixture
def cli(capsys):
    """Runs a command in this process, and gives its exit status and all that it printed."""
    from labyrinth.cli.main import main

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        return stopped.value.code, printed.out + printed.err

    return run


@pytest.fixture
def opened(monkeypatch):
    """The first screens that commands would have opened a window on, painted once."""
    screens = []

    def paint_only(*arguments, **options):
        shell = launch.new_shell(*arguments, **options)
        shell.canvas()
        screens.append(shell.top)

    monkeypatch.setattr(launch, "open_window", paint_only)
    return screens


@pytest.fixture
def serve():
    """Starts servers. None may have logged a traceback by the end, unless it says that it may."""
    started = []

    def start(*arguments, tracebacks=False, **options):
        started.append((Served(*arguments, **options), tracebacks))
        return started[-1][0]

    yield start
    for server, _ in started:
        server.kill()
    Socket.opened.close()
    for server, tracebacks in started:
        assert tracebacks or "Traceback" not in server.log.read_text(), server.log.read_text()


@pytest.fixture
def server(serve):
    return serve()
