"""The only owner of a live game."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar, get_args

from labyrinth.bots.registry import make_bot, stored_bot
from labyrinth.errors import IllegalAction, LabyrinthError, SaveError, sentence_of
from labyrinth.game.game import NOTHING_TO_UNDO, Game
from labyrinth.game.moment import Moment
from labyrinth.host.file_names import PictureFiles
from labyrinth.host.jobs import Job
from labyrinth.host.refusals import (
    NONSENSE,
    STALE,
    Refusal,
    check_owner,
    check_revision,
    check_turn,
    is_failure,
    refused,
)
from labyrinth.host.save_folder import SaveFile
from labyrinth.host.series import MOST_GAMES
from labyrinth.host.stand_ins import why_missing, with_another_bot
from labyrinth.host.table import Client, Table
from labyrinth.host.undo import AskedUndo, end_showed_secrets
from labyrinth.language.languages import ENGLISH
from labyrinth.model.random import derive_seed
from labyrinth.presenting.guidance import actors_secrets, answer_about, give_hint, look
from labyrinth.presenting.history import History
from labyrinth.presenting.info import game_info
from labyrinth.presenting.snapshots import seen_by
from labyrinth.protocol.messages import (
    ActionRequestType,
    Admission,
    Answer,
    Company,
    Hinted,
    Info,
    Joined,
    LessonInfo,
    PuzzleInfo,
    Request,
    Update,
)
from labyrinth.scene.maze import Maze
from labyrinth.sentences import joined, reading, say, spoken

T = TypeVar("T")

_ABOUT = get_args(ActionRequestType)
_CHOSEN = say("Whoever opened this table chose its seed, and so could know the whole deal.")
_FINAL = say("The end of the game has shown its secrets, so nothing can be taken back.")


class Host:
    """Call it from one thread at a time. Bots and hints think as jobs, which `tick` collects."""

    def __init__(
        self,
        moment: Moment,
        save_file: SaveFile | None = None,
        puzzle: PuzzleInfo | None = None,
        lesson: LessonInfo | None = None,
    ) -> None:
        self.table = Table.starting(moment)
        self.pictures = PictureFiles()
        self._puzzle, self._lesson = puzzle, lesson
        self._infos: dict[str, Info] = {}
        self.info_in(ENGLISH)  # which names the pictures
        self._save_file = save_file
        self._finished: list[History] = []
        self._clients: list[Client] = []
        self._thinking: Job[str] | None = None
        self._hinting: dict[Client, tuple[int, Job[Hinted]]] = {}
        self._changed_at = time.monotonic()

    def info_in(self, language: str) -> Info:
        if language not in self._infos:
            with reading(language):
                moment, naming = self.table.moment, self.pictures.name
                self._infos[language] = game_info(moment, naming, self._puzzle, self._lesson)
        return self._infos[language]

    def join(self, client: Client, admission: Admission | None = None) -> None:
        table, clients = self.table, [*self._clients, client]
        info = self.info_in(client.language)
        shown = table.update_for(client, info, self._company(table, clients))
        notices = [*table.moment.match.notices, _CHOSEN if table.seed_was_chosen else ""]
        with reading(client.language):
            notice = joined("\n\n", notices)
        welcome: Joined = {
            "type": "joined",
            "seat": client.viewer,
            "seats": list(client.seats),
            **(admission or {"token": "", "owner": False, "art": None}),
            "info": info,
            "notice": notice,
        }
        self._clients, client.stage = clients, None
        client.deliver(welcome)
        client.show(*shown)

    def leave(self, client: Client) -> None:
        self._clients.remove(client)
        if client in self._hinting:
            self._hinting.pop(client)[1].cancel()
        if not self._clients:
            self._stop_work()

    def handle(self, client: Client, request: Request) -> None:
        try:
            with reading(client.language):
                answer = self._answer(client, request)
        except LabyrinthError as error:
            answer = refused(request["id"], self._to_tell(error), client.language)
        if answer:
            client.deliver(answer)

    def tick(self) -> None:
        """Act on the jobs that have finished, and start the bot whose turn it is."""
        for client in [client for client, (_, job) in self._hinting.items() if job.done]:
            id_, job = self._hinting.pop(client)
            try:
                client.deliver(job.result())
            except LabyrinthError as error:
                client.deliver(refused(id_, self._to_tell(error), client.language))
        if (thought := self._thinking) and thought.done:
            self._thinking = None
            try:
                self._play(thought.result())
            except LabyrinthError as error:
                why = why_missing(self.table.bot_to_act) or sentence_of(self._to_tell(error))
                self._set(replace(self.table, stalled=why))
        if self.until_a_bot_starts == 0 and (bot := self.table.bot_to_act):
            self._thinking = self._start(partial(_bot_action, bot=bot))

    @property
    def until_a_bot_starts(self) -> float | None:
        """In seconds; None if none is waiting to."""
        table = self.table
        if not self._clients or not table.bot_to_act or self._thinking or table.stalled:
            return None
        patience = max(c.patience if c.shown != table.revision else 0 for c in self._clients)
        return max(0, self._changed_at + patience - time.monotonic())

    def _answer(self, client: Client, request: Request) -> Answer | None:
        """None if the answer is to come from a job."""
        id_, table, info = request["id"], self.table, self.info_in(client.language)
        if request["type"] == "log":
            return self._history(request.get("game")).log(id_, request.get("at"), client.viewer)
        if request["type"] == "replay":
            history = self._history(request.get("game"))
            return history.frame(id_, request.get("at"), client.viewer, info, table.bots)
        if request["type"] == "stand-in":
            check_owner(client)
            self._set(with_another_bot(table, request), save=True)
            return {"type": "ok", "id": id_, "revision": table.revision}
        if "revision" not in request or (request["type"] in _ABOUT and not request.get("action")):
            raise Refusal("bad-message", NONSENSE)
        check_revision(table, request.get("revision"))
        if request["type"] in (*_ABOUT, "look", "hint", "peek", "redo"):
            check_turn(table, client)
        match request["type"]:
            case "why-not" | "preview" | "path":
                return answer_about(table.moment, client.viewer, request)
            case "look":
                asker = replace(client, seats=(table.moment.state.step.seat,))
                asker = asker if request.get("peeking") else client
                seen = seen_by(table.moment, asker.viewer, info, table.offered_to(asker).actions)
                return look(table.moment, seen, request)
            case "peek":
                return actors_secrets(id_, table.moment, info)
            case "hint":
                self._start_hint(client, id_)
                return None
            case "play":
                self._play(request["action"])
            case "shown":
                client.shown = table.revision
            case "retry" if not (table.stalled and self._has_a_say(client)):
                raise IllegalAction(say("No bot is waiting for you to let it try again."))
            case "retry":
                self._set(replace(table, stalled=""))
            case "undo":
                self._undo(client)
            case "allow-undo" | "deny-undo":
                self._answer_undo(client, request.get("seat"), request["type"] == "allow-undo")
            case "redo":
                self._redo()
            case "rematch":
                self._rematch(client)
            case _:
                raise Refusal("bad-message", NONSENSE)
        return {"type": "ok", "id": id_, "revision": self.table.revision}

    def _history(self, game: int | None) -> History:
        if game is None:
            return self.table.history
        if game not in range(len(self.table.earlier)):
            raise IllegalAction(say("This table has no such game."))
        return self._earlier(game)

    def _has_a_say(self, client: Client) -> bool:
        return bool(client.seats) or client.owner

    def _start_hint(self, client: Client, id_: int) -> None:
        if not self.table.hints:
            raise Refusal("forbidden", say("There are no hints at this table."))
        if client in self._hinting:
            raise Refusal("too-fast", say("A hint is on its way."))
        one_step = bool(self._puzzle)  # or it would solve half of it
        work = partial(
            give_hint, id_, client.viewer, self.info_in(client.language), client.language, one_step
        )
        self._hinting[client] = id_, self._start(work)

    def _play(self, action: str) -> None:
        self._set(self.table.at(self.table.moment.play(action)), moved=True, save=True)

    def _undo(self, client: Client) -> None:
        table, back = self.table, self.table.take_back(client)
        if back is None:
            raise IllegalAction(_FINAL if end_showed_secrets(table.moment) else NOTHING_TO_UNDO)
        if not back.needs:
            self._set(
                table.at(
                    table.moment.back_to(back.point, back.point.state.step.seat),
                    (*table.undone, back),
                ),
                save=True,
            )
        elif table.asked is None:
            self._set(replace(table, asked=AskedUndo.of(back, table.moment)))
        else:
            raise IllegalAction(say("Someone is already asking to take a move back."))

    def _answer_undo(self, client: Client, asker: int | None, allowed: bool) -> None:
        """Whoever asked may deny it too. What the others agreed to undo cannot be redone."""
        table, asked = self.table, self.table.asked
        if asked is None or set(client.seats).isdisjoint(table.deciding):
            raise IllegalAction(say("Nobody is asking you about an undo."))
        if asker not in (None, asked.seat):
            raise Refusal("stale", STALE)
        if not allowed:
            self._set(replace(table, asked=None))
        elif others := tuple(seat for seat in asked.waiting_for if seat not in client.seats):
            self._set(replace(table, asked=asked._replace(waiting_for=others)))
        else:
            self._set(
                table.at(table.moment.back_to(asked.point(table.moment), asked.seat)), save=True
            )

    def _redo(self) -> None:
        moment, undone = self.table.moment, self.table.undone
        if not undone:
            raise IllegalAction(say("There is nothing to redo."))
        for action in undone[-1].actions:
            moment = moment.play(action)
        self._set(self.table.at(moment, undone[:-1]), save=True)

    def _rematch(self, client: Client) -> None:
        """A puzzle starts again at any time. A game that is over is dealt anew."""
        table = self.table
        if not self._has_a_say(client):
            raise Refusal("not-your-turn", say("Only a player can ask for a rematch."))
        if self._puzzle:
            self._set(table.at(table.moment.match.start()))
        elif table.moment.actor is not None:
            raise IllegalAction(say("The game is not over yet."))
        elif len(table.earlier) + 1 >= MOST_GAMES:
            why = say("A table holds at most {most} games. Open a new one.", most=f"{MOST_GAMES:,}")
            raise IllegalAction(why)
        else:
            self._deal_again()

    def _set(
        self, table: Table, *, moved: bool = False, save: bool = False, tell: bool = True
    ) -> None:
        """The rules are asked first, so if one raises nothing changes. Saving precedes telling."""
        updates = self._updates(table, self._clients if tell else [], moved=moved)
        before = self.table
        self.table = replace(table, unsaved=self._save(table)) if save else table
        if table.moment.match.seats != before.moment.match.seats:
            self._infos.clear()
        if (table.revision, table.bot_to_act) != (before.revision, before.bot_to_act):
            self._changed_at = time.monotonic()
            self._stop_work()
        for client, (update, maze) in updates.items():
            with reading(client.language):
                update["unsaved"] = spoken(self.table.unsaved)
            client.show(update, maze)

    def _updates(
        self, table: Table, clients: list[Client], *, moved: bool
    ) -> dict[Client, tuple[Update, Maze]]:
        company = self._company(table, self._clients)
        alike = {(c.seats, c.language): c for c in clients}
        made = {
            key: table.update_for(c, self.info_in(c.language), company, moved=moved)
            for key, c in alike.items()
        }
        return {client: made[client.seats, client.language] for client in clients}

    def _stop_work(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        for client, (id_, job) in self._hinting.items():
            job.cancel()
            client.deliver(refused(id_, Refusal("stale", STALE), client.language))
        self._thinking, self._hinting = None, {}

    # What a host on the network does otherwise

    def _save(self, table: Table) -> str:
        """Returns what went wrong. Play goes on all the same."""
        try:
            if self._save_file:
                self._save_file.save(table.moment)
        except SaveError as error:
            return sentence_of(error)
        return ""

    def _deal_again(self) -> None:
        finished = self.table
        if finished.unsaved:  # the last chance, if the disk has room by now
            self._save(finished)
        self._set(finished.dealt_again(None, ""))
        self._finished.append(finished.history)
        self._save_file = self._save_file and SaveFile()

    def _earlier(self, game: int) -> History:
        return self._finished[game]

    def _company(self, table: Table, clients: list[Client]) -> Company | None:
        return None

    def _to_tell(self, error: LabyrinthError) -> LabyrinthError:
        if is_failure(error):
            logging.getLogger(__name__).debug("A request failed", exc_info=error)
        return error

    def _start(self, work: Callable[[Moment], T]) -> Job[T]:
        return Job(partial(work, self.table.moment))


def _bot_action(moment: Moment, bot: str) -> str:
    """The bot's seed comes from the game's, so a game that is loaded goes on as it would have."""
    seed = derive_seed(moment.match.seed, moment.state.step.seat, "bot")
    return str(make_bot(stored_bot(bot), seed).choose(Game(moment)))
