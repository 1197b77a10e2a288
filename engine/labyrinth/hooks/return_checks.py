"""Checks on what hooks return, so that a wrong answer is blamed on the rule that gave it."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from typing import Any, TypeVar

from labyrinth.frozen import plain_int
from labyrinth.hooks.inspection import WORD
from labyrinth.hooks.rule import Rule
from labyrinth.maze.board import chassis_of, spares_of
from labyrinth.maze.notation import Cell, Entry, Push
from labyrinth.maze.tile import STEP, TURNINGS
from labyrinth.model.action import Action
from labyrinth.model.internals import knows_item
from labyrinth.model.secrecy import checked_audience
from labyrinth.model.state import State
from labyrinth.model.tile_checks import is_a_tile
from labyrinth.model.values import AUDIENCES, MARK_KINDS, Links, Mark, Outcome, Score, Step, Target

T = TypeVar("T")
Seen = TypeVar("Seen", Target, Score, Mark)
_COLOR = re.compile(r"(#[0-9a-fA-F]{6})?")
_VALUES = {
    "push": "a Push",
    "entry": "an Entry at one end of a row or a column",
    "cell": "a Cell",
    "turning": 'open sides like "NE"',
    "item": "an id",
    "piece": "the id of a token on the board",
    "tile": "a tile's `id`",
    "seat": "a seat's number",
    "number": "an int",
    "word": "lower-case text",
}


class WrongAnswer(Exception):
    pass


def _require(condition: object, message: str, answer: object) -> None:
    if not condition:
        raise WrongAnswer(f"it returned {_as_written(answer)}, but {message}")


def _as_written(answer: object) -> str:
    """Without the fields that were left at their defaults, among which the wrong one is lost."""
    if not isinstance(answer, Mark | Step | Score | Target):
        return repr(answer)
    values = ((field, getattr(answer, field.name)) for field in fields(answer))
    given = (f"{field.name}={value!r}" for field, value in values if value != field.default)
    return f"{type(answer).__name__}({', '.join(given)})"


def _listed(answer: Any, kind: type[T]) -> list[T]:
    if answer is None:
        return []
    if type(answer) is not list:
        listable = isinstance(answer, Iterable) and not isinstance(answer, str | Mapping)
        _require(listable, f"should return a list of {kind.__name__}", answer)
        answer = list(answer)
    for entry in answer:
        if not isinstance(entry, kind):
            why = f"should return a list of {kind.__name__}"
            raise WrongAnswer(f"it returned a list with {_as_written(entry)} in it, but {why}")
    return list(answer)


def _for_audiences(answer: Any, kind: type[Seen], state: State) -> list[Seen]:
    found = _listed(answer, kind)
    for at, entry in enumerate(found):
        if entry.audience not in AUDIENCES:
            try:
                found[at] = replace(entry, audience=checked_audience(state, entry.audience))
            except ValueError:
                why = f"an audience is one of {', '.join(AUDIENCES)}, or a set of seats"
                _require(False, why, entry)
    return found


def sentences(answer: object, rule: Rule, state: State) -> list[str] | None:
    return None if answer is None else _listed([answer] if isinstance(answer, str) else answer, str)


def nothing(answer: object, rule: Rule, state: State) -> None:
    if answer is not None:
        _require(False, "should change its argument and return nothing", answer)


def links(edited: Links, state: State) -> None:
    board = state.board
    cells = set(board.cells)
    try:
        sound = edited.keys() == cells and set().union(*edited.values()) <= cells
    except TypeError:
        sound = False
    if not sound:
        raise WrongAnswer("`links` must keep a set of the board's Cells for each of its cells")


def actions(answer: object, rule: Rule, state: State) -> list[Action]:
    offered = _listed(answer, Action)
    for action in offered:
        _require(action.verb in rule.verbs, "that verb is not among the rule's `verbs`", action)
        kinds = rule.verbs[action.verb].args
        if len(kinds) != len(action.args) or not all(
            _fits(kind, value, state) for kind, value in zip(kinds, action.args, strict=True)
        ):
            wanted = ", ".join(_VALUES[kind] for kind in kinds) or "none"
            why = f"its arguments should be ({', '.join(kinds)}) of this game: {wanted}"
            _require(False, why, action)
    order = list(rule.verbs)
    # Sorted, so that a rule which loops over a set still gives one order everywhere.
    return sorted(set(offered), key=lambda action: (order.index(action.verb), action.args))


def _fits(kind: str, value: object, state: State) -> bool:
    match kind:
        case "push":
            return (
                isinstance(value, Push)
                and value.entry in state.board.entries
                and value.sides in TURNINGS
            )
        case "entry":
            return isinstance(value, Entry) and (
                value in state.board.entries or bool(chassis_of(state.board).first_at(value))
            )
        case "turning":
            return value in TURNINGS
        case "cell":
            return isinstance(value, Cell) and value in chassis_of(state.board).index
        case "piece":
            return isinstance(value, str) and value in state.tokens
        case "item":
            return knows_item(state, value)
        case "tile":
            return is_a_tile(state, value)
        case "number":
            return type(value) is int and abs(value) < 10**9
        case "seat":
            return type(value) is int and value in state.seats
    return isinstance(value, str) and bool(WORD.fullmatch(value))


def steps(answer: object, rule: Rule, state: State) -> list[Step] | None:
    found = _listed(answer, Step)
    for step in found:
        sound = isinstance(step.kind, str) and isinstance(step.prompt, str)
        _require(sound and _fits("seat", step.seat, state), "a step is a kind and a seat", step)
    return None if answer is None else found


def worths(answer: Any, rule: Rule, state: State) -> Mapping[Action, float]:
    sound = isinstance(answer or {}, Mapping) and all(
        isinstance(action, Action) and isinstance(worth, int | float) and math.isfinite(worth)
        for action, worth in (answer or {}).items()
    )
    _require(sound, "should return a dict from Action to a number", answer)
    return dict(answer or {})


def refusals(answer: Any, rule: Rule, state: State) -> dict[Action, str]:
    if answer is None:
        return {}
    sound = isinstance(answer, (dict, Mapping))
    for action, why in answer.items() if sound else ():
        sound = sound and isinstance(action, Action) and isinstance(why, str) and why != ""
    if not sound:
        _require(False, "should return a dict from Action to the reason", answer)
    return dict(answer)


def targets(answer: object, rule: Rule, state: State) -> list[Target] | None:
    if answer is None:
        return None
    found = _for_audiences(answer, Target, state)
    for target in found:
        item, cell = target.item, target.cell
        # The board is not read for a home, so that the answer outlasts a push.
        at_home = isinstance(cell, Cell) and cell in state.homes
        placed = cell is None or at_home or _fits("cell", cell, state)
        if not (placed and (cell if item is None else knows_item(state, item))):
            _require(False, "a target is an item or a Cell of this game", target)
        if not isinstance(target.label, str):
            _require(False, "`label` must be text", target)
    return found


def scores(answer: object, rule: Rule, state: State) -> list[Score]:
    lines = _for_audiences(answer, Score, state)
    for line in lines:
        sound = isinstance(line.label, str) and type(line.points) is int
        _require(sound, "a score is a label and a whole number", line)
        _require(line.purpose in ("", "found", "other"), "its purpose is found or other", line)
    return lines


def outcome(answer: Any, rule: Rule, state: State) -> Outcome | None:
    if answer is None:
        return None
    _require(isinstance(answer, Outcome), "should return an Outcome or None", answer)
    winners: list[Any] = list(answer.winners) if isinstance(answer.winners, Iterable) else [None]
    winners = list(map(plain_int, winners))
    sound = all(_fits("seat", seat, state) for seat in winners) and isinstance(answer.reason, str)
    _require(sound, "an outcome is a list of seats and a reason", answer)
    return Outcome(sorted({seat for won in winners for seat in state.team(won)}), answer.reason)


def marks(answer: object, rule: Rule, state: State) -> list[Mark]:
    found = _for_audiences(answer, Mark, state)
    for mark in found:
        _require(mark.kind in MARK_KINDS, f"the kinds are {', '.join(MARK_KINDS)}", mark)
        if isinstance(mark.at, Entry):
            placed = mark.kind == "flag" and _fits("entry", mark.at, state)
        elif mark.kind == "status" or (mark.kind == "die" and mark.at is None):
            placed = mark.at is None
        else:
            placed = _fits("cell", mark.at, state) or mark.at in tuple(spares_of(state.board))
        _require(placed, f"a {mark.kind} cannot go there", mark)
        if mark.item or mark.kind == "picture":
            _require(knows_item(state, mark.item), "`item` must be an item or a piece", mark)
        _require(_COLOR.fullmatch(mark.color), 'a colour is written like "#3366cc"', mark)
        _require(mark.seat is None or _fits("seat", mark.seat, state), "that is no seat", mark)
        _require(isinstance(mark.text, str), "`text` must be text", mark)
        _require(type(mark.level) is int and 0 <= mark.level <= 9, "a level is 0 to 9", mark)
        _require(mark.kind != "die" or mark.level, "a die's `level` is its face, from 1", mark)
        _require(not mark.hides or mark.kind == "dim", "only `dim` hides", mark)
        sides = tuple(STEP) if mark.kind == "facing" else ("",)
        _require(mark.side in sides, "a `side` is N, E, S or W, and only for `facing`", mark)
        if mark.tile or mark.follow:
            _require(mark.kind in ("status", "flag"), "only a status or a flag has a `tile`", mark)
            _require(
                not mark.tile or _fits("turning", mark.tile, state), '`tile` is like "NE"', mark
            )
            texts = type(mark.follow) in (tuple, list) and all(type(a) is str for a in mark.follow)
            _require(texts, "`follow` lists the texts of actions", mark)
    return found
