"""The only owner of a live game."""

import contextlib
import logging
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar, cast, get_args

from labyrinth.errors import IllegalAction, LabyrinthError, SaveError, sentence_of
from labyrinth.game.game import NOTHING_TO_UNDO
from labyrinth.game.moment import Moment
from labyrinth.host.file_names import PictureFiles
from labyrinth.host.jobs import Job
from labyrinth.host.missed import missed
from labyrinth.host.refusals import (
    NONSENSE,
    STALE,
    Refusal,
    check_owner,
    check_revision,
    is_failure,
    refused,
    seat_to_play,
)
from labyrinth.host.reviews import Reviews
from labyrinth.host.save_folder import SaveFile
from labyrinth.host.series import MOST_GAMES
from labyrinth.host.stand_ins import why_missing, with_another_bot
from labyrinth.host.table import Client, Table
from labyrinth.host.thinking import Thinking, Thought
from labyrinth.host.trials import trial_start
from labyrinth.host.undo import AskedUndo, end_showed_secrets
from labyrinth.language.languages import ENGLISH
from labyrinth.presenting.guidance import actors_secrets, answer_about, give_hint, look
from labyrinth.presenting.history import History
from labyrinth.presenting.info import game_info
from labyrinth.presenting.review import reviewed
from labyrinth.presenting.snapshots import seen_by
from labyrinth.protocol.messages import (
    ActionRequest,
    ActionRequestType,
    Admission,
    Answer,
    Company,
    Info,
    Joined,
    LessonInfo,
    LookRequest,
    PlainRequest,
    Request,
    Update,
)
from labyrinth.scene.maze import Maze
from labyrinth.sentences import joined, reading, say, spoken

T = TypeVar("T")

_ActorsRequest = ActionRequest | LookRequest | PlainRequest

_ABOUT = get_args(ActionRequestType)
_CHOSEN = say("Whoever opened this table chose its seed, and so could know the whole deal.")
_FINAL = say("The end of the game has shown its secrets, so nothing can be taken back.")
_RACING = say("Nothing can be taken back in a race.")


