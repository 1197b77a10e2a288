"""Waiting for many games, as `simulate` and `tournament` do."""

import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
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
        with redirect_stdout(sys.stderr):  # what a bot prints must not get into the figures
            ended.extend(games)
    except KeyboardInterrupt:
        if ended:
            click.echo(f"\nStopped after {len(ended)} of {total} games.", err=True)
            report(ended)
        raise
    report(ended)
