"""Compiling a few lines of C into a shared library, for this system or for Windows."""

import platform
import subprocess
import sys
import tempfile
from pathlib import Path


def compile_library(source: str, library: Path, *, windows: bool, links: str = "") -> None:
    system = "windows-gnu" if windows else {"linux": "linux-gnu", "darwin": "macos"}[sys.platform]
    processor = "x86_64" if windows else platform.machine().replace("arm64", "aarch64")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "source.c").write_text(source, encoding="utf-8")
        options = ["-shared", "-s", "-Os", "-target", f"{processor}-{system}", *links.split()]
        command = [sys.executable, "-m", "ziglang", "cc", "source.c", *options, "-o", library.name]
        subprocess.run(command, cwd=folder, check=True)
        library.write_bytes(Path(folder, library.name).read_bytes())
