"""The positions that a player has missed, to be shown when they come back."""

from dataclasses import replace
from itertools import islice

from labyrinth.host.table import Table

_MOST_ACTIONS, _MOST_TILES = 24, 3000
"""They are sent all at once, so a large board gets fewer."""


def missed(table: Table, seat: int | None, seen: int | None) -> list[Table]:
    """From the seat's last action, or from the revision `seen`, up to the last but one."""
    if seat is None or seen is None:
        return []
    tiles = max(1, len(table.moment.state.board.cells))
    most = min(table.revision - seen, _MOST_ACTIONS, _MOST_TILES // tiles)
    # What a bot has played in the seat is news too.
    own = None if seen >= 0 and (table.timer.seconds or table.bots[seat]) else seat
    tables: list[Table] = []
    for moment in islice(table.moment.backwards(), max(0, most)):
        before = moment.previous
        if before is None or moment.mover == own or moment.is_racing or before.is_racing:
            break
        revision = table.revision - len(tables) - 1
        tables.append(replace(table, moment=before, revision=revision, acted=(), is_past=True))
    return tables[::-1]
