"""Shared by the rules that give each seat a tray: a rectangle of tiles within fixed ones."""

from dataclasses import dataclass
from functools import cache

from labyrinth import Cell, Place, State

STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
FACING = dict(zip("NESW", "SWNE", strict=True))


def beside(cell: Cell, side: str) -> Cell:
    return Cell(cell.row + STEPS[side][0], cell.column + STEPS[side][1])


@dataclass(frozen=True, eq=False)
class Tray:
    cells: tuple[Cell, ...]
    """Row by row."""
    width: int
    rim: dict[Cell, str]
    """The cells round it, clockwise from the top left, each with its side towards the tray."""

    def gap(self, state: State) -> Cell:
        return next(cell for cell in self.cells if not state.board[cell].sides)

    def slides(self, gap: Cell) -> dict[Cell, dict[Place, Place]]:
        """For each cell in line with the gap, where its tile and those in front of it go."""
        slides = {}
        for side in STEPS:
            moves: dict[Place, Place] = {}
            ahead = gap
            while (cell := beside(ahead, side)) in self.cells:
                slides[cell] = moves = {**moves, cell: ahead}
                ahead = cell
        return slides


def tray_of(state: State, seat: int) -> Tray:
    """The one that the seat's home opens on to."""
    board, home = state.board, state.homes[seat]
    return _tray_round(beside(home, board[home].sides[0]), board.fixed, board.rows, board.columns)


@cache
def _tray_round(inside: Cell, fixed: frozenset[Cell], rows: int, columns: int) -> Tray:
    def last(side: str) -> Cell:
        cell = inside
        while (on := beside(cell, side)) not in fixed and min(on) >= 0:
            if on.row >= rows or on.column >= columns:
                break
            cell = on
        return cell

    top, right, bottom, left = last("N").row, last("E").column, last("S").row, last("W").column
    down, across = range(top, bottom + 1), range(left, right + 1)
    rim = {Cell(top - 1, column): "S" for column in across}
    rim |= {Cell(row, right + 1): "W" for row in down}
    rim |= {Cell(bottom + 1, column): "N" for column in reversed(across)}
    rim |= {Cell(row, left - 1): "E" for row in reversed(down)}
    return Tray(tuple(Cell(row, column) for row in down for column in across), len(across), rim)
