"""Leading a young child through a turn: when to fetch a hint, and what the hand points at."""

from collections.abc import Collection, Hashable

from labyrinth.window.play.controller import Controller

_AGAIN = 2.0
"""The seconds before a hint that was refused is asked for again."""


class Leader:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._waited = 0.0
        self._doing: object = None
        self._helping = False
        """Once the hand has come, it stays until the turn ends or something is found."""
        self._turn = controller.view["turn"]

    def moved_on(self) -> None:
        controller, update = self._controller, self._controller.follower.update
        found = any(move["kind"] == "find" for move in update["motions"])
        self._helping &= self._turn == update["view"]["turn"] and not found
        self._turn = update["view"]["turn"]
        if self._helping or found or not controller.another_has_raced:
            self._waited = 0

    def tick(self, seconds: float) -> None:
        controller, chooser = self._controller, self._controller.chooser
        if not (controller.ready and (young := controller.young)):
            return
        if controller.hint:
            self._helping = True
            return
        if (doing := (chooser.chosen, chooser.pose and chooser.pose["key"])) != self._doing:
            self._doing, self._waited = doing, 0
        self._waited += seconds
        if self._waited >= (wait := 0 if self._helping else young["wait"]):
            self._waited = wait - _AGAIN
            controller.fetch_hint()

    def target(self, places: Collection[Hashable]) -> Hashable:
        """The hotspot to press next, among those that are on screen."""
        controller, action = self._controller, self._controller.hinted
        if not (controller.ready and controller.hint and (young := controller.young)):
            return None
        if controller.in_lanes:
            strides = () if controller.racer.is_ahead else controller.racer.strides(young["seat"])
            return next((each["spot"] for each in strides if each["gives"] == action), None)
        if not action:  # it is secret, and shows only once the child has asked to see
            return "card" if "card" in places else "hint"
        if way := controller.chooser.way_to(action):
            return way if way in places else ("choices", "right")
        return "back" if controller.chooser.chosen else None
