"""Plays seeded games and reports any promise that the rules break."""

import copy
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from labyrinth.bots.registry import make_bot
from labyrinth.errors import IllegalAction, InvalidAction, LabyrinthError, PluginError
from labyrinth.frozen import plain_int
from labyrinth.game.game import Game, begin
from labyrinth.game.limits import Limit
from labyrinth.game.moment import Moment
from labyrinth.game.saves import read_save, write_save
from labyrinth.game.themes import ThemeSource, chosen_design
from labyrinth.hooks.catalogues import catalogue_faults
from labyrinth.language.catalogue import PLACEHOLDER
from labyrinth.model.action import Action
from labyrinth.model.internals import with_seed, with_steps
from labyrinth.model.random import Random, derive_seed
from labyrinth.model.state_data import state_to_data
from labyrinth.sentences import Sentence
from labyrinth.testing.faults import Fault, differing
from labyrinth.testing.leaks import (
    check_an_ending,
    check_choice,
    check_events,
    check_knowledge,
    check_mixes,
    check_orders,
    knowledge,
)
from labyrinth.theme.design import Design

_CLOSELY_WATCHED = 80
_ACTIONS_A_TURN = 300
# More of each finds rarer leaks, and makes the check slower.
_OTHER_SEEDS = range(4)
_OTHER_GAMES = 16
_DECLARED = ("options", "schema", "verbs", "pieces", "_by_seat")


def check_conformance(
    theme: ThemeSource,
    *,
    rules: Mapping[str, Any] | None = None,
    players: int | None = None,
    games: int = 2,
    max_turns: int = 2000,
    seat_rules: Mapping[int, Mapping[str, Any]] | None = None,
) -> None:
    """Raise AssertionError, saying what went wrong and in which game, unless the rules behave.

    By default it plays at the theme's fewest and most players.
    """
    __tracebackhide__ = True
    players, max_turns = plain_int(players), plain_int(max_turns)
    design = chosen_design(theme, rules, seat_rules)
    if faults := list(catalogue_faults(design.wording.folders)):
        raise AssertionError("\n".join(faults))
    for count in sorted({design.players[0], design.players[-1]}) if players is None else [players]:
        for seed in range(games):
            trial = _Trial(design, count, seed)
            try:
                trial.run(max_turns)
            except (Fault, PluginError) as fault:
                latest = ", ".join(trial.actions[-4:]) or "the set-up"
                where = (
                    f"{count} players, seed {seed}, {len(trial.actions)} actions in, after {latest}"
                )
                outsiders = [f"`{choice.key}`" for choice in design.rules if ":" in choice.key]
                where += f"; rules that are not bundled: {', '.join(outsiders) or 'none'}"
                raise AssertionError(f"{design.name}: {fault} ({where})") from fault.__cause__


