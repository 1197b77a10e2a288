"""Loading a theme, which includes letting its rules try to set it up."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from labyrinth.errors import PluginError, ThemeError, sentence_of
from labyrinth.game.moment import Match, Moment, new_match
from labyrinth.game.theme_notes import board_notes, rule_notes
from labyrinth.game.views import build_view
from labyrinth.hooks.ruleset import RefusedSetup
from labyrinth.model.values import Seat
from labyrinth.theme.design import Design
from labyrinth.theme.finding import locate_theme
from labyrinth.theme.formats import FileFormats
from labyrinth.theme.loading import is_bundled, read_design, rules_layer, with_layer
from labyrinth.theme.nodes import Note, Problems, Spot
from labyrinth.theme.seat_rules import with_seat_rules


class Theme:
    """A checked theme, from `load_theme`."""

    def __init__(self, design: Design) -> None:
        self._design = design

    @property
    def name(self) -> str:
        return str(self._design.name)

    @property
    def description(self) -> str:
        return str(self._design.description)

    @property
    def players(self) -> range:
        """The numbers of players that it allows."""
        return self._design.players

    def __repr__(self) -> str:
        return f"<Theme {self.name}>"


ThemeSource = str | os.PathLike[str] | Theme


def load_theme(theme: str | os.PathLike[str]) -> Theme:
    """A theme by name, file or folder. A ThemeError lists all that is wrong with it."""
    return Theme(checked_design(theme))


def checked_design(theme: ThemeSource, formats: FileFormats | None = None) -> Design:
    if isinstance(theme, Theme):
        return theme._design
    if not isinstance(theme, str | os.PathLike):
        raise ThemeError(f"a theme is a name, a path or a Theme, not {theme!r}")
    place = None
    with suppress(LookupError):  # reading it will say why
        place = None if formats else locate_theme(theme)
    if place and is_bundled(place):
        return _bundled_design(place)
    problems = Problems()
    design = read_design(theme, problems, formats or FileFormats())
    notes = _try_setups(design, problems)
    problems.raise_any()
    return replace(design, notes=(*design.notes, *board_notes(design), *notes))


@cache  # anyone else's is read anew, since its author may have changed it
def _bundled_design(path: Path) -> Design:
    return checked_design(path, FileFormats())


def chosen_design(
    theme: ThemeSource,
    rules: Mapping[str, Any] | None,
    seat_rules: Mapping[int, Mapping[str, Any]] | None,
) -> Design:
    return with_seat_rules(changed_design(checked_design(theme), rules), seat_rules)


def changed_design(design: Design, rules: Mapping[str, Any] | None, label: str = "rules") -> Design:
    """The design as if a child theme had these under `rules`."""
    if rules is None or rules == {}:
        return design
    problems = Problems()
    design = with_layer(design, rules_layer(design, rules, label, problems), problems)
    problems.raise_any()
    return design


class RefusedRules(ThemeError):
    def __init__(self, message: str, why: str = "") -> None:
        super().__init__(message)
        self.why = why
        """For a player, who chose the options in a menu and has no line to mend."""


def start_match(match: Match) -> Moment:
    try:
        return match.start()
    except RefusedSetup as error:
        own = next(choice.seats for choice in match.design.rules if choice.key == error.rule)
        seats = [f"seat {seat}" for seat, options in own.items() if error.option in options]
        where = f"the rules for {' and '.join(seats)}" if seats else _spot(match.design, error)
        raise RefusedRules(f"{where}: {error}", sentence_of(error)) from None


def _try_setups(design: Design, problems: Problems) -> list[Note]:
    """Returns the rules' notes."""
    reported, notes = set(), []
    for players in reversed(design.players):
        try:
            moment = new_match(design, [Seat()] * players, 0, 0).start()
            if players == design.players[0] and not problems.lacks_a_rule:
                if moment.actor is not None and not moment.state.actions():
                    _report_nothing_to_do(design, moment, problems)
                _check_walks(design, moment, problems)
                build_view(moment, None)
                notes = list(rule_notes(design, moment))
        except RefusedSetup as error:
            spot = _spot(design, error)
            if spot not in reported and error.rule not in problems.faulty_rules:
                reported.add(spot)
                problems.add(spot, str(error))
        except PluginError as error:
            _report_items_left_out(design, error, problems)
            if not problems:  # otherwise they are the likely cause, and they name the line to mend
                raise
    return notes


def _report_items_left_out(design: Design, error: PluginError, problems: Problems) -> None:
    """Inherited items are cut to fit a board, which is harmless until a rule asks for one."""
    listed, room = list(design.root.entries("items")), len(design.plan.places)
    missed = [id_ for id_ in listed[room:] if re.search(f"['`]{re.escape(id_)}['`]", str(error))]
    if missed and not problems:
        places = design.root.get("board", "places") or design.root.nearest("board", "map")
        why = f"there are {len(listed)} items but the board has places for {room}"
        problems.add(places.key, f"{why}, which leaves out `{missed[0]}`, and a rule needs it")


def _check_walks(design: Design, moment: Moment, problems: Problems) -> None:
    if not moment.state.pawns and any(step.kind == "walk" for step in moment.state.steps):
        why = "a turn of this game has a `walk` step, which needs pawns"
        problems.add(design.root.nearest("pawns").key, why)


def _report_nothing_to_do(design: Design, moment: Moment, problems: Problems) -> None:
    why = f"the rules leave nothing to do at the first step, `{moment.state.step.kind}`"
    if not moment.state.board.entries:
        why += "; no line slides, so if they need one, list it under `board.slides`"
    problems.add(design.root.nearest("rules").key, why)


def _spot(design: Design, error: RefusedSetup) -> Spot:
    """The line to mend: of those that the error names, the one nearest to the author."""
    root = design.root
    nodes = [root.get(*error.key.split(".")) if error.key else None]
    if error.option or not nodes[0]:
        nodes.append(root.nearest("rules", error.rule, error.option))
    return min((node.key for node in reversed(nodes) if node), key=lambda s: s.source.generation)
