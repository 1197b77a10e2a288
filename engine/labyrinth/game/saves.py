"""Saved games on disk."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import islice
from pathlib import Path
from typing import Any

from labyrinth.encoding import encoded
from labyrinth.errors import LabyrinthError, PluginError, SaveError, ThemeError, cause_of
from labyrinth.files import read_limited, write_whole
from labyrinth.game.key_order import (
    has_lost_its_order,
    in_order,
    key_order,
    likely_items,
    likely_pawns,
    restore_key_order,
)
from labyrinth.game.kindred_themes import KindredThemes
from labyrinth.game.moment import Match, Moment, new_match, take_back_text
from labyrinth.game.save_files import SavedFormats, files_as_json, put_files_beside, theme_to_save
from labyrinth.game.script import Move, Script, moves_of
from labyrinth.game.views import build_view
from labyrinth.maze.notation import SPARE
from labyrinth.model.internals import with_outcome
from labyrinth.model.random import WideSeed
from labyrinth.model.sharing import sealed_choices
from labyrinth.model.state_data import same_position, state_from_data, state_to_data
from labyrinth.model.values import Seat
from labyrinth.sentences import say
from labyrinth.theme.loading import design_from_data
from labyrinth.theme.nodes import plain_text
from labyrinth.theme.seat_rules import seat_rules_of, with_stored_seat_rules
from labyrinth.theme.validation import load_schema, schema_faults

FORMAT = 2
MAX_BYTES = 100_000_000
_MAX_GAME_BYTES = 10_000_000
"""Without its pictures and font."""
_FILE_CONTENT = re.compile(rb'"[A-Za-z0-9+/=]{100,}+"')
_ACTIONS_TRIED = 30
_LARGEST_EXACT = 2**53
"""Many tools that rewrite JSON round a larger number."""


def write_save(
    moment: Moment,
    path: Path,
    *,
    to_send: bool = True,
    table: Mapping[str, Any] | None = None,
    raced: float | None = None,
    for_good: bool = False,
) -> bytes:
    """Returns what was written. One that is not to be sent has its pictures beside it.

    That is cheaper, since they are written only once. `table` is a host's own record, and
    `raced` the seconds on its clock.
    """
    match, script = moment.match, moment.script()
    theme = theme_to_save(match.design, to_send=to_send)
    data: dict[str, Any] = {
        "rules": _versions(match),
        "seat_rules": seat_rules_of(match.design),
        "seats": [
            {"name": seat.name, "bot": seat.bot} | ({"young": True} if seat.young else {})
            for seat in match.seats
        ],
        "first": match.first,
        "seed": int(match.seed),
        "state": state_to_data(moment.state),
        "notes": [
            {"after": at, "seat": seat, "text": take_back_text(match.names[seat])}
            for at, seat in script.notes
        ],
    }
    data["key_order"] = [*theme.key_order, *key_order(data)]
    if abs(match.seed) > _LARGEST_EXACT:
        data["exact_seed"] = str(match.seed)
    if isinstance(match.seed, WideSeed):
        data["wide_seed"] = True
    if script.movers:
        data["movers"] = script.movers
    if match.renamed:
        data["renamed"] = True
    if raced:
        data["raced"] = round(raced, 2)
    if table:
        data["table"] = table
    actions = script.actions_as_json().encode(errors="replace")
    parts = FORMAT, theme.text, encoded(data)[1:-1], actions
    content = b'{"format": %d, "theme": %b, %b, "actions": %b}\n' % parts
    if len(content) > _MAX_GAME_BYTES:
        raise unsaved(path, say("it is larger than the limit of 10 MB"))
    try:
        if not to_send:
            put_files_beside(path, match.design)
        elif files := files_as_json(match.design):
            content = b"".join([content.removesuffix(b"}\n"), b', "files": ', files, b"}\n"])
        write_whole(path, content, for_good=for_good or bool(table))
    except OSError as error:
        raise unsaved(path, cause_of(error)) from error
    return content


def unsaved(path: Path, cause: str) -> SaveError:
    return SaveError(say("{file}: the game cannot be saved: {cause}", file=str(path), cause=cause))


def _damaged(path: Path, cause: object) -> SaveError:
    file, cause = plain_text(str(path)), plain_text(str(cause))
    return SaveError(say("{file}: the saved game is damaged: {cause}", file=file, cause=cause))


def _versions(match: Match) -> list[dict[str, Any]]:
    return [{"name": choice.key, "version": choice.rule.version} for choice in match.design.rules]


def read_save(path: Path, *, with_history: bool = True) -> Moment:
    data = read_data(path)
    themes = KindredThemes(data["theme"])
    formats = SavedFormats(path, data, themes)

    def position_in(theme: Mapping[str, Any]) -> Moment:
        return _read_position(data | {"theme": theme}, path, formats)

    saved = position_in(theme := data["theme"])
    if has_lost_its_order(data):
        saved = position_in(theme := in_order(theme, "pawns", likely_pawns(saved.match, themes)))
    # Of a note only the place and the seat are read, so that it has today's wording.
    notes = [(note["after"], int(note["seat"]) % len(data["seats"])) for note in data["notes"]]
    moves = moves_of(data["actions"], data.get("movers", ""))
    if with_history:
        replayed = _replay(saved.match, moves, notes)
        if replayed and _agree(replayed, saved):
            return replayed
        for ids in likely_items(saved.state, replayed.state if replayed else None, themes):
            match = position_in(in_order(theme, "items", ids)).match
            replayed = _replay(match, moves, notes)
            if replayed and _agree(replayed, saved):
                return replayed
        if fault := _unplayable(saved, data["rules"] == _versions(saved.match)):
            raise _damaged(path, fault)
    lost = replace(saved.match, lost=reduce(Script.playing, moves, Script()))
    return _with_reason(Moment(lost, saved.state)).noting([seat for _, seat in notes])


def _agree(replayed: Moment, saved: Moment) -> bool:
    """A step that is sealed today may have been taken in turn when the game was saved."""
    state = replayed.state
    if sealed_choices(state) and not saved.state.step.together:
        with suppress(PluginError):
            state = replayed.match.referee.unsealed(state)
    return same_position(state, saved.state, saved.match.renamed)


def _read_position(data: dict[str, Any], path: Path, formats: SavedFormats) -> Moment:
    try:
        match = _read_match(data, formats)
        saved = Moment(match, state_from_data(data["state"], match.blank_state()))
        saved.state.actions()
        build_view(saved, None)
    except ThemeError as error:
        raise SaveError(f"{path}: {error}") from error.__cause__
    except (ValueError, TypeError, RecursionError, PluginError) as error:
        raise _damaged(path, error) from error
    return saved


def _with_reason(saved: Moment) -> Moment:
    """The file has it only in English, so the rules are asked for the sentence again."""
    state = saved.state
    with suppress(PluginError):
        again = state.outcome and saved.match.referee.rules.outcome(state)
        if again and again == state.outcome:
            return replace(saved, state=with_outcome(state, again))
    return saved


def _unplayable(saved: Moment, same_rules: bool) -> str:
    """A position that its actions do not lead to is trusted only if its turn can be played out."""
    state = saved.state
    try:
        kept = {(pile.name, pile.owner) for pile in state.piles}
        for pile in saved.match.start().state.piles:
            # A later version of a rule may bring a pile that an older save never had.
            if (pile.name, pile.owner) not in kept and (same_rules or not kept):
                return f"it has no pile `{pile.name}`"
        for _ in range(_ACTIONS_TRIED):
            if state.outcome is not None or state.turn != saved.state.turn:
                break
            if not state.actions():
                return f"there is nothing to do at its step `{state.step.kind[:60]}`"
            state = state.after(state.actions()[0])
    except LabyrinthError as error:
        return str(error)
    return ""


def read_json(path: Path) -> Any:
    """A save's data, unchecked."""
    try:
        content = read_limited(path, MAX_BYTES)
    except OSError as error:
        why = say("{file}: the file cannot be read: {cause}", file=str(path), cause=error.strerror)
        raise SaveError(why) from None
    if len(content) > MAX_BYTES or _without_files(content) > _MAX_GAME_BYTES:
        limits = "10 MB for a saved game, or 100 MB with its pictures"
        raise SaveError(f"{path}: the file is larger than the limit of {limits}")
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        why = say(
            "{file}: the file is cut short or damaged, or is not a saved game",
            file=f"{path}:{error.lineno}:{error.colno}",
        )
        raise SaveError(why) from None
    except (ValueError, RecursionError):
        return None


