"""The rules of one game, called in order and each held to account for its own faults."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Any, NamedTuple, NoReturn, TypeVar

import pluggy

from labyrinth.errors import PluginError, SetupError, sentence_of
from labyrinth.frozen import EMPTY, Frozen
from labyrinth.hooks import return_checks
from labyrinth.hooks.installed import cause, line_in
from labyrinth.hooks.pickling import for_a_pickle
from labyrinth.hooks.rule import STAGES, Rule
from labyrinth.hooks.spec import HOOK_NAMES, PROJECT, Hooks
from labyrinth.maze.notation import Cell
from labyrinth.model.action import CORE_VERBS, Action
from labyrinth.model.draft import Draft
from labyrinth.model.engine_draft import EngineDraft
from labyrinth.model.state import State
from labyrinth.model.values import Event, Mark, Outcome, Score, Step, Target

T = TypeVar("T")


@dataclass(frozen=True)
class ChosenRule:
    """A rule that a theme names, with its options."""

    key: str
    rule: type[Rule]
    options: Mapping[str, Any]
    enabled: bool = True
    """False if it is in play only for the seats that switch it on."""
    seats: Mapping[int, Mapping[str, Any]] = EMPTY
    """For each seat that differs, just what does, with `enabled` as one of the options."""

    def __reduce__(self) -> tuple[object, ...]:
        rule = for_a_pickle(self.key, self.rule)
        return ChosenRule, (self.key, rule, self.options, self.enabled, self.seats)

    def __deepcopy__(self, memo: object) -> "ChosenRule":
        return self


class RefusedSetup(SetupError):
    """A SetupError, with the rule that raised it."""

    def __init__(self, error: SetupError, rule: str) -> None:
        super().__init__(sentence_of(error), option=error.option, key=error.key)
        self.rule = rule


class _Hook(NamedTuple):
    name: str
    rule: Rule
    function: Callable[..., object]
    arguments: Callable[[Mapping[str, Any]], Sequence[Any]]
    """Picks those that the function takes, from all that the hook has."""


class _Manager(pluggy.PluginManager):
    _NO_HOOKS = frozenset(dir(Rule)) - frozenset(HOOK_NAMES)

    def parse_hookimpl_opts(self, plugin: object, name: str) -> pluggy.HookimplOpts | None:
        """Looking into all that a rule inherits was most of the time that a theme took to load."""
        return None if name in self._NO_HOOKS else super().parse_hookimpl_opts(plugin, name)


class Ruleset:
    def __init__(self, chosen: Iterable[ChosenRule]) -> None:
        self._chosen = ordered = sorted(
            chosen, key=lambda c: (STAGES.index(c.rule.stage), c.rule.name, c.key)
        )
        self.rules = {choice.key: _instance(choice) for choice in ordered}
        """By key, in the order in which they are called."""
        self.verbs = dict(CORE_VERBS)
        self._verb_owners: dict[str, str] = {}
        manager = _Manager(PROJECT)
        manager.add_hookspecs(Hooks)
        for key, rule in self.rules.items():
            self.verbs |= rule.verbs
            self._verb_owners |= dict.fromkeys(rule.verbs, key)
            manager.register(rule, key)
        # pluggy has no fold and does not say who raised, so we make the calls ourselves.
        self._hooks = {
            name: [
                _Hook(
                    name, found.plugin, found.function, _picker(*found.argnames, *found.kwargnames)
                )
                for found in getattr(manager.hook, name).get_hookimpls()
            ]
            for name in HOOK_NAMES
        }
        self._listeners = [(h.rule._key, _listening(h), h) for h in self._hooks["on_event"]]
        self.offers_actions = bool(self._hooks["actions"])
        self.changes_links = bool(self._hooks["links"])
        self.changes_turns = bool(self._hooks["turn"])

    def __reduce__(self) -> tuple[object, ...]:
        return Ruleset, (self._chosen,)

    def setup(self, draft: EngineDraft) -> None:
        for hook in self._hooks["setup"]:
            draft.work.author = hook.rule._key
            _call(hook, return_checks.nothing, draft, {"draft": draft})
        draft.work.author = ""

    def on_event(self, draft: EngineDraft, event: Event, author: str) -> None:
        """`author` is the rule that emitted the event, or "" if it is the engine's or an action."""
        work, heard = draft.work, event
        owner = self._verb_owners.get(event.kind, author) if author else author
        for listener, listen, hook in self._listeners:
            if owner != author:
                # Named like another rule's verb: only its author's package can tell which it is.
                knows = listener != owner and _package(listener) == _package(author)
                heard = event if knows else replace(event, kind=f"{author}:{event.kind}")
            work.author = listener
            try:  # as `_call` would, which costs too much for the commonest hook
                if (answer := listen(draft, heard)) is not None:
                    return_checks.nothing(answer, hook.rule, draft)
            except (Exception, SystemExit) as error:
                _blame(hook, error)
        work.author = ""

    def turn(self, state: State, seat: int, steps: Sequence[Step]) -> Sequence[Step]:
        for hook in self._hooks["turn"]:
            given = {"state": state, "seat": seat, "steps": list(steps)}
            answer = _call(hook, return_checks.steps, state, given)
            steps = steps if answer is None else answer
        return steps

    def rank(self, state: State, actions: Sequence[Action]) -> dict[Action, float]:
        worths: dict[Action, float] = {}
        for hook in self._hooks["rank"]:
            given = {"state": state, "actions": actions}
            for action, worth in _call(hook, return_checks.worths, state, given).items():
                worths[action] = worths.get(action, 0) + worth
        return worths

    def actions(self, state: State) -> list[Action]:
        return self._gather("actions", return_checks.actions, state)

    def forbid(self, state: State, actions: Sequence[Action]) -> dict[Action, str]:
        refused: dict[Action, str] = {}
        for hook in self._hooks["forbid"]:
            given = {"state": state, "actions": actions}
            refused = _call(hook, return_checks.refusals, state, given) | refused
        return refused

    def links(self, state: State) -> Mapping[Cell, tuple[Cell, ...]]:
        board = state.board
        links = {cell: set(board.connected(cell)) for cell in board.cells}

        def check(answer: object, rule: Rule, state: State) -> None:
            return_checks.nothing(answer, rule, state)
            return_checks.links(links, state)

        for hook in self._hooks["links"]:
            _call(hook, check, state, {"state": state, "links": links})
        return {cell: tuple(sorted(exits)) for cell, exits in links.items()}

    def targets(self, state: State, seat: int) -> list[Target]:
        targets: list[Target] = []
        for hook in self._hooks["targets"]:
            given = {"state": state, "seat": seat, "targets": list(targets)}
            answer = _call(hook, return_checks.targets, state, given)
            targets = targets if answer is None else answer
        return targets

    def scores(self, state: State, seat: int) -> list[Score]:
        return self._gather("score", return_checks.scores, state, seat=seat)

    def marks(self, state: State) -> list[Mark]:
        return self._gather("view", return_checks.marks, state)

    def explain(self, key: str, state: State, seat: int) -> list[str] | None:
        hook = next((hook for hook in self._hooks["explain"] if hook.rule._key == key), None)
        return hook and _call(hook, return_checks.sentences, state, {"state": state, "seat": seat})

    def outcome(self, state: State) -> Outcome | None:
        for hook in self._hooks["outcome"]:
            if outcome := _call(hook, return_checks.outcome, state, {"state": state}):
                return outcome
        return None

    def _gather(
        self, name: str, check: Callable[[Any, Rule, State], list[T]], state: State, **given: Any
    ) -> list[T]:
        given["state"] = state
        return [entry for hook in self._hooks[name] for entry in _call(hook, check, state, given)]


