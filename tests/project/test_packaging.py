import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from helpers import ROOT, run_python, write
from served import fetch

FOLDERS = {
    "engine/labyrinth": "labyrinth",
    "plugins/labyrinth_plugins": "labyrinth_plugins",
    "themes": "labyrinth/themes",
    "schemas": "labyrinth/schemas",
    "locales": "labyrinth/locales",
}


@pytest.mark.slow
def test_the_wheel_holds_every_file_and_plays_and_serves_outside_the_checkout(serve):
    ignored = shutil.ignore_patterns(
        ".*", "__pycache__", "*.egg-info", "build", "docs", "tests", "node_modules"
    )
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
    script = "import labyrinth as l; print(l.__file__)"
    script += "; print(l.new_game('towers').view(0, 'de')['names'][0])"
    printed = run_python("-c", script, PYTHONPATH=Path("site").resolve()).stdout
    assert printed == f"{Path('site/labyrinth/__init__.py').resolve()}\nRot\n"
    write("site/labyrinth/page/main.js", "// from the wheel")
    server = serve(PYTHONPATH=Path("site").resolve())
    assert fetch(f"{server.url}main.js")[1] == b"// from the wheel"
    assert b"<title>Labyrinth" in fetch(server.url)[1]
    art = server.open("towers").join().joined["art"]["path"]
    assert fetch(f"{server.url}{art}96/card")[0] == 200
