"""Fewest-turn puzzles, proved and graded by the solver."""

from dataclasses import dataclass, replace
from datetime import date
from itertools import count, islice
from typing import NamedTuple

from labyrinth.bots.lookahead import grid_of, learn_closures
from labyrinth.frozen import EMPTY, Frozen
from labyrinth.game.moment import Moment, new_match
from labyrinth.hooks.rule import Rule, hook
from labyrinth.hooks.ruleset import ChosenRule
from labyrinth.maze.bits import walls_of
from labyrinth.maze.board import open_sides
from labyrinth.maze.notation import SPARE
from labyrinth.maze.reach import shortest_paths
from labyrinth.model.draft import Draft
from labyrinth.model.random import Random, derive_seed
from labyrinth.model.state import State
from labyrinth.model.values import Event, Mark, Outcome, Seat, Target
from labyrinth.pacing import checkpoint
from labyrinth.solver.search import Goal, Problem, Solver
from labyrinth.theme.design import Design
from labyrinth.theme.loading import with_board


class Grade(NamedTuple):
    turns: range
    ways: range
    """How many different series of entries solve it."""
    small: bool = False


GRADES = {
    "first": Grade(range(1, 2), range(1, 1000), small=True),
    "small": Grade(range(2, 3), range(4, 1000), small=True),
    "easy": Grade(range(2, 3), range(12, 1000)),
    "medium": Grade(range(2, 3), range(4, 12)),
    "hard": Grade(range(2, 4), range(1, 4)),
}
"""From the easiest."""
_SMALL_BOARD = """
    ┌ . ┬ . ┐
    . . . . .
    ├ . ? . ┤
    . . . . .
    └ . ┴ . ┘
"""


@dataclass(frozen=True)
class Puzzle:
    start: Moment
    grade: str
    turns: int
    solutions: int


class _Challenge(Rule):
    """One pawn, one printed target, and so many turns."""

    name = "puzzle"
    help = "Reach the target in the turns allowed. It can be done, and in no fewer."
    stage = "goal"

    @hook
    def setup(self, draft: Draft) -> None:
        cell = self.options["target"]
        draft.set_tile(cell, draft.board[cell].with_item(self.options["item"]))

    @hook
    def targets(self) -> list[Target]:
        return [Target(self.options["item"])]

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind == "walked" and draft.board[event.path[-1]].item:
            self.remember(draft, solved=True)
            draft.emit("reached", 0, item=self.options["item"])
        elif event.kind == "walked" and draft.turn + 1 == self.options["turns"]:
            self.remember(draft, solved=False)

    @hook
    def outcome(self, state: State) -> Outcome | None:
        solved = self.recall(state, "solved")
        if solved is None:
            return None
        if solved:
            return Outcome([0], state.say("Solved!"))
        return Outcome([], state.say("Out of turns."))

    @hook
    def view(self, state: State) -> list[Mark]:
        text = state.say(
            "Reach it in {count} turn. This is turn {turn}.",
            "Reach it in {count} turns. This is turn {turn}.",
            count=self.options["turns"],
            turn=state.turn + 1,
        )
        return [Mark("status", text=text)]


def make_puzzle(design: Design, grade: str, seed: object) -> Puzzle:
    """A puzzle on the design's board and in its look, under only its rules about pushing."""
    wanted = GRADES[grade]
    design = with_board(design, {"map": _SMALL_BOARD}) if wanted.small else design
    kept = tuple(choice for choice in design.rules if "pushing" in choice.rule.roles)
    design = replace(design, rules=kept, pieces=EMPTY)
    closed_after = learn_closures(new_match(design, [Seat()], 0, 0).start().state)
    for attempt in count():
        checkpoint()
        game_seed = derive_seed(seed, grade, attempt)
        board = design.plan.lay(Random(game_seed, "board"), 1)
        random = Random(game_seed, "puzzle")
        pawn, target = random.shuffled(board.cells)[:2]
        grid, walls = grid_of(board), walls_of(open_sides(board))
        goal = Goal(grid.bit(target), "printed")
        solver = Solver(
            Problem(grid, walls, board[SPARE].sides, grid.bit(pawn), goal, closed_after)
        )
        best = solver.shortest(wanted.turns[-1])
        if best is None or len(best.turns) not in wanted.turns:
            continue
        if wanted.small and target in shortest_paths(board.connected, (pawn,)):
            continue  # it would need no thought
        turns = len(best.turns)
        ways = len(list(islice(solver.solutions(turns), wanted.ways.stop)))
        if ways in wanted.ways:
            options = {"target": target, "turns": turns, "item": random.choice(list(design.items))}
            plan = replace(design.plan, starts=(pawn,) * len(design.plan.homes))
            rules = (*kept, ChosenRule("puzzle", _Challenge, Frozen(options)))
            match = new_match(replace(design, rules=rules, plan=plan), [Seat()], 0, game_seed)
            return Puzzle(match.start(), grade, turns, ways)
    raise AssertionError("count() never ends")


def puzzle_of_the_day(design: Design, day: date) -> Puzzle:
    return make_puzzle(design, "hard" if day.weekday() >= 5 else "medium", day.isoformat())
