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


# For the engine. They are not methods, since every member of a Board is public.


def frame_of(board: Board) -> Frame:
    return board._frame


def open_sides(board: Board) -> list[str]:
    """Each tile's, row by row."""
    return [tile.sides for tile in board._tiles]


def find_printed(board: Board, item: str) -> Place | None:
    for cell, tile in zip(board.cells, board._tiles, strict=True):
        if tile.item == item:
            return cell
    return SPARE if board.spare.item == item else None


def with_tile(board: Board, place: Place, tile: Tile) -> Board:
    frame, tiles = board._frame, board._tiles
    if place == SPARE:
        return Board(frame, tiles, tile)
    index = frame.index[place]
    return Board(frame, (*tiles[:index], tile, *tiles[index + 1 :]), board.spare)


def pushed(board: Board, push: Push) -> Board:
    tiles, index = list(board._tiles), board._frame.index
    moving = Tile(push.sides, board.spare.item, board.spare.traits)
    for cell in board.line(push.entry):
        at = index[cell]
        tiles[at], moving = moving, tiles[at]
    return Board(board._frame, tuple(tiles), moving)
