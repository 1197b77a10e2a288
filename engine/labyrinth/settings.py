"""The player's settings, kept between runs."""

import contextlib
import json
import shutil
from collections.abc import Callable
from functools import partial
from typing import Any

from labyrinth.files import read_limited, unused_path, user_folder, write_whole
from labyrinth.language.languages import best_language
from labyrinth.language.system import system_languages

SPEEDS = {"none": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.8}
"""How long animations last, against normal."""
TEXT_SIZES = {"normal": 1.0, "large": 1.17, "largest": 1.35}

_MAX_BYTES = 50_000_000
_LOCK_SECONDS = 2
_DEFAULTS: dict[str, Any] = {
    "format": 3,
    "volume": 5,
    "animation": "normal",
    "fullscreen": False,
    "guided": False,
    "theme": "",
    "seats": [],
    "first": 0,
    "rules": {},
    "seat_rules": {},
    "added_themes": [],
    "text_size": "normal",
    "language": "",
    "lesson_offered": False,
    "people": {},
    "playing": "",
    "guest_name": "",
    "seats_held": {},
    "best_times": {},
    "reactions": True,
}


def _sound(name: str, value: Any) -> Any:
    """The value, less any entry that makes no sense, or else the default."""
    if type(value) is not type(_DEFAULTS[name]):
        return _DEFAULTS[name]
    match name:
        case "people" | "rules" | "seat_rules":
            return {key: entry for key, entry in value.items() if isinstance(entry, dict)}
        case "best_times":
            return {key: t for key, t in value.items() if type(t) in (int, float) and 0 < t < 1e9}
        case "added_themes":
            return [path for path in value if isinstance(path, str)]
        case "volume":
            sound = value in range(11)
        case "animation":
            sound = value in SPEEDS
        case "text_size":
            sound = value in TEXT_SIZES
        case "seats":
            sound = all(
                isinstance(seat, dict)
                and isinstance(seat.get("name"), str)
                and isinstance(seat.get("bot"), str | None)
                for seat in value
            )
        case _:
            sound = not isinstance(value, int) or value >= 0
    return value if sound else _DEFAULTS[name]


def _from_format_1(values: dict[str, Any]) -> dict[str, Any]:
    """It had stars for the present grade only, and one pawn for each person."""
    if _sound("format", values.get("format", 1)) != 1:
        return values
    theme, seats, people = (_sound(name, values.get(name)) for name in ("theme", "seats", "people"))
    for seat in seats:
        if (person := people.get(seat["name"].strip())) and not seat.get("bot"):
            person.setdefault("pawns", {theme: person.get("color")})
    if "solved_in_grade" in values:
        values["stars"] = {str(values.get("puzzle_grade", "first")): values.pop("solved_in_grade")}
    return values | {"format": 2}


def _from_format_2(values: dict[str, Any]) -> dict[str, Any]:
    """Progress in puzzles was nobody's. It goes to the person with no name, who can give one."""
    people = values.get("people", {})
    if not isinstance(people, dict) or not isinstance(people.get("", {}), dict):
        return values  # until the damage has been put aside
    moved = {
        "earlier_stars": values.pop("stars", None),
        "streak": values.pop("streak", None),
        "best_streak": values.pop("best_streak", None),
        "days": [day] if (day := values.pop("daily_solved", None)) else None,
    }
    if facts := {name: value for name, value in moved.items() if value}:
        values["people"] = people | {"": facts | people.get("", {})}
    return values | {"format": 3} if values.get("format") == 2 else values


def language_for(choice: str) -> str:
    """With no choice, or one whose catalogue has gone, it is the system's."""
    return best_language([choice, *system_languages()])


class Settings:
    """A value that is missing or makes no sense reads as its default.

    A change holds for this run even if it cannot be written, and is written with the next one.
    """

    def __init__(self) -> None:
        self._path = user_folder() / "settings.json"
        self._values: dict[str, Any] = {}
        self._unwritten: list[tuple[str, Callable[[Any], Any]]] = []
        with contextlib.suppress(OSError):
            self._values = self._stored() or {}

    def __getitem__(self, name: str) -> Any:
        return _sound(name, self._values.get(name))

    def refresh(self, name: str) -> None:
        """Before reading a value that another window may have added to."""
        with contextlib.suppress(OSError):
            if not self._unwritten and name in (stored := self._stored() or {}):
                self._values[name] = stored[name]

    def change(self, **changes: Any) -> None:
        self._apply({name: partial(_instead, value) for name, value in changes.items()})

    def amend(self, name: str, amended: Callable[[Any], Any]) -> None:
        """Make a value from the one in the file, so that what another window added is kept."""
        self._apply({name: amended})

    def _apply(self, changes: dict[str, Callable[[Any], Any]]) -> None:
        from filelock import FileLock  # slow to import, and the menu opens without it

        self._values |= {name: change(self[name]) for name, change in changes.items()}
        self._unwritten += changes.items()
        with contextlib.suppress(OSError):  # which a lock's Timeout is too
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_name(".settings.lock"), _LOCK_SECONDS):
                self._write()

    def _write(self) -> None:
        """A damaged file is kept under another name, and what this window knows takes its place."""
        stored, changes = self._stored(), self._unwritten
        spoilt = stored is None or any(
            name in stored and _sound(name, stored[name]) != stored[name] for name, _ in changes
        )
        if spoilt:
            shutil.copyfile(self._path, unused_path(self._path.parent, "settings.damaged", ".json"))
        content = {"format": _DEFAULTS["format"]} | (self._values if stored is None else stored)
        for name, change in () if stored is None else changes:
            content[name] = change(_sound(name, content.get(name)))
        write_whole(self._path, json.dumps(content, indent=2).encode())
        self._values |= {name: content[name] for name, _ in changes}
        self._unwritten = []

    def _stored(self) -> dict[str, Any] | None:
        """None if the file is damaged. Raises OSError if it cannot be read just now."""
        try:
            values = json.loads(read_limited(self._path, _MAX_BYTES))
        except FileNotFoundError:
            return {}
        except (ValueError, RecursionError):
            return None
        return _from_format_2(_from_format_1(values)) if isinstance(values, dict) else None


def _instead(new: Any, old: Any) -> Any:
    return new
