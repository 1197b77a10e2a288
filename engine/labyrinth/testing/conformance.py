"""Plays seeded games and reports any promise that the rules break."""

import copy
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from labyrinth.bots.registry import make_bot
from labyrinth.errors import IllegalAction, InvalidAction, LabyrinthError, PluginError
from labyrinth.game.game import Game, begin
from labyrinth.game.moment import Moment
from labyrinth.game.redealing import deal_again
from labyrinth.game.saves import read_save, write_save
from labyrinth.game.themes import ThemeSource, changed_design, checked_design
from labyrinth.game.views import build_view
from labyrinth.model.action import Action
from labyrinth.model.random import Random
from labyrinth.model.state_data import state_to_data
from labyrinth.theme.design import Design

_CLOSELY_WATCHED = 80
_ACTIONS_A_TURN = 300


def check_conformance(
    theme: ThemeSource,
    *,
    rules: Mapping[str, Any] | None = None,
    players: int | None = None,
    games: int = 2,
    max_turns: int = 2000,
) -> None:
    """Raise AssertionError, saying what went wrong and in which game, unless the rules behave.

    By default it plays at the theme's fewest and most players.
    """
    __tracebackhide__ = True
    design = changed_design(checked_design(theme), rules)
    for count in sorted({design.players[0], design.players[-1]}) if players is None else [players]:
        for seed in range(games):
            trial = _Trial(design, count, seed)
            try:
                trial.run(max_turns)
            except (_Fault, PluginError) as fault:
                latest = ", ".join(trial.actions[-4:]) or "the set-up"
                where = (
                    f"{count} players, seed {seed}, {len(trial.actions)} actions in, after {latest}"
                )
                outsiders = [f"`{choice.key}`" for choice in design.rules if ":" in choice.key]
                where += f"; rules that are not bundled: {', '.join(outsiders) or 'none'}"
                raise AssertionError(f"{design.name}: {fault} ({where})") from fault.__cause__


class _Fault(Exception):
    pass


class _Trial:
    def __init__(self, design: Design, players: int, seed: int) -> None:
        self.actions: list[str] = []
        self._design, self._players, self._seed = design, players, seed
        self._random = Random(seed, "conformance")

    def run(self, max_turns: int) -> None:
        # The twin has rules of its own, and is asked nothing but to play the same actions.
        moment, twin = (begin(self._design, self._players, self._seed, 0) for _ in range(2))
        selves = _selves(moment)
        bot = make_bot("easy", self._seed)
        turn_began = 0
        while True:
            watched = len(self.actions) < _CLOSELY_WATCHED or len(self.actions) % 7 == 0
            watched = watched or moment.found or moment.actor is None
            if watched:
                self._inspect(moment, twin, selves)
            if moment.actor is None:
                break
            if not moment.state.actions():
                raise _Fault(
                    f"seat {moment.actor} has nothing to do at the step `{moment.state.step.kind}`"
                )
            if moment.state.turn >= max_turns or len(self.actions) - turn_began > _ACTIONS_A_TURN:
                raise _Fault(
                    f"the game never ends: it is still going in turn {moment.state.turn + 1}"
                )
            action = self._explore(moment) or bot.choose(Game(moment))
            after = _play_offered(moment, action)
            self.actions.append(str(action))
            try:
                twin = twin.play(action)
            except (IllegalAction, InvalidAction):
                self._inspect(moment, twin, selves)
                raise _Fault(
                    f"the rules are not deterministic: `{action}` was legal only once"
                ) from None
            if watched:
                _compare(state_to_data(after.state), state_to_data(twin.state))
                self._check_events(moment, action, after)
            turn_began = turn_began if after.state.turn == moment.state.turn else len(self.actions)
            moment = after
        self._check_save(moment)

    def _explore(self, moment: Moment) -> Action | None:
        """Now and then, a random verb, so that actions which bots pass over are played too."""
        if self._random.below(4):
            return None
        legal = moment.state.actions()
        verb = self._random.choice(sorted({action.verb for action in legal}))
        return self._random.choice([action for action in legal if action.verb == verb])

    def _inspect(self, moment: Moment, twin: Moment, selves: dict[str, Any]) -> None:
        viewers = (None, *moment.state.seats)
        views = [_knowledge(moment, viewer) for viewer in viewers]
        for key, now in _selves(moment).items():
            if kept := [name for name in now if now[name] != selves[key].get(name, ...)]:
                why = f"it keeps `{kept[0]}` on itself; use `remember` or a pile"
                raise _Fault(f"the rule `{key}` changes state in place: {why}")
        _compare(
            state_to_data(moment.state) | views[0],
            state_to_data(twin.state) | _knowledge(twin, None),
        )
        for viewer, view in zip(viewers, views, strict=True) if moment.actor is not None else ():
            if differing := _differing(view, _knowledge(self._redealt(moment, viewer), viewer)):
                raise _leak(viewer, differing)
        if moment.actor is not None:
            for action in {action.verb: action for action in moment.state.actions()}.values():
                _play_offered(moment, action)

    def _redealt(self, moment: Moment, viewer: int | None) -> Moment:
        return Moment(moment.match, deal_again(moment.state, viewer, self._random))

    def _check_events(self, before: Moment, action: Action, after: Moment) -> None:
        """If two deals look alike before and after an action, its events must too."""
        for viewer in (None, *before.state.seats):
            other = self._redealt(before, viewer)
            if action in other.state.actions() and after.actor is not None:
                other = other.play(action)
                told = {"events": other.seen_by(viewer), "remembered data": other.state._memory}
                truth = {"events": after.seen_by(viewer), "remembered data": after.state._memory}
                differing = _differing(told, truth)
                if differing and build_view(other, viewer) == build_view(after, viewer):
                    raise _leak(viewer, differing)

    def _check_save(self, moment: Moment) -> None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "game.json")
            try:
                write_save(moment, path)
                loaded = read_save(path)
            except LabyrinthError as error:
                raise _Fault(f"the game keeps data that cannot be saved: {error}") from error
        if loaded.match.lost_actions is not None:
            raise _Fault("the rules are not deterministic: a saved game replays differently")


