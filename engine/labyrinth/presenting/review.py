"""A review in words and lines: a sentence for each verdict, the turning points and the graph."""

from collections.abc import Collection, Sequence
from itertools import groupby
from operator import itemgetter

from labyrinth.game.moment import Moment
from labyrinth.model.action import CORE_VERBS
from labyrinth.practice.judging import Verdict
from labyrinth.practice.stints import standing, stints_of
from labyrinth.protocol.messages import Reviewed, TurningPoint
from labyrinth.sentences import say, spoken

Places = tuple[tuple[float, float], ...]

_TURNING_POINTS = 3


def sentence(verdict: Verdict, moments: Sequence[Moment]) -> str:
    """It says neither "you" nor the player's name, so that it suits every reader."""
    if verdict.kind == "fine":
        return say("A sound turn.")
    moment = moments[verdict.at].facing(verdict.stint.seat)
    state, verbs = moment.state, moment.match.referee.rules.verbs
    what = state.item(verdict.item).name if verdict.item else say("The target")
    inside = what if verdict.item else say("the target")
    own = [a for a, _ in verdict.better[:1] if a.verb not in CORE_VERBS]
    # The label of a step's only verb would say nothing.
    chose = own and any(action.verb != own[0].verb for action in state.actions())
    choice = state.say(verbs[own[0].verb].label) if chose else ""
    match verdict.kind:
        case "hard-find":
            return say(
                "Well spotted! Only one of {choices} moves led to {what}.",
                "Well spotted! Only {count} of {choices} moves led to {what}.",
                count=verdict.number,
                choices=len(state.actions()),
                what=inside,
            )
        case "win":
            return say("There was a way to win in this very turn.")
        case "missed" if choice:
            return say("{what} could have been reached with “{choice}”.", what=what, choice=choice)
        case "missed":
            return say("{what} could have been reached in this turn.", what=what)
        case "wasted":
            return say("{what} did little good here. It was better to keep it.", what=what)
        case "gift":
            who = state.names[verdict.number]
            return say(
                "This let {who} reach {what}, and there was a way to stop that.",
                who=who,
                what=inside,
            )
        case "long-way":
            return say(
                "{what} could have been reached in just {count} move.",
                "{what} could have been reached in just {count} moves.",
                count=len(verdict.better),
                what=what,
            )
        case "weaker" if choice:
            return say("“{choice}” would have done more good here.", choice=choice)
    return say("Another move would have left better chances for the next turn.")


def _title(verdict: Verdict, moment: Moment) -> str:
    if moment.is_racing:
        return say("Move {number}", number=verdict.stint.start + 1)
    return say("Turn {number}", number=verdict.stint.turn + 1)


def _turning_points(verdicts: Sequence[Verdict], seat: int) -> list[int]:
    """The numbers of the seat's chief verdicts, in order. Praise comes first, and then one slip
    of each kind, so that a common slip does not crowd out a rare one."""
    own = [n for n, each in enumerate(verdicts) if each.stint.seat == seat and each.kind != "fine"]
    own.sort(key=lambda number: verdicts[number].importance, reverse=True)
    chief = {verdicts[number].kind: number for number in reversed(own)}
    chief.pop("weaker", None)
    own.sort(key=lambda n: (n != chief.get("hard-find"), n not in chief.values()))
    return sorted(own[:_TURNING_POINTS])


def reviewed(
    id_: int, moments: Sequence[Moment], verdicts: Sequence[Verdict], seats: Collection[int]
) -> Reviewed:
    """`seats` are the reader's own. Someone with none is told of everyone."""
    stints, last = stints_of(moments), moments[-1].state
    heights = _heights(moments, sorted({0, *(stint.end for stint in stints)}))
    length, shown = max(1, len(moments) - 1), list(seats or last.seats)

    def point(number: int) -> TurningPoint:
        verdict = verdicts[number]
        _, seat, start, end, _ = verdict.stint
        return {
            "number": number,
            "seat": seat,
            "title": spoken(_title(verdict, moments[start])),
            "text": spoken(sentence(verdict, moments)),
            "start": start,
            "end": end,
            "better_end": verdict.at + len(verdict.better) if verdict.better else None,
            "place": (end / length, heights[end][seat]),
        }

    lines: dict[Places, list[int]] = {}
    for seat in last.seats:
        places = [(round(at / length, 4), height[seat]) for at, height in heights.items()]
        lines.setdefault(_bends(places), []).append(seat)
    done = verdicts if len(verdicts) == len(stints) else ()
    return {
        "type": "review",
        "id": id_,
        "judged": len(verdicts),
        "total": len(stints),
        "lines": [{"seats": side, "places": list(places)} for places, side in lines.items()],
        "seats": shown,
        "points": [point(number) for seat in shown for number in _turning_points(done, seat)],
    }


def _bends(places: Sequence[tuple[float, float]]) -> Places:
    """Of each level stretch, only the two ends."""
    stretches = (list(stretch) for _, stretch in groupby(places, key=itemgetter(1)))
    return tuple(dict.fromkeys(end for each in stretches for end in (each[0], each[-1])))


def _heights(moments: Sequence[Moment], ends: Sequence[int]) -> dict[int, list[float]]:
    """Each seat's standing after so many actions, from 0 for the lowest of all to 1."""
    standings = {at: standing(moments[at].state) for at in ends}
    low, high = min(map(min, standings.values())), max(map(max, standings.values()))
    return {
        at: [round((value - low) / (high - low or 1), 3) for value in values]
        for at, values in standings.items()
    }
