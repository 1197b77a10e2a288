"""The host of a puzzle, whose hints are exact."""

from contextlib import suppress
from functools import partial

from labyrinth.errors import IllegalAction
from labyrinth.game.moment import Moment
from labyrinth.host.host import Host
from labyrinth.host.refusals import Refusal, refused
from labyrinth.host.table import Client
from labyrinth.practice.fewest import Search, Unprovable
from labyrinth.practice.hints import hint_for
from labyrinth.presenting.guidance import hint_message
from labyrinth.presenting.prompts import hint_sentences
from labyrinth.protocol.messages import Hinted, Info, Request
from labyrinth.sentences import reading, say


class PuzzleHost(Host):
    def __init__(self, start: Moment, turns: int) -> None:
        """`turns` are all that the puzzle allows."""
        super().__init__(start)
        self._turns = turns

    def handle(self, client: Client, request: Request) -> None:
        if request["type"] != "hint" or request["revision"] != self.table.revision:
            super().handle(client, request)
            return
        work = partial(self._hinted, request["id"], self.info_in(client.language), client.language)
        try:
            self.thinking.start_hint(client, request["id"], 0, work)
        except Refusal as refusal:
            client.deliver(refused(request["id"], refusal, client.language))

    def _hinted(self, id_: int, info: Info, language: str, moment: Moment) -> Hinted:
        """One step, since a whole turn would be half the puzzle."""
        state, found = moment.state, None
        with suppress(Unprovable):
            found = Search(moment).shortest(self._turns - state.turn)
        if not found:
            raise IllegalAction(say("No way is in sight from here. Undo a move, or try again."))
        step = hint_for(state, found[1][:1])
        with reading(language):
            text = hint_sentences(state, moment.match.referee.rules.verbs, step.actions, None)
            hint = hint_message(moment, 0, info, step, text)
        return {"type": "hint", "id": id_, "hint": hint}
