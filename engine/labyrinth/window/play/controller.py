"""What people do at the board, turned into requests. It paints nothing."""

from collections.abc import Callable, Sequence
from typing import Any

from labyrinth.art.appearance import read_appearance
from labyrinth.canvas.geometry import Rect
from labyrinth.client.inbox import Reply
from labyrinth.maze.notation import SPARE, Cell, Entry, Push, own_spare
from labyrinth.maze.tile import turn_sides
from labyrinth.model.action import STAY, Action, Verb, parse_action
from labyrinth.model.view import View
from labyrinth.painting.scene import Scene, read_scene
from labyrinth.protocol.messages import (
    ActionRequestType,
    Answer,
    Hint,
    Joined,
    PlainRequestType,
    Preview,
    Secrets,
    Snapshot,
    Standings,
)
from labyrinth.sentences import say
from labyrinth.window.play.action_builder import ActionBuilder
from labyrinth.window.play.follower import Arrival, Follower
from labyrinth.window.ui.screen import Services


class Controller:
    def __init__(
        self, shell: Services, arrival: Arrival, changed: Callable[[], object] = lambda: None
    ) -> None:
        self.shell = shell
        self._connection = arrival.inbox.connection
        self._take_in(arrival.joined)
        self.follower = Follower(shell, arrival, self._moved_on)
        self.playback = self.follower.playback
        self.locked = False
        """Whether nobody plays here, as in a replay."""
        self._verbs = {n: Verb(v["label"], tuple(v["args"])) for n, v in self.info["verbs"].items()}
        self._changed = changed
        self._to_play: list[str] = []
        self.hint: Hint | None = None
        self.pressed_row: Rect | None = None
        """Of the panel's buttons, if that is where the last choice was made."""
        self._start_afresh()

    def _take_in(self, joined: Joined) -> None:
        self.joined, self.info = joined, joined["info"]
        self.appearance = read_appearance(self.info["appearance"], self.locate)

    def locate(self, picture: str) -> str:
        path = self._connection.file(picture)
        return picture if path is None else path

    def _moved_on(self) -> None:
        hint = self._rest_of_the_hint()
        self._start_afresh()
        self.hint = hint
        self._changed()

    def _rest_of_the_hint(self) -> Hint | None:
        """A hint that is being followed stays up for its walk."""
        hint, update = self.hint, self.follower.update
        followed = hint and hint["actions"][0] == self._played and update["mover"] is not None
        if (
            hint
            and followed
            and not hint["secret"]
            and set(hint["actions"][1:]) & set(update["actions"])
        ):
            return {**hint, "actions": hint["actions"][1:], "slides": [], "aftermath": None}
        return None

    def _start_afresh(self) -> None:
        self.hint, self._played = None, ""
        self._holding = False
        self._secrets: tuple[Secrets, Scene] | None = None
        self._asked: dict[object, Reply] = {}
        legal = self._read(self.follower.update["actions"])
        self.builder = ActionBuilder(legal, self._verbs, self.playback.coming["view"]["last_push"])
        self._spare_turning = ""
        self.shell.refocus()

    def _read(self, texts: list[str]) -> list[Action]:
        ids = (*self.appearance.items, *self.appearance.pieces)
        return [parse_action(text, self._verbs, ids) for text in texts]

    def show(self, snapshot: Snapshot, hint: Hint | None, *, animate: bool) -> None:
        """A position that is not the game's present one."""
        self.playback.show(snapshot, animate=animate)
        self._start_afresh()
        self.hint = hint

    def tick(self, seconds: float) -> None:
        self.playback.advance(seconds)
        self.follower.catch_up()
        if (joined := self.follower.inbox.joined) and joined["info"] is not self.info:
            self._take_in(joined)  # perhaps in another language, like all that was asked before
            self.hint, self._secrets, self._holding, self._asked = None, None, False, {}
            self._secrets_shown_or_hidden()
        self._play_on()

    # What is on screen

    @property
    def snapshot(self) -> Snapshot:
        return self.playback.snapshot

    @property
    def peeking(self) -> bool:
        return self._holding and self._secrets is not None

    @property
    def view(self) -> View:
        return (
            self._secrets[0]["view"] if self._secrets and self._holding else self.snapshot["view"]
        )

    @property
    def standings(self) -> Standings:
        secrets = self._secrets if self._holding else None
        return (secrets[0] if secrets else self.snapshot)["standings"]

    def word_label(self, word: str) -> str:
        own = self._secrets[0] if self._secrets and self._holding else self.follower.update
        return own["word_labels"][word]

    @property
    def acting(self) -> int | None:
        """The seat whose pawn is to be moved, which during a question is the asker's."""
        view = self.view
        return view["turn_seat"] if self.snapshot["answering"] else view["actor"]

    @property
    def scene(self) -> Scene:
        return self._secrets[1] if self._secrets and self._holding else self.playback.scene

    @property
    def shut_out(self) -> bool:
        """Whether the connection has ended for good, as when this seat has been freed."""
        trouble = self._connection.trouble
        return bool(trouble and trouble.final)

    @property
    def our_turn(self) -> bool:
        actor = self.view["actor"]
        ours = actor is not None and actor in self.joined["seats"] and not self.shut_out
        return (
            ours and not self.snapshot["bots"][actor or 0] and not self.follower.update["awaited"]
        )

    @property
    def busy(self) -> bool:
        return bool(self.playback.animations) or self.follower.waiting

    @property
    def ready(self) -> bool:
        """Whether a person may act."""
        return self.our_turn and not self.busy and not self.locked

    @property
    def seeker(self) -> int:
        """The seat whose targets the panel shows."""
        viewer, actor = self.snapshot["viewer"], self.view["actor"]
        if viewer is not None:
            return viewer
        return actor if actor is not None and self.our_turn else self.view["turn_seat"]

    @property
    def actors_cell(self) -> Cell | None:
        actor = self.view["actor"]
        return None if actor is None else self.scene.pawns[actor]

    @property
    def spare(self) -> str | None:
        """The place of the spare that the panel shows."""
        view = self.view
        seat = view["turn_seat"] if self.snapshot["answering"] and self.ready else self.seeker
        return next((place for place in (SPARE, own_spare(seat)) if place in view["spares"]), None)

    @property
    def spare_turnings(self) -> list[str]:
        """The ways that it may lie in the push that is being chosen."""
        pushes = self.builder.options() if self.ready and self.builder.kind == "push" else []
        return list(dict.fromkeys(push.sides for push in pushes))

    @property
    def spare_sides(self) -> str:
        sides = self._spare_turning or self.view["spares"].get(self.spare or "", "")
        allowed = self.spare_turnings
        return allowed[0] if allowed and sides not in allowed else sides

    def meant_by(self, spot: object) -> Any:
        """The next argument, if the player picked that arrow or that cell."""
        kind = self.builder.kind
        if isinstance(spot, Entry):
            return spot if kind == "entry" else Push(spot, self.spare_sides)
        if isinstance(spot, Cell) and kind == "piece":
            pieces = self.builder.options()
            return next((piece for piece in pieces if self.scene.tokens.get(piece) == spot), spot)
        return spot

    @property
    def shown_hint(self) -> Hint | None:
        """A hint gives the target away, so it shows only when the target may."""
        return None if self.hint and self.hint["secret"] and not self.peeking else self.hint

    @property
    def hinted(self) -> Action | None:
        """The first of the hint's actions."""
        return self._read(self.shown_hint["actions"])[0] if self.shown_hint else None

    def preview(self, action: Action) -> Preview | None:
        """None until the host has answered, and so too with `path_to`."""
        answer = self._look_up("preview", action)
        return answer if answer and answer["type"] == "preview" else None

    def path_to(self, cell: Cell) -> list[Cell]:
        answer = self._look_up("path", Action("walk", cell))
        return list(map(Cell.parse, answer["cells"])) if answer and answer["type"] == "path" else []

    def _look_up(self, type_: ActionRequestType, action: Action | str) -> Answer | None:
        inbox = self.follower.inbox
        if action not in self._asked:
            reply = self._asked[action] = inbox.ask_about(type_, self.follower.revision, action)
            inbox.collect()
            if reply.answer is None:
                reply.then = lambda _: self.shell.repaint()
        return self._asked[action].answer

    # What people do

    def turn_spare(self, quarters: int = 1) -> None:
        if allowed := self.spare_turnings:
            onward = [turn_sides(self.spare_sides, quarters * n % 4) for n in range(1, 5)]
            self._spare_turning = next(sides for sides in onward if sides in allowed)
            if any(isinstance(arg, Push) for arg in (self.hinted.args if self.hinted else ())):
                self.hint = None  # it was for the spare as that lay

    def drop_spare(self, spot: object) -> None:
        if isinstance(spot, Entry):
            self.click(spot)

    def play_hint(self) -> bool:
        """Whether there was one to play."""
        if action := self.ready and self.hinted:
            self._go_on(action)
        return bool(action)

    def can_follow(self, actions: Sequence[str]) -> bool:
        return self.ready and bool(actions) and self._meant(actions[0]) is not None

    def follow(self, actions: Sequence[str]) -> None:
        """Play each in its turn, for as long as they are legal."""
        self._to_play = list(actions)
        self._play_on()

    def _play_on(self) -> None:
        if self._to_play and not self.busy:
            action = self._meant(self._to_play.pop(0)) if self.ready else None
            self._to_play = self._to_play if action else []
            self._go_on(action)

    def _meant(self, text: str) -> Action | None:
        if text.split() == ["walk", str(self.actors_cell)]:
            text = str(STAY)
        return next((action for action in self.builder.legal if str(action) == text), None)

    def click(self, spot: Entry | Cell) -> None:
        builder = self.builder
        if not self.ready or (spot == self.actors_cell and not builder.of_a_rule and self.stay()):
            return
        if self.meant_by(spot) not in builder.options():
            self._change_of_mind(spot)
        if (value := self.meant_by(spot)) in builder.options():
            self.choose(value)
        else:
            self._explain_click(spot)

    def _change_of_mind(self, spot: Entry | Cell) -> None:
        """A click on another tile, or on another piece, takes the place of the one just chosen."""
        things = [spot, *(self.scene.things_on(spot) if isinstance(spot, Cell) else ())]
        if any(map(self.builder.could_have_chosen, things)):
            self.builder.back()

    def stay(self) -> bool:
        """Whether that could be played."""
        if can_stay := self.ready and STAY in self.builder.legal:
            self.follower.play(STAY)
        return can_stay

    def _explain_click(self, spot: Entry | Cell) -> None:
        reply = self.follower.inbox.ask_about("why-not", self.follower.revision, self._tried(spot))
        self._while_current(reply, self.follower.explain)
        self.follower.inbox.deliver()

    def reason_against(self, spot: Entry) -> str:
        """Nothing until the host has answered."""
        answer = self._look_up("why-not", self._tried(spot))
        return answer["message"] or "" if answer and answer["type"] == "reason" else ""

    def _tried(self, spot: Entry | Cell) -> str:
        builder = self.builder
        if builder.of_a_rule and builder.verb:
            return f"{Action(builder.verb, *builder.args, self.meant_by(spot))} ..."
        if isinstance(spot, Cell):
            return str(Action("walk", spot))
        return str(Action("push", Push(spot, self.spare_sides or "NS")))

    def begin(self, verb: str) -> None:
        if self.ready:
            self._go_on(self.builder.begin(verb))

    def choose(self, value: Any) -> None:
        self.pressed_row = None
        self._go_on(self.builder.choose(value))

    def back(self) -> None:
        self.builder.back()
        self.shell.refocus()

    def _go_on(self, action: Action | None) -> None:
        if action:
            self._played = str(action)
            self.follower.play(action)
        self.shell.refocus()

    def _while_current(self, reply: Reply, then: Callable[[Answer], object]) -> None:
        """An answer is dropped if the position that it is about has left the screen."""
        asked = self._asked
        reply.then = lambda answer: asked is self._asked and then(answer)

    # Secrets at a shared screen, and hints

    def toggle_peek(self) -> None:
        if self._holding:
            self.hide_secrets()
        else:
            self._peek()

    def _peek(self) -> None:
        if self.ready and self.snapshot["viewer"] is None:
            self._holding = True
            self._ask_once("peek", self._take_secrets)
            self.follower.inbox.deliver()
            self._secrets_shown_or_hidden()

    def let_go(self) -> None:
        """Choices that only the card's owner may see stay up, or nobody could click them."""
        secret_choices = self._secrets and self._secrets[0]["actions"]
        if set(secret_choices or ()) <= set(self.follower.update["actions"]):
            self.hide_secrets()

    def hide_secrets(self) -> None:
        if self._holding:
            self._holding = False
            self._secrets_shown_or_hidden()

    def ask_hint(self) -> None:
        if self.ready:
            self._peek()
            self._ask_once("hint", self._take_hint)
            if (answer := self._asked["hint"].answer) and answer["type"] == "hint":
                self._take_hint(answer)  # again, if turning the spare has put it away

    def _ask_once(self, type_: PlainRequestType, then: Callable[[Answer], object]) -> None:
        earlier = self._asked.get(type_)
        if earlier is None or (earlier.answer and earlier.answer["type"] == "refused"):
            reply = self._asked[type_] = self.follower.inbox.ask(type_, self.follower.revision)
            self._while_current(reply, then)

    def _take_secrets(self, answer: Answer) -> None:
        self.follower.explain(answer)
        if answer["type"] == "secrets":
            self._secrets = answer, read_scene(answer["view"])
            self._secrets_shown_or_hidden()

    def _take_hint(self, answer: Answer) -> None:
        self.follower.explain(answer)
        if answer["type"] == "hint":
            self.hint = answer["hint"]
            self.builder.cancel()
            self.shell.refocus()
            self._secrets_shown_or_hidden()
            if self.hint["secret"] and not self._holding:
                self.shell.tell(say("The hint is secret: hold Hint, H or your card to see it."))

    def _secrets_shown_or_hidden(self) -> None:
        own = self._secrets[0] if self._secrets and self._holding else self.follower.update
        self.builder.offer(self._read(own["actions"]))
        for arg in self.hinted.args if self.hinted else ():
            self._spare_turning = arg.sides if isinstance(arg, Push) else self._spare_turning
        self.shell.repaint()
