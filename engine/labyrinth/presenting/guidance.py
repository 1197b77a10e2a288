"""Help for the seat to act: what a move would do, the way to a cell, hints and its secrets."""

from collections.abc import Mapping

from labyrinth.game.moment import Moment
from labyrinth.game.redealing import redealt
from labyrinth.game.views import build_view
from labyrinth.model.action import CORE_VERBS, Action
from labyrinth.model.secrecy import hidden_traits, private_knowledge, secrets_of, sees
from labyrinth.model.values import Step
from labyrinth.practice import hints
from labyrinth.presenting.previews import foresee
from labyrinth.presenting.prompts import hint_sentences, word_labels
from labyrinth.presenting.standings import standings
from labyrinth.protocol.messages import ActionRequest, Answer, Hint, Hinted, Secrets
from labyrinth.sentences import reading, spoken

_AND_SO_ON = " ..."
_WORDS_OF_A_PUSH = 3


def answer_about(moment: Moment, viewer: int | None, request: ActionRequest) -> Answer:
    """The answer to `why-not`, `path` or `preview`."""
    id_, state = request["id"], moment.state
    if request["type"] == "why-not":
        reason = _why_not(moment, request["action"])
        return {"type": "reason", "id": id_, "message": reason and spoken(reason)}
    action = moment.read(request["action"])
    if request["type"] == "preview":
        slides, reach, aftermath = foresee(moment, viewer, action)
        cells = list(map(str, reach))
        return {
            "type": "preview",
            "id": id_,
            "slides": slides,
            "aftermath": aftermath,
            "reach": cells,
        }
    paths = state.paths(state.pawns[state.step.seat])
    path = paths.get(action.args[0], ()) if action.verb == "walk" else ()
    return {"type": "path", "id": id_, "cells": list(map(str, path))}


def _why_not(moment: Moment, text: str) -> str | None:
    if not text.endswith(_AND_SO_ON):
        return moment.why_not(text)
    state, referee = moment.state, moment.match.referee
    verb, *args = text.removesuffix(_AND_SO_ON).split() or [""]
    reason = _refusal_of([verb, *args], referee.choices(state).refused)
    proposes = referee.rules.verbs[verb].proposes if verb in referee.rules.verbs else ()
    if not reason and proposes and proposes[0] == "push" and len(args) <= _WORDS_OF_A_PUSH:
        # It names a push for another seat, so the reason is that seat's.
        theirs = redealt(moment, moment.actor, "why").state.at_step(Step("push", state.turn_seat))
        reason = _refusal_of(["push", *args[:2]], referee.choices(theirs).refused)
    return reason


def _refusal_of(start: list[str], refused: Mapping[Action, str]) -> str | None:
    return next((why for a, why in refused.items() if str(a).split()[: len(start)] == start), None)


def actors_secrets(id_: int, moment: Moment) -> Secrets:
    view, state = build_view(moment, moment.actor), moment.state
    return {
        "type": "secrets",
        "id": id_,
        "view": view,
        "standings": standings(moment, view, moment.actor),
        "actions": list(map(str, state.actions())),
        "word_labels": word_labels(state, moment.match.referee.rules.verbs, state.actions()),
    }


def give_hint(
    moment: Moment, id_: int, viewer: int | None, language: str, *, one_step: bool
) -> Hinted:
    hint, verbs = hints.find_hint(moment), moment.match.referee.rules.verbs
    if one_step and len(hint.actions) > 1:
        hint = hints.Hint(hint.actions[:1])
    with reading(language):
        text = hint_sentences(moment.state, verbs, hint.actions, hint.turns)
        return {"type": "hint", "id": id_, "hint": hint_message(moment, viewer, hint, text)}


def hint_message(moment: Moment, viewer: int | None, hint: hints.Hint, text: str) -> Hint:
    state, first = moment.state, hint.actions[0]
    foreseen = foresee(moment, viewer, first)
    return {
        "actions": list(map(str, hint.actions)),
        "text": spoken(text),
        "slides": foreseen.slides,
        "aftermath": foreseen.aftermath,
        "path": list(map(str, hint.path)),
        "secret": viewer != state.step.seat and _gives_away(moment, first),
    }


def _gives_away(moment: Moment, advised: Action) -> bool:
    """Whether a hint may rest on what only the seat to act knows."""
    state, seat = moment.state, moment.state.step.seat
    by_targets_alone = advised.verb in CORE_VERBS and not (
        secrets_of(state) or hidden_traits(state)
    )
    return (
        moment.match.referee.rules.verbs[advised.verb].secret
        or bool(private_knowledge(state, seat) and not by_targets_alone)
        or any(
            sees(state, seat, target.audience, seat)
            and not sees(state, None, target.audience, seat)
            for target in state.targets(seat)
        )
    )
