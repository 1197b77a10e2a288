"""What the lobby is told of setting up a theme's game, and finding the theme by its name."""

from functools import cache
from pathlib import Path

from labyrinth.errors import ThemeError
from labyrinth.frozen import thaw
from labyrinth.game.themes import changed_design, checked_design
from labyrinth.hooks.installed import in_full, pick
from labyrinth.presenting.amounts import amounts_of
from labyrinth.presenting.options import Option, lengths_of, options_of, sets_the_length
from labyrinth.sentences import spoken
from labyrinth.server.api import OptionInfo, SetupInfo, SetupQuery
from labyrinth.theme.design import Design
from labyrinth.theme.finding import known_themes
from labyrinth.theme.loading import is_bundled

_MOST_VALUES = 200


def file_called(name: str) -> Path:
    """The name is never taken as a path."""
    try:
        return pick(name[:200], known_themes(), "theme").path
    except LookupError as error:
        raise ThemeError(str(error)) from None


def design_called(name: str) -> Design:
    """Anyone else's theme is read anew, since its author may have changed it."""
    path = file_called(name)
    return _bundled(path) if is_bundled(path) else checked_design(path)


@cache
def _bundled(path: Path) -> Design:
    return checked_design(path)


def setup_info(query: SetupQuery) -> SetupInfo:
    base = design_called(query["theme"])
    design = changed_design(base, query.get("rules"), "Options")
    return {
        "players": list(design.players),
        "options": [_option_info(design, option) for option in options_of(base, design)],
        "lengths": [
            {
                "rule": in_full(rule),
                "name": name,
                "short": short,
                "full": full,
                "is_short": is_short,
            }
            for rule, name, short, full, is_short in lengths_of(base, design)
        ],
    }


def _option_info(design: Design, option: Option) -> OptionInfo:
    is_a_seats_length = option.by_seat and sets_the_length(design, option)
    at = option.values.index(option.value) if option.value in option.values else 0
    start = max(0, at - _MOST_VALUES // 2)
    values = option.values[start : start + _MOST_VALUES]
    return {
        "rule": in_full(option.rule),
        "name": option.name,
        "label": spoken(option.label),
        "tip": spoken(option.tip),
        "values": list(map(thaw, values)),
        "value_labels": [spoken(option.shown(value)) for value in values],
        "value": thaw(option.value),
        "by_seat": option.by_seat,
        "amounts": amounts_of(design, option) if is_a_seats_length else {},
    }
