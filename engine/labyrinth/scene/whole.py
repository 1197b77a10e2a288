"""Putting a scene together."""

import math
from collections.abc import Iterable, Sequence

from labyrinth.model.view import View
from labyrinth.protocol.messages import AppearanceInfo, Move, Standings
from labyrinth.protocol.scenes import Scene, Stage
from labyrinth.scene import panel
from labyrinth.scene.animation import animation
from labyrinth.scene.board import board_sprites
from labyrinth.scene.choices import choice_at
from labyrinth.scene.maze import Maze, read_maze
from labyrinth.scene.offers import overlay
from labyrinth.scene.racing import race_phases
from labyrinth.scene.reactions import bubbles
from labyrinth.scene.seen import Seen
from labyrinth.scene.stage import arrow, stage_of
from labyrinth.scene.trays import arranged, arranged_phase, tallies
from labyrinth.scene.words import notes_of, tips_of


def scene_of(
    seen: Seen,
    standings: Standings,
    secret_piles: Sequence[int],
    before: Maze | None = None,
    moves: Sequence[Move] = (),
) -> Scene:
    """It is animated from `before`, which is what the same screen showed last."""
    maze, root = seen.maze, seen.tree.root
    phases = animation(before, moves, maze, seen.sprites) if before and not seen.racing else []
    phases += race_phases(moves, maze) if seen.racing else ()
    found = [len(progress["found"]) for progress in standings["seats"]]
    colors = [pawn["color"] for pawn in maze.appearance["pawns"]]
    drawn = arranged(maze.layout, seen.sprites)
    return {
        "stage": stage_of(maze, seen.tree),
        "sprites": drawn + tallies(maze.layout, found, colors),
        "tips": tips_of(maze, seen.view["names"]),
        "notes": notes_of(maze, seen.view, seen.viewer),
        "seeker": seen.seeker,
        "focus": maze.pawns[maze.seeker or 0] if maze.pawns else _middle(maze),
        "bubbles": bubbles(maze.layout, drawn, len(colors)),
        "held": panel.held(seen),
        "spares": panel.spares(seen),
        "heading": panel.heading(seen),
        "cards": panel.cards(seen, standings, secret_piles),
        "lines": panel.lines(seen),
        "choice": choice_at(seen, root, overlay(seen, root)),
        "animation": [arranged_phase(maze.layout, phase, seen.sprites) for phase in phases],
    }


def _middle(maze: Maze) -> str:
    cells, centre = maze.layout.cells, maze.layout.whole.centre
    return min(cells, key=lambda cell: math.dist(cells[cell].centre, centre))


def still_life(view: View, appearance: AppearanceInfo, offered: Iterable[str] = ()) -> Stage:
    """A board with nothing going on, for a picture of it."""
    maze = read_maze(view, appearance, offered=offered)
    on_the_rim = () if maze.layout.turning else maze.layout.arrows
    stage, arrows = stage_of(maze), [arrow(maze.layout, entry) for entry in on_the_rim]
    return {**stage, "sprites": [*stage["sprites"], *arrows, *board_sprites(maze)]}
