"""A hint for a person, from what that person may know."""

from collections.abc import Sequence
from dataclasses import dataclass

from labyrinth.bots.registry import make_bot
from labyrinth.bots.routes import shortest_route
from labyrinth.game.game import Game
from labyrinth.game.moment import Moment
from labyrinth.game.redealing import redealt
from labyrinth.maze.notation import Cell
from labyrinth.model.action import CORE_VERBS, Action
from labyrinth.model.state import State

_DEEPEST = 5
_WORK = 1_000_000


@dataclass(frozen=True)
class Hint:
    actions: tuple[Action, ...]
    """One action and, if it moves tiles and a walk comes next, that walk."""
    path: tuple[Cell, ...] = ()
    turns: int | None = None
    """The fewest turns to the target, this one included, if no one else moved the maze."""


def find_hint(moment: Moment) -> Hint:
    """The solver's way, unless it has none, or a bot would rather use a rule's own action."""
    step, known = moment.state.step, redealt(moment, moment.actor, "hint")
    level = "hard" if moment.is_racing else "medium"  # which slips now and then in a race
    # In a sealed step a rival who asked too must not be handed the same draw of the lots.
    adviser = make_bot(f"labyrinth:{level}", step.seat if step.together == "sealed" else 0)
    route = _route_hint(known, _DEEPEST)
    if route and all(action.verb in CORE_VERBS for action in known.state.actions()):
        return route
    actions = [adviser.choose(Game(known))]
    if route and actions[0].verb in CORE_VERBS:
        return route
    after = known.play(actions[0])
    sure = not (after.used_chance or after.read_a_secret)  # a copy's dice are not the game's
    moves_tiles = sure and any(event.moves for event in after.events)
    goes_on = (after.actor, after.state.turn) == (known.actor, known.state.turn)
    if goes_on and (actions[0].verb == "push" or (moves_tiles and after.state.step.kind == "walk")):
        actions.append(adviser.choose(Game(after)))
        after = after.play(actions[-1])
    finds = sure and after.found and known.state.targets(known.state.step.seat)
    return _hint(known.state, actions, 1 if finds else None)


def _route_hint(moment: Moment, deepest: int) -> Hint | None:
    linked = moment.match.referee.rules.changes_links
    route = shortest_route(moment.state, deepest, linked=linked, work=_WORK)
    return route and _hint(moment.state, route.actions, route.turns)


def _hint(state: State, actions: Sequence[Action], turns: int | None) -> Hint:
    seat, last = state.step.seat, actions[-1]
    if last.verb != "walk":
        return Hint(tuple(actions), (), turns)
    if len(actions) > 1:
        state = state.after(actions[0])
    return Hint(tuple(actions), state.paths(state.pawns[seat]).get(last.args[0], ()), turns)


def hint_for(state: State, line: Sequence[Action]) -> Hint:
    """For the start of a turn that is known: its first action, and a walk that follows at once."""
    walks_next = len(line) > 1 and line[1].verb == "walk" and not state.step.together
    return _hint(state, line[: 1 + walks_next], None)
