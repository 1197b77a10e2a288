"""The turn loop: what may be played, and what follows from it."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import repeat
from operator import indexOf, is_
from typing import NamedTuple

from labyrinth.errors import PluginError
from labyrinth.hooks.ruleset import Ruleset
from labyrinth.hooks.spec import has_hook
from labyrinth.maze.board import spare_sides
from labyrinth.maze.notation import Cell, Entry, Push
from labyrinth.maze.tile import turnings
from labyrinth.model.action import STAY, Action
from labyrinth.model.answers import Answers
from labyrinth.model.draft import Work
from labyrinth.model.engine_draft import EngineDraft
from labyrinth.model.internals import in_opening, paths_from, still, with_steps, worked_out
from labyrinth.model.random import Random
from labyrinth.model.sharing import before_any_choice, sealed_choices, sealing
from labyrinth.model.state import State
from labyrinth.model.values import Audience, Event, Outcome, Score, Step, Target
from labyrinth.sentences import say

MAX_EVENTS = 2000


class Result(NamedTuple):
    state: State
    events: tuple[Event, ...]
    used_chance: bool
    chance_in_turn: bool
    """Whether that chance was drawn before the turn ended."""
    read_a_secret: bool
    """Whether a rule looked at one that the actor cannot see."""
    same_step: bool = False
    """Whether the action was one in a shared step, which is still open."""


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
    """Rules mostly refuse the very objects that they were shown, in order, which is quick."""
    left, unread, at = list(offered), iter(offered), 0
    try:
        for action in refused:
            at += indexOf(map(is_, unread, repeat(action)), True)
            del left[at]
    except ValueError:
        return tuple(action for action in offered if action not in refused)
    return tuple(left)


class Referee:
    def __init__(self, rules: Ruleset) -> None:
        self.rules, self.answers = rules, Answers()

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
        return worked_out(state, "choices", self._choices, state)

    def _choices(self, state: State) -> Choices:
        if state.outcome is not None:
            return Choices((), {})
        step, board = state.step, state.board
        if step.together and sealed_choices(state):  # not even `state.after` may tell a rule
            state = before_any_choice(state, step)
        offered: tuple[Action, ...] = ()
        if step.kind == "push" and (spare := spare_sides(board, step.seat)):
            offered = push_actions(board.entries, turnings(spare))
        elif step.kind == "walk" and state.pawns:
            _, *reached = paths_from(state, state.pawns[step.seat])
            offered = (*map(walk_action, sorted(reached)), STAY)
        if self.rules.offers_actions:
            offered += tuple(self.rules.actions(state))
        refused = self.rules.forbid(state, offered)
        return Choices(_without(offered, refused) if refused else offered, refused)

    def apply(self, state: State, action: Action, chance: Random | None = None) -> Result:
        """`chance` takes the place of the game's own."""
        step = state.step
        if step.together == "sealed":
            return self._seal(state, action, chance)
        draft = EngineDraft(state)
        if chance:
            draft.work.stand_in = chance
        draft.count_action()
        if not step.together:
            self._perform(draft, state, action)
            return self._settle(draft, step.seat)
        draft.begin_a_racers_action()
        self._perform(draft, state, action)
        self._drain(draft)
        goes_on = draft.end_a_racers_action()
        result = self._settle(draft, step.seat)
        return result._replace(same_step=goes_on and result.state.outcome is None)

    def _seal(self, state: State, action: Action, chance: Random | None) -> Result:
        """No rule hears of a choice until the last is made, so none can give it away."""
        seat, held = state.step.seat, sealing(state, action)
        told = (
            Event(action.verb, seat, "owner", args=action.args),
            Event("sealed", seat, text=say("{who} has chosen.", who=state.names[seat])),
        )
        if len(state.actors) > 1:
            return Result(held, told, False, False, False, same_step=True)
        draft = EngineDraft(held)
        if chance:
            draft.work.stand_in = chance
        self._play_the_sealed(draft)
        result = self._settle(draft, seat)
        read = result.read_a_secret or bool(sealed_choices(state))
        return result._replace(events=told + result.events, read_a_secret=read)

    def _play_the_sealed(self, draft: EngineDraft) -> None:
        """An earlier one may have taken away the path of a walk, or the spare of a push."""
        for step, action in draft.unseal():
            seat, state = step.seat, draft.as_state()
            if action.verb == "push" and action not in push_actions(
                state.board.entries, turnings(spare_sides(state.board, seat))
            ):
                draft.push(seat, action.args[0].entry)
            elif action.verb == "walk" and action.args[0] not in state.paths(state.pawns[seat]):
                draft.walk(seat, ())
            else:
                self._perform(draft, state, action)
            self._drain(draft)

    def unsealed(self, state: State) -> State:
        """As it would be if the sealed choices so far had each been played at once."""
        draft = EngineDraft(state)
        self._play_the_sealed(draft)
        return draft.as_state()

    def _perform(self, draft: EngineDraft, state: State, action: Action) -> None:
        seat = state.step.seat
        if action.verb == "push":
            draft.push_unchecked(seat, action.args[0])
        elif action.verb == "stay":
            draft.walk_unchecked(seat, (draft.pawns[seat],))
        elif action.verb == "walk":
            path = paths_from(state, state.pawns[seat]).get(action.args[0])
            if path and not self.rules.changes_links:
                draft.walk_unchecked(seat, path)
            else:
                draft.walk(seat, path or action.args)
        else:
            verb = self.rules.verbs.get(action.verb)
            audience: Audience = "owner" if verb and verb.secret else "all"
            if draft.sealed:  # its seat has been told already, and the rule tells the others
                audience = "nobody"
            draft.announce(Event(action.verb, seat, audience, args=action.args))

    def _settle(self, draft: EngineDraft, actor: int) -> Result:
        """Run events, and turns' ends and beginnings, until a seat must act or the game is over."""
        work = draft.work
        while True:
            self._drain(draft)
            if work.changed:
                work.changed, state = False, draft.as_state()
                if (outcome := draft.ask_with_secrets(state, self._outcome)) is not None:
                    draft.end_game(outcome)
                    self._drain(draft)
                    draft.drop_steps()
                    state = draft.as_state()
                if draft.steps or outcome is not None:
                    return Result(state, tuple(work.events), *draft.luck_of(actor))
            draft.move_on()

    def _drain(self, draft: EngineDraft) -> None:
        work = draft.work
        while (at := work.heard) < (count := len(work.events)):
            if count > MAX_EVENTS:
                raise self._loop_error(work)
            work.heard = at + 1
            self.rules.on_event(draft, work.events[at], work.authors[at])

    def _loop_error(self, work: Work) -> PluginError:
        heard = zip(work.authors[: work.heard + 1], work.events, strict=False)
        emitted = Counter((rule, event.kind) for rule, event in heard if rule)
        if not emitted:
            rules = self.rules.rules.items()
            keys = [key for key, r in rules if has_hook(r, "on_event") or has_hook(r, "turn")]
            names = ", ".join(f"`{key}`" for key in keys)
            return PluginError(f"turns loop with nothing to do; one of {names} ends every step")
        most = max(emitted.values())
        loops = [
            f"the rule `{r}` keeps emitting `{k}`" for (r, k), n in emitted.items() if n > most / 2
        ]
        return PluginError(f"events loop in `on_event`: {' and '.join(loops)}")

    # What a state asks of its game.

    def links(self, state: State) -> Mapping[Cell, tuple[Cell, ...]] | None:
        if not self.rules.changes_links:
            return None
        return worked_out(state, "links", lambda: self.rules.links(still(state)))

    def targets(self, state: State, seat: int) -> list[Target]:
        return self.answers.of(state, ("targets", seat), self.rules.targets, seat)

    def scores(self, state: State, seat: int) -> list[Score]:
        return self.answers.of(state, ("scores", seat), self.rules.scores, seat)

    def _outcome(self, state: State) -> Outcome | None:
        return self.answers.of(state, "outcome", self.rules.outcome)

    def turn(self, state: State, seat: int) -> tuple[Step, ...]:
        if not self.rules.changes_turns:
            return plain_turn(seat)
        return tuple(self.rules.turn(with_steps(state, *state.steps), seat, plain_turn(seat)))

    def actions(self, state: State) -> tuple[Action, ...]:
        return worked_out(state, "choices", self._choices, state).legal

    def after(self, state: State, action: Action) -> State:
        return self.apply(state, action).state
