"""Boards that wrap, and following sprites through an animation."""

from helpers import write
from labyrinth import new_game
from labyrinth.maze.moving import TileMove
from labyrinth.maze.notation import Cell, Entry
from labyrinth.painting.painter import patched
from labyrinth.presenting.motions import _slide
from labyrinth.presenting.summaries import summary_of
from labyrinth.scene.animation import animation
from labyrinth.scene.board import board_sprites
from labyrinth.scene.maze import read_maze

TORUS = "{extends: treasures, board: {wraps: [rows, columns]}}"
WHEEL = """
extends: twist
board:
  shape: round
  map: |
    ┬ ┬ ┬ ┬ ┬ ┬ ┬ ┬ ┬
    . . . . . . . . .
    ┼ ┼ ┼ ┼ ┼ ┼ ┼ ┼ ┼
    . . . . . . . . .
  slides: [2, 4]
  tiles: {straight: 6, corner: 6, junction: 6}
  places: [a2, b2, c2, d2, e2, f2, g2, a3, c3, e3, g3, a4, c4, e4, g4]
"""


def game_of(theme):
    return new_game(write("wrapped.yaml", theme), 2, seed=1)


def maze_of(theme):
    game = game_of(theme)
    return read_maze(game.view(0), summary_of(game._moment).appearance, 0)


def turned(maze, entry, notches=1):
    """The slide that takes a line round, with no spare."""
    line = maze.layout.chassis.lines[Entry.parse(entry)]
    moves = tuple(map(TileMove, line, line[notches:] + line[:notches]))
    return _slide(0, Entry.parse(entry) if notches == 1 else None, moves)


def walked(*cells):
    return {"kind": "walk", "seat": 0, "path": [str(Cell.parse(cell)) for cell in cells]}


def ways(before, move):
    """For each sprite that moves: its x, y, angle and opacity at each step."""
    slides = move["kind"] == "slide"
    after = before.after(move) if slides else before.with_pawn(0, move["path"][-1])
    (phase,) = animation(before, [move], after, drawn := board_sprites(after))
    paths = {key: motion["path"] for motion in phase["motions"] for key in motion["keys"]}
    return {
        key: [(x + right, y + down, angle + turn, seen) for right, down, turn, _, seen in path]
        for key, _, x, y, _, _, angle, *_ in patched(drawn, phase["patch"])
        if (path := paths.get(key) or paths.get(key.partition(":")[0]))
    }
