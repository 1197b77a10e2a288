"""Help for the seat to act: what a move would do, the way to a cell, hints and its secrets."""

from labyrinth.game.moment import Moment
from labyrinth.game.views import build_view
from labyrinth.host.messages import ActionRequest, Answer, Hint, Hinted, Secrets
from labyrinth.host.previews import foresee
from labyrinth.host.prompts import hint_sentences
from labyrinth.model.action import CORE_VERBS, Action
from labyrinth.model.secrecy import hidden_traits, private_knowledge, secrets_of, sees
from labyrinth.practice import hints
from labyrinth.sentences import spoken

_AND_SO_ON = " ..."


def answer_about(moment: Moment, viewer: int | None, request: ActionRequest) -> Answer:
    """The answer to `why-not`, `path` or `preview`."""
    id_, state = request["id"], moment.state
    if request["type"] == "why-not":
        reason = _why_not(moment, request["action"])
        return {"type": "reason", "id": id_, "message": reason and spoken(reason)}
    action = moment.read(request["action"])
    if request["type"] == "preview":
        slides, reach = foresee(moment, viewer, action)
        return {"type": "preview", "id": id_, "slides": slides, "reach": list(map(str, reach))}
    paths = state.paths(state.pawns[state.step.seat])
    cells = paths.get(action.args[0], ()) if action.verb == "walk" else ()
    return {"type": "path", "id": id_, "cells": list(map(str, cells))}


def _why_not(moment: Moment, text: str) -> str | None:
    if not text.endswith(_AND_SO_ON):
        return moment.why_not(text)
    start, refused = (
        text.removesuffix(_AND_SO_ON).split(),
        moment.match.referee.choices(moment.state).refused,
    )
    return next((why for a, why in refused.items() if str(a).split()[: len(start)] == start), None)


def actors_secrets(id_: int, moment: Moment) -> Secrets:
    view, actions = build_view(moment, moment.actor), list(map(str, moment.state.actions()))
    return {"type": "secrets", "id": id_, "view": view, "actions": actions}


def give_hint(id_: int, moment: Moment, viewer: int | None) -> Hinted:
    hint, verbs = hints.find_hint(moment), moment.match.referee.rules.verbs
    text = hint_sentences(moment.state, verbs, hint.actions, hint.turns)
    return {"type": "hint", "id": id_, "hint": hint_message(moment, viewer, hint, text)}


def hint_message(moment: Moment, viewer: int | None, hint: hints.Hint, text: str) -> Hint:
    state, first = moment.state, hint.actions[0]
    return {
        "actions": list(map(str, hint.actions)),
        "text": spoken(text),
        "slides": foresee(moment, viewer, first).slides,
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
