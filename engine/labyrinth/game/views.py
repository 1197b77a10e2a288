"""What one seat may know, built up piece by piece."""

from collections.abc import Collection, Iterator, Sequence

from labyrinth.frozen import thaw
from labyrinth.game.moment import Moment
from labyrinth.maze.board import Board, chassis_of, open_sides, spare_sides, spares_of
from labyrinth.maze.notation import Cell, Entry, Place, Push
from labyrinth.maze.tile import Tile
from labyrinth.model.internals import exits_of, score_lines, worked_out
from labyrinth.model.secrecy import secrets_of, sees, shows, visible_traits
from labyrinth.model.sharing import open_steps, sealed_choices
from labyrinth.model.state import State
from labyrinth.model.values import Mark, Score, Target
from labyrinth.model.view import ItemView, MarkView, SecretView, TargetView, View
from labyrinth.sentences import spoken

_Printed = tuple[str, Place, str]
"""An item, its place, and that place's name."""


def build_view(moment: Moment, viewer: int | None) -> View:
    state, board = moment.state, moment.state.board
    seeking = [
        [_target(state, t) for t in state.targets(seat) if sees(state, viewer, t.audience, seat)]
        for seat in state.seats
    ]
    public = {(t["cell"], t["item"]): t for targets in seeking for t in targets}
    step = next((step for step in open_steps(state) if step.seat == viewer), state.step)
    marks = [*moment.match.referee.rules.marks(state), *_sealed_places(state)]
    marks = [mark for mark in marks if sees(state, viewer, mark.audience, mark.seat)]
    sides, printed, with_traits = worked_out(state, "tiles", _read_tiles, board)
    traits = {place: visible_traits(state, viewer, tile) for place, tile in with_traits}
    fixed, entries, holes = map(list, chassis_of(board).names)
    barriers, one_ways = _cuts(state) if moment.match.referee.rules.changes_links else ([], [])
    return {
        "actor": moment.actor,
        "step": None if state.outcome else step.kind,
        "board": [sides[at : at + board.columns] for at in range(0, len(sides), board.columns)],
        "spare": spare_sides(board, -1 if viewer is None else viewer) or None,
        "pawns": [str(cell) for cell in state.pawns],
        "items": _items(state, printed, marks, {item for _, item in public}),
        "targets": [t.copy() for t in (public.values() if viewer is None else seeking[viewer])],
        "piles": [
            {
                "name": pile.name,
                "owner": pile.owner,
                "count": len(pile.items),
                "items": list(pile.items) if shows(state, viewer, pile) else None,
            }
            for pile in state.piles
        ],
        "scores": [
            {"seat": seat, "label": spoken(state.say(line.label)), "points": line.points}
            for seat, line in scores_seen(state, viewer)
        ],
        "outcome": None
        if state.outcome is None
        else {"winners": list(state.outcome.winners), "reason": spoken(state.outcome.reason)},
        "prompt": spoken(state.say(step.prompt)),
        "turn": state.turn,
        "turn_seat": state.turn_seat,
        "names": list(map(spoken, state.names)),
        "homes": [str(cell) for cell in state.homes],
        "fixed": fixed,
        "entries": entries,
        "last_push": str(state.last_push.entry) if state.last_push else None,
        "traits": {str(place): thaw(facts) for place, facts in traits.items() if facts},
        "seeking": seeking,
        "pile_labels": [spoken(state.say(pile.label)) for pile in state.piles],
        "barriers": barriers,
        "marks": list(map(_mark, marks)),
        "spares": {place: tile.sides for place, tile in spares_of(board).items()},
        "teams": thaw(state.teams),
        "secrets": list(_secrets(state, viewer)),
        "one_ways": one_ways,
        "holes": holes,
        "actors": list(state.actors),
        "grows": chassis_of(board).grows,
        "wraps": list(board.wraps),
        "shape": chassis_of(board).shape,
    }


def _read_tiles(board: Board) -> tuple[list[str], list[_Printed], list[tuple[Place, Tile]]]:
    """Each cell's sides, what is printed on the tiles, and those with traits."""
    laden = [pair for pair in board.tiles().items() if pair[1].item or pair[1].traits]
    printed = [(id_, place, str(place)) for place, tile in laden for id_ in tile.items]
    return open_sides(board), printed, [pair for pair in laden if pair[1].traits]


def _secrets(state: State, viewer: int | None) -> Iterator[SecretView]:
    """A sealed choice goes by its step's kind, which is not repeated as the action's verb."""
    for secret in secrets_of(state):
        value = thaw(secret.value) if shows(state, viewer, secret) else None
        yield {"name": secret.name, "owner": secret.owner, "value": value}
    for step, action in sealed_choices(state):
        text = str(action).removeprefix(f"{step.kind} ") if step.seat == viewer else None
        yield {"name": step.kind, "owner": step.seat, "value": text}


def _sealed_places(state: State) -> Iterator[Mark]:
    """Whoever has sealed a choice sees a flag on each place that it names."""
    for step, action in sealed_choices(state):
        for place in (arg.entry if isinstance(arg, Push) else arg for arg in action.args):
            if isinstance(place, Cell | Entry):
                yield Mark("flag", place, seat=step.seat, audience="owner")


def scores_seen(state: State, viewer: int | None) -> Iterator[tuple[int, Score]]:
    for seat in state.seats:
        for line in score_lines(state, seat):
            if state.outcome or sees(state, viewer, line.audience, seat):
                yield seat, line


def _items(
    state: State, printed: Sequence[_Printed], marks: Sequence[Mark], sought: Collection[str | None]
) -> list[ItemView]:
    """A mark that hides leaves only pieces, and the items known to be sought."""
    dark = {mark.at for mark in marks if mark.hides}
    found: list[ItemView] = [
        {"id": id_, "cell": name, "loose": False}
        for id_, place, name in printed
        if not dark or place not in dark or id_ in sought
    ]
    return found + [
        {"id": id_, "cell": str(cell), "loose": True}
        for id_, cell in state.tokens.items()
        if cell not in dark or id_ in sought or id_ not in state.items
    ]


def _target(state: State, target: Target) -> TargetView:
    place = state.where(target)
    seen: TargetView = {"cell": str(place) if place else None, "item": target.item}
    return {**seen, "label": spoken(state.say(target.label))} if target.label else seen


def _cuts(state: State) -> tuple[list[list[str]], list[list[str]]]:
    """Neighbours with no wall between that a rule keeps apart: both ways, and all but one way."""
    exits, barriers, one_ways = exits_of(state), [], []
    for cell in state.board.cells:
        for other in state.board.connected(cell):
            if cell not in exits(other):
                if other in exits(cell):
                    one_ways.append([str(cell), str(other)])
                elif cell < other:
                    barriers.append([str(cell), str(other)])
    return barriers, one_ways


def _mark(mark: Mark) -> MarkView:
    return {
        "kind": mark.kind,
        "at": str(mark.at) if mark.at else None,
        "text": spoken(mark.text),
        "item": mark.item,
        "color": mark.color,
        "level": mark.level,
        "seat": mark.seat,
        "side": mark.side,
        "tile": mark.tile,
        "follow": list(mark.follow),
    }
