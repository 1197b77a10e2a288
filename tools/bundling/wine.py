"""Running Windows programs on Linux."""

import os
import shutil
import subprocess
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

from bundling.compiling import compile_c

_PROCESS_PRNG = """
unsigned char SystemFunction036(void *buffer, unsigned long size);
__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long size) {
    return SystemFunction036(buffer, size);
}
"""
"""Extensions written in Rust get their random numbers from this, which Wine 8 lacks."""


def environment(prefix: Path) -> Mapping[str, str]:
    """It names a Windows 10 of our own in that folder, which is made the first time."""
    variables = {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # No offer to download .NET or a browser, no entries in the desktop's menus, and no debugger
        # for a crash to wait at. A program that has Microsoft's C library beside it gets that.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
        "LC_ALL": "C.UTF-8",
    }
    random_numbers = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    if not random_numbers.exists():
        for command in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
            subprocess.run(["wine", *command], env=os.environ | variables, check=True)
        # Wine links Documents and the like to the real ones, where no test may write.
        for link in filter(Path.is_symlink, list(prefix.glob("drive_c/users/*/*"))):
            link.unlink()
            link.mkdir()
        compile_c(_PROCESS_PRNG, random_numbers, "-shared", "-ladvapi32", windows=True)
    return variables


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


def run(command: Sequence[str | Path], variables: Mapping[str, str]) -> int:
    """Python under Wine cannot use a terminal or a file as a standard stream, so it gets pipes."""
    process = subprocess.Popen(
        ["wine", *command],
        env={**os.environ, **variables},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        bufsize=0,
    )
    streams = process.stdout, os.fdopen(1, "wb", buffering=0, closefd=False)
    (printing := threading.Thread(target=shutil.copyfileobj, args=streams, daemon=True)).start()
    process.wait()
    printing.join(5)  # Wine's own processes may keep the pipe open
    return process.returncode
