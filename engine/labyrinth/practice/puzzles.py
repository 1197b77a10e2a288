"""Fewest-turn puzzles, proved and graded by the solver."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import count, islice

from labyrinth.bots.lookahead import BitLookahead
from labyrinth.frozen import EMPTY, Frozen
from labyrinth.game.moment import Moment, new_match
from labyrinth.hooks.rule import Rule, hook
from labyrinth.hooks.ruleset import ChosenRule
from labyrinth.maze.notation import Cell
from labyrinth.model.action import Action
from labyrinth.model.draft import Draft
from labyrinth.model.random import Random, derive_seed
from labyrinth.model.state import State
from labyrinth.model.values import Event, Mark, Outcome, Seat, Target
from labyrinth.pacing import checkpoint
from labyrinth.solver.position import action_texts
from labyrinth.solver.search import Goal, Problem, Solver
from labyrinth.theme.design import Design

GRADES = {"easy": range(12, 1000), "medium": range(4, 12), "hard": range(1, 4)}
"""How many different series of entries solve a puzzle of each grade."""
_MOST_TURNS = {"easy": 2, "medium": 2, "hard": 3}


@dataclass(frozen=True)
class Puzzle:
    start: Moment
    grade: str
    turns: int
    solutions: int
    solution: tuple[str, ...]


class _Challenge(Rule):
    """The solver's own game: one pawn, one printed target, and no pushing back."""

    name = "puzzle"
    help = (
        "Reach the {item} in the turns allowed. It can be done, and in no fewer. "
        "The spare may not go back in where it has just dropped out."
    )

    @hook
    def setup(self, draft: Draft) -> None:
        cell = self.options["target"]
        draft.set_tile(cell, draft.board[cell].with_item(self.options["item"]))

    @hook
    def forbid(self, state: State, actions: Sequence[Action]) -> dict[Action, str]:
        back = state.last_push and state.last_push.entry.opposite
        banned = [a for a in actions if a.verb == "push" and a.args[0].entry == back]
        return dict.fromkeys(banned, "Pushing straight back is not allowed.")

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
        return Outcome([0], "Solved!") if solved else Outcome([], "Out of turns.")

    @hook
    def view(self, state: State) -> list[Mark]:
        turns = self.options["turns"]
        return [Mark("status", text=f"Reach it in {turns} turns. This is turn {state.turn + 1}.")]


def make_puzzle(design: Design, grade: str, seed: object) -> Puzzle:
    """A puzzle on the design's board and in its look; its rules are not used."""
    for attempt in count():
        checkpoint()
        game_seed = derive_seed(seed, grade, attempt)
        board = design.plan.lay(Random(game_seed, "board"))
        random = Random(game_seed, "puzzle")
        pawn, target = random.shuffled(board.cells)[:2]
        lookahead = BitLookahead.of(board, None, push_back=False)
        grid = lookahead.grid
        goal = Goal(grid.bit(target), "printed")
        solver = Solver(Problem(grid, lookahead.walls, lookahead.spare, grid.bit(pawn), goal))
        best = solver.shortest(_MOST_TURNS[grade])
        if best is None or len(best.turns) < 2:
            continue
        turns = len(best.turns)
        ways = len(list(islice(solver.solutions(turns), GRADES[grade].stop)))
        if ways in GRADES[grade]:
            options: dict[str, Cell | str | int] = {"target": target, "turns": turns}
            options["item"] = random.choice(list(design.items))
            plan = replace(design.plan, starts=(pawn,) * len(design.plan.homes))
            rules = (ChosenRule("puzzle", _Challenge, Frozen(options)),)
            match = new_match(
                replace(design, rules=rules, pieces=EMPTY, plan=plan), [Seat("You")], 0, game_seed
            )
            return Puzzle(match.start(), grade, turns, ways, tuple(action_texts(best)))
    raise AssertionError("count() never ends")


def puzzle_of_the_day(design: Design, day: date) -> Puzzle:
    return make_puzzle(design, "hard" if day.weekday() >= 5 else "medium", day.isoformat())
