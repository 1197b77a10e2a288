"""How a hosted game stands at one revision, and what each client is told of that."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from labyrinth.game.moment import Moment
from labyrinth.host.history import History
from labyrinth.host.messages import Message, Update
from labyrinth.host.prompts import LOOK_AWAY, prompt_to_act, prompt_to_wait
from labyrinth.host.shared_screen import OpenActions, open_actions
from labyrinth.host.snapshots import snapshot
from labyrinth.host.undo import TakeBack, take_back
from labyrinth.sentences import joined


@dataclass(eq=False)
class Client:
    """A connection, as its host knows it. With no seat it watches."""

    seats: tuple[int, ...]
    deliver: Callable[[Message], object]
    paces_bots: bool = False
    """Whether bots wait until it has `shown` each position, so that they never run ahead of it."""
    shown: int = -1

    @property
    def viewer(self) -> int | None:
        return self.seats[0] if len(self.seats) == 1 else None


@dataclass(frozen=True)
class Table:
    moment: Moment
    bots: tuple[str | None, ...]
    """Who plays each seat now."""
    revision: int = 0
    """A counter of its own, since the number of actions played repeats after an undo."""
    undone: tuple[TakeBack, ...] = ()
    stalled: str = ""
    unsaved: str = ""

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, bot in enumerate(self.bots) if bot is None)

    @property
    def bot_to_act(self) -> str | None:
        return None if self.moment.actor is None else self.bots[self.moment.actor]

    @cached_property
    def history(self) -> History:
        return History(self.moment)

    def acts(self, client: Client) -> bool:
        return self.moment.actor in client.seats and not self.bot_to_act

    def take_back(self, client: Client) -> TakeBack | None:
        return take_back(self.moment, self.people, client.seats)

    def at(self, moment: Moment, undone: tuple[TakeBack, ...] = ()) -> "Table":
        return replace(self, moment=moment, revision=self.revision + 1, undone=undone, stalled="")

    def update_for(self, client: Client, *, moved: bool = False) -> Update:
        moment, offered = self.moment, OpenActions(())
        if self.acts(client):
            alone = client.viewer is not None
            offered = OpenActions(moment.state.actions()) if alone else open_actions(moment)
            prompt = prompt_to_act(moment.state, *offered)
            verbs = moment.match.referee.rules.verbs
            if not alone and any(verbs[action.verb].secret for action in offered.actions):
                prompt = joined(" ", [prompt, LOOK_AWAY])
        else:
            prompt = prompt_to_wait(moment.state, self.bot_to_act, bool(self.stalled))
        back = self.take_back(client)
        return {
            **snapshot(moment, client.viewer, self.bots, prompt, moved=moved),
            "type": "update",
            "revision": self.revision,
            "actions": list(map(str, offered.actions)),
            "undo": None if back is None else "revealing" if back.reveals else "free",
            "can_redo": bool(self.undone) and self.acts(client),
            "can_replay": moment.match.has_history,
            "stalled": self.stalled,
            "unsaved": self.unsaved,
        }
