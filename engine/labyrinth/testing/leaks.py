"""The conformance check's search for secrets that get out."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations, islice, permutations, takewhile
from typing import Any

from labyrinth.errors import PluginError
from labyrinth.game.moment import Moment
from labyrinth.game.redealing import deal_again, hidden_mixes
from labyrinth.game.referee import walk_action
from labyrinth.game.views import build_view
from labyrinth.maze.notation import Cell
from labyrinth.model.action import Action
from labyrinth.model.internals import memory_of, with_secrets
from labyrinth.model.random import Random
from labyrinth.model.secrecy import secrets_of, shows
from labyrinth.model.sharing import choices_at, sealed_choices, with_sealed
from labyrinth.model.state import State
from labyrinth.model.state_data import state_to_data
from labyrinth.testing.faults import Fault, differing

# More of each finds rarer leaks, and makes the check slower.
_RUSHED_ACTIONS = 400
_LAST_CHOICES = 2
_CHOICES_COMPARED = 200
_DEALS_AT_THE_END = 6
_ORDERS = 6


def knowledge(moment: Moment, viewer: int | None) -> dict[str, Any]:
    acts = viewer in moment.state.actors
    return {**build_view(moment, viewer), **(_choices(moment.facing(viewer)) if acts else {})}


def _choices(moment: Moment) -> dict[str, Any]:
    legal, refused = moment.match.referee.choices(moment.state)
    return {"actions": legal, "reasons for refusal": dict(refused)}


def _redealt(moment: Moment, viewer: int | None, random: Random) -> Moment:
    return Moment(moment.match, deal_again(moment.state, viewer, random))


def check_knowledge(
    moment: Moment, viewer: int | None, known: dict[str, Any], random: Random
) -> None:
    if found := differing(known, knowledge(_redealt(moment, viewer, random), viewer)):
        raise _leak(viewer, found)


def check_events(before: Moment, action: Action, after: Moment, random: Random) -> None:
    """If two deals look alike before and after an action, its events must too.

    They may tell of a secret value that the action ends, or keeps anew, and of the sealed
    choices that it was the last of.
    """
    told_of = set(secrets_of(before.state)) - set(secrets_of(after.state))
    for viewer in (None, *before.state.seats):
        dealt = deal_again(before.state, viewer, random)
        if (sealed := sealed_choices(before.state)) and not after.same_step:
            if any(chosen not in choices_at(dealt, step) for step, chosen in sealed):
                continue
            dealt = with_sealed(dealt, sealed)
        other = Moment(before.match, with_secrets(dealt, told_of, dealt.board))
        if action in other.state.actions() and after.actor is not None:
            other = other.play(action)
            found = differing(_heard(other, viewer), _heard(after, viewer))
            if found and build_view(other, viewer) == build_view(after, viewer):
                raise _leak(viewer, found)


def check_choice(before: Moment, action: Action, after: Moment) -> None:
    """If an action's arguments decide a secret, what others are told may not settle its value."""
    alike = [other for other in before.state.actions() if other.verb == action.verb]
    for secret in set(secrets_of(after.state)) - set(secrets_of(before.state)):
        results = [before.play(other) for other in alike[:_CHOICES_COMPARED]]
        for viewer in (None, *before.state.seats):
            if viewer == before.actor or shows(after.state, viewer, secret):
                continue
            values: dict[str, set[object]] = defaultdict(set)
            told = [{**_heard(each, viewer), **build_view(each, viewer)} for each in results]
            for result, seen in zip(results, told, strict=True):
                values[repr(seen)].add(result.state.secret(secret.name, secret.owner))
            if len(set().union(*values.values())) > 1 and all(len(v) == 1 for v in values.values()):
                found = next(filter(None, (differing(told[0], other) for other in told)))
                mend = f"`{secret.name}` can be told from the action; mark its verb `secret=True`, "
                raise _leak(viewer, found, mend + "and keep it out of open events and `remember`")


