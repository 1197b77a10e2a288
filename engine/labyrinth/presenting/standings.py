"""How far each seat has got. It goes by what piles and scores are for, and by what is seen."""

import math
from functools import lru_cache

from labyrinth.game.moment import Match, Moment
from labyrinth.game.views import scores_seen
from labyrinth.maze.tile import tile_called
from labyrinth.model.secrecy import shows
from labyrinth.model.state import State
from labyrinth.model.values import Pile, is_a_stock, usual_purpose
from labyrinth.model.view import View
from labyrinth.protocol.messages import Countdown, PileKind, Progress, Standings
from labyrinth.sentences import readers_language, say, spoken


def standings(moment: Moment, view: View, viewer: int | None) -> Standings:
    """The same object, for as long as nothing is found or scored."""
    match, state = moment.match, moment.state
    loose = [item["id"] for item in view["items"] if item["loose"]] if state.tokens else ()
    in_sight = sum(id_ in state.items for id_ in loose)
    key = "standings", viewer, readers_language(), in_sight
    return match.referee.answers.of(state, key, _standings, match, viewer, in_sight)


def _standings(state: State, match: Match, viewer: int | None, in_sight: int) -> Standings:
    scored = {
        line.purpose or usual_purpose(getattr(line.label, "template", line.label))
        for _, line in scores_seen(state, viewer)
    }
    valued = any(item.value is not None for item in state.items.values())
    together = "team" in state.roles
    on_points = bool(scored) and not together and (valued or scored != {"found"})
    seats = [_progress(state, viewer, seat, on_points) for seat in state.seats]
    shared = _to_find(state, None) or (in_sight if seats[0]["total"] is None else 0)
    found = [id_ for seat in seats for id_ in seat["found"]]
    left = shared + sum(_to_find(state, seat) for seat in state.seats)
    countdowns = _countdowns(state, match) if together else {}
    return {
        "seats": seats,
        "team": _out_of(state, found, len(found) + left) if together else None,
        "countdowns": list(countdowns.values()),
        "remaining": spoken(_remaining(state, 0 if together else shared)),
        "on_points": on_points,
        "piles": [
            "tracked" if pile.name in countdowns else _kind(pile, _seen(state, viewer, pile))
            for pile in state.piles
        ],
    }


def _remaining(state: State, sought: int) -> str:
    if sought:
        return say("{count} left", count=sought)
    for pile in filter(is_a_stock, state.piles):
        return say("{pile}: {count} left", pile=state.say(pile.label), count=len(pile.items))
    return ""


def _seen(state: State, viewer: int | None, pile: Pile) -> tuple[str, ...]:
    return pile.items if shows(state, viewer, pile) else ()


def _kind(pile: Pile, seen: tuple[str, ...]) -> PileKind:
    if pile.purpose != "other":
        return "tracked"
    if any(map(tile_called, seen)):
        return "tiles"
    if pile.held:
        return "held"
    return "hand" if pile.owner is not None and pile.audience in ("owner", "team") else "other"


def _to_find(state: State, owner: int | None) -> int:
    return sum(len(p.items) for p in state.piles if p.owner == owner and p.purpose == "sought")


def _progress(state: State, viewer: int | None, seat: int, on_points: bool) -> Progress:
    own = [(pile, _seen(state, viewer, pile)) for pile in state.piles if pile.owner == seat]
    found = [id_ for pile, seen in own if pile.purpose == "found" for id_ in seen]
    purposes = {pile.purpose for pile, _ in own}
    seeks = "sought" in purposes
    progress = _out_of(state, found, len(found) + _to_find(state, seat) if seeks else None)
    if not seeks and "found" in purposes:
        progress["text"] = spoken(state.say("{count} {collected}", count=len(found)))
    if state.outcome:
        kinds = [(_kind(pile, seen), id_) for pile, seen in own for id_ in seen]
        progress["held"] = _by_number(state, [*found, *(i for kind, i in kinds if kind == "held")])
        progress["hand"] = [id_ for kind, id_ in kinds if kind == "hand"]
    if on_points:
        points = sum(line.points for whose, line in scores_seen(state, viewer) if whose == seat)
        progress["text"] = spoken(say("{count} point", "{count} points", count=points))
    return progress


def _by_number(state: State, ids: list[str]) -> list[str]:
    """Those with no number come last, in the order that they had. A tile is its first item."""
    tiles = zip(ids, map(tile_called, ids), strict=True)
    ids = [item for id_, tile in tiles for item in (tile.items[:1] if tile else [id_])]
    return sorted(ids, key=lambda id_: math.inf if (n := state.item(id_).value) is None else n)


def _out_of(state: State, found: list[str], total: int | None) -> Progress:
    told = ""
    if total is not None:
        told = state.say("{count} of {total} {collected}", count=len(found), total=total)
    found = _by_number(state, found)
    return {"found": found, "total": total, "text": spoken(told), "held": [], "hand": []}


def _countdowns(state: State, match: Match) -> dict[str, Countdown]:
    """The table's own face-down piles, which a team plays against."""
    sizes = _first_sizes(match)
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
