"""The people who play at this screen, by name: their pawns, their handicaps and their wins."""

from collections.abc import Callable
from typing import Any, NamedTuple

from labyrinth.settings import Settings
from labyrinth.theme.nodes import plain_text

Rules = dict[str, dict[str, Any]]


class Handicap(NamedTuple):
    rules: Rules
    leans: dict[str, int]
    """By `rule.option`: -1 for a number that was chosen below the others', and 1 for above."""


class Person(NamedTuple):
    name: str
    color: str
    """Of the pawn that they last picked, for a game that they have not played yet."""
    pawns: dict[str, str]
    """The colour that they last had in each game, by its theme's key."""
    handicap: Handicap
    wins: int


def _entries(stored: Any, kind: type) -> dict[str, Any]:
    """What makes no sense in the file is taken to be unset."""
    entries = stored.items() if isinstance(stored, dict) else ()
    return {key: value for key, value in entries if isinstance(value, kind)}


def read_handicap(rules: Any, leans: Any) -> Handicap:
    return Handicap(_entries(rules, dict), _entries(leans, int))


def _read_person(name: str, facts: dict[str, Any]) -> Person:
    color, wins = facts.get("color"), facts.get("wins")
    return Person(
        plain_text(name),
        color if isinstance(color, str) else "",
        _entries(facts.get("pawns"), str),
        read_handicap(facts.get("handicap"), facts.get("leans")),
        wins if type(wins) is int and 0 <= wins < 10**6 else 0,
    )


def _stored_name(stored: dict[str, Any], name: str) -> str:
    same = (known for known in reversed(stored) if known.casefold() == name.casefold())
    return next(same, name)


def people(settings: Settings) -> list[Person]:
    """Whoever played last comes first."""
    return [_read_person(name, facts) for name, facts in reversed(settings["people"].items())]


def person(settings: Settings, name: str) -> Person:
    name = _stored_name(settings["people"], name)
    return _read_person(name, settings["people"].get(name, {}))


def _amend(settings: Settings, name: str, facts_for: Callable[[Person], dict[str, Any]]) -> None:
    def amended(stored: dict[str, Any]) -> dict[str, Any]:
        others, known = dict(stored), _stored_name(stored, name)
        facts = others.pop(known, {})
        return others | {known: facts | facts_for(_read_person(known, facts))}

    settings.amend("people", amended)


def remember(
    settings: Settings, name: str, game: str, color: str, picked: str, handicap: Handicap
) -> None:
    """`color` is that of their pawn in this game, which they may not have `picked`."""
    _amend(
        settings,
        name,
        lambda known: {
            "color": picked or known.color or color,
            "pawns": known.pawns | {game: color},
            "handicap": handicap.rules,
            "leans": handicap.leans,
        },
    )


def count_win(settings: Settings, name: str) -> None:
    _amend(settings, name, lambda known: {"wins": known.wins + 1})