def _compare(ours: Mapping[str, Any], twins: Mapping[str, Any]) -> None:
    if differing := _differing(ours, twins):
        raise _Fault(
            f"the rules are not deterministic: the same seed and actions gave different "
            f"{differing}; take all chance from `draft.random`, and keep nothing on `self`"
        )


def _play_offered(moment: Moment, action: Action) -> Moment:
    fresh = Moment(moment.match, moment.state._but(), moment.previous, moment.action, moment.events)
    try:
        return fresh.play(str(action))
    except (IllegalAction, InvalidAction, PluginError) as error:
        raise _Fault(f"`{action}` is offered, and then refused: {error}") from error.__cause__


def _knowledge(moment: Moment, viewer: int | None) -> dict[str, Any]:
    known = build_view(moment, viewer)
    if viewer is not None and viewer == moment.actor:
        legal, refused = moment.match.referee.choices(moment.state)
        known |= {"actions": legal, "reasons for refusal": dict(refused)}
    return known


def _differing(one: Mapping[str, Any], other: Mapping[str, Any]) -> str:
    """The first part that differs, with the first entry in it that does."""
    for key, ours in one.items():
        if ours != (theirs := other.get(key)):
            if isinstance(ours, list | tuple) and isinstance(theirs, list | tuple):
                ours = next((a for a, b in zip(ours, theirs, strict=False) if a != b), ours)
            return f"`{key}`, as in {str(ours)[:200]}"
    return ""


def _selves(moment: Moment) -> dict[str, Any]:
    """The plain data on each rule and on its class."""
    plain = (int, float, str, list, dict, set, tuple, type(None))
    return {
        rule._key: {
            name: copy.deepcopy(value)
            for name, value in (dict(vars(type(rule))) | vars(rule)).items()
            if isinstance(value, plain) and name not in ("options", "schema", "verbs", "pieces")
            if not name.startswith("__")
        }
        for rule in moment.match.referee.rules.rules
    }


def _leak(viewer: int | None, differing: str) -> _Fault:
    who = "an onlooker" if viewer is None else f"seat {viewer}"
    mend = "whatever depends on a secret needs an `audience`"
    return _Fault(f"a secret pile leaks to {who}, through the {differing}; {mend}")
