"""A Python for this system or for Windows, with Labyrinth and the locked packages in it.

It is conda-forge's, which runs on old systems, and says under what licences its parts come.
"""

import asyncio
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import rattler

from bundling import PROJECT, wine

VERSION = "3.14"


@dataclass(frozen=True)
class Python:
    folder: Path
    windows: bool

    @property
    def under_wine(self) -> bool:
        return self.windows and sys.platform != "win32"

    @property
    def program(self) -> Path:
        return self.folder / ("python.exe" if self.windows else "bin/python")

    @property
    def packages(self) -> Path:
        return self.folder / ("Lib" if self.windows else f"lib/python{VERSION}") / "site-packages"

    def install(self, group: str) -> None:
        """With one of the project's groups of dependencies, and Labyrinth as it is now."""
        asyncio.run(self._install_itself())
        with tempfile.TemporaryDirectory() as folder:
            locked = Path(folder, "requirements.txt")
            only = ["--no-default-groups", "--group", group, "--no-emit-project"]
            _uv("export", "--locked", *only, "--output-file", locked)
            _uv("build", "--out-dir", folder)
            place: list[str | Path] = ["--target", self.packages, "--python-version", VERSION]
            place += ["--link-mode", "copy"]  # or trimming would change uv's cache
            if self.windows:
                place += ["--python-platform", "x86_64-pc-windows-msvc"]
            _uv("pip", "sync", *place, locked)
            _uv("pip", "install", *place, "--no-deps", *Path(folder).glob("*.whl"))

    async def _install_itself(self) -> None:
        system = rattler.Subdir("win-64") if self.windows else rattler.Subdir.current()
        parts = await rattler.solve(
            ["conda-forge"],
            [f"python {VERSION}.* *_cp{VERSION.replace('.', '')}"],  # not the free-threaded one
            platforms=[system, rattler.Subdir("noarch")],
            virtual_packages=[] if self.under_wine else rattler.VirtualPackage.detect(),
        )
        # Windows 10 has this part itself.
        parts = [part for part in parts if part.name.normalized != "ucrt"]
        await rattler.install(parts, self.folder, platform=system, show_progress=False)
        # It hangs under Wine, and `platform` manages without it.
        (self.folder / "DLLs/_wmi.pyd").unlink(missing_ok=True)

    def path(self, path: Path) -> str:
        """As this Python knows it."""
        return wine.windows_path(path) if self.under_wine else str(path)

    def run(self, *arguments: str | Path) -> int:
        if not self.under_wine:
            return subprocess.call([self.program, *arguments])
        folders = self.folder, self.folder / "Library/bin"
        path = {"WINEPATH": ";".join(map(wine.windows_path, folders))}
        # Each has a Wine of its own, since one Wine cannot serve two screens at once.
        system = wine.environment(self.folder.with_name(f"{self.folder.name}-wine"))
        return wine.run([self.program, *arguments], {**system, **path})


def _uv(*arguments: str | Path) -> None:
    subprocess.run(["uv", "--quiet", *arguments], cwd=PROJECT, check=True)
