"""What one seat may know, built up piece by piece."""

from typing import Any

from labyrinth.frozen import thaw
from labyrinth.game.moment import Moment
from labyrinth.model.state import State
from labyrinth.model.values import Mark, Target, sees

View = dict[str, Any]


def build_view(moment: Moment, viewer: int | None) -> View:
    state, board = moment.state, moment.state.board
    over = state.outcome is not None

    def visible(audience: str, owner: int | None) -> bool:
        return sees(owner if over else viewer, audience, owner)

    seeking = [
        [_target(state, t) for t in state.targets(seat) if sees(viewer, t.audience, seat)]
        for seat in state.seats
    ]
    public = {(t["cell"], t["item"]): t for targets in seeking for t in targets}
    tiles = board.tiles()
    return {
        "actor": moment.actor,
        "step": None if over else state.step.kind,
        "board": [
            [board[cell].sides for cell in board.cells[start : start + board.columns]]
            for start in range(0, len(board.cells), board.columns)
        ],
        "spare": board.spare.sides,
        "pawns": [str(cell) for cell in state.pawns],
        "items": [
            *({"id": t.item, "cell": str(p), "loose": False} for p, t in tiles.items() if t.item),
            *({"id": id_, "cell": str(cell), "loose": True} for id_, cell in state.tokens.items()),
        ],
        "targets": [dict(t) for t in (public.values() if viewer is None else seeking[viewer])],
        "piles": [
            {
                "name": pile.name,
                "owner": pile.owner,
                "count": len(pile.items),
                "items": list(pile.items) if visible(pile.audience, pile.owner) else None,
            }
            for pile in state.piles
        ],
        "scores": [
            {"seat": seat, "label": state.say(line.label), "points": line.points}
            for seat in state.seats
            for line in state._scores(seat)
            if over or sees(viewer, line.audience, seat)
        ],
        "outcome": state.outcome
        and {"winners": list(state.outcome.winners), "reason": state.outcome.reason},
        "prompt": state.say(state.step.prompt),
        "turn": state.turn,
        "turn_seat": state.turn_seat,
        "names": list(state.names),
        "homes": [str(cell) for cell in state.homes],
        "fixed": [str(cell) for cell in sorted(board.fixed)],
        "entries": [str(entry) for entry in board.entries],
        "last_push": state.last_push and str(state.last_push.entry),
        "traits": {str(place): thaw(tile.traits) for place, tile in tiles.items() if tile.traits},
        "seeking": seeking,
        "pile_labels": [state.say(pile.label) for pile in state.piles],
        "barriers": _barriers(state) if moment.match.referee.rules.changes_links else [],
        "marks": [
            _mark(mark)
            for mark in moment.match.referee.rules.marks(state)
            if sees(viewer, mark.audience, mark.seat)
        ],
    }


def _target(state: State, target: Target) -> dict[str, str | None]:
    place = state.where(target)
    return {"cell": place and str(place), "item": target.item}


def _barriers(state: State) -> list[list[str]]:
    """Neighbours with no wall between that a rule keeps apart, both ways."""
    exits = state._exits()
    return [
        [str(cell), str(other)]
        for cell in state.board.cells
        for other in state.board.connected(cell)
        if cell < other and other not in exits(cell) and cell not in exits(other)
    ]


def _mark(mark: Mark) -> dict[str, Any]:
    return {
        "kind": mark.kind,
        "at": mark.at and str(mark.at),
        "text": mark.text,
        "item": mark.item,
        "color": mark.color,
        "level": mark.level,
        "seat": mark.seat,
    }
