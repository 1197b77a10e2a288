"""The people who play at this screen, by name: their colours, their handicaps and their wins."""

from typing import Any, NamedTuple

from labyrinth.settings import Settings
from labyrinth.theme.nodes import plain_text

_MOST = 100


class Person(NamedTuple):
    name: str
    color: str = ""
    handicap: dict[str, dict[str, Any]] | None = None
    wins: int = 0


def people(settings: Settings) -> list[Person]:
    """Whoever played last comes first. What makes no sense in the file is taken to be unset."""
    known = []
    for name, facts in reversed(settings["people"].items()):
        color, handicap, wins = (facts.get(key) for key in Person._fields[1:])
        sound = isinstance(handicap, dict) and all(isinstance(o, dict) for o in handicap.values())
        known.append(
            Person(
                plain_text(name),
                color if isinstance(color, str) else "",
                handicap if sound else None,
                wins if type(wins) is int and 0 <= wins < 10**6 else 0,
            )
        )
    return known


def person(settings: Settings, name: str) -> Person:
    same = (known for known in people(settings) if known.name.casefold() == name.casefold())
    return next(same, Person(name))


def remember(settings: Settings, name: str, **facts: Any) -> None:
    settings.refresh("people")
    now = person(settings, name)._replace(name=name, **facts)
    others = [known for known in people(settings) if known.name.casefold() != name.casefold()]
    kept = reversed([now, *others][:_MOST])
    settings.change(
        people={p.name: dict(zip(Person._fields[1:], p[1:], strict=True)) for p in kept}
    )


def count_win(settings: Settings, name: str) -> None:
    settings.refresh("people")
    known = person(settings, name)
    remember(settings, known.name, wins=known.wins + 1)
