"""`tools/play` and `tools/test`, on a pretend machine whose commands only take notes."""

import shutil
import subprocess
from pathlib import Path

import pytest

from helpers import ROOT, needs_unix, write

pytestmark = needs_unix

NOTING = 'echo "${0##*/} $*" >>"$NOTES"\n'
UV = NOTING + '[[ "$*" != *--check ]] || [ -e "$NOTES.synced" ]'
MAKES_A_VENV = """[ "$1" = -m ] || exit 0
mkdir -p "$4/bin" && cp "$NOTES.uv" "$4/bin/uv" && cp "$NOTES.uv" "$4/bin/pip"
"""


def script(path, text):
    write(path, f"#!{shutil.which('bash')}\n{text}\n").chmod(0o755)


class Machine:
    """A fresh Debian, as an ordinary user, with a clone in a folder whose name has a space."""

    def __init__(self):
        shutil.copytree(ROOT / "tools", "my clone/tools")
        self.clone = Path("my clone").resolve()
        Path("bin").mkdir()
        for real in ("bash", "dirname", "env", "mkdir", "cp", "rm"):
            Path("bin", real).symlink_to(shutil.which(real))
        script("notes.uv", UV)
        script("bin/python3", MAKES_A_VENV)
        script("bin/id", "echo 1000")
        script("bin/sudo", 'exec "$@"')
        script("bin/apt-get", NOTING + '[ "$1" != download ] || : >nginx_1.deb')
        script("bin/apt-cache", 'echo "Package: $2"')
        script("bin/dpkg", NOTING + "mkdir -p usr/sbin && : >usr/sbin/nginx")
        script(
            "bin/npm",
            NOTING + 'mkdir -p "$3/node_modules"; : >"$3/node_modules/.package-lock.json"',
        )
        script("bin/dpkg-query", '[ "$4" != fontconfig ] || echo installed')

    def run(self, tool, *arguments, **more):
        notes = write("notes", "").resolve()
        env = {"PATH": str(Path("bin").resolve()), "NOTES": str(notes), **more}
        command = [self.clone / "tools" / tool, *arguments]
        done = subprocess.run(command, env=env, capture_output=True, text=True)
        return done.returncode, done.stderr, notes.read_text().splitlines()


@pytest.fixture
def machine():
    return Machine()


def test_play_gets_what_is_missing_says_so_and_goes_on(machine):
    status, said, commands = machine.run("play", "play", "master")
    (install,) = [line for line in commands if line.startswith("apt-get install")]
    assert "libgl1" in install and "fontconfig" not in install and "xvfb" not in install
    assert "pip install -q uv" in commands
    for doing in ("system packages: libgl1", "installing uv", "installing Python packages"):
        assert doing in said
    assert commands[-1] == f"uv run --project {machine.clone} --no-sync labyrinth play master"
    assert status == 0


def test_a_second_run_installs_nothing_and_says_nothing(machine):
    machine.run("test")
    script("bin/dpkg-query", "echo installed")
    write("notes.synced", "")
    status, said, commands = machine.run("test", "--quick", "-x")
    assert (status, said) == (0, "")
    assert [line for line in commands if not line.endswith(("--check", "--version"))] == [
        "uv run --no-sync pytest -m not slow -x"
    ]


@pytest.mark.parametrize("status", [0, 1])
def test_with_node_even_a_quick_run_has_the_pages_tests_and_fails_if_they_do(machine, status):
    script("bin/node", f"{NOTING}exit {status}")
    ended, _, commands = machine.run("test", "--quick", "-x")
    assert "node --test --test-reporter=dot tests/page/*.test.js" in commands
    assert ended == status


def test_the_tests_get_a_display_a_browser_and_the_rest_but_only_once(machine):
    status, said, commands = machine.run("test")
    for thing in ("xvfb", "system packages: chromium", "unpacking nginx", "JavaScript tools"):
        assert thing in said
    assert "system packages: webkit2gtk-driver firefox-esr" in said
    assert status == 0 and not [line for line in commands if "install" in line and "nginx" in line]
    script("bin/dpkg-query", "echo installed")
    write("notes.synced", "")
    assert machine.run("test")[:2] == (0, "")


def test_where_apt_has_no_chromium_playwright_gets_its_own(machine):
    script("bin/apt-cache", "exit 100")
    for times in (1, 0):
        assert sum("playwright install" in line for line in machine.run("test")[2]) == times


def test_where_apt_has_no_firefox_it_says_what_to_do_and_runs_the_tests(machine):
    script("bin/apt-cache", '[ "$2" = firefox-esr ] || echo "Package: $2"')
    status, said, commands = machine.run("test")
    assert "the test in Firefox will fail until its path is given in FIREFOX" in said
    assert "system packages: webkit2gtk-driver\n" in said
    assert (status, commands[-1]) == (0, "uv run --no-sync pytest")
    assert "Firefox" not in machine.run("test", FIREFOX="/opt/firefox/firefox")[1]


@pytest.mark.parametrize("trouble", ["no sudo", "apt fails"])
def test_when_packages_cannot_be_had_it_stops_with_the_command_to_run(machine, trouble):
    if trouble == "no sudo":
        Path("bin/sudo").unlink()
    else:
        script("bin/apt-get", "exit 100")
    status, said, commands = machine.run("play")
    assert (status, commands) == (1, [])
    assert "as root, run: apt-get install libgl1" in said


def test_a_system_without_apt_goes_straight_on(machine):
    Path("bin/apt-get").unlink()
    status, said, commands = machine.run("play")
    assert status == 0 and "system packages" not in said
    assert commands[-1].endswith("labyrinth")
