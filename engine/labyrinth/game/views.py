"""What one seat may know, built up piece by piece."""

from collections.abc import Collection, Iterator, Sequence
from itertools import compress
from operator import attrgetter
from typing import NamedTuple

from labyrinth.frozen import thaw
from labyrinth.game.moment import Moment
from labyrinth.maze.board import chassis_of, open_sides, spare_sides, spares_of, tiles_of
from labyrinth.maze.notation import Cell, Entry, Push
from labyrinth.maze.tile import Tile
from labyrinth.model.internals import exits_of, score_lines
from labyrinth.model.secrecy import secrets_of, sees, shows, visible_traits
from labyrinth.model.sharing import open_steps, sealed_choices
from labyrinth.model.state import State
from labyrinth.model.values import Mark, Score, Target
from labyrinth.model.view import (
    ItemView,
    MarkView,
    PileView,
    ScoreView,
    SecretView,
    TargetView,
    View,
)
from labyrinth.sentences import readers_language, spoken

_item_of, _traits_of = attrgetter("item"), attrgetter("traits")


def build_view(moment: Moment, viewer: int | None) -> View:
    """Parts of it are shared with other views, so it must not be changed."""
    state, referee = moment.state, moment.match.referee
    board, chassis = state.board, chassis_of(state.board)
    key = "holdings", viewer, readers_language()
    held = referee.answers.of(state, key, _holdings, viewer)
    rows, printed, with_traits = referee.answers.of(state, "tiles", _read_tiles)
    seeking = [[_target(state, *each) for each in own] for own in held.targets]
    public = {(t["cell"], t["item"]): t for targets in seeking for t in targets}
    step, marks = state.step, referee.rules.marks(state)
    if step.together:
        step = next((step for step in open_steps(state) if step.seat == viewer), step)
        marks += _sealed_places(state)
    marks = marks and [mark for mark in marks if sees(state, viewer, mark.audience, mark.seat)]
    traits = {place: visible_traits(state, viewer, tile) for place, tile in with_traits}
    fixed, entries, holes = chassis.names
    barriers, one_ways = _cuts(state) if referee.rules.changes_links else ([], [])
    return {
        "actor": moment.actor,
        "step": None if state.outcome else step.kind,
        "board": rows,
        "spare": spare_sides(board, -1 if viewer is None else viewer) or None,
        "pawns": list(map(str, state.pawns)),
        "items": _items(state, printed, marks, public),
        "targets": list(public.values()) if viewer is None else seeking[viewer],
        "piles": held.piles,
        "scores": held.scores,
        "outcome": None
        if state.outcome is None
        else {"winners": list(state.outcome.winners), "reason": spoken(state.outcome.reason)},
        "prompt": spoken(state.say(step.prompt)) if step.prompt else "",
        "turn": state.turn,
        "turn_seat": state.turn_seat,
        "names": held.names,
        "homes": held.homes,
        "fixed": fixed,
        "entries": entries,
        "last_push": str(state.last_push.entry) if state.last_push else None,
        "traits": {place: thaw(facts) for place, facts in traits.items() if facts},
        "seeking": seeking,
        "pile_labels": held.pile_labels,
        "barriers": barriers,
        "marks": list(map(_mark, marks)),
        "spares": {place: tile.sides for place, tile in spares_of(board).items()},
        "teams": held.teams,
        "secrets": list(_secrets(state, viewer)) if step.together or secrets_of(state) else [],
        "one_ways": one_ways,
        "holes": holes,
        "actors": list(state.actors),
        "grows": chassis.grows,
        "wraps": list(chassis.wraps),
        "shape": chassis.shape,
    }


class _Holdings(NamedTuple):
    """The parts of a view that most actions leave as they were."""

    piles: list[PileView]
    pile_labels: list[str]
    scores: list[ScoreView]
    names: list[str]
    homes: list[str]
    teams: list[list[int]]
    targets: list[list[tuple[Target, str]]]
    """Each with its label."""


def _holdings(state: State, viewer: int | None) -> _Holdings:
    return _Holdings(
        [
            {
                "name": pile.name,
                "owner": pile.owner,
                "count": len(pile.items),
                "items": list(pile.items) if shows(state, viewer, pile) else None,
            }
            for pile in state.piles
        ],
        [spoken(state.say(pile.label)) for pile in state.piles],
        [
            {"seat": seat, "label": spoken(state.say(line.label)), "points": line.points}
            for seat, line in scores_seen(state, viewer)
        ],
        list(map(spoken, state.names)),
        list(map(str, state.homes)),
        thaw(state.teams),
        [
            [
                (target, target.label and spoken(state.say(target.label)))
                for target in state.targets(seat)
                if sees(state, viewer, target.audience, seat)
            ]
            for seat in state.seats
        ],
    )


def _read_tiles(state: State) -> tuple[list[list[str]], list[ItemView], list[tuple[str, Tile]]]:
    """The rows' sides, what is printed on the tiles, and the tiles with traits."""
    board = state.board
    chassis, spares, sides = chassis_of(board), spares_of(board), open_sides(board)
    tiles, names = (*tiles_of(board), *spares.values()), (*chassis.cell_names, *spares)
    laden = compress(zip(names, tiles, strict=True), map(_item_of, tiles))
    return (
        [sides[at : at + chassis.columns] for at in range(0, len(sides), chassis.columns)],
        [{"id": id_, "cell": name, "loose": False} for name, tile in laden for id_ in tile.items],
        list(compress(zip(names, tiles, strict=True), map(_traits_of, tiles))),
    )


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
    state: State,
    printed: list[ItemView],
    marks: Sequence[Mark],
    targets: Collection[tuple[str | None, str | None]],
) -> list[ItemView]:
    """A mark that hides leaves only pieces, and the items known to be sought."""
    if not (marks or state.tokens):
        return printed
    dark, sought = {str(mark.at) for mark in marks if mark.hides}, {item for _, item in targets}
    found = printed + [
        {"id": id_, "cell": str(cell), "loose": True} for id_, cell in state.tokens.items()
    ]
    return [
        item
        for item in found
        if item["cell"] not in dark
        or item["id"] in sought
        or (item["loose"] and item["id"] not in state.items)
    ]


def _target(state: State, target: Target, label: str) -> TargetView:
    place = state.where(target)
    seen: TargetView = {"cell": str(place) if place else None, "item": target.item}
    return {**seen, "label": label} if target.label else seen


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
