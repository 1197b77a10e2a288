"""Racing: each of our actions shows at once, and no animation holds anything up."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from labyrinth.client.inbox import Inbox
from labyrinth.protocol.messages import Answer, Race, Update
from labyrinth.protocol.scenes import Phase, Sprite, Stride, glide
from labyrinth.window.ui.screen import Services

_ALIGNED = 0.7
"""The cosine of the widest angle between the way that is meant and the way that things move."""


@dataclass
class Effect:
    """A phase that plays over whatever comes meanwhile."""

    phase: Phase
    share: float = 0


class Racer:
    def __init__(
        self, shell: Services, inbox: Inbox, update: Update, explain: Callable[[Answer], object]
    ) -> None:
        self._shell, self._inbox, self._update, self._explain = shell, inbox, update, explain
        self._ahead: dict[int, list[Stride]] = defaultdict(list)
        """By seat, what has been sent and is not in the update yet."""
        self._since = 0.0
        self._paused = False
        self.effects: list[Effect] = []

    @property
    def race(self) -> Race | None:
        return self._update["race"]

    @property
    def seats(self) -> list[int]:
        """Those that have a lane."""
        return [lane["seat"] for lane in self.race["lanes"]] if self.race else []

    @property
    def is_ahead(self) -> bool:
        return any(self._ahead.values())

    @property
    def seconds(self) -> float:
        """On the stopwatch."""
        if not (self.race and (watch := self.race["stopwatch"])):
            return 0
        return watch["seconds"] + self._since * self.race["running"]

    def take(self, update: Update) -> None:
        before, self._update, self._since = self.race, update, 0.0
        race, mover = self.race, update["mover"]
        foreseen = mover is not None and self._ahead[mover] and self._ahead[mover].pop(0)
        if not (race and race["running"]):
            self._ahead.clear()
        if race and race["count"] not in (0, before and before["count"]):
            self._shell.sound("step")
        elif race and race["running"] and before and before["count"]:
            self._shell.sound("turn")
        for phase in update["scene"]["animation"] if race else ():
            if not (foreseen and phase.get("foreseen")):
                self._begin(phase)

    def tick(self, seconds: float) -> None:
        shown, moving = int(self.seconds), bool(self.effects)
        self._since += seconds
        for effect in self.effects:
            effect.share += seconds / effect.phase["seconds"] / (self._shell.tempo or 1e-9)
        self.effects = [effect for effect in self.effects if effect.share < 1]
        if (shown, moving) != (int(self.seconds), bool(self.effects)):
            self._shell.repaint()

    def pause(self, paused: bool) -> None:
        if paused != self._paused and (self.race or not paused):
            self._paused = paused
            self._inbox.ask("pause" if paused else "resume")

    def strides(self, seat: int) -> list[Stride]:
        """What a seat can do after all that it has sent."""
        race = self.race
        if not (race and race["running"]) or self._inbox.connection.trouble:
            return []
        number, ahead = self.seats.index(seat), self._ahead[seat]
        fork = ahead[-1]["next"] if ahead else race["lanes"][number]["fork"]
        return [] if fork is None else race["courses"][number][fork]

    def sprites(self, sprites: Iterable[Sprite]) -> list[Sprite]:
        """As they will lie once all that has been sent is played."""
        drawn = list(sprites)
        for stride in (stride for ahead in self._ahead.values() for stride in ahead):
            starts = {start for start, _, _, _ in stride["moves"]}
            covered = {end for _, end, _, _ in stride["moves"]} - starts
            drawn = [_after(stride, each) for each in drawn if _group(each) not in covered]
        return drawn

    def push(self, seat: int, right: float, down: float) -> None:
        """The least that moves things that way."""
        for stride in self.strides(seat):
            for _, _, x, y in stride["moves"][:1]:
                if x * right + y * down > _ALIGNED * math.hypot(x, y):
                    self._send(seat, stride)
                    return

    def play(self, action: str) -> None:
        """If a lane has that action."""
        for seat in self.seats:
            for stride in self.strides(seat):
                if stride["gives"] == action:
                    self._send(seat, stride)
                    return

    def _send(self, seat: int, stride: Stride) -> None:
        ahead, stride = self._ahead[seat], stride.copy()
        place = {"revision": self._update["revision"], "seat": seat, "follows": len(ahead)}
        reply = self._inbox.ask("play", action=stride["gives"], **place)
        reply.then = partial(self._answered, seat, stride)
        ahead.append(stride)
        self._begin(glide(stride["moves"], "step"))

    def _answered(self, seat: int, stride: Stride, answer: Answer) -> None:
        """What was sent after a refused action is refused too, so the host's scene stands."""
        if answer["type"] == "refused" and any(each is stride for each in self._ahead[seat]):
            self._ahead[seat] = []
            self._explain(answer)
            self._shell.repaint()

    def _begin(self, phase: Phase) -> None:
        if phase["sound"]:
            self._shell.sound(phase["sound"])
        self.effects += [Effect(phase)] * bool(self._shell.tempo)
        self._shell.repaint()


def _group(sprite: Sprite) -> str:
    return sprite[0].partition(":")[0]


def _after(stride: Stride, sprite: Sprite) -> Sprite:
    for start, end, right, down in stride["moves"]:
        if _group(sprite) == start:
            key = end + sprite[0].removeprefix(start)
            return key, sprite[1], sprite[2] + right, sprite[3] + down, *sprite[4:]
    return sprite
