"""The turn loop: what may be played, and what follows from it."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from labyrinth.errors import PluginError
from labyrinth.hooks.ruleset import Ruleset
from labyrinth.hooks.spec import has_hook
from labyrinth.maze.board import spare_sides
from labyrinth.maze.notation import Cell, Entry, Push
from labyrinth.maze.tile import turnings
from labyrinth.model.action import STAY, Action
from labyrinth.model.engine_draft import EngineDraft
from labyrinth.model.internals import in_opening, with_steps, worked_out
from labyrinth.model.random import Random
from labyrinth.model.state import State
from labyrinth.model.values import Audience, Event, Score, Step, Target

MAX_EVENTS = 2000


class Result(NamedTuple):
    state: State
    events: tuple[Event, ...]
    used_chance: bool
    chance_in_turn: bool
    """Whether that chance was drawn before the turn ended."""
    read_a_secret: bool
    """Whether a rule looked at one that the actor cannot see."""


class Choices(NamedTuple):
    legal: tuple[Action, ...]
    refused: Mapping[Action, str]


@cache
def push_actions(entries: tuple[Entry, ...], turned: tuple[str, ...]) -> tuple[Action, ...]:
    return tuple(Action("push", Push(entry, sides)) for entry in entries for sides in turned)


@cache
def plain_turn(seat: int) -> tuple[Step, ...]:
    return Step("push", seat), Step("walk", seat)


@cache
def walk_action(cell: Cell) -> Action:
    return Action("walk", cell)


def _without(offered: tuple[Action, ...], refused: Mapping[Action, str]) -> tuple[Action, ...]:
    """Rules nearly always refuse the very objects that they were shown, which is quick to test."""
    ids = set(map(id, refused))
    left = [action for action in offered if id(action) not in ids]
    if len(left) + len(refused) != len(offered):
        left = [action for action in left if action not in refused]
    return tuple(left)


def _may_end_steps(rule: object) -> bool:
    return has_hook(rule, "on_event") or has_hook(rule, "turn")


class Referee:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules

    def start(self, blank: State) -> Result:
        draft = EngineDraft(blank)
        self.rules.setup(draft)
        return self.open(draft)

    def set_up(self, blank: State) -> State:
        """As the game lies on the table before its first turn, which may itself change things."""
        draft = EngineDraft(blank)
        self.rules.setup(draft)
        return draft.as_state()

    def open(self, draft: EngineDraft) -> Result:
        """Begin the first turn of a game that has been set up."""
        if not in_opening(draft):
            draft.begin_turn(draft.turn_seat)
        return self._settle(draft, draft.turn_seat)

    def choices(self, state: State) -> Choices:
        return worked_out(state, "choices", lambda: self._choices(state))

    def _choices(self, state: State) -> Choices:
        if state.outcome is not None:
            return Choices((), {})
        step, board = state.step, state.board
        offered: tuple[Action, ...] = ()
        if step.kind == "push" and (spare := spare_sides(board, step.seat)):
            offered = push_actions(board.entries, turnings(spare))
        elif step.kind == "walk" and state.pawns:
            here = state.pawns[step.seat]
            offered = (*map(walk_action, sorted(state.paths(here).keys() - {here})), STAY)
        offered += tuple(self.rules.actions(state))
        refused = self.rules.forbid(state, offered)
        return Choices(_without(offered, refused) if refused else offered, refused)

    def apply(self, state: State, action: Action, chance: Random | None = None) -> Result:
        """`chance` takes the place of the game's own."""
        draft = EngineDraft(state)
        if chance:
            draft.take_chance_from(chance)
        draft.count_action()
        seat = state.step.seat
        if action.verb == "push":
            draft.push_unchecked(seat, action.args[0])
        elif action.verb == "stay":
            draft.walk(seat, ())
        elif action.verb == "walk":
            cell = action.args[0]
            draft.walk(seat, state.paths(state.pawns[seat]).get(cell, (cell,)))
        else:
            verb = self.rules.verbs.get(action.verb)
            audience: Audience = "owner" if verb and verb.secret else "all"
            draft.announce(Event(action.verb, seat, audience, args=action.args))
        return self._settle(draft, seat)

    def _settle(self, draft: EngineDraft, actor: int) -> Result:
        """Run events, and turns' ends and beginnings, until a seat must act or the game is over."""
        log: list[tuple[Event, str]] = []
        while True:
            self._drain(draft, log)
            # A turn's end seldom changes anything, and asking again would be a third of the work.
            if draft.changed_since_asked():
                state = draft.as_state()
                if (outcome := draft.ask_with_secrets(state, self.rules.outcome)) is not None:
                    draft.end_game(outcome)
                    self._drain(draft, log)
                    draft.drop_steps()
                    state = draft.as_state()
                if draft.steps or outcome is not None:
                    events = tuple([event for event, _ in log])
                    return Result(
                        state,
                        events,
                        used_chance=draft.used_chance,
                        chance_in_turn=draft.chance_in_turn,
                        read_a_secret=draft.read_a_secret_from(actor),
                    )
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
            names = ", ".join(f"`{key}`" for key, rule in rules if _may_end_steps(rule))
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
        return self.rules.targets(state, seat)

    def scores(self, state: State, seat: int) -> list[Score]:
        return worked_out(state, ("scores", seat), lambda: self.rules.scores(state, seat))

    def turn(self, state: State, seat: int) -> tuple[Step, ...]:
        if not self.rules.changes_turns:
            return plain_turn(seat)
        return tuple(self.rules.turn(with_steps(state, *state.steps), seat, plain_turn(seat)))

    def actions(self, state: State) -> tuple[Action, ...]:
        return self.choices(state).legal

    def after(self, state: State, action: Action) -> State:
        return self.apply(state, action).state
