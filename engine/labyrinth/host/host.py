"""The only owner of a live game."""

import logging
from dataclasses import replace
from functools import partial
from typing import get_args

from labyrinth.bots.registry import make_bot
from labyrinth.errors import IllegalAction, LabyrinthError, SaveError
from labyrinth.game.game import NOTHING_TO_UNDO, Game, begin
from labyrinth.game.moment import Moment
from labyrinth.host.guidance import actors_secrets, answer_about, give_hint
from labyrinth.host.info import game_info
from labyrinth.host.jobs import Job
from labyrinth.host.messages import (
    ActionRequestType,
    Answer,
    Hinted,
    Joined,
    LessonInfo,
    PuzzleInfo,
    Request,
)
from labyrinth.host.pictures import PictureFiles
from labyrinth.host.refusals import STALE, Refusal, check_revision, check_turn, refused
from labyrinth.host.save_folder import SaveFile
from labyrinth.host.table import Client, Table
from labyrinth.model.action import Action
from labyrinth.model.random import derive_seed
from labyrinth.sentences import joined, say

_ABOUT = get_args(ActionRequestType)


class Host:
    """Call it from one thread. Bots and hints think as jobs, which `tick` collects."""

    def __init__(
        self,
        moment: Moment,
        save_file: SaveFile | None = None,
        puzzle: PuzzleInfo | None = None,
        lesson: LessonInfo | None = None,
    ) -> None:
        self.table = Table(moment, tuple(seat.bot for seat in moment.match.seats))
        self.pictures = PictureFiles()
        self._info = game_info(moment, self.pictures.name, puzzle, lesson)
        self._save_file = save_file
        self._clients: list[Client] = []
        self._thinking: Job[Action] | None = None
        self._hinting: dict[tuple[Client, int], Job[Hinted]] = {}

    def join(self, client: Client) -> None:
        update = self.table.update_for(client)
        welcome: Joined = {
            "type": "joined",
            "seat": client.viewer,
            "seats": list(client.seats),
            "info": self._info,
            "notice": joined("\n\n", self.table.moment.match.notices),
        }
        self._clients.append(client)
        client.deliver(welcome)
        client.deliver(update)

    def leave(self, client: Client) -> None:
        self._clients.remove(client)
        if not self._clients:
            self._stop_work()

    def hand_seat_to(self, seat: int, bot: str | None) -> None:
        """Let a bot stand in, or with None give the seat back to its person."""
        bots = self.table.bots
        self._set(replace(self.table, bots=(*bots[:seat], bot, *bots[seat + 1 :]), stalled=""))

    def handle(self, client: Client, request: Request) -> None:
        try:
            answer = self._answer(client, request)
        except LabyrinthError as error:
            answer = refused(request["id"], error)
        if answer:
            client.deliver(answer)

    def tick(self) -> None:
        """Act on the jobs that have finished, and start the bot whose turn it is."""
        for client, id_ in [key for key, job in self._hinting.items() if job.done]:
            try:
                client.deliver(self._hinting.pop((client, id_)).result())
            except LabyrinthError as error:
                client.deliver(refused(id_, error))
        if self._thinking and self._thinking.done:
            try:
                self._play(self._thinking.result())
            except LabyrinthError as error:
                logging.getLogger(__name__).debug("A bot's turn failed", exc_info=error)
                self._set(replace(self.table, stalled=str(error)))
        self._start_bot()

    def _answer(self, client: Client, request: Request) -> Answer | None:
        """None if the answer is to come from a job."""
        id_, table = request["id"], self.table
        if request["type"] == "log":
            return table.history.log(id_, request["at"], client.viewer)
        if request["type"] == "replay":
            return table.history.frame(id_, request["at"], client.viewer, table.bots)
        if "revision" not in request or (request["type"] in _ABOUT and not request.get("action")):
            raise Refusal("bad-message", say("The request makes no sense."))
        check_revision(table, request)
        if request["type"] in ("play", "why-not", "preview", "path", "hint", "peek", "redo"):
            check_turn(table, client)
        match request["type"]:
            case "why-not" | "preview" | "path":
                return answer_about(table.moment, client.viewer, request)
            case "peek":
                return actors_secrets(id_, table.moment)
            case "hint":
                one_step = bool(self._info["puzzle"])  # or it would solve half of it
                work = partial(give_hint, id_, table.moment, client.viewer, one_step=one_step)
                self._hinting[client, id_] = Job(work)
                return None
            case "play":
                self._play(request["action"])
            case "shown":
                client.shown = table.revision
            case "retry" if not (table.stalled and (client.seats or not table.people)):
                raise IllegalAction(say("No bot is waiting for you to let it try again."))
            case "retry":
                self._set(replace(table, stalled=""))
            case "undo":
                self._undo(client)
            case "redo":
                self._redo()
            case "rematch":
                self._rematch(client)
            case _:
                raise Refusal("bad-message", say("The request makes no sense."))
        return {"type": "ok", "id": id_, "revision": self.table.revision}

    def _play(self, action: Action | str) -> None:
        self._set(self.table.at(self.table.moment.play(action)), moved=True, save=True)

    def _undo(self, client: Client) -> None:
        table, back = self.table, self.table.take_back(client)
        if back is None:
            raise IllegalAction(NOTHING_TO_UNDO)
        self._set(table.at(table.moment.back_to(back.point), (*table.undone, back)), save=True)

    def _redo(self) -> None:
        moment, undone = self.table.moment, self.table.undone
        if not undone:
            raise IllegalAction(say("There is nothing to redo."))
        for action in undone[-1].actions:
            moment = moment.play(action)
        self._set(self.table.at(moment, undone[:-1]), save=True)

    def _rematch(self, client: Client) -> None:
        """A puzzle starts again at any time. A game that is over is dealt anew."""
        table, match = self.table, self.table.moment.match
        if table.people and not client.seats:
            raise Refusal("not-your-turn", say("Only a player can ask for a rematch."))
        if self._info["puzzle"]:
            self._set(table.at(match.start()))
        elif table.moment.actor is None:
            first = (match.first + 1) % len(match.seats)
            start = begin(match.design, match.seats, None, first)
            self._set(replace(table.at(start), unsaved=""))
            self._save_file = self._save_file and SaveFile()
        else:
            raise IllegalAction(say("The game is not over yet."))

    def _set(self, table: Table, *, moved: bool = False, save: bool = False) -> None:
        """The rules are asked first, so if one raises nothing changes. Saving precedes telling."""
        updates = [table.update_for(client, moved=moved) for client in self._clients]
        self._stop_work()
        self.table = replace(table, unsaved=self._save(table.moment)) if save else table
        for client, update in zip(self._clients, updates, strict=True):
            update["unsaved"] = self.table.unsaved
            client.deliver(update)

    def _save(self, moment: Moment) -> str:
        """Returns what went wrong. Play goes on all the same."""
        try:
            if self._save_file:
                self._save_file.save(moment)
        except SaveError as error:
            return str(error)
        return ""

    def _start_bot(self) -> None:
        table = self.table
        behind = any(c.paces_bots and c.shown != table.revision for c in self._clients)
        if self._clients and table.bot_to_act and not (self._thinking or table.stalled or behind):
            self._thinking = Job(partial(_bot_action, table.moment, table.bot_to_act))

    def _stop_work(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        for (client, id_), job in self._hinting.items():
            job.cancel()
            client.deliver(refused(id_, Refusal("stale", STALE)))
        self._thinking, self._hinting = None, {}


def _bot_action(moment: Moment, bot: str) -> Action:
    """The bot's seed comes from the game's, so a game that is loaded goes on as it would have."""
    seed = derive_seed(moment.match.seed, moment.state.step.seat, "bot")
    return make_bot(bot, seed).choose(Game(moment))
