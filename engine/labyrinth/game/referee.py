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
from labyrinth.model.engine_draft import EngineDraft
from labyrinth.model.internals import worked_out
from labyrinth.model.state import State
from labyrinth.model.values import Event, Score, Target

MAX_EVENTS = 2000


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
        draft = EngineDraft(blank)
        self.rules.setup(draft)
        return self.open(draft)

    def open(self, draft: EngineDraft) -> Result:
        """Begin the first turn of a game that has been set up."""
        draft.begin_turn(draft.turn_seat)
        return self._settle(draft)

    def choices(self, state: State) -> Choices:
        return worked_out(state, "choices", lambda: self._choices(state))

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
        draft = EngineDraft(state)
        draft.count_action()
        seat = state.step.seat
        if action.verb == "push":
            draft.push(seat, action.args[0])
        elif action.verb == "stay":
            draft.walk(seat, ())
        elif action.verb == "walk":
            cell = action.args[0]
            draft.walk(seat, state.paths(state.pawns[seat]).get(cell, (cell,)))
        else:
            draft.announce(Event(action.verb, seat, args=action.args))
        return self._settle(draft)

    def _settle(self, draft: EngineDraft) -> Result:
        """Run events, and turns' ends and beginnings, until a seat must act or the game is over."""
        log: list[tuple[Event, str]] = []
        while True:
            self._drain(draft, log)
            # A turn's end seldom changes anything, and asking again would be a third of the work.
            if draft.changed_since_asked():
                state = draft.as_state()
                if (outcome := self.rules.outcome(state)) is not None:
                    draft.end_game(outcome)
                    self._drain(draft, log)
                    draft.drop_steps()
                    state = draft.as_state()
                if draft.steps or outcome is not None:
                    return Result(state, tuple([event for event, _ in log]), draft.used_chance)
            draft.move_on()

    def _drain(self, draft: EngineDraft, log: list[tuple[Event, str]]) -> None:
        while queued := draft.next_event():
            log.append(queued)
            if len(log) + draft.events_waiting > MAX_EVENTS:
                raise self._loop_error(log)
            self.rules.on_event(draft, *queued)

    def _loop_error(self, log: list[tuple[Event, str]]) -> PluginError:
        emitted = Counter((rule, event.kind) for event, rule in log if rule)
        if not emitted:
            rules = self.rules.rules.items()
            names = ", ".join(f"`{key}`" for key, rule in rules if hasattr(rule, "on_event"))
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
        return list(worked_out(state, ("targets", seat), lambda: self.rules.targets(state, seat)))

    def scores(self, state: State, seat: int) -> list[Score]:
        return worked_out(state, ("scores", seat), lambda: self.rules.scores(state, seat))

    def actions(self, state: State) -> tuple[Action, ...]:
        return self.choices(state).legal

    def after(self, state: State, action: Action) -> State:
        return self.apply(state, action).state
