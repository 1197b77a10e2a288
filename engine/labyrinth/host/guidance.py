"""Help for the seat to act: what a move would do, the way to a cell, hints and its secrets."""

from labyrinth.game.moment import Moment
from labyrinth.game.views import build_view
from labyrinth.host.messages import ActionRequest, Answer, Hint, Hinted, Secrets
from labyrinth.host.previews import foresee
from labyrinth.host.prompts import hint_sentences
from labyrinth.model.secrecy import sees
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
    seat = state.step.seat
    return {
        "actions": list(map(str, hint.actions)),
        "text": spoken(text),
        "slides": foresee(moment, viewer, first).slides,
        "path": list(map(str, hint.path)),
        "secret": (viewer != seat and moment.match.referee.rules.verbs[first.verb].secret)
        or any(
            sees(state, seat, target.audience, seat)
            and not sees(state, viewer, target.audience, seat)
            for target in state.targets(seat)
        ),
    }
