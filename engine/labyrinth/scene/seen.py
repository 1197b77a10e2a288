"""All that a scene is made from. Each part of it is also told to the screen that it is for."""

from collections.abc import Iterator, Sequence

from labyrinth.maze.notation import SPARE, Cell, own_spare
from labyrinth.model.action import Action
from labyrinth.model.view import View
from labyrinth.protocol.messages import Info, Slide, Walk
from labyrinth.scene.board import board_sprites
from labyrinth.scene.forks import CORE, Tree
from labyrinth.scene.layouts import arrows_named
from labyrinth.scene.maze import Maze, read_maze


class Seen:
    def __init__(
        self,
        info: Info,
        view: View,
        viewer: int | None,
        answering: bool,
        last_move: list[Slide | Walk],
        actions: Sequence[Action],
        word_labels: dict[str, str],
        racing: bool = False,
        like: Maze | None = None,
    ) -> None:
        self.racing = racing
        """Whether a race is on, or has just ended."""
        self.view, self.viewer, self.last_move = view, viewer, last_move
        self.answering, self.word_labels = answering, word_labels
        actor = viewer if viewer in view["actors"] else view["actor"]
        self.tree = Tree(actions, info["verbs"], view["last_push"])
        self.acting = view["turn_seat"] if answering else actor
        """The seat whose pawn is to be moved, which during a question is the asker's."""
        self.seeker = next(
            seat
            for seat in (viewer, actor if actions or not answering else None, view["turn_seat"])
            if seat is not None
        )
        """The seat whose cards are shown."""
        advising = answering and bool(actions)
        mover = self.acting if viewer is None or advising else viewer
        arrows = arrows_named(action for action in actions if action.verb not in CORE)
        cells = _cells_named(last_move, actions)
        self.maze = read_maze(view, info["appearance"], mover, cells, viewer, arrows, like)
        spares = (SPARE, own_spare(view["turn_seat"] if advising else self.seeker))
        self.spare = next((place for place in spares if place in view["spares"]), "")
        """The place of the spare that the panel shows."""
        self.actors_cell = view["pawns"][actor] if actor is not None and view["pawns"] else ""
        self.sprites = board_sprites(self.maze)


def _cells_named(moves: Sequence[Slide | Walk], actions: Sequence[Action]) -> Iterator[str]:
    for move in moves:
        for tile in move["tiles"] if move["kind"] == "slide" else ():
            yield from (tile["start"], tile["end"])
    yield from {str(arg) for action in actions for arg in action.args if isinstance(arg, Cell)}
