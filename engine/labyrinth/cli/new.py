import re
from functools import partial
from pathlib import Path

import click

from labyrinth.cli.common import Command, shared_options

_bad_name = partial(click.BadParameter, param_hint="NAME")


@click.group("new", params=shared_options())
def command() -> None:
    """Write a working theme, plugin or bot to start from."""


@command.command("theme", cls=Command)
@click.argument("name")
@click.option(
    "--from",
    "parent",
    metavar="THEME",
    help="The theme to start from. By default, the classic game.",
)
@click.option(
    "--pictures",
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    help="Make each picture in it an item, or a new look for the parent's item of that name.",
)
def theme(name: str, parent: str | None, pictures: Path | None) -> None:
    """Write a theme in the folder NAME."""
    from labyrinth.authoring.from_pictures import theme_from_pictures
    from labyrinth.authoring.starter import THEME_FILE, write_starter
    from labyrinth.theme.nodes import plain_text

    folder, about = Path(name), ""
    if pictures is None:
        write_starter(folder, parent)
    else:
        design, unused, faults = theme_from_pictures(folder, pictures, parent)
        about = f" ({design.summary})"
        for note in (*faults.values(), *design.notes):
            click.echo(str(note))
        if unused:
            more = f" and {len(unused) - 8} more" if len(unused) > 8 else ""
            click.echo(plain_text(f"Not used: {', '.join(p.name for p in unused[:8])}{more}"))
    click.echo(
        f"Wrote {folder / THEME_FILE}{about}. See it as you edit it:\n  labyrinth preview "
        f"{_argument(folder)}"
    )


@command.command("plugin", cls=Command)
@click.argument("name")
def plugin(name: str) -> None:
    """Write an installable package with one rule, in the folder NAME."""
    import keyword
    import sys

    from labyrinth.authoring.writing import new_folder, template, write_files
    from labyrinth.hooks.installed import BUNDLED, package_name

    folder = Path(name)
    package = package_name(folder.name)
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", package):
        raise _bad_name("use letters a to z, digits and hyphens, starting with a letter")
    module = package.replace("-", "_")
    if package in (BUNDLED, "labyrinth-plugins", "local", "user"):
        raise _bad_name(f"`{package}` is taken; choose another name")
    if keyword.iskeyword(module) or module in (*sys.stdlib_module_names, "test", "tests"):
        module = f"labyrinth_{module}"
    words = {"package": package, "module": module, "title": package.replace("-", " ").capitalize()}
    files = {
        "pyproject.toml": "pyproject.toml",
        "README.md": "README.md",
        f"src/{module}/__init__.py": "init.py",
        f"src/{module}/rule.py": "rule.py",
        f"src/{module}/locales/de.po": "de.po",
        f"src/{module}/{package}.yaml": "plugin-theme.yaml",
        "tests/test_rule.py": "test_rule.py",
    }
    with new_folder(folder):
        write_files(folder, {path: template(name, **words) for path, name in files.items()})
    click.echo(
        f"Wrote {folder}. With Labyrinth's environment active:\n"
        f"  cd {_argument(folder)}\n  uv pip install -e . pytest\n  pytest\n  labyrinth play "
        f"{package}:{package}"
    )


@command.command("bot", cls=Command)
@click.argument("name")
def bot(name: str) -> None:
    """Write a bot that plays any game, in the file NAME.py."""
    from labyrinth.authoring.writing import template, write_new_file
    from labyrinth.bots.registry import known_bots
    from labyrinth.host.seats import GUEST

    file = Path(name if name.lower().endswith(".py") else f"{name}.py")
    called = file.stem.lower()
    if not re.fullmatch(r"[^\W\d_][\w-]*", called) or not called.replace("-", "_").isidentifier():
        raise _bad_name("use letters, digits and hyphens, starting with a letter")
    if called in ("human", GUEST, *(entry.name for entry in known_bots())):
        raise _bad_name(f"`{called}` is taken; choose another name")
    title = re.sub("[-_]", "", called.title()).removesuffix("Bot") + "Bot"
    write_new_file(file, template("bot.py", file=file.name, name=called, title=title))
    click.echo(
        f"Wrote {file}. See how it does:\n  labyrinth tournament pokemon --plugin "
        f"{_argument(file)} --bots {called},easy"
    )


def _argument(folder: Path) -> str:
    import shlex

    return shlex.quote(str(folder) if folder.is_absolute() else f"./{folder.as_posix()}")