class _Trial:
    def __init__(self, design: Design, players: int, seed: int) -> None:
        self.actions: list[str] = []
        self._design, self._players, self._seed = design, players, seed
        self._random = Random(seed, "conformance")

    def run(self, max_turns: int) -> None:
        # The twin has rules of its own, and is asked nothing but to play the same actions.
        moment, twin = (begin(self._design, self._players, self._seed, 0) for _ in range(2))
        selves = _selves(moment)
        bot = make_bot("labyrinth:easy", self._seed)
        limit = Limit(max_turns, _ACTIONS_A_TURN)
        while True:
            watched = len(self.actions) < _CLOSELY_WATCHED or len(self.actions) % 7 == 0
            watched = watched or moment.found or moment.actor is None
            if watched:
                self._inspect(moment, twin, selves)
            if moment.actor is None:
                break
            _check_it_goes_on(moment, limit)
            seat = self._next_seat(moment)
            facing = moment.facing(seat)
            action = self._explore(facing) or bot.choose(Game(facing))
            after = _play_offered(moment, action, seat)
            self.actions.append(str(action))
            try:
                twin = twin.play(action, seat)
            except (IllegalAction, InvalidAction):
                self._inspect(moment, twin, selves)
                raise Fault(
                    f"the rules are not deterministic: `{action}` was legal only once"
                ) from None
            if watched:
                _compare(state_to_data(after.state), state_to_data(twin.state))
                check_events(facing, action, after, self._random)
                check_choice(facing, action, after)
            if watched and facing.state.step.together == "sealed" and not after.same_step:
                check_orders(after)
            if watched and after.used_chance:
                reseeded = [Moment(moment.match, with_seed(facing.state, n)) for n in _OTHER_SEEDS]
                check_mixes([other.play(action) for other in reseeded])
            moment = after
        self._check_save(moment)
        seeds = [derive_seed(self._seed, number) for number in range(_OTHER_GAMES)]
        starts = [begin(self._design, self._players, seed, 0) for seed in seeds]
        check_mixes(starts)
        for start in starts:
            check_an_ending(start, self._random)

    def _next_seat(self, moment: Moment) -> int:
        """In a shared step any seat may be next."""
        actors = moment.state.actors
        return self._random.choice(actors) if len(actors) > 1 else actors[0]

    def _explore(self, moment: Moment) -> Action | None:
        """Now and then, a random verb, so that actions which bots pass over are played too."""
        if self._random.below(4):
            return None
        legal = moment.state.actions()
        verb = self._random.choice(sorted({action.verb for action in legal}))
        return self._random.choice([action for action in legal if action.verb == verb])

    def _inspect(self, moment: Moment, twin: Moment, selves: dict[str, Any]) -> None:
        viewers = (None, *moment.state.seats)
        views = [knowledge(moment, viewer) for viewer in viewers]
        for key, now in _selves(moment).items():
            if kept := [name for name in now if now[name] != selves[key].get(name, ...)]:
                why = f"it keeps `{kept[0]}` on itself; use `remember` or a pile"
                raise Fault(f"the rule `{key}` changes state in place: {why}")
        _compare(
            state_to_data(moment.state) | views[0],
            state_to_data(twin.state) | knowledge(twin, None),
        )
        for viewer, view in zip(viewers, views, strict=True) if moment.actor is not None else ():
            check_knowledge(moment, viewer, view, self._random)
        _check_wording(moment)
        for seat in moment.state.actors:
            for action in {a.verb: a for a in moment.facing(seat).state.actions()}.values():
                _play_offered(moment, action, seat)

    def _check_save(self, moment: Moment) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "game.json")
            try:
                write_save(moment, path)
                loaded = read_save(path)
            except LabyrinthError as error:
                raise Fault(f"the game keeps data that cannot be saved: {error}") from error
        if not loaded.match.has_history:
            raise Fault("the rules are not deterministic: a saved game replays differently")


def _check_it_goes_on(moment: Moment, limit: Limit) -> None:
    state = moment.state
    for seat in state.actors:
        if not (own := moment.facing(seat).state).actions():
            raise Fault(f"seat {seat} has nothing to do at the step `{own.step.kind}`")
    if not limit.reached(state):
        return
    why = f"it is still going in turn {state.turn + 1}"
    if limit.is_stuck(state):
        why = (
            f"it is stuck at the step `{state.step.kind}`; "
            "an action ends its step only if its rule calls `draft.end_step()`"
        )
    elif state.step.together == "race":
        why = (
            f"the race at the step `{state.step.kind}` is still going; "
            "a rule ends it with `draft.end_step(everyone=True)`"
        )
    raise Fault(f"the game never ends: {why}")


def _check_wording(moment: Moment) -> None:
    state, rules = moment.state, moment.match.referee.rules
    texts = [event.text for event in moment.events] + [mark.text for mark in rules.marks(state)]
    texts += [state.say(step.prompt) for step in state.steps]
    texts += [state.outcome.reason] if state.outcome else []
    for text in texts:
        if isinstance(text, Sentence):
            for name in PLACEHOLDER.findall(text.template):
                if name not in text.args and f"{{{name}}}" in text:
                    raise Fault(f'nothing fills in `{{{name}}}`, so players would read "{text}"')


def _compare(ours: Mapping[str, Any], twins: Mapping[str, Any]) -> None:
    if found := differing(ours, twins):
        raise Fault(
            f"the rules are not deterministic: the same seed and actions gave different "
            f"{found}; take all chance from `draft.random`, and keep nothing on `self`"
        )


def _play_offered(moment: Moment, action: Action, seat: int) -> Moment:
    fresh = replace(moment, state=with_steps(moment.state, *moment.state.steps))  # nothing cached
    try:
        return fresh.play(str(action), seat)
    except (IllegalAction, InvalidAction, PluginError) as error:
        raise Fault(f"`{action}` is offered, and then refused: {error}") from error.__cause__


def _selves(moment: Moment) -> dict[str, Any]:
    """The plain data on each rule and on its class."""
    plain = (int, float, str, list, dict, set, tuple, type(None))
    return {
        key: {
            name: copy.deepcopy(value)
            for name, value in (dict(vars(type(rule))) | vars(rule)).items()
            if isinstance(value, plain) and name not in _DECLARED
            if not name.startswith("__")
        }
        for key, rule in moment.match.referee.rules.rules.items()
    }
