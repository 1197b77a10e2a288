"""The lesson: four tiny games, each of which teaches one thing."""

from dataclasses import replace
from typing import NamedTuple

from labyrinth.frozen import EMPTY, Frozen
from labyrinth.game.moment import Moment, new_match
from labyrinth.hooks.rule import Rule, hook
from labyrinth.hooks.ruleset import ChosenRule
from labyrinth.maze.notation import SPARE, Cell
from labyrinth.maze.tile import Tile
from labyrinth.model.action import Action
from labyrinth.model.draft import Draft
from labyrinth.model.state import State
from labyrinth.model.values import Event, Outcome, Seat, Step, Target
from labyrinth.sentences import say
from labyrinth.theme.board_map import parse_map
from labyrinth.theme.design import Design
from labyrinth.theme.loading import with_board


class Stage(NamedTuple):
    tiles: str
    pawn: str
    spare: str
    actions: tuple[str, ...]
    """The way through it, which ends with a walk to the target."""
    prompt: str = ""
    can_turn: bool = False


STAGES = (
    Stage("┌ ─ ┐\n╵ ┌ ┤\n╶ ┘ ╵", "a1", "NS", ("walk c3",)),
    Stage(
        "┌ │ ┐\n╵ └ ╵\n╶ ─ ╴",
        "a1",
        "EW",
        ("push top b EW", "walk c1"),
        say("A wall is in the way. Push the spare tile in at the arrow."),
    ),
    Stage(
        "┌ ╴ ╷\n─ ─ ┤\n└ ╴ ╵",
        "a1",
        "EW",
        ("push left 2 NS", "walk a3"),
        say("Turn the spare so that it fits. Then push it in."),
        can_turn=True,
    ),
    Stage(
        "╶ │ ╷\n╶ ─ ┘\n╵ ╵ ╵",
        "b3",
        "EW",
        ("push top b EW", "walk a1"),
        say("Push your own pawn off the board. It comes back on the other side!"),
    ),
)
_BOARD = "┌ . ┐\n. . .\n└ . ┘"
_WALK = say("Pick what you are looking for, to walk there.")


class _Teacher(Rule):
    name = "lesson"
    help = "Follow the pointing hand to what you seek."
    stage = "goal"

    @property
    def _stage(self) -> Stage:
        return STAGES[int(self.options["stage"])]

    @property
    def _target(self) -> Cell:
        return Cell.parse(self._stage.actions[-1].split()[1])

    @hook
    def setup(self, draft: Draft) -> None:
        sides = (word for row in parse_map(self._stage.tiles) for word in row)
        for cell, tile in zip(draft.board.cells, map(Tile, sides), strict=True):
            draft.set_tile(
                cell, tile.with_item(self.options["item"]) if cell == self._target else tile
            )
        draft.set_tile(SPARE, Tile(self._stage.spare))
        draft.set_pawn(0, Cell.parse(self._stage.pawn))

    @hook
    def turn(self, state: State) -> list[Step]:
        """After the one push there are only walks, so that no way can be lost."""
        pushing = len(self._stage.actions) > 1 and state.turn == 0
        return [Step("push", 0, self._stage.prompt)] * pushing + [Step("walk", 0, _WALK)]

    @hook
    def forbid(self, state: State, actions: list[Action]) -> dict[Action, str]:
        words = 3 if self._stage.can_turn else 4
        meant = self._stage.actions[0].split()[:words]
        astray = [a for a in actions if a.verb == "push" and str(a).split()[:words] != meant]
        staying = [action for action in actions if action.verb == "stay"]
        return dict.fromkeys([*astray, *staying], state.say("Follow the hand."))

    @hook
    def targets(self) -> list[Target]:
        return [Target(self.options["item"])]

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind == "walked" and event.path[-1] == self._target:
            draft.emit("reached", 0, item=self.options["item"])

    @hook
    def outcome(self, state: State) -> Outcome | None:
        if state.pawns[0] == self._target:
            return Outcome([0], state.say("Well done!"))
        if state.last_push and self._target not in state.paths(state.pawns[0]):
            return Outcome([], state.say("The spare did not fit. Turn it first."))
        return None


def lesson_start(design: Design, stage: int) -> Moment:
    """In the design's look, under none of its rules."""
    items = list(design.items)
    options = Frozen(stage=stage, item=items[2 * stage % len(items)])
    rules = (ChosenRule("lesson", _Teacher, options),)
    push = STAGES[stage].actions[0].split()
    board = {"map": _BOARD, "slides": push[2:3] or ["b"], "starts": ["b1", "b2", "b3", "a2"]}
    board["homes"] = ["a1", "c1", "c3", "a3"]  # not where the pawn starts, so that none is drawn
    design = replace(with_board(design, board), rules=rules, pieces=EMPTY, items=design.items)
    return new_match(design, [Seat()], 0, 0).start()
