"""A game as the people at one screen meet it: whose view is shown, undo, redo and bots."""

from collections.abc import Iterator
from itertools import islice

from labyrinth.bots.registry import make_bot
from labyrinth.game.game import Game
from labyrinth.game.moment import Moment
from labyrinth.game.redealing import redealt
from labyrinth.game.views import View, build_view
from labyrinth.maze.notation import Cell, Push
from labyrinth.model.action import Action
from labyrinth.model.random import derive_seed
from labyrinth.model.values import Event
from labyrinth.window.board.scene import Cast


def bot_action(moment: Moment) -> Action:
    """The bot's seed comes from the game's, so a game that is loaded goes on as it would have."""
    seat, match = moment.state.step.seat, moment.match
    return make_bot(match.seats[seat].bot or "", derive_seed(match.seed, seat, "bot")).choose(
        Game(moment)
    )


class Session:
    def __init__(self, moment: Moment) -> None:
        match = moment.match
        self.cast = Cast(match.design, tuple(match.pawns))
        self.people = [n for n, seat in enumerate(match.seats) if seat.bot is None]
        self.verbs = match.referee.rules.verbs
        self.peeking = False
        self._undone: list[list[Action]] = []
        self.go_to(moment)

    def go_to(self, moment: Moment) -> None:
        """The rules are asked first, so that if one of them raises, nothing has changed."""
        views: dict[int | None, View] = {None: build_view(moment, None)}
        self.legal = moment.state.actions()
        self.moment, self._views, self.peeking = moment, views, False

    @property
    def person_to_act(self) -> bool:
        return self.moment.actor in self.people

    @property
    def owner(self) -> int | None:
        """The one person whose screen this is, if there is only one."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def viewer(self) -> int | None:
        return self.moment.actor if self.peeking and self.person_to_act else self.owner

    @property
    def seeker(self) -> int:
        """The seat whose targets the panel shows."""
        if self.owner is not None:
            return self.owner
        return self.moment.state.step.seat if self.person_to_act else self.moment.state.turn_seat

    def view(self) -> View:
        return self.view_of(self.viewer)

    def view_of(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = build_view(self.moment, seat)
        return self._views[seat]

    def secret_piles(self, seat: int) -> list[int]:
        """The indexes of the piles that this seat sees and an onlooker does not."""
        pairs = zip(self.view_of(seat)["piles"], self.view_of(None)["piles"], strict=True)
        return [
            n for n, (own, public) in enumerate(pairs) if own["items"] and public["items"] is None
        ]

    def play(self, action: Action) -> None:
        self.go_to(self.moment.play(action))
        self._undone.clear()

    def reach_after(self, push: Push) -> list[Cell]:
        """Where the actor could then walk, tried on a copy so that it gives nothing away."""
        state = redealt(self.moment, self.viewer, "preview").state
        after = state.after(Action("push", push))
        return list(after.paths(after.pawns[state.step.seat]))

    def path_to(self, cell: Cell) -> tuple[Cell, ...]:
        state = self.moment.state
        return state.paths(state.pawns[state.step.seat]).get(cell, ())

    # Undo and redo

    def undo_point(self) -> Moment | None:
        """One action back or, if bots have played since, the start of a person's last turn."""
        point = next(
            (m for m in islice(self.moment.backwards(), 1, None) if m.actor in self.people), None
        )
        if point is not None and point is not self.moment.previous:
            while (earlier := point.previous) and (earlier.state.turn, earlier.actor) == (
                point.state.turn,
                point.actor,
            ):
                point = earlier
        return point

    def undo_reveals(self, point: Moment) -> bool:
        return any(moment.revealed() for moment in self.moment.since(point))

    def undo(self, point: Moment) -> None:
        actions = [moment.action for moment in self.moment.since(point) if moment.action]
        self.go_to(self.moment.back_to(point, point.state.step.seat))
        self._undone.append(actions)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        moment = self.moment
        for action in self._undone[-1]:
            moment = moment.play(action)
        self.go_to(moment)
        self._undone.pop()

    # What has happened

    def log(self) -> Iterator[Event]:
        """The sentences that this screen may show, the latest first."""
        for moment in self.moment.backwards():
            yield from (event for event in reversed(moment.seen_by(self.owner)) if event.text)

    def last_moves(self) -> dict[str, Event]:
        """The latest push, and the latest walk if the tiles have not moved under it since."""
        moves: dict[str, Event] = {}
        for event in islice(self.log(), 40):
            if event.kind == "pushed":
                return moves | {"pushed": event}
            if event.kind == "walked":
                moves.setdefault("walked", event)
        return moves
