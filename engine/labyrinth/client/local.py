"""Starting each kind of game on this machine."""

import contextlib
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from labyrinth.client.connection import Connection
from labyrinth.client.in_process import LocalConnection
from labyrinth.client.puzzle_host import PuzzleHost
from labyrinth.errors import SaveError, ThemeError
from labyrinth.game.game import begin
from labyrinth.game.moment import NO_HISTORY
from labyrinth.game.saves import read_json, read_save
from labyrinth.game.themes import checked_design
from labyrinth.host.host import Host
from labyrinth.host.lesson_host import lesson_host
from labyrinth.host.save_folder import SaveFile, raced_in, saves_folder
from labyrinth.host.seats import GUEST
from labyrinth.model.values import Seat
from labyrinth.practice.levels import EXTRA_TURNS, Level
from labyrinth.practice.puzzles import puzzle_of_the_day
from labyrinth.practice.worlds import GONE, Finale, find_stop
from labyrinth.sentences import say
from labyrinth.theme.design import Design
from labyrinth.theme.finding import bundled_themes

if TYPE_CHECKING:
    from labyrinth.server.addresses import Listening


def start_game(
    design: Design,
    seats: Sequence[Seat],
    seed: int | None,
    first: int,
    listening: "Listening | None" = None,
) -> Connection:
    """Nothing of the server is imported, and nothing listens, unless there is a guest."""
    if any(seat.bot == GUEST for seat in seats):
        from labyrinth.client.hosting import host_game

        return host_game(design, seats, seed, first, listening)
    return LocalConnection(Host(begin(design, seats, seed, first), SaveFile()))


def resume_game(path: Path, listening: "Listening | None" = None) -> Connection:
    if isinstance(data := read_json(path), dict) and "table" in data:
        from labyrinth.client.hosting import host_again

        return host_again(path, listening)
    return LocalConnection(Host(read_save(path), SaveFile(path), raced=raced_in(path)))


def take_in_game(path: Path) -> Connection:
    """Someone's file, which is left as it is: it is copied to the save folder at once."""
    if path.resolve().parent == saves_folder().resolve():
        return resume_game(path)
    moment, copy = read_save(path), SaveFile()
    with contextlib.suppress(SaveError):  # the host says so, when it fails at the first move too
        copy.save(moment, raced=raced_in(path))
    return LocalConnection(Host(moment, copy, raced=raced_in(path)))


def replay_game(path: Path) -> Connection:
    """To a host that saves nothing."""
    moment = read_save(path)
    if not moment.match.has_history:
        raise SaveError(
            say("{file}: {why} It can still be resumed.", file=str(path), why=NO_HISTORY)
        )
    return LocalConnection(Host(moment))


def start_level(world: str, number: int) -> Connection:
    if not isinstance(level := find_stop(world, number)[1], Level):
        raise ThemeError(GONE)
    return LocalConnection(PuzzleHost(level.start(), level.par + EXTRA_TURNS))


def start_finale(finale: Finale, name: str) -> Connection:
    """To a host that saves nothing."""
    return LocalConnection(Host(begin(finale.design, [Seat(name), Seat(bot=finale.bot)], None, 0)))


def start_daily_puzzle(day: date) -> Connection:
    return LocalConnection(PuzzleHost(*puzzle_of_the_day(_practice_design(), day)))


def start_lesson(stage: int) -> Connection:
    return LocalConnection(lesson_host(stage))


def _practice_design() -> Design:
    return checked_design(bundled_themes()[0].path)
