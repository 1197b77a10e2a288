"""Checking who asks and at which revision, and saying no."""

import logging

from labyrinth.errors import IllegalAction, InvalidAction, LabyrinthError, sentence_of
from labyrinth.game.refusals import GAME_OVER
from labyrinth.host.messages import ActionRequest, PlainRequest, RefusalCode, Refused
from labyrinth.host.table import Client, Table
from labyrinth.sentences import say, spoken

STALE = say("The game has moved on since then.")


class Refusal(LabyrinthError):
    def __init__(self, code: RefusalCode, message: str) -> None:
        super().__init__(message)
        self.code: RefusalCode = code


def check_revision(table: Table, request: ActionRequest | PlainRequest) -> None:
    if request["revision"] != table.revision:
        raise Refusal("stale", STALE)


def check_turn(table: Table, client: Client) -> None:
    if table.moment.actor is None:
        raise IllegalAction(GAME_OVER)
    if not table.acts(client):
        raise Refusal("not-your-turn", say("It is not your turn."))


def refused(id_: int, error: LabyrinthError) -> Refused:
    code: RefusalCode = "illegal"
    if isinstance(error, Refusal):
        code = error.code
    elif not isinstance(error, IllegalAction | InvalidAction):
        code = "failed"
        logging.getLogger(__name__).debug("A request failed", exc_info=error)
    return {"type": "refused", "id": id_, "code": code, "message": spoken(sentence_of(error))}
