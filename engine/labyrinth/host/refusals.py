"""Checking who asks and at which revision, and saying no."""

from collections.abc import Collection

from labyrinth.errors import IllegalAction, InvalidAction, LabyrinthError, sentence_of
from labyrinth.game.refusals import GAME_OVER, why_not_now
from labyrinth.host.table import Client, Table
from labyrinth.presenting.prompts import prompt_for_guests
from labyrinth.presenting.races import prompt_before_it_runs
from labyrinth.protocol.messages import RefusalCode, Refused
from labyrinth.sentences import reading, say, spoken

NONSENSE = say("The request makes no sense.")
STALE = say("The game has moved on since then.")


class Refusal(LabyrinthError):
    def __init__(self, code: RefusalCode, message: str) -> None:
        super().__init__(message)
        self.code: RefusalCode = code


def check_revision(
    table: Table, revision: object, seats: Collection[int], follows: int = 0
) -> None:
    """What other seats have done in the present shared step makes nothing stale."""
    if not isinstance(revision, int) or table.acts_after(revision, seats) != follows:
        raise Refusal("stale", STALE)


def check_owner(client: Client) -> None:
    if not client.owner:
        raise Refusal("forbidden", say("Only the table's owner can do that."))


def seat_to_play(table: Table, client: Client, wanted: int | None) -> int:
    """The one that it names, or else that of its seats which has waited longest."""
    if table.moment.actor is None:
        raise IllegalAction(GAME_OVER)
    if table.awaited:
        raise Refusal("not-your-turn", prompt_for_guests(table.awaited))
    if table.is_held_up:
        raise Refusal("not-your-turn", prompt_before_it_runs(table.moment, table.timing.flag))
    for seat in table.seats_to_play(client):
        if wanted in (None, seat):
            return seat
    raise Refusal("not-your-turn", why_not_now(table.moment.state, client.viewer))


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
