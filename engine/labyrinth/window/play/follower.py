"""Keeping up with a host: each update is shown in its turn, however early or late it comes."""

from collections.abc import Callable
from typing import NamedTuple

from labyrinth.client.inbox import Inbox
from labyrinth.protocol.messages import (
    Answer,
    Joined,
    PlainRequestType,
    Update,
)
from labyrinth.sentences import say
from labyrinth.window.play.playback import Playback
from labyrinth.window.play.racer import Racer
from labyrinth.window.ui.screen import Services

_PAUSE = 0.45
"""Before another seat's move: time to take in the last one, and not so long that it drags."""
_PAUSE_BEFORE_A_WALK = 0.18
_MOST_BEHIND = 8
"""With more updates than this waiting, catching up matters more than seeing each."""


class Arrival(NamedTuple):
    """A connection, with the two messages that a screen needs before it can be painted."""

    inbox: Inbox
    joined: Joined
    update: Update


class Follower:
    def __init__(self, shell: Services, arrival: Arrival, changed: Callable[[], object]) -> None:
        """`changed` is called as each update that changes the game, or our choices, is shown."""
        self.inbox, self._joined, self.update = arrival
        self.playback = Playback(shell, self.update)
        self._shell, self._changed = shell, changed
        self.racer = Racer(shell, self.inbox, self.update, self.explain)
        self._requests_open = 0
        self._promised = self._reported = -1

    @property
    def revision(self) -> int:
        return self.update["revision"]

    @property
    def latest(self) -> Update:
        """Which may not be on screen yet."""
        return self.inbox.updates[-1] if self.inbox.updates else self.update

    def earlier_game(self, game: int | None) -> int | None:
        """A game's number at this table, as `log` and `replay` take it."""
        return None if game == len(self.latest["earlier"]) else game

    def can_ask(self) -> bool:
        """If not, it says why. A request that waited for the connection would act long after."""
        if trouble := self.inbox.connection.trouble:
            self._shell.tell(trouble.message)
        return not trouble

    @property
    def waiting(self) -> bool:
        """Whether the game has changed, or may be about to, beyond what is on screen.

        What other seats do in a shared step is no reason to wait.
        """
        latest = max([self._promised, *(update["since"] for update in self.inbox.updates)])
        return bool(self._requests_open or self.revision < latest or self.update["past"])

    def request(self, type_: PlainRequestType) -> None:
        """Ask for a change."""
        if self.can_ask():
            self._requests_open += 1
            self.inbox.ask(type_, revision=self.revision).then = self._settled
            self.catch_up()

    def play(self, action: object) -> None:
        self._requests_open += 1
        self.inbox.ask("play", revision=self.revision, action=str(action)).then = self._settled
        self.catch_up()

    def ask(self, type_: str, **fields: object) -> None:
        """For something that the board need not wait for."""
        if self.can_ask():
            self.inbox.ask(type_, **fields).then = self.explain

    def skip(self) -> None:
        """Whatever is moving, with all else that happened while the player was away."""
        self.playback.skip()
        self._skip_the_past()

    def _skip_the_past(self) -> None:
        updates, update = self.inbox.updates, self.update
        while updates and (update["past"] or updates[0]["past"]):
            update = updates.popleft()
        if update is not self.update:
            self._show(update, animate=False)

    def catch_up(self) -> None:
        self.inbox.deliver()
        updates, playback = self.inbox.updates, self.playback
        if not self._shell.tempo:
            self._skip_the_past()
        if sum(not each["past"] for each in updates) > _MOST_BEHIND and not self.update["race"]:
            latest = updates.pop()
            updates.clear()
            self._show(latest, animate=False)
        while updates and not playback.animations and playback.still_for >= self._pause(updates[0]):
            update = updates.popleft()
            self._show(update, animate=update["mover"] is not None and not update["race"])
        bot_is_next = any(self.update["bots"][seat] for seat in self.update["view"]["actors"])
        waits = bot_is_next and not self.update["race"]  # a racing bot keeps its own pace
        at_rest = not (playback.animations or self.update["past"])
        if waits and at_rest and self._reported != self.revision:
            self._reported = self.revision
            self.inbox.ask("shown", revision=self.revision)

    def explain(self, answer: Answer) -> None:
        """Tell the player of a refusal. If the game has moved on, the board says enough."""
        if answer["type"] == "refused" and answer["code"] == "failed":
            self._shell.report(answer["message"])
        elif answer["type"] == "refused" and answer["code"] != "stale":
            self._shell.tell(answer["message"])
        elif answer["type"] == "look":
            self._shell.tell(answer["why"])

    def _settled(self, answer: Answer) -> None:
        self._requests_open -= 1
        if answer["type"] == "ok":
            self._promised = answer["revision"]
        self.explain(answer)
        self._shell.refocus()

    def _pause(self, update: Update) -> float:
        mover = update["mover"]
        if mover is None or (mover in self._joined["seats"] and not update["bots"][mover]):
            return 0
        if update["since"] < update["revision"] or update["race"]:
            return 0  # nobody takes turns in a shared step
        walks = self.update["view"]["step"] == "walk"
        return (_PAUSE_BEFORE_A_WALK if walks else _PAUSE) * self._shell.tempo

    def _show(self, update: Update, *, animate: bool) -> None:
        before, self.update = self.update, update
        self.playback.show(update, animate=animate)
        self._shell.repaint()
        self.racer.take(update)
        found = any(move["kind"] == "find" for move in update["motions"])  # which spoils a hint
        if found or update["since"] > before["revision"] or update["actions"] != before["actions"]:
            self._changed()
        asked, same_position = before["undo_asked"], update["revision"] == before["revision"]
        if asked and not update["undo_asked"] and same_position:
            self._shell.tell(say("The move stands."))
        elif asked and update["mover"] is None and not same_position:
            self._shell.tell(say("The move has been taken back."))
        elif update["company"] and update["deal"] != before["deal"]:
            self._shell.tell(say("A rematch has begun."))
        if update["stalled"] and not before["stalled"]:
            self._shell.report(update["stalled"])