def read_data(path: Path) -> dict[str, Any]:
    """A save's data, checked as far as it can be without its rules."""
    data = read_json(path)
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        why = say(
            "{file}: this is not a saved game: it has no whole number under `format`",
            file=str(path),
        )
        raise SaveError(why)
    if data["format"] > FORMAT:
        why = say(
            "{file}: it is in format {number}, and needs a newer release",
            file=str(path),
            number=data["format"],
        )
        raise SaveError(why)
    for where, complaint in schema_faults(data, load_schema("save"), most=1):
        part = "/".join(map(str, where)) or "the file"
        raise _damaged(path, f"`{part}` {complaint}")
    restore_key_order(data)
    return _from_format_1(data) if data["format"] == 1 else data


def _without_files(content: bytes) -> int:
    """Its size. Any other JSON takes many times its size in memory, and long to check."""
    files = _FILE_CONTENT.finditer(content) if len(content) > _MAX_GAME_BYTES else ()
    return len(content) - sum(found.end() - found.start() for found in islice(files, 2000))


def _from_format_1(data: dict[str, Any]) -> dict[str, Any]:
    """It had one spare, last among the tiles, and none of what is filled in here."""
    *tiles, spare = data["state"]["tiles"]
    state = data["state"] | {
        "tiles": tiles,
        "spares": {SPARE: spare},
        "teams": [],
        "secrets": [],
        "hidden_traits": [],
        "opening": False,
        "first": data["first"],
    }
    return data | {"seat_rules": {}, "state": state}


def _read_match(data: dict[str, Any], formats: SavedFormats) -> Match:
    design = design_from_data(data["theme"], "its theme", formats)
    design = with_stored_seat_rules(design, data["seat_rules"], "its seats' rules")
    versions = {rule["name"]: rule["version"] for rule in data["rules"]}
    for choice in design.rules:
        if versions.get(choice.key, 0) > choice.rule.version:
            raise ThemeError(f"it was played with a newer version of the rule `{choice.key}`")
    seats = [
        Seat(plain_text(seat["name"]), seat["bot"], young=seat.get("young", False))
        for seat in data["seats"]
    ]
    if len(seats) not in design.players or max([data["first"], *design.special_seats]) >= len(
        seats
    ):
        raise ValueError("its seats do not fit its theme")
    seed = (WideSeed if data.get("wide_seed") else int)(data.get("exact_seed", data["seed"]))
    match = new_match(design, seats, int(data["first"]), seed)
    return replace(match, renamed=data.get("renamed", False))


def _replay(match: Match, moves: list[Move], notes: list[tuple[int, int]]) -> Moment | None:
    try:
        return match.start().following(moves, notes)
    except LabyrinthError:
        return None
