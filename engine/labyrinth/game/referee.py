"""The turn loop: what may be played, and what follows from it."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from labyrinth.errors import PluginError
from labyrinth.hooks.ruleset import Ruleset
from labyrinth.maze.notation import Cell, Entry, Push
from labyrinth.maze.tile import turnings
from labyrinth.model.action import STAY, Action
from labyrinth.model.draft import Draft
from labyrinth.model.state import State
from labyrinth.model.values import Event, Score, Step, Target

MAX_EVENTS = 2000
_ENDED = {"_turn_over": True, "_cache": None}


class Result(NamedTuple):
    state: State
    events: tuple[Event, ...]
    used_chance: bool


class Choices(NamedTuple):
    legal: tuple[Action, ...]
    refused: Mapping[Action, str]


@cache
def push_actions(entries: tuple[Entry, ...], turned: tuple[str, ...]) -> tuple[Action, ...]:
    return tuple(Action("push", Push(entry, sides)) for entry in entries for sides in turned)


@cache
def walk_action(cell: Cell) -> Action:
    return Action("walk", cell)


class Referee:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules

    def start(self, blank: State) -> Result:
        draft = Draft(blank)
        self.rules.setup(draft)
        return self.open(draft)

    def open(self, draft: Draft) -> Result:
        """Begin the first turn of a game that has been set up."""
        draft._author[0] = ""
        _begin_turn(draft, draft.turn_seat)
        return self.settle(draft)

    def choices(self, state: State) -> Choices:
        return state._once("choices", lambda: self._choices(state))

    def _choices(self, state: State) -> Choices:
        if state.outcome is not None:
            return Choices((), {})
        step, board = state.step, state.board
        offered: tuple[Action, ...] = ()
        if step.kind == "push":
            offered = push_actions(board.entries, turnings(board.spare.sides))
        elif step.kind == "walk":
            here = state.pawns[step.seat]
            offered = (*map(walk_action, sorted(state.paths(here).keys() - {here})), STAY)
        offered += tuple(self.rules.actions(state))
        refused = self.rules.forbid(state, offered)
        return Choices(
            tuple([a for a in offered if a not in refused]) if refused else offered, refused
        )

    def apply(self, state: State, action: Action) -> Result:
        draft = Draft(state)
        draft._set(_played=state._played + 1)
        seat = state.step.seat
        if action.verb == "push":
            push = action.args[0]
            draft.end_step()
            draft._push(push)
            text = f"{state.names[seat]} pushes the spare in at {push.entry}."
            draft._queue(Event("pushed", seat, text=text, args=action.args))
        elif action.verb == "stay":
            draft.walk(seat, ())
        elif action.verb == "walk":
            cell = action.args[0]
            draft.walk(seat, state.paths(state.pawns[seat]).get(cell, (cell,)))
        else:
            draft._queue(Event(action.verb, seat, args=action.args))
        return self.settle(draft)

    def settle(self, draft: Draft) -> Result:
        """Run events, and turns' ends and beginnings, until a seat must act or the game is over."""
        log: list[tuple[Event, str]] = []
        judged = None
        while True:
            self._drain(draft, log)
            before, judged = judged, draft._still()
            # A turn's end seldom changes anything, and asking again would be a third of the work.
            unchanged = before is not None and vars(before) | _ENDED == vars(judged) | _ENDED
            if not unchanged and (outcome := self.rules.outcome(judged)) is not None:
                draft._set(outcome=outcome)
                draft._queue(Event("game_ended", draft.turn_seat, text=outcome.reason))
                self._drain(draft, log)
                draft._set(steps=())
                break
            if draft.steps:
                break
            if not draft._turn_over:
                draft._set(_turn_over=True)
                draft._queue(Event("turn_ended", draft.turn_seat))
            else:
                following = (draft.turn_seat + 1) % len(draft.pawns)
                if draft._next_seat is None and following == draft._facts.first:
                    draft._queue(Event("round_ended", draft.turn_seat))
                draft._set(turn=draft.turn + 1)
                _begin_turn(draft, following if draft._next_seat is None else draft._next_seat)
        return Result(draft._still(), tuple([event for event, _ in log]), bool(draft._streams))

    def _drain(self, draft: Draft, log: list[tuple[Event, str]]) -> None:
        while draft._events:
            log.append(draft._events.popleft())
            if len(log) + len(draft._events) > MAX_EVENTS:
                raise self._loop_error(log)
            self.rules.on_event(draft, log[-1][0])

    def _loop_error(self, log: list[tuple[Event, str]]) -> PluginError:
        emitted = Counter((rule, event.kind) for event, rule in log if rule)
        if not emitted:
            names = ", ".join(f"`{r._key}`" for r in self.rules.rules if hasattr(r, "on_event"))
            return PluginError(f"turns loop with nothing to do; one of {names} ends every step")
        most = max(emitted.values())
        loops = [
            f"the rule `{r}` keeps emitting `{k}`" for (r, k), n in emitted.items() if n > most / 2
        ]
        return PluginError(f"events loop in `on_event`: {' and '.join(loops)}")

    # What a state asks of its game.

    def links(self, state: State) -> Mapping[Cell, tuple[Cell, ...]] | None:
        return self.rules.links(state)

    def targets(self, state: State, seat: int) -> list[Target]:
        return list(state._once(("targets", seat), lambda: self.rules.targets(state, seat)))

    def scores(self, state: State, seat: int) -> list[Score]:
        return state._once(("scores", seat), lambda: self.rules.scores(state, seat))

    def actions(self, state: State) -> tuple[Action, ...]:
        return self.choices(state).legal

    def after(self, state: State, action: Action) -> State:
        return self.apply(state, action).state


def _begin_turn(draft: Draft, seat: int) -> None:
    draft._set(turn_seat=seat, _next_seat=None, _turn_over=False)
    draft.add_steps(Step("push", seat), Step("walk", seat), last=True)
    draft._queue(Event("turn_started", seat))
