"""Games that are only looked at: a theme's preview and rules, and a row among the saved games."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from labyrinth.game.game import begin
from labyrinth.game.moment import Moment
from labyrinth.game.saves import read_save
from labyrinth.game.views import build_view
from labyrinth.model.values import Seat
from labyrinth.model.view import View
from labyrinth.presenting.info import appearance_info, game_info
from labyrinth.protocol.messages import AppearanceInfo, Info
from labyrinth.theme.design import Design


class Summary(NamedTuple):
    """What an onlooker sees. It never leaves this machine, so its pictures are paths."""

    name: str
    appearance: AppearanceInfo
    view: View


def summary_of(moment: Moment) -> Summary:
    match = moment.match
    return Summary(match.design.name, appearance_info(match, str), build_view(moment, None))


def info_of(design: Design, seats: Sequence[Seat]) -> Info:
    """For the rules page of a game that has not begun."""
    return game_info(begin(design, seats, 0, 0), str)


def saved_game(path: Path) -> Summary:
    return summary_of(read_save(path, with_history=False))
