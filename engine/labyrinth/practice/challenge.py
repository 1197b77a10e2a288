"""A puzzle as a game: a maze laid as it is drawn, one printed target, and so many turns."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import cycle, islice

from labyrinth.frozen import EMPTY, Frozen
from labyrinth.game.moment import Match, new_match
from labyrinth.hooks.rule import Rule, hook
from labyrinth.hooks.ruleset import ChosenRule
from labyrinth.maze.notation import Cell, Place
from labyrinth.maze.tile import Tile
from labyrinth.model.draft import Draft
from labyrinth.model.state import State
from labyrinth.model.values import Event, Mark, Outcome, Seat, Target
from labyrinth.theme.design import Design

_OF_THE_TURN = {"pushing", "shape-of-the-turn", "fills-gaps"}
"""A rule that plays no other role only says how the maze may be moved."""
_RIVAL = Seat(bot="gentle")
"""It never has a turn. A bot sits there so that no screen does."""


class _Challenge(Rule):
    name = "puzzle"
    help = "Reach the target in as few turns as you can."
    stage = "ending"  # the last to set up, so that no rule changes the maze as it was drawn

    @hook
    def setup(self, draft: Draft) -> None:
        for place, sides in self.options["tiles"].items():
            item = self.options["item"] if place == self.options["target"] else None
            draft.set_tile(place, Tile(sides, item))

    @hook
    def targets(self) -> list[Target]:
        return [Target(self.options["item"])]

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind != "walked":
            return
        if draft.board[event.path[-1]].item:
            self.remember(draft, winners=[event.seat])
            draft.emit("reached", event.seat, item=self.options["item"])
        elif path := self._rivals_path(draft):
            draft.walk(1, path)
        elif draft.turn + 1 == self.options["turns"]:
            self.remember(draft, winners=[])
        else:
            draft.set_next_seat(0)

    def _rivals_path(self, state: State) -> tuple[Cell, ...]:
        place = state.where(self.options["item"])
        if len(state.seats) > 1 and isinstance(place, Cell):
            return state.paths(state.pawns[1]).get(place, ())
        return ()

    @hook
    def outcome(self, state: State) -> Outcome | None:
        match self.recall(state, "winners"):
            case None:
                return None
            case (0,):
                return Outcome([0], state.say("Solved!"))
            case (seat,):
                return Outcome([seat], state.say("{who} got there first.", who=state.names[seat]))
        return Outcome([], state.say("Out of turns."))

    @hook
    def explain(self, state: State) -> list[str]:
        aim = state.say("Reach the target in as few turns as you can.")
        rival = state.say("After each of your turns, your rival walks there if the way is open.")
        return [aim, rival][: len(state.seats)]

    @hook
    def view(self, state: State) -> list[Mark]:
        text = state.say(
            "Reach it in {count} turn. This is turn {turn}.",
            "Reach it in {count} turns. This is turn {turn}.",
            count=self.options["par"],
            turn=state.turn + 1,
        )
        return [] if state.outcome else [Mark("status", text=text)]


def moving_only(design: Design) -> Design:
    """Under only its rules about moving the maze."""
    kept = (c for c in design.rules if c.rule.roles and _OF_THE_TURN.issuperset(c.rule.roles))
    return replace(design, rules=tuple(kept), pieces=EMPTY)


def challenge(
    design: Design,
    tiles: Mapping[Place, str],
    pawns: tuple[Cell, ...],
    target: Cell,
    item: str,
    par: int,
    turns: int,
) -> Match:
    """A second pawn is a rival's. After `turns`, the puzzle is lost."""
    options = Frozen(tiles=Frozen(tiles), target=target, item=item, par=par, turns=turns)
    rules = (*moving_only(design).rules, ChosenRule("puzzle", _Challenge, options))
    plan = replace(design.plan, starts=tuple(islice(cycle(pawns), len(design.plan.homes))))
    design = replace(design, rules=rules, pieces=EMPTY, plan=plan)
    return new_match(design, [Seat(), _RIVAL][: len(pawns)], 0, 0)
