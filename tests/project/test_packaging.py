import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from helpers import ROOT, run_python

FOLDERS = {
    "engine/labyrinth": "labyrinth",
    "plugins/labyrinth_plugins": "labyrinth_plugins",
    "themes": "labyrinth/themes",
    "schemas": "labyrinth/schemas",
}


@pytest.mark.slow
def test_the_wheel_holds_every_file_and_plays_outside_the_checkout():
    ignored = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "docs", "tests")
    source = Path(shutil.copytree(ROOT, "source", ignore=ignored))
    files = {
        f"{package}/{path.relative_to(source / folder).as_posix()}"
        for folder, package in FOLDERS.items()
        for path in (source / folder).rglob("*.*")
    }
    subprocess.run(
        ["uv", "build", "-q", "--wheel", "--python", sys.executable, "-o", "dist", source],
        check=True,
    )
    with zipfile.ZipFile(next(Path("dist").glob("*.whl"))) as wheel:
        assert files - set(wheel.namelist()) == set()
        wheel.extractall("site")
    script = "import labyrinth as l; print(l.__file__, l.new_game('towers').actor)"
    printed = run_python("-c", script, PYTHONPATH=Path("site").resolve()).stdout
    assert printed == f"{Path('site/labyrinth/__init__.py').resolve()} 0\n"
