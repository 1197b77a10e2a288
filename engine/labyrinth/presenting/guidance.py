"""Help for the seat to act: what a move would do, the way to a cell, hints and its secrets."""

from collections.abc import Mapping

from labyrinth.colors import HINT
from labyrinth.game.moment import Moment
from labyrinth.game.redealing import redealt
from labyrinth.model.action import CORE_VERBS, Action
from labyrinth.model.secrecy import hidden_traits, private_knowledge, secrets_of, sees
from labyrinth.model.values import Step
from labyrinth.practice import hints
from labyrinth.presenting.previews import foresee
from labyrinth.presenting.prompts import hint_sentences
from labyrinth.presenting.shared_screen import open_actions
from labyrinth.presenting.snapshots import secret_piles, seen_by
from labyrinth.presenting.standings import standings
from labyrinth.protocol.messages import (
    ActionRequest,
    Answer,
    Hint,
    Hinted,
    Info,
    Looked,
    LookRequest,
    Secrets,
)
from labyrinth.protocol.scenes import MORE
from labyrinth.scene.choices import choice_at, tried_at
from labyrinth.scene.forks import NOT_OFFERED
from labyrinth.scene.offers import NOTHING, Foreseen, hint_sprites, overlay
from labyrinth.scene.seen import Seen
from labyrinth.scene.whole import scene_of
from labyrinth.scene.words import tips_of
from labyrinth.sentences import joined, reading, spoken

_WORDS_OF_A_PUSH = 3


def answer_about(moment: Moment, viewer: int | None, request: ActionRequest) -> Answer:
    """The answer to `why-not`, `path` or `preview`."""
    id_ = request["id"]
    if request["type"] == "why-not":
        reason = _why_not(moment, request["action"])
        return {"type": "reason", "id": id_, "message": reason and spoken(reason)}
    action = moment.read(request["action"])
    if request["type"] == "path":
        return {"type": "path", "id": id_, "cells": _path(moment, action)}
    slides, reach, aftermath, *_ = foresee(moment, viewer, action)
    return {
        "type": "preview",
        "id": id_,
        "slides": list(slides),
        "aftermath": aftermath,
        "reach": list(reach),
    }


def _path(moment: Moment, action: Action) -> list[str]:
    if not moment.state.pawns:
        return []
    paths = moment.state.paths(moment.state.pawns[moment.state.step.seat])
    return list(map(str, paths.get(action.args[0], ()) if action.verb == "walk" else ()))


def look(moment: Moment, seen: Seen, request: LookRequest) -> Looked:
    """A fork of the choices, drawn with whatever the player is trying there."""
    fork, foreseen, why = seen.tree.at(request["chosen"]), NOTHING, ""
    tried = fork.giving(request.get("tried", ""))
    if (action := fork.to_foresee(tried)) and action.verb == "walk":
        foreseen = Foreseen(path=_path(moment, action))
    elif action:
        foreseen = foresee(moment, seen.viewer, action)
    spot, pose = request.get("refused", ("", ""))
    if spot in seen.maze.layout.cells or spot in seen.maze.layout.arrows:
        about = tips_of(seen.maze, seen.view["names"]).get(spot, "")
        reason = _why_not(moment, tried_at(seen, fork, spot, pose)) or NOT_OFFERED
        why = joined("\n", [about, reason])
    choice = choice_at(seen, fork, overlay(seen, fork, tried, foreseen))
    return {"type": "look", "id": request["id"], "choice": choice, "why": spoken(why)}


def _why_not(moment: Moment, text: str) -> str | None:
    if not text.endswith(MORE):
        return moment.why_not(text)
    state, referee = moment.state, moment.match.referee
    verb, *args = text.removesuffix(MORE).split() or [""]
    reason = _refusal_of([verb, *args], referee.choices(state).refused)
    proposes = referee.rules.verbs[verb].proposes if verb in referee.rules.verbs else ()
    if not reason and proposes and proposes[0] == "push" and len(args) <= _WORDS_OF_A_PUSH:
        # It names a push for another seat, so the reason is that seat's.
        theirs = redealt(moment, moment.actor, "why").state.at_step(Step("push", state.turn_seat))
        reason = _refusal_of(["push", *args[:2]], referee.choices(theirs).refused)
    return reason


def _refusal_of(start: list[str], refused: Mapping[Action, str]) -> str | None:
    return next((why for a, why in refused.items() if str(a).split()[: len(start)] == start), None)


def actors_secrets(id_: int, moment: Moment, info: Info) -> Secrets:
    seen = seen_by(moment, moment.actor, info, moment.state.actions())
    progress = standings(moment, seen.view, seen.viewer)
    piles = secret_piles(moment.state, seen.seeker)
    return {
        "type": "secrets",
        "id": id_,
        "view": seen.view,
        "standings": progress,
        "actions": list(map(str, seen.tree.legal)),
        "word_labels": seen.word_labels,
        "scene": scene_of(seen, progress, piles),
    }


def give_hint(id_: int, viewer: int | None, info: Info, language: str, moment: Moment) -> Hinted:
    hint, verbs = hints.find_hint(moment), moment.match.referee.rules.verbs
    with reading(language):
        text = hint_sentences(moment.state, verbs, hint.actions, hint.turns)
        return {"type": "hint", "id": id_, "hint": hint_message(moment, viewer, info, hint, text)}


def hint_message(
    moment: Moment, viewer: int | None, info: Info, hint: hints.Hint, text: str
) -> Hint:
    """A secret one is drawn on what its seat sees, since it is shown only with that."""
    state, first, path = moment.state, hint.actions[0], list(map(str, hint.path))
    secret = viewer != state.step.seat and _gives_away(moment, first)
    viewer = state.step.seat if secret else viewer
    foreseen = foresee(moment, viewer, first)._replace(reach=(), path=path)
    actions = open_actions(moment).actions if viewer is None else state.actions()
    seen = seen_by(moment, viewer, info, actions)
    moved = overlay(seen, seen.tree.root, None, foreseen._replace(path=()), HINT)
    return {
        "actions": list(map(str, hint.actions)),
        "text": spoken(text),
        "slides": list(foreseen.slides),
        "aftermath": foreseen.aftermath,
        "path": path,
        "secret": secret,
        "patch": moved if foreseen.slides else None,
        "sprites": hint_sprites(seen, first, foreseen),
    }


def _gives_away(moment: Moment, advised: Action) -> bool:
    """Whether a hint may rest on what only the seat to act knows."""
    state, seat = moment.state, moment.state.step.seat
    by_targets_alone = advised.verb in CORE_VERBS and not (
        secrets_of(state) or hidden_traits(state)
    )
    return (
        moment.is_secret(advised)
        or bool(private_knowledge(state, seat) and not by_targets_alone)
        or any(
            sees(state, seat, target.audience, seat)
            and not sees(state, None, target.audience, seat)
            for target in state.targets(seat)
        )
    )
