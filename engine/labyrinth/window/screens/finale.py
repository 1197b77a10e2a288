"""The match against a bot that ends a world of the journey."""

from labyrinth.sentences import say
from labyrinth.window.play.follower import Arrival
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.screens.progress import Progress
from labyrinth.window.screens.stars import MOST_STARS, map_button
from labyrinth.window.ui.dialog import Dialog
from labyrinth.window.ui.screen import Services
from labyrinth.window.ui.widgets import Button


class FinaleScreen(GameScreen):
    """The player has the first seat. `shell.home` must lead to the map."""

    def __init__(self, shell: Services, arrival: Arrival, id_: str) -> None:
        super().__init__(shell, arrival)
        self._id, self._hinted_games = id_, set[int]()

    def changed(self) -> None:
        super().changed()
        update = self.controller.follower.update
        if (outcome := update["view"]["outcome"]) and 0 in outcome["winners"]:
            stars = MOST_STARS - (len(update["earlier"]) in self._hinted_games)
            Progress(self.shell.settings).record_level(self._id, stars)

    def tools(self) -> dict[str, Button]:
        tools = super().tools()
        tip = say("Show the next step (H). That costs a star.")
        hint = tools["h"]._replace(press=tools["h"].press and self._ask_for_a_hint, tip=tip)
        return tools | {"escape": map_button(self._ask_to_leave), "h": hint}

    def _ask_for_a_hint(self) -> None:
        self._hinted_games.add(len(self.controller.follower.update["earlier"]))
        self.controller.ask_hint()

    def _ask_to_leave(self) -> None:
        view = self.controller.view
        if view["outcome"] or not view["turn"]:
            self.shell.home()
        else:
            why, leave = say("Next time it starts afresh."), (say("Leave"), self.shell.home)
            self.shell.open(Dialog(self.shell, say("Leave this match?"), why, leave))
