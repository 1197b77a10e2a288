"""The puzzle of the day, which the solver proves and grades."""

from datetime import date
from itertools import count, islice

from labyrinth.bots.lookahead import grid_of, learn_closures
from labyrinth.game.moment import Moment, new_match
from labyrinth.maze.bits import walls_of
from labyrinth.maze.board import open_sides
from labyrinth.maze.notation import SPARE
from labyrinth.model.random import Random, derive_seed
from labyrinth.model.values import Seat
from labyrinth.pacing import checkpoint
from labyrinth.practice.challenge import challenge, moving_only
from labyrinth.solver.search import Goal, Problem, Solver
from labyrinth.theme.design import Design

# A name that goes into the seed, the turns, and how many series of entries solve it.
_WEEKDAY = "medium", range(2, 3), range(4, 12)
_WEEKEND = "hard", range(2, 4), range(1, 4)


def puzzle_of_the_day(design: Design, day: date) -> tuple[Moment, int]:
    """On the design's board, with its par. It allows no more turns than that."""
    grade, pars, ways = _WEEKEND if day.weekday() >= 5 else _WEEKDAY
    closed_after = learn_closures(new_match(moving_only(design), [Seat()], 0, 0).start().state)
    for attempt in count():
        checkpoint()
        seed = derive_seed(day.isoformat(), grade, attempt)
        board, random = design.plan.lay(Random(seed, "board"), 1), Random(seed, "puzzle")
        pawn, target = random.shuffled(board.cells)[:2]
        grid, walls = grid_of(board), walls_of(open_sides(board))
        goal = Goal(grid.bit(target), "printed")
        solver = Solver(
            Problem(grid, walls, board[SPARE].sides, grid.bit(pawn), goal, closed_after)
        )
        best = solver.shortest(pars[-1])
        par = len(best.turns) if best else 0
        if par in pars and len(list(islice(solver.solutions(par), ways.stop))) in ways:
            tiles = {place: tile.sides for place, tile in board.tiles().items()}
            item = random.choice(list(design.items))
            return challenge(design, tiles, (pawn,), target, item, par, par).start(), par
    raise AssertionError("count() never ends")