def _picker(*names: str) -> Callable[[Mapping[str, Any]], Sequence[Any]]:
    """Made once, since a loop at each call of a hook shows in the engine's speed."""
    if len(names) > 1:
        return itemgetter(*names)
    return (lambda given: (given[names[0]],)) if names else (lambda given: ())


def _listening(hook: _Hook) -> Callable[[Draft, Event], object]:
    if list(hook.arguments({"draft": "draft", "event": "event"})) == ["draft", "event"]:
        return hook.function
    return lambda draft, event: hook.function(*hook.arguments({"draft": draft, "event": event}))


def _package(key: str) -> str:
    return key.rpartition(":")[0]


def _instance(choice: ChosenRule) -> Rule:
    try:
        rule = choice.rule()
        rule.options, rule._key = choice.options, choice.key
        table = Frozen(choice.options, enabled=choice.enabled)
        differences = [(None, EMPTY), *choice.seats.items()]
        rule._by_seat = Frozen({seat: Frozen({**table, **own}) for seat, own in differences})
    except Exception as error:
        raise PluginError(f"the rule `{choice.key}` cannot be made: {cause(error)}") from error
    return rule


def _call(
    hook: _Hook, check: Callable[[Any, Rule, State], T], state: State, given: Mapping[str, Any]
) -> T:
    try:
        return check(hook.function(*hook.arguments(given)), hook.rule, state)
    except (Exception, SystemExit) as error:
        _blame(hook, error)


def _blame(hook: _Hook, error: BaseException) -> NoReturn:
    if isinstance(error, PluginError):
        raise error  # another rule, asked by this one, has been named already
    if isinstance(error, SetupError) and hook.name == "setup":
        raise RefusedSetup(error, hook.rule._key) from error
    why = str(error) if isinstance(error, return_checks.WrongAnswer) else cause(error)
    line = line_in(hook.function.__code__.co_filename, error)
    raise PluginError(
        f"the rule `{hook.rule._key}` failed in `{hook.name}`{line}: {why}"
    ) from error
