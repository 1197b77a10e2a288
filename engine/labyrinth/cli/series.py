"""Waiting for many games, as `simulate` and `tournament` do."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import click

from labyrinth.cli.common import console

T = TypeVar("T")


def report_on(games: Iterable[T], total: int, report: Callable[[list[T]], None]) -> None:
    """On all of them or, after Ctrl+C, on those that have ended."""
    from rich.progress import track

    errors, ended = console(stderr=True), list[T]()
    if errors.is_terminal:
        games = track(games, "Playing", total=total, console=errors, transient=True)
    try:
        ended.extend(games)
    except KeyboardInterrupt:
        if ended:
            click.echo(f"\nStopped after {len(ended)} of {total} games.", err=True)
            report(ended)
        raise
    report(ended)
