"""Help for the seat to act: what a push would do, the way to a cell, hints and its secrets."""

from contextlib import suppress

from labyrinth.errors import IllegalAction, PluginError
from labyrinth.game.moment import Moment
from labyrinth.game.redealing import redealt
from labyrinth.game.views import build_view
from labyrinth.host.messages import ActionRequest, Answer, Hint, Hinted, Preview, Secrets
from labyrinth.host.motions import slide_of
from labyrinth.host.prompts import hint_sentences
from labyrinth.maze.notation import Cell
from labyrinth.maze.tile import turnings
from labyrinth.model.action import Action
from labyrinth.model.values import sees
from labyrinth.practice import hints
from labyrinth.sentences import say, spoken


def answer_about(moment: Moment, viewer: int | None, request: ActionRequest) -> Answer:
    """The answer to `why-not`, `path` or `preview`."""
    id_, state = request["id"], moment.state
    if request["type"] == "why-not":
        reason = moment.why_not(request["action"])
        return {"type": "reason", "id": id_, "message": reason and spoken(reason)}
    action = moment.read(request["action"])
    if request["type"] == "preview":
        return _preview(id_, moment, viewer, action)
    paths = state.paths(state.pawns[state.step.seat])
    cells = paths.get(action.args[0], ()) if action.verb == "walk" else ()
    return {"type": "path", "id": id_, "cells": list(map(str, cells))}


def _preview(id_: int, moment: Moment, viewer: int | None, action: Action) -> Preview:
    """Tried on a copy with the secrets dealt again, so that it gives nothing away."""
    board, step = moment.state.board, moment.state.step
    push = action.args[0] if action.verb == "push" else None
    if not push or push.entry not in board.entries or push.sides not in turnings(board.spare.sides):
        raise IllegalAction(say("That is not a way to push the spare."))
    reach: list[Cell] = []
    if step.kind == "push":
        with suppress(PluginError):  # the push itself will report the broken rule
            after = redealt(moment, viewer, "preview").state.after(action)
            reach = list(after.paths(after.pawns[step.seat]))
    slide = slide_of(board, step.seat, push)
    return {"type": "preview", "id": id_, "slide": slide, "reach": list(map(str, reach))}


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
        "slide": slide_of(state.board, seat, first.args[0]) if first.verb == "push" else None,
        "path": list(map(str, hint.path)),
        "secret": any(
            sees(seat, target.audience, seat) and not sees(viewer, target.audience, seat)
            for target in state.targets(seat)
        ),
    }
