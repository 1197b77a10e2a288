"""The handicap for a young child, as the rules' own schemas give it."""

from contextlib import suppress
from typing import Any

from labyrinth.errors import LabyrinthError
from labyrinth.game.game import begin
from labyrinth.presenting.amounts import to_find
from labyrinth.presenting.options import Option, schema_of
from labyrinth.presenting.playable import on_trial
from labyrinth.theme.design import Design


def gentler_value(design: Design, players: int, option: Option, seat: int) -> Any:
    """`option` is as the table has it, and that value stands unless the child's is a help."""
    schema, usual = schema_of(design, option), option.value
    value = schema.get("x-young", schema.get("x-short", usual))
    if value == usual or not option.by_seat:
        return usual
    default = schema["default"]
    numbers = {type(value), type(usual), type(default)} == {int}
    # It is gentler than the default, but the table may have gone further that way already.
    known = (value > default) == (value > usual) if numbers else usual == default
    with suppress(LabyrinthError):
        trials = on_trial(design, option, value, seat), design
        ours, theirs = (to_find(begin(each, players, 0, 0))[seat] for each in trials)
        return value if ours < theirs or (known and ours == theirs) else usual
    return usual
