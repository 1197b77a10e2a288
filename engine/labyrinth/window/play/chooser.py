"""Going down a scene's tree of choices. It knows no kind of argument."""

from collections.abc import Callable, Hashable

from labyrinth.protocol.messages import Answer
from labyrinth.protocol.scenes import MORE, Choice, Pose

HELD = "spare"
"""The key of the hotspot of the thing in hand."""


def leads_to(gives: str | None, action: str) -> bool:
    start = (gives or "").removesuffix(MORE)
    return action == start or (start != gives and action.startswith(f"{start} "))


class Chooser:
    def __init__(self, root: Callable[[], Choice], look: Callable[[str], Answer | None]) -> None:
        """`look` asks the host for a fork, and gives None until it has answered."""
        self._root, self._look = root, look
        self._path: list[str] = []
        self._pose = ""
        self.page = 0
        """Of the options, where they are too many to show at once."""

    @property
    def chosen(self) -> str:
        """What gave the present fork. One that has ceased to exist is forgotten."""
        if self._path and (answer := self._look(self._path[-1])) and answer["type"] != "look":
            self._path = []
        return self._path[-1] if self._path else ""

    @property
    def waiting(self) -> bool:
        return bool(self.chosen) and self._look(self.chosen) is None

    @property
    def choice(self) -> Choice:
        return self._at(len(self._path) if self.chosen else 0)

    def _at(self, depth: int) -> Choice:
        """Until a fork has come, the one before it stays."""
        answer = self._look(self._path[depth - 1]) if depth else None
        if answer and answer["type"] == "look":
            return answer["choice"]
        return self._at(depth - 1) if depth else self._root()

    @property
    def pose(self) -> Pose | None:
        poses = self.choice.get("poses", [])
        return next((pose for pose in poses if pose["key"] == self._pose), next(iter(poses), None))

    @property
    def spots(self) -> dict[str, str | None]:
        return (self.pose or self.choice)["spots"]

    @property
    def offers(self) -> dict[Hashable, str]:
        """What each hotspot gives."""
        verbs, options = self.choice.get("verbs", []), self.choice.get("options", [])
        offers: dict[Hashable, str] = {("verb", each["key"]): each["gives"] for each in verbs}
        offers |= {("choice", each["key"]): each["gives"] for each in options}
        return offers | {spot: gives for spot, gives in self.spots.items() if gives}

    def way_to(self, action: str) -> Hashable:
        """The hotspot to press next, for that action. None if there is no way to it from here."""
        keys = (key for key, gives in self.offers.items() if leads_to(gives, action))
        return next(keys, HELD if self.pose_for(action) else None)

    def pose_for(self, action: str) -> str:
        for pose in self.choice.get("poses", ()):
            if any(leads_to(gives, action) for gives in pose["spots"].values()):
                return pose["key"]
        return ""

    def hold_for(self, action: str) -> None:
        self._pose = self.pose_for(action) or self._pose

    def turn(self, steps: int) -> None:
        if (poses := self.choice.get("poses")) and (pose := self.pose):
            self._pose = poses[(poses.index(pose) + steps) % len(poses)]["key"]

    def instead(self, spot: str) -> str | None:
        """If that spot could take the place of the last one chosen, it goes back for it."""
        gives = self._at(len(self._path) - 1)["spots"].get(spot) if self.chosen else None
        if gives:
            self.back()
        return gives

    def go_on(self, gives: str) -> None:
        self._path, self.page = [*self._path, gives], 0

    def back(self) -> None:
        self._path, self.page = self._path[:-1], 0

    def cancel(self) -> None:
        self._path = []
