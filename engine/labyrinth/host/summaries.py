"""Positions that are only looked at: a theme's cover, and a row in the list of saved games."""

from pathlib import Path
from typing import NamedTuple

from labyrinth.game.game import begin
from labyrinth.game.moment import Moment
from labyrinth.game.saves import read_save
from labyrinth.game.views import build_view
from labyrinth.host.info import appearance_info
from labyrinth.host.messages import AppearanceInfo
from labyrinth.model.view import View
from labyrinth.theme.design import Design


class Summary(NamedTuple):
    """What an onlooker sees. It never leaves this machine, so its pictures are paths."""

    name: str
    appearance: AppearanceInfo
    view: View


def summary_of(moment: Moment) -> Summary:
    match = moment.match
    return Summary(match.design.name, appearance_info(match, str), build_view(moment, None))


def sample_game(design: Design) -> Summary:
    return summary_of(begin(design, None, 3, 0))


def saved_game(path: Path) -> Summary:
    return summary_of(read_save(path, with_history=False))
