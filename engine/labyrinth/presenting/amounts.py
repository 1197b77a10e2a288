"""How much a length such as "half" comes to, so that set-up can tell a help from a burden."""

from contextlib import suppress

from labyrinth.errors import LabyrinthError
from labyrinth.game.game import begin
from labyrinth.game.moment import Moment
from labyrinth.game.views import build_view
from labyrinth.presenting.options import Option
from labyrinth.presenting.standings import standings
from labyrinth.theme.design import Design
from labyrinth.theme.seat_rules import with_stored_seat_rules


def to_find(start: Moment) -> list[int]:
    """How much each seat has been dealt, or 0 if that is no number of its own."""
    return [seat["total"] or 0 for seat in standings(start, build_view(start, None), None)["seats"]]


def amounts_of(design: Design, players: int, option: Option) -> dict[str, int]:
    """By word: what a seat with that value would have to find."""
    amounts = {}
    for word in (value for value in option.values if isinstance(value, str)):
        with suppress(LabyrinthError):
            own = with_stored_seat_rules(design, {0: {option.rule: {option.name: word}}})
            if total := to_find(begin(own, players, 0, 0))[0]:
                amounts[word] = total
    return amounts
