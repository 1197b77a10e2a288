"""The download's program, which may have no terminal in which to say why it has stopped.

Then it starts a second process, the watcher, which shows the reason in a box once this one has
gone. So even a crash in a graphics driver is reported.
"""

import contextlib
import faulthandler
import os
import subprocess
import sys
import traceback

_LAST_WORDS = b"\0"
"""The watcher is sent this at the end, with any message. What comes before it is a crash's dump."""
_PARENT = -1


def main() -> None:
    _restore_the_environment()
    _borrow_the_terminal()
    try:
        match sys.argv[1:]:
            case [*_, "--as-worker"]:
                from labyrinth.processes import work

                work()
            case [*_, "--as-watcher"]:
                _watch()
            case arguments:
                _run(arguments)
    # On Windows, PyInstaller would show these in a box, and keep a fallen worker waiting for it.
    except KeyboardInterrupt:
        sys.exit(1)
    except Exception:
        traceback.print_exc()
        sys.exit(1)


def _restore_the_environment() -> None:
    """Or a file manager that we start would load the bundle's libraries in place of its own."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # our own processes then find them afresh
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if before := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = before


def _borrow_the_terminal() -> None:
    """Windows gives none to a program that opens no console, even when it is run from one."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        if not ctypes.windll.kernel32.AttachConsole(_PARENT):
            return
        for name, number, stream in (("stdout", 1, -11), ("stderr", 2, -12)):
            if getattr(sys, name) is None:
                with open("CONOUT$", "wb") as terminal:
                    os.dup2(terminal.fileno(), number)
                handle = ctypes.c_void_p(msvcrt.get_osfhandle(number))
                ctypes.windll.kernel32.SetStdHandle(stream, handle)
                setattr(sys, name, os.fdopen(number, "w", encoding="utf-8"))


def _run(arguments: list[str]) -> None:
    only_files = all(map(os.path.exists, arguments))
    unseen = sys.stderr is None or (only_files and not sys.stderr.isatty())
    watcher, message = _new_watcher() if unseen else None, ""
    try:
        from labyrinth.cli.main import main as command_line

        command_line(arguments if only_files else None)  # with None, Windows gets wildcards
    except SystemExit as stop:
        message = str(stop.__context__ or "") if stop.code else ""
        raise
    except Exception:
        if "--debug" in arguments:
            traceback.print_exc()
        message = _logged(traceback.format_exc())
        print(message, file=sys.stderr)
        sys.exit(1)
    finally:
        if watcher and watcher.stdin:
            with contextlib.suppress(OSError):
                watcher.stdin.write(_LAST_WORDS + message.encode(errors="replace"))


def _new_watcher() -> "subprocess.Popen[bytes]":
    watcher = subprocess.Popen(
        [sys.executable, "-P", "-m", "labyrinth.cli.bundled", "--as-watcher"],  # as for a worker
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    assert watcher.stdin
    faulthandler.enable(watcher.stdin)
    return watcher


def _watch() -> None:
    """A program that was killed has sent nothing, and whoever killed it needs no message."""
    dump, ended, last_words = sys.stdin.buffer.read().partition(_LAST_WORDS)
    crashed = dump and not ended
    if message := _logged(dump.decode(errors="replace")) if crashed else last_words.decode():
        import xdialog  # type: ignore[import-untyped]

        xdialog.error("Labyrinth", message)


def _logged(details: str) -> str:
    """Returns what to tell the player."""
    import platform
    from importlib.metadata import version

    from labyrinth.files import user_folder, write_whole
    from labyrinth.sentences import read_in, say, spoken
    from labyrinth.settings import Settings, language_for

    log = user_folder() / "error.log"
    heading = f"Labyrinth {version('labyrinth')} on {platform.platform()}"
    message = say("Labyrinth had to stop because of an unexpected error.")
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        write_whole(log, f"{heading}\n{details}".encode(errors="backslashreplace"))
        more = say("The details are in {path}", path=str(log))
    except OSError:
        more = details[-1000:]
    with contextlib.suppress(Exception):  # the settings or the language may be what has failed
        read_in(language_for(Settings()["language"]))
    return f"{spoken(message)}\n{spoken(more)}"


if __name__ == "__main__":
    main()
