import re
from pathlib import Path

import click

from labyrinth.cli.common import Command, shared_options
from labyrinth.errors import LabyrinthError


@click.group("new", params=shared_options())
def command() -> None:
    """Write a working theme or plugin to start from."""


@command.command("theme", cls=Command)
@click.argument("name")
@click.option(
    "--from",
    "parent",
    metavar="THEME",
    help="The theme to start from. By default, the classic game.",
)
def theme(name: str, parent: str | None) -> None:
    """Write a theme in the folder NAME."""
    import json
    import os

    from labyrinth.game.themes import checked_design
    from labyrinth.theme.assets import is_file_name
    from labyrinth.theme.finding import bundled_themes, find_theme
    from labyrinth.theme.validation import schema_text

    folder = Path(name)
    parent = parent or bundled_themes()[0].key
    design = checked_design(parent)
    if os.path.exists(parent) and parent.lower() not in [t.key for t in bundled_themes()]:
        parent = Path(os.path.relpath(find_theme(parent).resolve(), folder.resolve())).as_posix()

    def quoted(text: str) -> str:
        plain = re.fullmatch(r"[^\W_][\w ./-]*", text) and text.strip() == text != "null"
        return text if plain else json.dumps(text, ensure_ascii=False)

    shown = list(design.items.items())[:3]
    title = re.sub("[-_]+", " ", folder.resolve().name).strip()
    text = _template(
        "theme.yaml",
        title=quoted(title[:1].upper() + title[1:200]),
        parent=quoted(parent),
        items="".join(
            f"  {quoted(id_)}: {{name: {quoted(item.name)}"
            + ("}\n" if is_file_name(item.picture) else f", emoji: {item.picture}}}\n")
            for id_, item in shown
        ),
        wall_style=design.look.walls.style,
        wall_color=design.look.walls.color,
        floor_style=design.look.floor.style,
        floor_color=design.look.floor.color,
    )
    _write(folder, {"theme.yaml": text, "theme.schema.json": schema_text("theme")})
    click.echo(
        f"Wrote {folder / 'theme.yaml'}. See it as you edit it:\n  labyrinth preview "
        f"{_argument(folder)}"
    )


@command.command("plugin", cls=Command)
@click.argument("name")
def plugin(name: str) -> None:
    """Write an installable package with one rule, in the folder NAME."""
    import keyword
    import sys

    from labyrinth.hooks.installed import BUNDLED, package_name

    folder = Path(name)
    package = package_name(folder.name)
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", package):
        raise click.BadParameter(
            "use letters a to z, digits and hyphens, starting with a letter", param_hint="NAME"
        )
    module = package.replace("-", "_")
    if package in (BUNDLED, "labyrinth-plugins", "local", "user"):
        raise click.BadParameter(f"`{package}` is taken; choose another name", param_hint="NAME")
    if keyword.iskeyword(module) or module in (*sys.stdlib_module_names, "test", "tests"):
        module = f"labyrinth_{module}"
    words = {"package": package, "module": module, "title": package.replace("-", " ").capitalize()}
    files = {
        "pyproject.toml": "pyproject.toml",
        "README.md": "README.md",
        f"src/{module}/__init__.py": "init.py",
        f"src/{module}/rule.py": "rule.py",
        f"src/{module}/{package}.yaml": "plugin-theme.yaml",
        "tests/test_rule.py": "test_rule.py",
    }
    _write(folder, {path: _template(template, **words) for path, template in files.items()})
    click.echo(
        f"Wrote {folder}. With Labyrinth's environment active:\n"
        f"  cd {_argument(folder)}\n  uv pip install -e . pytest\n  pytest\n  labyrinth play "
        f"{package}:{package}"
    )


def _argument(folder: Path) -> str:
    import shlex

    return shlex.quote(str(folder) if folder.is_absolute() else f"./{folder.as_posix()}")


def _template(name: str, **words: str) -> str:
    from importlib.resources import files
    from string import Template

    text = (files("labyrinth.cli") / "templates" / f"{name}.txt").read_text(encoding="utf-8")
    return Template(text).substitute(words)


def _write(folder: Path, contents: dict[str, str]) -> None:
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise LabyrinthError(f"{folder} exists already; choose another name, or remove it")
        for path, text in contents.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, encoding="utf-8")
    except OSError as error:
        raise LabyrinthError(f"{folder}: it cannot be written: {error.strerror}") from None
