"""What every command shares: plugins, debugging, and turning errors into exit statuses."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

    from labyrinth.theme.design import Design

F = TypeVar("F", bound=Callable[..., Any])


def _note_plugins(context: click.Context, _: click.Parameter, files: tuple[str, ...]) -> None:
    context.ensure_object(dict).setdefault("plugins", []).extend(files)


def _note_debug(context: click.Context, _: click.Parameter, debug: bool) -> None:
    if debug:
        context.ensure_object(dict)["debug"] = True
        import logging

        # The window and the host outlive their errors, and log them.
        logging.basicConfig(format="%(message)s")
        logging.getLogger("labyrinth").setLevel(logging.DEBUG)


def shared_options() -> list[click.Parameter]:
    """Accepted both before and after a command's name."""
    return [
        click.Option(
            ["--plugin"],
            metavar="FILE.py",
            multiple=True,
            expose_value=False,
            callback=_note_plugins,
            help="Load the rules and bots in a Python file.",
        ),
        click.Option(
            ["--debug"],
            is_flag=True,
            expose_value=False,
            callback=_note_debug,
            help="Show the traceback of an error.",
        ),
    ]


def _note_language(context: click.Context, _: click.Parameter, code: str | None) -> None:
    if code is not None:
        from labyrinth.language.languages import checked_language

        try:
            context.ensure_object(dict)["language"] = checked_language(code)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None


language_option = click.option(
    "--language",
    metavar="CODE",
    expose_value=False,
    callback=_note_language,
    help="Such as de, en, es or fr. By default, the setting's or the system's.",
)
"""For whatever shows a game."""


def asked_language() -> str:
    """Empty if there was no --language."""
    return str(click.get_current_context().ensure_object(dict).get("language", ""))


def players_language() -> str:
    """The one that the window would open in. A file to keep is not made with a part missing."""
    from labyrinth.language.catalogue import CatalogueError
    from labyrinth.language.languages import load_language
    from labyrinth.settings import Settings, language_for

    language = load_language(language_for(asked_language() or Settings()["language"]))
    if language.unread:
        raise CatalogueError(language.unread[0])
    return language.code


def load_plugins() -> None:
    """A file that is named takes the place of one of its name in the user's folder."""
    from labyrinth.hooks import own_plugins
    from labyrinth.hooks.registry import load_plugin

    files = dict.fromkeys(click.get_current_context().ensure_object(dict).get("plugins", ()))
    own_plugins.load_own_plugins(but={Path(file).stem for file in files})
    for fault in own_plugins.faults:
        click.echo(f"{fault}; it is left out", err=True)
    for file in files:
        load_plugin(file)


def debugging() -> bool:
    return bool(click.get_current_context().ensure_object(dict).get("debug"))


class Command(click.Command):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.params += shared_options()

    def invoke(self, ctx: click.Context) -> Any:
        load_plugins()
        return super().invoke(ctx)


set_option = click.option(
    "--set",
    "settings",
    metavar="RULE[.OPTION]=VALUE",
    multiple=True,
    help="Switch a rule, or change one of its options.",
)


def series_options(command: F) -> F:
    """For many games between bots."""
    seed = click.option("--seed", type=int, default=1, show_default=True)
    turns = click.option("--max-turns", type=click.IntRange(min=1), default=2000, show_default=True)
    jobs = click.option(
        "--jobs", type=click.IntRange(1, 256), help="How many cores to use. By default, all."
    )
    as_json = click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
    saves = click.option(
        "--saves",
        type=click.Path(file_okay=False, path_type=Path),
        metavar="FOLDER",
        help="Save each game there, for `labyrinth replay`.",
    )
    return saves(seed(turns(jobs(as_json(command)))))


def set_options(command: F) -> F:
    for_one = click.option(
        "--set-for",
        "seat_settings",
        type=(click.IntRange(0, 7), str),
        metavar="SEAT RULE[.OPTION]=VALUE",
        multiple=True,
        help="The same for one place in --players, counted from 0.",
    )
    return set_option(for_one(command))


def listening_options(command: F) -> F:
    host = click.option("--host", help="The address to listen at. By default, all of them.")
    port = click.option(
        "--port", type=click.IntRange(0, 65535), help="By default 8765; 0 picks a free one."
    )
    url = click.option("--url", help="The address that links are to show, as behind a proxy.")
    return host(port(url(command)))


def design_with(
    theme: str, settings: Sequence[str], seat_settings: Sequence[tuple[int, str]], swept: str = ""
) -> "Design":
    from labyrinth.game.themes import changed_design, checked_design
    from labyrinth.theme.seat_rules import with_seat_rules

    rules = _rules_from(settings, "--set")
    seat_rules = {
        seat: _rules_from([text for at, text in seat_settings if at == seat], "--set-for")
        for seat, _ in seat_settings
    }
    design = changed_design(checked_design(theme), rules, "--set")
    if swept:
        design = changed_design(design, _rules_from([swept], "--sweep"), "--sweep")
    return with_seat_rules(design, seat_rules, "--set-for")


def _rules_from(settings: Sequence[str], flag: str) -> dict[str, Any]:
    from labyrinth.theme.convert import is_null
    from labyrinth.theme.nodes import Problems, Source
    from labyrinth.theme.reading import parse_yaml

    rules: dict[str, Any] = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        rule, _, option = name.strip().lower().partition(".")
        source, problems = Source(f"{flag} {name}", generation=-1), Problems()
        value = parse_yaml(f'"{text}"' if text.startswith("#") else text, source, problems)
        problems.raise_any()
        if not (rule and equals and value):
            raise click.BadParameter(
                f"write `{setting}` like RULE=true or RULE.OPTION=VALUE", param_hint=flag
            )
        if not option and is_null(value):
            rules[rule] = None
        else:
            parts = value.value if isinstance(value.value, dict) else {"enabled": value}
            rules[rule] = (rules.get(rule) or {}) | ({option: value} if option else parts)
    return rules


def names_in(players: str, flag: str = "--players") -> list[str]:
    names = [name.strip() for name in players.split(",")]
    if not all(names):
        raise click.BadParameter("list the players with commas, like easy,hard", param_hint=flag)
    return names


def console(*, stderr: bool = False) -> "Console":
    """A console for which users' text is only ever text."""
    from rich.console import Console

    plain = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not plain.is_terminal:
        plain.width = 10_000  # a pipe gets whole lines
    return plain


def text_table(*headings: str) -> "Table":
    from rich.table import Column, Table

    columns = [Column(heading, overflow="fold") for heading in headings]
    return Table(*columns, box=None, pad_edge=False)


def show(shown: "Table") -> None:
    terminal = console()
    with terminal.capture() as capture:
        terminal.print(shown)
    text = "\n".join(line.rstrip() for line in capture.get().splitlines())
    # An old Windows terminal would print the codes for bold.
    click.echo(click.unstyle(text) if terminal.legacy_windows else text)
