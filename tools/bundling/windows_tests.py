"""`tools/test --windows`: pytest on Windows' Python, with the arguments given."""

import asyncio
import shutil
import sys
from pathlib import Path

import rattler

from bundling import WORK
from bundling.pythons import Python

_OPTIONS = (
    *("--ignore", "tests/browser", "--ignore", "tests/project"),  # unless they are named
    *("-p", "no:faulthandler"),  # it reports even the exceptions that Windows itself handles
)


async def _c_library() -> Path:
    """Microsoft's own, since Wine 8's lacks functions that NumPy calls."""
    folder, system = WORK / "ucrt", rattler.Subdir("win-64")
    if not (library := folder / "ucrtbase.dll").exists():
        parts = await rattler.solve(["conda-forge"], ["ucrt"], platforms=[system])
        await rattler.install(parts, folder, platform=system, show_progress=False)
    return library


if __name__ == "__main__":
    python = Python(WORK / "python-for-windows-tests", windows=True)
    python.install("dev")
    shutil.copy(asyncio.run(_c_library()), python.folder)
    sys.exit(python.run("-m", "pytest", *_OPTIONS, *sys.argv[1:]))
