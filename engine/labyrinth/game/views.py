"""What one seat may know, built up piece by piece."""

from labyrinth.frozen import thaw
from labyrinth.game.moment import Moment
from labyrinth.model.internals import exits_of, score_lines
from labyrinth.model.state import State
from labyrinth.model.values import Mark, Target, sees
from labyrinth.model.view import ItemView, MarkView, TargetView, View
from labyrinth.sentences import spoken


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
            *(ItemView(id=t.item, cell=str(p), loose=False) for p, t in tiles.items() if t.item),
            *(ItemView(id=id_, cell=str(cell), loose=True) for id_, cell in state.tokens.items()),
        ],
        "targets": [t.copy() for t in (public.values() if viewer is None else seeking[viewer])],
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
            {"seat": seat, "label": spoken(state.say(line.label)), "points": line.points}
            for seat in state.seats
            for line in score_lines(state, seat)
            if over or sees(viewer, line.audience, seat)
        ],
        "outcome": None
        if state.outcome is None
        else {"winners": list(state.outcome.winners), "reason": spoken(state.outcome.reason)},
        "prompt": spoken(state.say(state.step.prompt)),
        "turn": state.turn,
        "turn_seat": state.turn_seat,
        "names": list(state.names),
        "homes": [str(cell) for cell in state.homes],
        "fixed": [str(cell) for cell in sorted(board.fixed)],
        "entries": [str(entry) for entry in board.entries],
        "last_push": str(state.last_push.entry) if state.last_push else None,
        "traits": {str(place): thaw(tile.traits) for place, tile in tiles.items() if tile.traits},
        "seeking": seeking,
        "pile_labels": [spoken(state.say(pile.label)) for pile in state.piles],
        "barriers": _barriers(state) if moment.match.referee.rules.changes_links else [],
        "marks": [
            _mark(mark)
            for mark in moment.match.referee.rules.marks(state)
            if sees(viewer, mark.audience, mark.seat)
        ],
    }


def _target(state: State, target: Target) -> TargetView:
    place = state.where(target)
    return {"cell": str(place) if place else None, "item": target.item}


def _barriers(state: State) -> list[list[str]]:
    """Neighbours with no wall between that a rule keeps apart, both ways."""
    exits = exits_of(state)
    return [
        [str(cell), str(other)]
        for cell in state.board.cells
        for other in state.board.connected(cell)
        if cell < other and other not in exits(cell) and cell not in exits(other)
    ]


def _mark(mark: Mark) -> MarkView:
    return {
        "kind": mark.kind,
        "at": str(mark.at) if mark.at else None,
        "text": spoken(mark.text),
        "item": mark.item,
        "color": mark.color,
        "level": mark.level,
        "seat": mark.seat,
    }