class Host:
    """Call it from one thread at a time. Bots and hints think as jobs, which `tick` collects."""

    def __init__(
        self,
        moment: Moment,
        save_file: SaveFile | None = None,
        lesson: LessonInfo | None = None,
        raced: object = None,
    ) -> None:
        """`raced` is what a save says of its race's clock."""
        self.table = Table.starting(moment, raced)
        self.pictures = PictureFiles()
        self._lesson = lesson
        self._infos: dict[str, Info] = {}
        self.info_in(ENGLISH)  # which names the pictures
        self._save_file = save_file
        self._finished: list[History] = []
        self._clients: list[Client] = []
        self.thinking = Thinking(moment.state.seats, self._start)
        self._reviews = Reviews(self._start_aside)
        self._flag = self.table.timing.flag
        """As the clients were last told it."""

    def info_in(self, language: str) -> Info:
        if language not in self._infos:
            with reading(language):
                moment, naming = self.table.moment, self.pictures.name
                self._infos[language] = game_info(moment, naming, self._lesson)
        return self._infos[language]

    def join(self, client: Client, admission: Admission | None = None) -> None:
        clients = [*self._clients, client]
        table = self.table.timed(clients)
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
        self._flag = self._flag if self._clients else table.timing.flag
        self.table, self._clients, client.stage, client.courses = table, clients, None, None
        client.deliver(welcome)
        if not self._show_missed(client, client.seen):
            client.show(*shown)
        self._keep_time()

    def _show_missed(self, client: Client, seen: int | None) -> bool:
        """Whether there was anything. It ends with the present position."""
        tables, info = missed(self.table, client.viewer, seen), self.info_in(client.language)
        for number, table in enumerate([*tables, self.table] if tables else ()):
            company = self._company(table, self._clients)
            client.show(*table.update_for(client, info, company, moved=number > 0))
        return bool(tables)

    def leave(self, client: Client) -> None:
        self._clients.remove(client)
        self.thinking.forget(client)
        if not (self._clients or self.table.waits_for_a_guest):
            self.thinking.stop_bots()
        self._keep_time()

    def handle(self, client: Client, request: Request) -> None:
        try:
            with reading(client.reader):
                answer = self._answer(client, request)
        except LabyrinthError as error:
            answer = refused(request["id"], self._to_tell(error), client.language)
        if answer:
            client.deliver(answer)

    def tick(self) -> None:
        """Act on the jobs that have finished, and start the bots that may act."""
        self._keep_time()
        for client, id_, job in self.thinking.finished_hints():
            try:
                client.deliver(job.result())
            except LabyrinthError as error:
                client.deliver(refused(id_, self._to_tell(error), client.language))
        for seat in self.table.acting:
            if thought := self.thinking.finished_thought(seat):
                self._play_for_a_bot(seat, thought)
        self.thinking.start_bots(self.table, self._clients)

    def _keep_time(self) -> None:
        """Tell of a race that has paused or has come nearer to its start. A pause is saved."""
        table, was_running = self.table.timed(self._clients), self._flag.running
        if table.timing.flag == self._flag:
            self.table = table
            return
        with contextlib.suppress(LabyrinthError):  # the next move will report it
            self._set(table)
            if was_running and table.moment.action:
                self._save(table)
        if self._flag != table.timing.flag:
            self.table, self._flag = table, table.timing.flag

    def _play_for_a_bot(self, seat: int, thought: Thought) -> None:
        """If another racer has spoilt its action meanwhile, it will think again."""
        table = self.table
        try:
            action = thought.job.result()
            if thought.revision == table.revision or not table.moment.why_not(action, seat):
                self._play(action, seat)
        except LabyrinthError as error:
            why = why_missing(table.bots[seat]) or sentence_of(self._to_tell(error))
            self._set(replace(table, stalled=why, stalled_seat=seat))

    @property
    def until_the_next_tick(self) -> float | None:
        """In seconds; None if no bot is waiting to start, and no race is being counted down."""
        if due := self.table.timing.next_count_at:
            return max(0, due - time.monotonic())
        return self.thinking.until_a_bot_starts(self.table, self._clients)

    def _answer(self, client: Client, request: Request) -> Answer | None:
        """None if the answer is to come from a job."""
        id_, table, info = request["id"], self.table, self.info_in(client.language)
        if request["type"] == "log":
            return self._history(request.get("game")).log(id_, request.get("at"), client.viewer)
        if request["type"] == "replay":
            history = self._history(request.get("game"))
            verdicts = self._reviews.so_far(history.last)
            return history.frame(request, client.viewer, info, table.bots, verdicts, client.seats)
        if request["type"] == "review":
            moments = self._history(request.get("game")).to_review()
            return reviewed(id_, moments, self._reviews.continued(moments[-1]), client.seats)
        if request["type"] == "stand-in":
            check_owner(client)
            self._set(with_another_bot(table, request), save=True)
            return {"type": "ok", "id": id_, "revision": table.revision}
        if request["type"] in ("pause", "resume"):
            client.paused = request["type"] == "pause"
            self._keep_time()
            return {"type": "ok", "id": id_, "revision": table.revision}
        if "revision" not in request or (request["type"] in _ABOUT and not request.get("action")):
            raise Refusal("bad-message", NONSENSE)
        if request["type"] in (*_ABOUT, "look", "hint", "peek"):
            return self._answer_an_actor(client, cast(_ActorsRequest, request))
        if request["type"] == "catch-up":
            self._show_missed(client, request["revision"])
            return {"type": "ok", "id": id_, "revision": table.revision}
        own = () if request["type"] == "shown" else client.seats
        check_revision(table, request.get("revision"), own)
        match request["type"]:
            case "shown":
                client.shown = max(client.shown, request["revision"])
            case "retry" if not (table.stalled and self._has_a_say(client)):
                raise IllegalAction(say("No bot is waiting for you to let it try again."))
            case "retry":
                self._set(replace(table, stalled=""))
            case "undo":
                self._undo(client)
            case "allow-undo" | "deny-undo":
                self._answer_undo(client, request.get("seat"), request["type"] == "allow-undo")
            case "redo":
                self._redo(client)
            case "rematch":
                self._rematch(client)
            case _:
                raise Refusal("bad-message", NONSENSE)
        return {"type": "ok", "id": id_, "revision": self.table.revision}

    def _answer_an_actor(self, client: Client, request: _ActorsRequest) -> Answer | None:
        id_, table, info = request["id"], self.table, self.info_in(client.language)
        wanted, follows = request.get("seat"), cast(int, request.get("follows", 0))
        own = [seat for seat in client.seats if wanted in (None, seat)]
        check_revision(table, request["revision"], own, follows)
        seat = seat_to_play(table, client, wanted)
        moment = table.moment.facing(seat)
        match request["type"]:
            case "why-not" | "preview" | "path":
                return answer_about(moment, client.viewer, request)
            case "look":
                viewer = seat if request.get("peeking") else client.viewer
                seen = seen_by(
                    moment, viewer, info, table.offered(seat, viewer).actions, client.showing
                )
                return look(moment, seen, request)
            case "peek":
                return actors_secrets(id_, moment, info)
            case "play":
                self._play(request["action"], seat)
                return {"type": "ok", "id": id_, "revision": self.table.revision}
        self._start_hint(client, id_, seat)
        return None

    def trial_start(self, game: int, at: int, seat: int) -> Moment:
        """`game` counts from 0 at this table, the present one included."""
        history = self._history(None if game == len(self.table.earlier) else game)
        return trial_start(history.to_review(), at, seat)

    def _history(self, game: int | None) -> History:
        if game is None:
            return self.table.history
        if game not in range(len(self.table.earlier)):
            raise IllegalAction(say("This table has no such game."))
        return self._earlier(game)

    def _has_a_say(self, client: Client) -> bool:
        return bool(client.seats) or client.owner

    def _start_hint(self, client: Client, id_: int, seat: int) -> None:
        if not self.table.hints:
            raise Refusal("forbidden", say("There are no hints at this table."))
        work = partial(
            give_hint, id_, client.viewer, self.info_in(client.language), client.language
        )
        self.thinking.start_hint(client, id_, seat, work)

    def _play(self, action: str, seat: int) -> None:
        self._set(self.table.played(action, seat), moved=True, save=True)

    def _undo(self, client: Client) -> None:
        table, back = self.table, self.table.take_back(client)
        if back is None and table.moment.is_racing:
            raise IllegalAction(_RACING)
        if back is None:
            raise IllegalAction(_FINAL if end_showed_secrets(table.moment) else NOTHING_TO_UNDO)
        if not back.needs:
            self._set(table.taken_back(back), save=True)
        elif table.asked is None:
            self._set(replace(table, asked=AskedUndo.of(back)))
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
            self._set(table.at(asked.made(table.moment)), save=True)

    def _redo(self, client: Client) -> None:
        seat_to_play(self.table, client, None)
        if not self.table.can_redo(client):
            raise IllegalAction(say("There is nothing to redo."))
        self._set(self.table.redone(), save=True)

    def _rematch(self, client: Client) -> None:
        table = self.table
        if not self._has_a_say(client):
            raise Refusal("not-your-turn", say("Only a player can ask for a rematch."))
        if table.moment.actor is not None:
            raise IllegalAction(say("The game is not over yet."))
        if len(table.earlier) + 1 >= MOST_GAMES:
            why = say("A table holds at most {most} games. Open a new one.", most=f"{MOST_GAMES:,}")
            raise IllegalAction(why)
        self._deal_again()

    def _set(
        self, table: Table, *, moved: bool = False, save: bool = False, tell: bool = True
    ) -> None:
        """The rules are asked first, so if one raises nothing changes. Saving precedes telling."""
        before = self.table
        table = table.timed(self._clients, afresh=table.since(()) > before.revision)
        updates = self._updates(table, self._clients if tell else [], moved=moved)
        unsaved = self._save(table) if save else table.unsaved
        self.table = table if unsaved == table.unsaved else replace(table, unsaved=unsaved)
        news = table.moment.is_racing and (not self._flag.running or (moved and table.moment.found))
        self._flag = table.timing.flag if tell else self._flag
        if table.moment.match.seats != before.moment.match.seats:
            self._infos.clear()
        self.thinking.follow(before, table, news=news)
        for client, (update, maze) in updates.items():
            if unsaved != table.unsaved:
                with reading(client.reader):
                    update["unsaved"] = spoken(unsaved)
            client.show(update, maze)

    def _updates(
        self, table: Table, clients: list[Client], *, moved: bool
    ) -> dict[Client, tuple[Update, Maze]]:
        company = self._company(table, self._clients)
        made, last = {}, None
        for key, client in {(c.seats, c.language): c for c in clients}.items():
            info = self.info_in(client.language)
            _, last = made[key] = table.update_for(client, info, company, moved=moved, like=last)
        return {client: made[client.seats, client.language] for client in clients}

    # What a host on the network does otherwise

    def _save(self, table: Table) -> str:
        """Returns what went wrong. Play goes on all the same."""
        try:
            if self._save_file:
                self._save_file.save(table.moment, raced=table.timing.seconds)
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

    def _start_aside(self, work: Callable[[], T]) -> Job[T]:
        return Job(work)
