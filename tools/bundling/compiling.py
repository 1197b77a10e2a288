"""Compiling a few lines of C, for this system or for Windows."""

import platform
import subprocess
import sys
import tempfile
from pathlib import Path


def compile_c(source: str, target: Path, *options: str, windows: bool) -> None:
    system = "windows-gnu" if windows else {"linux": "linux-gnu", "darwin": "macos"}[sys.platform]
    processor = "x86_64" if windows else platform.machine().replace("arm64", "aarch64")
    compiler = [sys.executable, "-m", "ziglang", "cc", "-target", f"{processor}-{system}"]
    with tempfile.TemporaryDirectory() as folder:  # it leaves other files beside the one we want
        Path(folder, "source.c").write_text(source, encoding="utf-8")
        command = [*compiler, "-s", "-Os", "source.c", *options, "-o", target.name]
        subprocess.run(command, cwd=folder, check=True)
        target.write_bytes(Path(folder, target.name).read_bytes())
