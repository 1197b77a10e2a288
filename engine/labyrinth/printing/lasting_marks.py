"""Which of the rules' marks can be printed. Most only tell how a game stands for now."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from labyrinth.errors import PluginError
from labyrinth.game.moment import Moment
from labyrinth.game.views import build_view
from labyrinth.maze.notation import Place
from labyrinth.maze.tile import Tile
from labyrinth.model.random import Random
from labyrinth.model.state import State
from labyrinth.model.view import MarkView
from labyrinth.scene.marks import KINDS
from labyrinth.scene.maze import Face, Maze

Marks = tuple[MarkView, ...]

_DEALS, _ACTIONS = 4, 24
"""Enough to move a mark that follows a pawn, a token or a gap."""


class LastingMarks:
    """It watches a few games begin, and sees whether a mark keeps to its cell or to its tile."""

    def __init__(self, deals: Sequence[Moment], maze: Maze) -> None:
        """The maze is that of the first deal."""
        self._maze, self._tiles = maze, deals[0].state.board.tiles()
        self._deals, self._fixed = deals[:_DEALS], deals[0].state.board.fixed

    def on_the_tile(self, place: Place) -> Marks:
        """A loose tile with no traits is like any other, so a mark there belongs to its cell."""
        tile, marks = self._tiles.get(place), self._marks(place)
        if place in self._fixed:
            return tuple(m for m in marks if _lasting(m) or self._stays(m, place))
        if not (tile and tile.traits):
            return ()
        return tuple(m for m in marks if _lasting(m) or self._travels(m, tile))

    def under_the_tile(self, place: Place) -> Marks:
        on_it = self.on_the_tile(place)
        return tuple(m for m in self._marks(place) if m not in on_it and self._stays(m, place))

    def _marks(self, place: Place) -> list[MarkView]:
        face = self._maze.faces.get(str(place), Face(""))
        return [mark for mark in face.marks if _lasting(mark) or mark["kind"] == "tint"]

    def _stays(self, mark: MarkView, place: Place) -> bool:
        return all({**mark, "at": str(place)} in marks for _, marks in self._positions)

    def _travels(self, mark: MarkView, tile: Tile) -> bool:
        return all(
            {**mark, "at": str(cell)} in marks
            for state, marks in self._positions
            for cell in state.board.cells
            if state.board[cell].traits == tile.traits
        )

    @cached_property
    def _positions(self) -> list[tuple[State, list[MarkView]]]:
        return [position for deal in self._deals for position in _opening(deal)]


def _lasting(mark: MarkView) -> bool:
    return KINDS[mark["kind"]].lasting


def _opening(deal: Moment) -> Iterator[tuple[State, list[MarkView]]]:
    chance = Random(deal.match.seed, "printing")
    with suppress(PluginError):  # playing the game will report a broken rule
        moment = deal.match.start()
        for _ in range(_ACTIONS):
            yield moment.state, build_view(moment, None)["marks"]
            if not (actions := moment.state.actions()):
                return
            moment = moment.play(chance.choice(actions))
