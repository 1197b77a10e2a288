"""The player's settings, kept between runs."""

import contextlib
import json
from typing import Any

from labyrinth.files import read_limited, user_folder, write_whole
from labyrinth.language.languages import best_language
from labyrinth.language.system import system_languages

SPEEDS = {"none": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.8}
"""How long animations last, against normal."""
TEXT_SIZES = {"normal": 1.0, "large": 1.17, "largest": 1.35}

_MAX_BYTES = 1_000_000
_DEFAULTS: dict[str, Any] = {
    "format": 1,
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
    "puzzle_grade": "first",
    "solved_in_grade": 0,
    "text_size": "normal",
    "language": "",
    "lesson_offered": False,
    "people": {},
    "streak": 0,
    "best_streak": 0,
    "daily_solved": "",
    "guest_name": "",
    "seats_held": {},
}


def _sound(name: str, value: Any) -> bool:
    if type(value) is not type(_DEFAULTS[name]):
        return False
    match name:
        case "volume":
            return value in range(11)
        case "animation":
            return value in SPEEDS
        case "text_size":
            return value in TEXT_SIZES
        case "people":
            return all(isinstance(person, dict) for person in value.values())
        case "added_themes":
            return all(isinstance(path, str) for path in value)
        case "seats":
            return all(
                isinstance(seat, dict)
                and isinstance(seat.get("name"), str)
                and isinstance(seat.get("bot"), str | None)
                for seat in value
            )
        case "rules":
            return all(isinstance(options, dict) for options in value.values())
        case "seat_rules":
            return all(_sound("rules", rules) for rules in value.values())
    return not isinstance(value, int) or value >= 0


def language_for(choice: str) -> str:
    """With no choice, or one whose catalogue has gone, it is the system's."""
    return best_language([choice, *system_languages()])


class Settings:
    """A value that is missing or makes no sense reads as its default."""

    def __init__(self) -> None:
        self._path = user_folder() / "settings.json"
        self._values = self._stored() or {}

    def __getitem__(self, name: str) -> Any:
        value = self._values.get(name)
        return value if _sound(name, value) else _DEFAULTS[name]

    def refresh(self, name: str) -> None:
        """Before adding to a value that another window may have added to."""
        if name in (stored := self._stored() or {}):
            self._values[name] = stored[name]

    def change(self, **changes: Any) -> None:
        """Holds for this run even if it cannot be written. Other windows' changes are kept."""
        self._values |= changes
        stored = self._stored()
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if stored is None and self._path.is_file():
                self._path.replace(self._path.with_suffix(".damaged.json"))
            content = {"format": _DEFAULTS["format"]} | (stored or {}) | changes
            write_whole(self._path, json.dumps(content, indent=2).encode())

    def _stored(self) -> dict[str, Any] | None:
        try:
            values = json.loads(read_limited(self._path, _MAX_BYTES))
        except (OSError, ValueError, RecursionError):
            return None
        return values if isinstance(values, dict) else None
