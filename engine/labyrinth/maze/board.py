"""The tiles as they lie, and the spare."""

from dataclasses import dataclass

from labyrinth.maze.frame import Frame
from labyrinth.maze.notation import SPARE, Cell, Entry, Place, Push
from labyrinth.maze.tile import Tile


@dataclass(frozen=True, slots=True)
class Board:
    """An immutable maze. `board[cell]` and `board["spare"]` give tiles."""

    _frame: Frame
    _tiles: tuple[Tile, ...]
    spare: Tile

    @property
    def rows(self) -> int:
        return self._frame.rows

    @property
    def columns(self) -> int:
        return self._frame.columns

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Every cell, row by row from the top left."""
        return self._frame.cells

    @property
    def entries(self) -> tuple[Entry, ...]:
        """Both ends of every line that slides."""
        return self._frame.entries

    @property
    def fixed(self) -> frozenset[Cell]:
        """The cells that hold fixed tiles."""
        return self._frame.fixed

    def __contains__(self, cell: object) -> bool:
        return cell in self._frame.index

    def __getitem__(self, place: Place) -> Tile:
        return self.spare if place == SPARE else self._tiles[self._frame.index[place]]

    def tiles(self) -> dict[Place, Tile]:
        """Every tile by its place, the spare last."""
        tiles: dict[Place, Tile] = dict(zip(self.cells, self._tiles, strict=True))
        tiles[SPARE] = self.spare
        return tiles

    def line(self, entry: Entry) -> tuple[Cell, ...]:
        """The cells that a push here moves, from the way in to the way out."""
        return self._frame.lines[entry]

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells beside this one, walls or not."""
        return [other for _, _, other, _ in self._frame.around[cell]]

    def connected(self, cell: Cell) -> list[Cell]:
        """The neighbours with no wall between."""
        tiles = self._tiles
        sides = tiles[self._frame.index[cell]].sides
        return [
            other
            for side, facing, other, index in self._frame.around[cell]
            if side in sides and facing in tiles[index].sides
        ]

    def _find(self, item: str) -> Place | None:
        for cell, tile in zip(self.cells, self._tiles, strict=True):
            if tile.item == item:
                return cell
        return SPARE if self.spare.item == item else None

    def _with(self, place: Place, tile: Tile) -> "Board":
        if place == SPARE:
            return Board(self._frame, self._tiles, tile)
        index = self._frame.index[place]
        return Board(
            self._frame, (*self._tiles[:index], tile, *self._tiles[index + 1 :]), self.spare
        )

    def _pushed(self, push: Push) -> "Board":
        tiles, index = list(self._tiles), self._frame.index
        moving = Tile(push.sides, self.spare.item, self.spare.traits)
        for cell in self.line(push.entry):
            at = index[cell]
            tiles[at], moving = moving, tiles[at]
        return Board(self._frame, tuple(tiles), moving)
