"""Shared by the rules with an option that shortens the game."""

from collections.abc import Iterable
from typing import Any

from labyrinth import Draft, SetupError, explained


def how_many_schema(title: str, description: str) -> dict[str, Any]:
    return {
        "anyOf": [{"enum": ["all", "half"]}, {"type": "integer", "minimum": 1}],
        "default": "all",
        "x-short": "half",
        "title": title,
        "description": description,
    }


def how_many(chosen: int | str, whole: int) -> int:
    if isinstance(chosen, int):
        return chosen
    return whole if chosen == "all" else (whole + 1) // 2


def cut_short(draft: Draft, items: Iterable[str], chosen: int | str, option: str) -> list[str]:
    """The first so many. The others go in the pile `left-out`."""
    listed = list(items)
    count = how_many(chosen, len(listed))
    if count > len(listed):
        why = draft.say(
            "{wanted} are asked for, but there are only {most}", wanted=count, most=len(listed)
        )
        plain = draft.say("There are too few things for this option. Add some, or lower it.")
        raise SetupError(explained(why, plain), option=option)
    if left_out := [item for item in draft.items if item in listed[count:]]:
        draft.add_pile("left-out", None, left_out, label="Not in this game")
    return listed[:count]