def check_orders(last: Moment) -> None:
    """The choices of the sealed step that has just ended, made in other orders, must end alike."""
    made = [last, *takewhile(lambda moment: moment.same_step, islice(last.backwards(), 1, None))]
    opening = made[-1].previous or last
    for order in islice(permutations(made), _ORDERS):
        moment = opening
        for choice in order:
            seat = choice.mover
            if found := differing(_choices(opening.facing(seat)), _choices(moment.facing(seat))):
                raise Fault(f"seat {seat}'s {found} in a sealed step depend on who has chosen")
            moment = moment.after(str(choice.action), seat)
        if found := differing(state_to_data(last.state), state_to_data(moment.state)):
            raise Fault(f"the order of choosing in a sealed step changes the {found}")


def _heard(moment: Moment, viewer: int | None) -> dict[str, Any]:
    return {"events": moment.seen_by(viewer), "remembered data": memory_of(moment.state)}


def check_an_ending(start: Moment, random: Random) -> None:
    """The last choices of a game are the likeliest to turn on a secret score.

    Real games give few endings, and by then the players have spent what the rules gave
    them. So pawns here are carried straight to their targets, and spend nothing.
    """
    states = [start.state]
    with suppress(PluginError):  # no real game goes like this, so a rule may fail in it
        while states[-1].actions() and len(states) < _RUSHED_ACTIONS:
            states.append(states[-1].after(_rushing(states[-1], random)))
        for state in states[-1 - _LAST_CHOICES : -1]:
            moment = Moment(start.match, state)
            for _ in range(_DEALS_AT_THE_END):
                other = _redealt(moment, moment.actor, random)
                if found := differing(_choices(moment), _choices(other)):
                    raise _leak(moment.actor, f"{found}, at the end of a game")


def _rushing(state: State, random: Random) -> Action:
    legal, seat = state.actions(), state.step.seat
    if state.step.kind == "walk" and random.below(2):
        for place in map(state.where, state.targets(seat)):
            if isinstance(place, Cell) and place in state.board and place != state.pawns[seat]:
                return walk_action(place)
    plain = [action for action in legal if action.verb in ("push", "stay")]
    return random.choice(plain or legal[-1:])


def check_mixes(alternatives: Sequence[Moment]) -> None:
    """These differ only by chance. A bot learns what each mix holds, so chance may not decide that.

    An item may be missing from a mix only when everyone can see where it went instead.
    """
    for viewer in (None, *alternatives[0].state.seats):
        counted = [(_mixed(m.state, viewer), _in_sight(m, viewer)) for m in alternatives]
        for (mixes, seen), (other_mixes, other_seen) in combinations(counted, 2):
            for mix in sorted(mixes.keys() & other_mixes.keys()):
                (name, ours), (_, theirs) = mixes[mix], other_mixes[mix]
                if ours.total() == theirs.total() and any(
                    seen[item] == other_seen[item] for item in ours - theirs
                ):
                    raise Fault(
                        f"bots can tell what is in the hidden pile `{name}`, since they only "
                        f"shuffle it with the piles of the mix `{mix}`; put all else that it might "
                        "have held in a hidden pile of that `mix`, or give it `drawn_from`"
                    )


def _mixed(state: State, viewer: int | None) -> dict[str, tuple[str, Counter[str]]]:
    """For each mix, the name of its first pile, and all that its piles hold."""
    return {
        mix: (piles[0].name, Counter(item for pile in piles for item in pile.items))
        for mix, piles in hidden_mixes(state, viewer).items()
    }


def _in_sight(moment: Moment, viewer: int | None) -> Counter[str]:
    view = build_view(moment, viewer)
    piled = [item for pile in view["piles"] for item in pile["items"] or ()]
    piled += [tile.id for tile in moment.state.board.tiles().values()]
    piled += _words([view["traits"], view["secrets"], memory_of(moment.state)])
    return Counter([*piled, *(i["id"] for i in view["items"]), *(m["item"] for m in view["marks"])])


def _words(data: object) -> Iterator[str]:
    """Every text in it, keys included, since any may be an item's id."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping | list | tuple):
        for part in data.items() if isinstance(data, Mapping) else data:
            yield from _words(part)


def _leak(viewer: int | None, found: str, mend: str = "") -> Fault:
    who = "an onlooker" if viewer is None else f"seat {viewer}"
    mend = mend or "whatever depends on a secret needs an `audience`"
    if found.startswith(("`actions`", "`reasons")):
        mend = "what is legal may not depend on anything that the seat to act cannot see"
    return Fault(f"a secret leaks to {who}, through the {found}; {mend}")
