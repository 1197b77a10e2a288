"""What people do at the board, turned into requests. It paints nothing."""

from collections.abc import Callable, Hashable, Sequence

from labyrinth.art.appearance import read_appearance
from labyrinth.canvas.geometry import Rect
from labyrinth.client.inbox import Reply
from labyrinth.model.view import View
from labyrinth.protocol.messages import (
    Answer,
    Hint,
    Joined,
    Race,
    Secrets,
    Snapshot,
    Standings,
    YoungSeat,
)
from labyrinth.protocol.scenes import MORE, Held, Patch, Pose, Scene
from labyrinth.sentences import say
from labyrinth.window.play.chooser import Chooser, leads_to
from labyrinth.window.play.follower import Arrival, Follower
from labyrinth.window.play.reactions import Reactions
from labyrinth.window.ui.screen import Services


class Controller:
    def __init__(self, shell: Services, arrival: Arrival, changed: Callable[[], object]) -> None:
        self.shell = shell
        self._connection = arrival.inbox.connection
        self.trouble = self._connection.trouble
        """As it was last painted."""
        self.locate = self._connection.locate
        self._take_in(arrival.joined)
        self.follower = Follower(shell, arrival, self._moved_on)
        self.playback, self.racer = self.follower.playback, self.follower.racer
        self.reactions = Reactions(shell, arrival.inbox)
        self.locked = False
        """Whether nobody plays here, as in a replay."""
        self._changed = changed
        self._to_play: list[str] = []
        self.hint: Hint | None = None
        self.pressed_row: Rect | None = None
        """Of the panel's buttons, if that is where the last choice was made."""
        self._start_afresh()

    def _take_in(self, joined: Joined) -> None:
        self.joined, self.info = joined, joined["info"]
        self.appearance = read_appearance(self.info["appearance"], self.locate)

    def _moved_on(self) -> None:
        hint = self._rest_of_the_hint()
        self._start_afresh()
        self.hint = hint
        self._changed()

    def _rest_of_the_hint(self) -> Hint | None:
        """A hint that is being followed stays up for its walk."""
        hint, update = self.hint, self.follower.update
        if not hint or hint["secret"] or update["mover"] is None:
            return None
        first, *rest = hint["actions"]
        if self.another_has_raced and (young := self.young):
            found = any(move["kind"] == "find" for move in update["motions"])
            still_good = any(each["gives"] == first for each in self.racer.strides(young["seat"]))
            return hint if still_good and not found else None
        followed = first == self._played and {*rest} & {*update["actions"]}
        return {**hint, "actions": rest, "patch": None} if followed else None

    def _start_afresh(self) -> None:
        self.hint, self._played = None, ""
        self._holding = False
        self._secrets: Secrets | None = None
        self._asked: dict[object, Reply] = {}
        self.chooser = Chooser(lambda: self.scene["choice"], lambda at: self._look(at).answer)
        self.shell.refocus()

    def show(self, snapshot: Snapshot, hint: Hint | None, *, animate: bool) -> None:
        """A position that is not the game's present one."""
        self.playback.show(snapshot, animate=animate)
        self._start_afresh()
        self.hint = hint

    def tick(self, seconds: float) -> None:
        if (trouble := self._connection.trouble) != self.trouble:
            self.trouble = trouble
            self.shell.repaint()
        self.playback.advance(seconds)
        self.racer.tick(seconds)
        self.follower.catch_up()
        self.reactions.tick(seconds)
        if (joined := self.follower.inbox.joined) and joined["info"] is not self.info:
            self._take_in(joined)  # perhaps in another language, like all that was asked before
            self.hint, self._secrets, self._holding, self._asked = None, None, False, {}
            self.shell.repaint()
        self._play_on()

    # What is on screen

    @property
    def snapshot(self) -> Snapshot:
        return self.playback.snapshot

    @property
    def peeking(self) -> bool:
        return self._holding and self._secrets is not None

    @property
    def _shown(self) -> Secrets | Snapshot:
        return self._secrets if self._secrets and self._holding else self.snapshot

    @property
    def view(self) -> View:
        return self._shown["view"]

    @property
    def standings(self) -> Standings:
        return self._shown["standings"]

    @property
    def scene(self) -> Scene:
        return self._shown["scene"]

    @property
    def actions(self) -> list[str]:
        own = self._secrets if self._holding else None
        return (own or self.follower.update)["actions"]

    @property
    def shut_out(self) -> bool:
        """Whether the connection has ended for good, as when this seat has been freed."""
        trouble = self._connection.trouble
        return bool(trouble and trouble.final)

    @property
    def our_turn(self) -> bool:
        people = (seat for seat in self.view["actors"] if not self.snapshot["bots"][seat])
        ours = any(seat in self.joined["seats"] for seat in people)
        held_up = self.race and self.race["title"] and not self.race["running"]
        return ours and not (self.shut_out or self.follower.update["awaited"] or held_up)

    @property
    def race(self) -> Race | None:
        """A replay shows a race move by move, like any game."""
        return None if self.locked else self.racer.race

    @property
    def race_title(self) -> str:
        """Nothing if people with no lanes share this screen, since they must go in turn."""
        in_turn = self.our_turn and self.snapshot["viewer"] is None and not self.in_lanes
        return self.race["title"] if self.race and not in_turn else ""

    @property
    def in_lanes(self) -> bool:
        """Whether it is the racer that takes our moves, and not the chooser."""
        return bool(self.race and self.race["lanes"])

    @property
    def young(self) -> YoungSeat | None:
        """While a young child may act here. Their hints are shown by a hand, and not told."""
        return self.follower.update.get("young")  # an older host does not say

    @property
    def another_has_raced(self) -> bool:
        """Whether the last move was made beside the child, by someone else at this screen."""
        young, mover = self.young, self.follower.update["mover"]
        return bool(young and self.in_lanes and mover not in (None, young["seat"]))

    @property
    def busy(self) -> bool:
        moving = bool(self.playback.animations or (self.racer.effects and self.view["outcome"]))
        return moving or self.follower.waiting or self.chooser.waiting

    @property
    def ready(self) -> bool:
        """Whether a person may act."""
        return self.our_turn and not self.busy and not self.locked

    @property
    def held(self) -> Held | Pose | None:
        """The thing in hand, as the player has turned it."""
        return self.chooser.pose or self.scene["held"]

    @property
    def shown_hint(self) -> Hint | None:
        """A hint gives the target away, so it shows only when the target may."""
        return None if self.hint and self.hint["secret"] and not self.peeking else self.hint

    @property
    def hinted(self) -> str:
        """The first of the hint's actions."""
        return self.shown_hint["actions"][0] if self.shown_hint else ""

    def patches(self, pointed: Hashable) -> list[Patch]:
        """What is drawn over the board while that hotspot is pointed at."""
        chooser, hint = self.chooser, self.shown_hint
        if self.in_lanes:
            fresh = hint and not self.racer.is_ahead
            return [{"sprites": hint["sprites"], "without": []}] if hint and fresh else []
        tried = chooser.offers.get(pointed, "") if self.ready else ""
        answer = self._look(chooser.chosen, tried).answer if tried else None
        fork = answer["choice"] if answer and answer["type"] == "look" else chooser.choice
        patch = fork["patch"]
        another = any(not leads_to(text, self.hinted) for text in (chooser.chosen, tried) if text)
        if hint is None or (hint["patch"] and (another or self.young)):
            return [patch]
        if not (chooser.chosen and chooser.spots):  # or it would hide what is left to pick
            patch = hint["patch"] or patch
        return [patch, {"sprites": hint["sprites"], "without": []}]

    def reason_against(self, spot: str) -> str:
        """Nothing until the host has answered."""
        answer = self._look(self.chooser.chosen, refused=spot).answer
        return answer["why"] if answer and answer["type"] == "look" else ""

    def _look(self, chosen: str, tried: str = "", refused: str = "") -> Reply:
        pose = self.chooser.pose if refused else None
        spot = refused, pose["key"] if pose else ""
        question = chosen, tried, spot, self.peeking
        if question not in self._asked:
            inbox, revision = self.follower.inbox, self.follower.revision
            fields = {"chosen": chosen, "tried": tried, "refused": spot, "peeking": self.peeking}
            reply = self._asked[question] = inbox.ask("look", revision=revision, **fields)
            inbox.collect()
            if reply.answer is None:
                show = self.shell.repaint if tried or refused else self.shell.refocus
                self._while_current(reply, lambda _: show())
        return self._asked[question]

    # What people do

    def turn_spare(self, steps: int = 1) -> None:
        if self.ready and self.chooser.pose:
            self.chooser.turn(steps)
            if self.chooser.pose_for(self.hinted) and not self.young:
                self.hint = None  # it was for the spare as that lay

    def drop_spare(self, spot: Hashable) -> None:
        if isinstance(spot, str) and spot in self.chooser.spots:
            self.click(spot)

    def play_hint(self) -> bool:
        """Whether there was one to play."""
        if action := self.ready and self.hinted:
            self.go_on(action)
        return bool(action)

    def can_follow(self, actions: Sequence[str]) -> bool:
        return self.ready and bool(actions) and self._meant(actions[0]) in self.actions

    def follow(self, actions: Sequence[str]) -> None:
        """Play each in its turn, for as long as they are legal."""
        self._to_play = list(actions)
        self._play_on()

    def _play_on(self) -> None:
        if self.can_follow(self._to_play):
            self.go_on(self._meant(self._to_play.pop(0)))
        elif not self.busy:
            self._to_play = []

    def _meant(self, action: str) -> str:
        return self.scene["choice"].get("same", {}).get(action, action)

    def click(self, spot: str) -> None:
        if not self.ready:
            return
        if gives := self.chooser.spots.get(spot) or self.chooser.instead(spot):
            self.choose(gives)
        elif (reply := self._look(self.chooser.chosen, refused=spot)).answer:
            self.follower.explain(reply.answer)
        else:
            self._while_current(reply, self.follower.explain)

    def press_shortcut(self, key: str) -> bool:
        """Whether a verb has that key."""
        verbs = [v for v in self.scene["choice"].get("verbs", ()) if v.get("shortcut") == key]
        if verbs and self.ready:
            self.go_on(verbs[0]["gives"])
        return bool(verbs)

    def choose(self, gives: str) -> None:
        """A pick on the board or among the options."""
        self.pressed_row = None
        self.go_on(gives)

    def go_on(self, gives: str) -> None:
        if gives.endswith(MORE):
            self.chooser.go_on(gives)
        elif self.in_lanes:
            self.racer.play(gives)
        else:
            self._played = gives
            self.follower.play(gives)
        self.shell.refocus()

    def back(self) -> None:
        self.chooser.back()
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
        if self.ready and self.snapshot["viewer"] is None and not self.in_lanes:
            self._holding = True
            self._ask_once("peek", self._take_secrets)
            self.follower.inbox.deliver()
            self._secrets_shown_or_hidden()

    def let_go(self) -> None:
        """Choices that only the card's owner may see stay up, or nobody could click them."""
        secret_choices = self._secrets and self._secrets["actions"]
        led = self.young and self.hint and self.hint["secret"]  # so must a hand that is followed
        if not led and set(secret_choices or ()) <= set(self.follower.update["actions"]):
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

    def fetch_hint(self) -> None:
        """Unasked, so it uncovers no card, and a refusal is no news."""

        def take(answer: Answer) -> None:
            if answer["type"] == "hint":
                self._take_hint(answer)

        if self.follower.update["hints"]:
            self._ask_once("hint", take)

    def _ask_once(self, type_: str, then: Callable[[Answer], object]) -> None:
        earlier = self._asked.get(type_)
        if earlier is None or (earlier.answer and earlier.answer["type"] == "refused"):
            whose = {"seat": self.young["seat"]} if self.young else {}
            inbox, revision = self.follower.inbox, self.follower.revision
            self._asked[type_] = inbox.ask(type_, revision=revision, **whose)
            self._while_current(self._asked[type_], then)

    def _take_secrets(self, answer: Answer) -> None:
        self.follower.explain(answer)
        if answer["type"] == "secrets":
            self._secrets = answer
            self._secrets_shown_or_hidden()

    def _take_hint(self, answer: Answer) -> None:
        self.follower.explain(answer)
        if answer["type"] == "hint":
            self.hint = answer["hint"]
            self.shell.refocus()
            if self.young:
                return  # the hand leads on from whatever has been chosen
            self.chooser.cancel()
            self._secrets_shown_or_hidden()
            if self.hint["secret"] and not self._holding:
                self.shell.tell(say("The hint is secret: hold Hint, H or your card to see it."))

    def _secrets_shown_or_hidden(self) -> None:
        if not self.young:  # who is shown how to turn the spare
            self.chooser.hold_for(self.hinted)
        self.shell.repaint()
