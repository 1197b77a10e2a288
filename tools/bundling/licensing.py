"""Gathering the licence of every part that the download holds."""

import json
import re
import shutil
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

_LICENCE = re.compile(r"(licen[cs]e|copying|notice|authors)[^/]*$|/sboms/", re.IGNORECASE)
_SHORTEST_TEXT = 500
"""In characters. Anything less in a package's metadata is only a licence's name."""

Texts = dict[str, bytes]


def write_licences(folder: Path, home: Path, packages: Path, held: set[Path]) -> None:
    """`held` are the files of the Python in `home` that went in. Each needs a licence."""
    shutil.copytree(Path(__file__).with_name("licences"), folder)
    unlicensed = (wanted := _caseless(held)).copy()
    for name, files, texts in (*_pythons_parts(home), *_packages(packages)):
        if texts and (
            _caseless(files) & wanted or name.startswith("pyinstaller-")
        ):  # its launcher goes in
            unlicensed -= _caseless(files)
            for place, text in texts.items():
                (folder / name / place).parent.mkdir(parents=True, exist_ok=True)
                (folder / name / place).write_bytes(text)
    # The stand-in for the encoder is our own.
    if unlicensed := {file for file in unlicensed if not file.name.startswith("no-x265")}:
        raise SystemExit(f"labyrinth: no licence was found for {min(unlicensed)}")


def _caseless(files: set[Path]) -> set[Path]:
    """A Windows library is known by whatever case another spells it in."""
    return {Path(str(file).lower()) for file in files}


def _pythons_parts(home: Path) -> Iterator[tuple[str, set[Path], Texts]]:
    for file in home.glob("conda-meta/*.json"):
        record = json.loads(file.read_bytes())
        folder = Path(record["extracted_package_dir"], "info/licenses")
        texts = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in folder.rglob("*")
            if path.is_file() and path.suffix.lower() not in (".docx", ".rtf")
        }
        yield f"{record['name']}-{record['version']}", {home / x for x in record["files"]}, texts


def _packages(folder: Path) -> Iterator[tuple[str, set[Path], Texts]]:
    for package in distributions(path=[str(folder)]):
        files = {folder / file for file in package.files or ()}
        yield f"{package.name}-{package.version}", files, _texts_of(package)


def _texts_of(package: Distribution) -> Texts:
    texts = {
        "/".join(part for part in file.parts[1:] if part != "licenses"): file.read_binary()
        for file in package.files or ()
        if _LICENCE.search(str(file)) and file.suffix != ".py" and Path(file.locate()).is_file()
    }
    for stated in package.metadata.get_all("License", []):
        if len(stated) >= _SHORTEST_TEXT:
            texts.setdefault("LICENSE", stated.encode())
    return texts
