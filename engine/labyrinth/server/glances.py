"""How a table stands, as much as a list needs to know."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from labyrinth.frozen import EMPTY
from labyrinth.host.claims import Claim, voters
from labyrinth.host.table import Table
from labyrinth.host.undo import AskedUndo
from labyrinth.sentences import spoken
from labyrinth.server.api import TableSummary


class Glance(NamedTuple):
    summary: TableSummary
    guests: Mapping[int, str] = EMPTY
    bots: Sequence[str | None] = ()
    claims: Mapping[int, Claim] = EMPTY
    undo: AskedUndo | None = None

    def has_the_turn(self, seat: int) -> bool:
        return seat in self.summary["actors"] and not (self.summary["awaited"] or self.bots[seat])

    def is_asked(self, seat: int) -> bool:
        """Whether someone wants a move or a seat back, and this one has a say."""
        return bool(self.undo and seat in self.undo.waiting_for) or any(
            seat in claim.described(n, voters(n, self.guests, self.bots, [seat]))["waiting_for"]
            for n, claim in self.claims.items()
        )

    def filled(self) -> "Glance":
        """With what follows from its seats."""
        empty = [seat for seat, holder in self.guests.items() if not holder]
        awaited = sum(not self.bots[seat] for seat in empty) if self.summary["actors"] else 0
        asked = sorted(self.claims)
        summary = self.summary | {"empty": empty, "awaited": awaited, "asked": asked}
        return self._replace(summary=summary)


def blank_summary(id_: str, played_at: float) -> TableSummary:
    return TableSummary(
        table=id_,
        name="",
        players=[],
        empty=[],
        awaited=0,
        actors=[],
        winners=[],
        asked=[],
        turn=0,
        state="damaged",
        fault="",
        games=1,
        played=datetime.fromtimestamp(played_at, UTC).isoformat(timespec="seconds"),
    )


def glance_at(id_: str, table: Table, played_at: float) -> Glance:
    match, state = table.moment.match, table.moment.state
    summary = blank_summary(id_, played_at) | {
        "name": match.design.name,
        "players": list(match.names),
        "actors": list(state.actors),
        "winners": list(state.outcome.winners) if state.outcome else [],
        "turn": state.turn,
        "state": "finished" if state.outcome else "playing",
        "games": len(table.earlier) + 1,
    }
    return Glance(summary, table.guests, table.bots, table.claims.open, table.asked).filled()


def for_the_reader(summary: TableSummary) -> TableSummary:
    name, players = spoken(summary["name"]), list(map(spoken, summary["players"]))
    return summary | {"name": name, "players": players, "fault": spoken(summary["fault"])}
