"""What the lobby is told of setting up a theme's game, and finding the theme by its name."""

from pathlib import Path

from labyrinth.errors import ThemeError
from labyrinth.frozen import thaw
from labyrinth.game.themes import changed_design, checked_design
from labyrinth.hooks.installed import in_full, pick
from labyrinth.presenting.amounts import amounts_of
from labyrinth.presenting.gentler import gentler_value
from labyrinth.presenting.options import Option, lengths_of, options_of, sets_the_length
from labyrinth.presenting.playable import Fit, fits_of, for_a_seat, for_the_table
from labyrinth.sentences import spoken
from labyrinth.server.api import LengthInfo, OptionInfo, PlayableInfo, SetupInfo, SetupQuery
from labyrinth.theme.design import Design
from labyrinth.theme.finding import known_themes
from labyrinth.theme.loading import rules_in_full
from labyrinth.theme.seat_rules import with_seat_rules

_MOST_VALUES = 200
_Amounts = dict[tuple[str, str], dict[str, dict[str, int]]]


def file_called(name: str) -> Path:
    """The name is never taken as a path."""
    try:
        return pick(name[:200], known_themes(), "theme").path
    except LookupError as error:
        raise ThemeError(str(error)) from None


def design_called(name: str) -> Design:
    return checked_design(file_called(name))


def setup_info(query: SetupQuery) -> SetupInfo:
    base = design_called(query["theme"])
    design = changed_design(base, query.get("rules"), "Options")
    fits, options = fits_of(base, design), list(options_of(base, design))
    amounts = {(o.rule, o.name): _amounts(fits, o) for o in options if o.by_seat}
    info: SetupInfo = {
        "players": list(fits),
        "options": [_option_info(option, amounts) for option in options],
        "lengths": _lengths(base, design),
        "playable": {str(n): _playable(base, fit, n, amounts) for n, fit in fits.items()},
    }
    if (players := query.get("players", 0)) in fits:
        info["seats"] = []
        for seat in range(players):
            others = {n: own for n, own in query.get("seat_rules", {}).items() if n != str(seat)}
            beside = with_seat_rules(fits[players].design, others)
            own = (for_a_seat(beside, players, o, seat) for o in options if o.by_seat)
            info["seats"].append([_option_info(option, amounts) for option in own])
    return info


def _amounts(fits: dict[int, Fit], option: Option) -> dict[str, dict[str, int]]:
    return {
        str(players): amounts
        for players, (design, _) in fits.items()
        if sets_the_length(design, option) and (amounts := amounts_of(design, players, option))
    }


def _playable(base: Design, fit: Fit, players: int, amounts: _Amounts) -> PlayableInfo:
    options = list(options_of(base, fit.design))
    tables = (for_the_table(fit.design, players, option) for option in options)
    seats = (for_a_seat(fit.design, players, option, 0) for option in options if option.by_seat)
    return {
        "changes": rules_in_full(fit.changes),
        "options": [_option_info(option, amounts) for option in tables],
        "seat_options": [
            _seat_option(fit.design, players, o, amounts) for o in seats if len(o.values) > 1
        ],
        "lengths": _lengths(base, fit.design),
    }


def _seat_option(design: Design, players: int, option: Option, amounts: _Amounts) -> OptionInfo:
    info = _option_info(option, amounts)
    if (gentler := gentler_value(design, players, option, 0)) != option.value:
        info["young"] = thaw(gentler)
    return info


def _lengths(base: Design, design: Design) -> list[LengthInfo]:
    return [
        {"rule": in_full(rule), "name": name, "short": short, "full": full, "is_short": is_short}
        for rule, name, short, full, is_short in lengths_of(base, design)
    ]


def _option_info(option: Option, amounts: _Amounts) -> OptionInfo:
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
        "amounts": amounts.get((option.rule, option.name), {}),
    }
