"""What players at several screens say to each other, each for a few seconds."""

from labyrinth.client.inbox import Inbox
from labyrinth.window.ui.screen import Services

_SECONDS = 3.0


class Reactions:
    """They stand still, so each costs one painting as it comes and one as it goes."""

    def __init__(self, shell: Services, inbox: Inbox) -> None:
        self._shell, self._inbox = shell, inbox
        self._said: dict[int, tuple[str, float]] = {}
        self._time = 0.0
        self._was_covered = False

    @property
    def pictures(self) -> dict[int, str]:
        """By seat."""
        return {seat: f"reaction/{name}/{seat}" for seat, (name, _) in self._said.items()}

    def covered(self) -> None:
        """What is said until the next tick would be shown too late to make sense."""
        self._said, self._was_covered = {}, True

    def tick(self, seconds: float) -> None:
        self._time += seconds
        said = {seat: each for seat, each in self._said.items() if each[1] > self._time}
        if self._shell.settings["reactions"] and not self._was_covered:
            until = self._time + _SECONDS
            said |= {each["seat"]: (each["reaction"], until) for each in self._inbox.reactions}
        self._inbox.reactions.clear()
        self._was_covered = False
        if said != self._said:
            self._said = said
            self._shell.repaint()
