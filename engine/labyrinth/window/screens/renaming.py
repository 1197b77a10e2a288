"""Renaming, merging and removing the people who are kept in the settings."""

from collections import Counter
from typing import Any

from labyrinth.settings import Settings
from labyrinth.window.screens.people import Facts, Record, former_names, read_person, stored_name


def rename(settings: Settings, old: str, new: str) -> None:
    """If someone has the new name, the two become one."""

    def amended(stored: dict[str, Facts]) -> dict[str, Facts]:
        others = dict(stored)
        gone = others.pop(stored_name(stored, old), {})
        name = stored_name(others, new)
        kept = others.pop(name, {})
        formerly = [*former_names(kept), *former_names(gone)]
        if read_person(old, gone).named:  # a pawn's name is anybody's
            formerly.append(old.casefold())
        return others | {name: _merged(gone, kept) | {"named": True, "formerly": formerly}}

    settings.amend("people", amended)
    _replace_elsewhere(settings, old, stored_name(settings["people"], new))


def remove(settings: Settings, name: str) -> None:
    def amended(stored: dict[str, Facts]) -> dict[str, Facts]:
        gone = stored_name(stored, name)
        return {known: facts for known, facts in stored.items() if known != gone}

    settings.amend("people", amended)
    _replace_elsewhere(settings, name, "")


def _merged(gone: Facts, kept: Facts) -> Facts:
    """Where only one can stay, such as a handicap, it is that of the one who is kept."""
    one, other = read_person("", gone), read_person("", kept)
    games = {}
    for game in one.games | other.games:
        first, second = one.games.get(game, Record()), other.games.get(game, Record())
        games[game] = Record(first.played + second.played, first.won + second.won)._asdict()
    return {
        **gone,
        **kept,
        "pawns": one.pawns | other.pawns,
        "wins": one.wins + other.wins,
        "games": games,
        "stars": dict(Counter(one.stars) | Counter(other.stars)),
        "earlier_stars": dict(Counter(one.earlier_stars) + Counter(other.earlier_stars)),
        "streak": max(one.streak, other.streak),
        "best_streak": max(one.best_streak, other.best_streak),
        "days": sorted(day.isoformat() for day in one.days | other.days),
    }


def renamed_seats(names: list[str], old: str, new: str) -> dict[int, str]:
    """The seats whose names change. Nobody gets two, so a seat may be left with no name."""
    folded = [name.strip().casefold() for name in names]
    seated = new.casefold() in folded and new.casefold() != old.casefold()
    return {
        n: "" if seated else new for n, name in enumerate(folded) if old and name == old.casefold()
    }


def _replace_elsewhere(settings: Settings, old: str, new: str) -> None:
    """A remembered seat that is left empty keeps nothing of theirs, such as a handicap."""

    def names_in(seats: list[dict[str, Any]]) -> dict[int, str]:
        return renamed_seats(["" if seat.get("bot") else seat["name"] for seat in seats], old, new)

    def amended(seats: list[dict[str, Any]]) -> list[dict[str, Any]]:
        seats = list(seats)
        for number, name in names_in(seats).items():
            seats[number] = (seats[number] if name else {"bot": None}) | {"name": name}
        return seats

    settings.refresh("seats")
    emptied = {str(number) for number, name in names_in(settings["seats"]).items() if not name}
    settings.amend("seats", amended)
    settings.amend("seat_rules", lambda rules: {n: rules[n] for n in rules if n not in emptied})
    if settings["playing"].casefold() == old.casefold():
        settings.change(playing=new)
