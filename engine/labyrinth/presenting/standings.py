"""How far each seat has got. It goes by what piles and scores are for, and by what is seen."""

import math
from functools import lru_cache

from labyrinth.game.moment import Match, Moment
from labyrinth.game.views import scores_seen
from labyrinth.maze.tile import tile_called
from labyrinth.model.state import State
from labyrinth.model.values import Pile, is_a_stock, usual_purpose
from labyrinth.model.view import PileView, View, points_of
from labyrinth.protocol.messages import Countdown, PileKind, Progress, Standings
from labyrinth.sentences import say, spoken


def standings(moment: Moment, view: View, viewer: int | None) -> Standings:
    state = moment.state
    scored = {
        line.purpose or usual_purpose(getattr(line.label, "template", line.label))
        for _, line in scores_seen(state, viewer)
    }
    valued = any(item.value is not None for item in state.items.values())
    together = "team" in state.roles
    on_points = bool(scored) and not together and (valued or scored != {"found"})
    seats = [_progress(state, view, seat, on_points) for seat in state.seats]
    shared = _to_find(state, None) or sum(
        item["loose"] and item["id"] in state.items and seats[0]["total"] is None
        for item in view["items"]
    )
    found = [id_ for seat in seats for id_ in seat["found"]]
    left = shared + sum(_to_find(state, seat) for seat in state.seats)
    countdowns = _countdowns(moment) if together else {}
    return {
        "seats": seats,
        "team": _out_of(state, found, len(found) + left) if together else None,
        "countdowns": list(countdowns.values()),
        "remaining": spoken(_remaining(state, 0 if together else shared)),
        "on_points": on_points,
        "piles": [
            "tracked" if pile.name in countdowns else _kind(pile, seen)
            for pile, seen in zip(state.piles, view["piles"], strict=True)
        ],
    }


def _remaining(state: State, sought: int) -> str:
    if sought:
        return say("{count} left", count=sought)
    for pile in filter(is_a_stock, state.piles):
        return say("{pile}: {count} left", pile=state.say(pile.label), count=len(pile.items))
    return ""


def _kind(pile: Pile, seen: PileView) -> PileKind:
    if pile.purpose != "other":
        return "tracked"
    if any(map(tile_called, seen["items"] or ())):
        return "tiles"
    if pile.held:
        return "held"
    return "hand" if pile.owner is not None and pile.audience in ("owner", "team") else "other"


def _to_find(state: State, owner: int | None) -> int:
    return sum(len(p.items) for p in state.piles if p.owner == owner and p.purpose == "sought")


def _progress(state: State, view: View, seat: int, on_points: bool) -> Progress:
    piles = zip(state.piles, view["piles"], strict=True)
    own = [(pile.purpose, seen["items"] or []) for pile, seen in piles if pile.owner == seat]
    found = [id_ for purpose, items in own if purpose == "found" for id_ in items]
    seeks = "sought" in dict(own)
    progress = _out_of(state, found, len(found) + _to_find(state, seat) if seeks else None)
    if not seeks and "found" in dict(own):
        progress["text"] = spoken(state.say("{count} {collected}", count=len(found)))
    if state.outcome:
        ends = zip(state.piles, view["piles"], strict=True)
        kinds = [
            (_kind(p, seen), id_)
            for p, seen in ends
            if p.owner == seat
            for id_ in seen["items"] or ()
        ]
        progress["held"] = _by_number(state, [*found, *(i for kind, i in kinds if kind == "held")])
        progress["hand"] = [id_ for kind, id_ in kinds if kind == "hand"]
    if on_points:
        points = points_of(view, [seat])
        progress["text"] = spoken(say("{count} point", "{count} points", count=points))
    return progress


def _by_number(state: State, ids: list[str]) -> list[str]:
    """Those with no number come last, in the order that they had. A tile is its first item."""
    tiles = zip(ids, map(tile_called, ids), strict=True)
    ids = [item for id_, tile in tiles for item in (tile.items[:1] if tile else [id_])]
    return sorted(ids, key=lambda id_: math.inf if (n := state.item(id_).value) is None else n)


def _out_of(state: State, found: list[str], total: int | None) -> Progress:
    told = (
        ""
        if total is None
        else state.say("{count} of {total} {collected}", count=len(found), total=total)
    )
    found = _by_number(state, found)
    return {"found": found, "total": total, "text": spoken(told), "held": [], "hand": []}


def _countdowns(moment: Moment) -> dict[str, Countdown]:
    """The table's own face-down piles, which a team plays against."""
    state, sizes = moment.state, _first_sizes(moment.match)
    return {
        pile.name: {
            "label": spoken(state.say(pile.label)),
            "left": len(pile.items),
            "total": max(sizes[pile.name], len(pile.items)),
        }
        for pile in state.piles
        if pile.owner is None and pile.audience == "nobody" and sizes.get(pile.name)
        if pile.purpose == "other"
    }


@lru_cache(maxsize=4)
def _first_sizes(match: Match) -> dict[str, int]:
    start = match.referee.set_up(match.blank_state())
    return {pile.name: len(pile.items) for pile in start.piles if pile.owner is None}
