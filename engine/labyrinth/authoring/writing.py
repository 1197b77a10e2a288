"""Filling in a template, and writing a new folder."""

import contextlib
import json
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from importlib.resources import files
from pathlib import Path
from string import Template

from labyrinth.errors import LabyrinthError, writing_to
from labyrinth.files import write_whole


def template(name: str, /, **words: str) -> str:
    path = files("labyrinth.authoring") / "templates" / f"{name}.txt"
    return Template(path.read_text(encoding="utf-8")).substitute(words)


def quoted(text: str) -> str:
    """As YAML, with quotes only if it needs them."""
    plain = re.fullmatch(r"[^\W_][\w ./-]*", text) and text.strip() == text
    return text if plain and text.lower() != "null" else json.dumps(text, ensure_ascii=False)


@contextlib.contextmanager
def new_folder(folder: Path) -> Iterator[None]:
    """It must be new or empty. If the work in it fails, it is left as it was."""
    real = Path(os.path.realpath(folder))  # `missing/../full` exists once `missing` is made
    with writing_to(folder):
        if (existed := real.exists()) and (not real.is_dir() or any(real.iterdir())):
            raise LabyrinthError(f"{folder} exists already; choose another name, or remove it")
        folder.mkdir(parents=True, exist_ok=True)
        try:
            yield
        except BaseException:
            for path in list(folder.iterdir()) if existed else [folder]:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
            raise


def write_files(folder: Path, contents: Mapping[str, str | bytes]) -> None:
    for path, content in contents.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        as_bytes = content.encode(errors="replace") if isinstance(content, str) else content
        (folder / path).write_bytes(as_bytes)


def write_new_file(path: Path, text: str) -> None:
    if os.path.lexists(path):
        raise LabyrinthError(f"{path} exists already; choose another name, or remove it")
    with writing_to(path):
        write_whole(path, text.encode())
