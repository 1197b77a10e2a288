"""Checking who asks and at which revision, and saying no."""

from labyrinth.errors import IllegalAction, InvalidAction, LabyrinthError, sentence_of
from labyrinth.game.refusals import GAME_OVER
from labyrinth.host.table import Client, Table
from labyrinth.presenting.prompts import prompt_for_guests
from labyrinth.protocol.messages import RefusalCode, Refused
from labyrinth.sentences import reading, say, spoken

NONSENSE = say("The request makes no sense.")
STALE = say("The game has moved on since then.")


class Refusal(LabyrinthError):
    def __init__(self, code: RefusalCode, message: str) -> None:
        super().__init__(message)
        self.code: RefusalCode = code


def check_revision(table: Table, revision: object) -> None:
    if revision != table.revision:
        raise Refusal("stale", STALE)


def check_owner(client: Client) -> None:
    if not client.owner:
        raise Refusal("forbidden", say("Only the table's owner can do that."))


def check_turn(table: Table, client: Client) -> None:
    if table.moment.actor is None:
        raise IllegalAction(GAME_OVER)
    if table.awaited:
        raise Refusal("not-your-turn", prompt_for_guests(table.awaited))
    if not table.acts(client):
        raise Refusal("not-your-turn", say("It is not your turn."))


def is_failure(error: BaseException) -> bool:
    """Whether something is broken, as against the request being wrong."""
    return not isinstance(error, Refusal | IllegalAction | InvalidAction)


def code_of(error: BaseException) -> RefusalCode:
    if isinstance(error, Refusal):
        return error.code
    return "failed" if is_failure(error) else "illegal"


def refused(id_: int | None, error: LabyrinthError, language: str) -> Refused:
    with reading(language):
        return {
            "type": "refused",
            "id": id_,
            "code": code_of(error),
            "message": spoken(sentence_of(error)),
        }
