"""The people who play at this screen, by name: their pawns, handicaps, records and progress.

Whoever plays the journey without giving a name is kept under the empty one.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from labyrinth.sentences import say
from labyrinth.settings import Settings
from labyrinth.theme.nodes import plain_text

Rules = dict[str, dict[str, Any]]
Facts = dict[str, Any]
"""What the file holds of one person."""
_COLOR = re.compile("#[0-9a-fA-F]{6}")


class Handicap(NamedTuple):
    rules: Rules
    leans: dict[str, int]
    """By `rule.option`: -1 for a number that was chosen below the others', and 1 for above."""
    young: bool = False
    """Whether the seat is set up for a young child."""


class Record(NamedTuple):
    played: int = 0
    won: int = 0


class Person(NamedTuple):
    name: str
    named: bool
    """False if the name is only what a seat was called, such as its pawn's."""
    color: str
    """Of the pawn that they last picked, for a game that they have not played yet."""
    pawns: dict[str, str]
    """The colour that they last had in each game, by its theme's key."""
    handicap: Handicap
    wins: int
    """In all, with those from before wins were kept by game."""
    games: dict[str, Record]
    """By the game's name, the latest last."""
    stars: dict[str, int]
    """By level."""
    earlier_stars: dict[str, int]
    """By grade, from the puzzles that came before the journey."""
    streak: int
    best_streak: int
    days: frozenset[date]
    """Those whose puzzle they have solved."""

    @property
    def label(self) -> str:
        return self.name or say("No name yet")

    @property
    def all_stars(self) -> int:
        return sum(self.stars.values()) + sum(self.earlier_stars.values())


# What makes no sense in the file is taken to be unset.


def _entries(stored: Any, kind: type) -> dict[str, Any]:
    entries = stored.items() if isinstance(stored, dict) else ()
    return {key: value for key, value in entries if isinstance(value, kind)}


def _texts(stored: Any) -> list[str]:
    return [each for each in stored if isinstance(each, str)] if isinstance(stored, list) else []


def _count(stored: Any) -> int:
    return stored if type(stored) is int and 0 <= stored < 10**6 else 0


def _days(stored: Any) -> frozenset[date]:
    days = set()
    for text in _texts(stored):
        with suppress(ValueError):
            days.add(date.fromisoformat(text))
    return frozenset(days)


def read_handicap(rules: Any, leans: Any, young: Any = False) -> Handicap:
    return Handicap(_entries(rules, dict), _entries(leans, int), young is True)


def read_person(name: str, facts: Facts) -> Person:
    color = facts["color"] if _COLOR.fullmatch(str(facts.get("color"))) else ""
    games = _entries(facts.get("games"), dict).items()
    return Person(
        plain_text(name),
        bool(color) or facts.get("named") is True,
        color,
        _entries(facts.get("pawns"), str),
        read_handicap(facts.get("handicap"), facts.get("leans"), facts.get("young")),
        _count(facts.get("wins")),
        {game: Record(_count(its.get("played")), _count(its.get("won"))) for game, its in games},
        {level: min(3, _count(n)) for level, n in _entries(facts.get("stars"), int).items()},
        {grade: _count(n) for grade, n in _entries(facts.get("earlier_stars"), int).items()},
        _count(facts.get("streak")),
        _count(facts.get("best_streak")),
        _days(facts.get("days")),
    )


def stored_name(stored: dict[str, Facts], name: str) -> str:
    same = (known for known in reversed(stored) if plain_text(known).casefold() == name.casefold())
    return name if name in stored else next(same, name)


def former_names(facts: Facts) -> list[str]:
    return _texts(facts.get("formerly"))


def present_name(stored: dict[str, Facts], name: str) -> str:
    """A game in play, or another window, may still know someone by a name that they gave up."""
    if (name := stored_name(stored, name)) in stored:
        return name
    return next((now for now in stored if name.casefold() in former_names(stored[now])), name)


def people(settings: Settings) -> list[Person]:
    """Whoever played last comes first."""
    return [read_person(name, facts) for name, facts in reversed(settings["people"].items())]


def person(settings: Settings, name: str) -> Person:
    name = stored_name(settings["people"], name)
    return read_person(name, settings["people"].get(name, {}))


def playing(settings: Settings) -> Person:
    """Whose progress the journey and the puzzles add to."""
    return person(settings, present_name(settings["people"], settings["playing"]))


def amend_person(
    settings: Settings,
    name: str,
    facts_for: Callable[[Person], Facts],
    find: Callable[[dict[str, Facts], str], str] = present_name,
) -> None:
    def amended(stored: dict[str, Facts]) -> dict[str, Facts]:
        others, known = dict(stored), find(stored, name)
        facts = others.pop(known, {})
        return others | {known: facts | facts_for(read_person(known, facts))}

    settings.amend("people", amended)


def choose_playing(settings: Settings, name: str) -> None:
    """A name that is not known yet is a new person's."""
    if name:
        amend_person(settings, name, lambda known: {"named": True}, stored_name)
    settings.change(playing=name)


def remember(
    settings: Settings, name: str, game: str, color: str, picked: str, handicap: Handicap
) -> None:
    """`color` is that of their pawn in this game, which they may not have `picked`."""
    amend_person(
        settings,
        name,
        lambda known: {
            "color": picked or known.color or color,
            "pawns": known.pawns | {game: color},
            "handicap": handicap.rules,
            "leans": handicap.leans,
            "young": handicap.young,
        },
        stored_name,
    )


def add_game(settings: Settings, name: str, game: str, won: bool) -> None:
    def facts(known: Person) -> Facts:
        games = dict(known.games)
        before = games.pop(game, Record())
        games[game] = Record(before.played + 1, before.won + won)
        return {"wins": known.wins + won, "games": {g: r._asdict() for g, r in games.items()}}

    amend_person(settings, name, facts)
