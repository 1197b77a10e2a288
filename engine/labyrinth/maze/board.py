"""The tiles as they lie, and the spares."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import compress
from operator import attrgetter, not_

from labyrinth.frozen import Frozen, plain_int
from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import SPARE, Cell, Entry, Place, Push, own_spare
from labyrinth.maze.reach import Path
from labyrinth.maze.tile import Tile, lying

_sides = attrgetter("sides")


@dataclass(frozen=True, slots=True)
class Board:
    """An immutable maze. `board[cell]` and `board["spare"]` give tiles."""

    _chassis: Chassis
    _tiles: tuple[Tile, ...]
    _spares: Mapping[str, Tile]
    cells: tuple[Cell, ...] = field(compare=False)
    """Every cell that has a tile, row by row from the top left."""

    @property
    def rows(self) -> int:
        return self._chassis.rows

    @property
    def columns(self) -> int:
        return self._chassis.columns

    @property
    def wraps(self) -> tuple[str, ...]:
        """The lines whose two ends are neighbours: "rows", "columns", both or neither."""
        return self._chassis.wraps

    @property
    def gaps(self) -> tuple[Cell, ...]:
        """The cells with no tile, which are not `in` the board."""
        return tuple(compress(self._chassis.cells, map(not_, map(_sides, self._tiles))))

    @property
    def entries(self) -> tuple[Entry, ...]:
        """Both ends of every line that slides."""
        return self._chassis.entries

    @property
    def fixed(self) -> frozenset[Cell]:
        """The cells that hold fixed tiles."""
        return self._chassis.fixed

    @property
    def spare(self) -> Tile | None:
        """The spare that all share, if there is one."""
        return self._spares.get(SPARE)

    def spare_of(self, seat: int) -> str | None:
        """The place of the spare that a seat pushes with, if there is one."""
        if SPARE in self._spares:
            return SPARE
        own = own_spare(plain_int(seat))
        return own if own in self._spares else None

    def __contains__(self, cell: object) -> bool:
        at = self._chassis.index.get(cell)  # type: ignore[call-overload]
        return at is not None and bool(self._tiles[at].sides)

    def __getitem__(self, place: Place) -> Tile:
        if isinstance(place, str):
            return self._spares[place]
        return self._tiles[self._chassis.index[place]]

    def tiles(self) -> dict[Place, Tile]:
        """Every tile by its place, the spares last."""
        laid = filter(_sides, self._tiles) if len(self.cells) < len(self._tiles) else self._tiles
        tiles: dict[Place, Tile] = dict(zip(self.cells, laid, strict=True))
        tiles.update(self._spares.items())
        return tiles

    def line(self, entry: Entry) -> tuple[Cell, ...]:
        """The cells that a push here moves, from the way in to the way out."""
        return self._chassis.lines[entry]

    def beside(self, cell: Cell, side: str) -> Cell | None:
        """The neighbour to the "N", "E", "S" or "W", wall or not; None if no tile is there."""
        other = self._chassis.beside(cell, side)
        return other if other in self else None

    def gaps_beside(self, cell: Cell) -> dict[str, Cell]:
        """Where a tile could be laid next to this cell, by the side that each place is on."""
        around, tiles = self._chassis.around[cell], self._tiles
        return {side: other for side, _, other, at in around if not tiles[at].sides}

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells beside this one that have tiles, walls or not."""
        return [other for _, _, other, at in self._chassis.around[cell] if self._tiles[at].sides]

    def connected(self, cell: Cell) -> list[Cell]:
        """The neighbours with no wall between."""
        tiles = self._tiles
        sides = tiles[self._chassis.index[cell]].sides
        return [
            other
            for side, facing, other, index in self._chassis.around[cell]
            if side in sides and facing in tiles[index].sides
        ]


# For the engine. They are not methods, since every member of a Board is public.


def make_board(chassis: Chassis, tiles: Iterable[Tile], spares: Mapping[str, Tile]) -> Board:
    """`tiles` has one for each cell of the chassis, gaps included."""
    laid = tuple(tiles)
    cells = tuple(compress(chassis.cells, map(_sides, laid)))
    return Board(chassis, laid, Frozen(sorted(spares.items())), cells)


def chassis_of(board: Board) -> Chassis:
    return board._chassis


def spares_of(board: Board) -> Mapping[str, Tile]:
    return board._spares


def spare_sides(board: Board, seat: int) -> str:
    """Empty if the seat has no spare to push with."""
    place = board.spare_of(seat)
    return board._spares[place].sides if place else ""


def tiles_of(board: Board) -> tuple[Tile, ...]:
    """Each cell's, row by row, gaps included."""
    return board._tiles


def open_sides(board: Board) -> list[str]:
    """Each cell's, row by row. A gap has none."""
    return [tile.sides for tile in board._tiles]


def find_printed(board: Board, item: str) -> Place | None:
    items = [tile.item for tile in board._tiles]
    if item in items:
        return board._chassis.cells[items.index(item)]
    if spare := next((place for place, t in board._spares.items() if t.item == item), None):
        return spare
    return next((place for place, tile in board.tiles().items() if item in tile._others), None)


def open_paths(board: Board, start: Cell) -> dict[Cell, Path]:
    """What `shortest_paths` gives by `connected`, in half the time."""
    tiles, around = board._tiles, board._chassis.around
    paths: dict[Cell, Path] = {start: (start,)}
    queue = [(start, board[start].sides)]
    for cell, sides in queue:
        for side, facing, other, at in around[cell]:
            if side in sides and facing in (beyond := tiles[at].sides) and other not in paths:
                paths[other] = (*paths[cell], other)
                queue.append((other, beyond))
    return paths


def pushed(board: Board, push: Push, spare: str | None) -> Board:
    """With no spare, the tile that drops out comes round to the way in."""
    chassis, tiles, spares = board._chassis, board._tiles, board._spares
    shifted, last = chassis.shifts[push.entry]
    coming = tiles[last]
    if spare is not None:
        coming, spares = lying(spares[spare], push.sides), Frozen({**spares, spare: coming})
    return Board(chassis, shifted((*tiles, coming)), spares, board.cells)


def with_tiles(board: Board, changes: Mapping[Place, Tile]) -> Board:
    """`GAP` takes a tile away."""
    tiles, spares, cells, index = (
        list(board._tiles),
        board._spares,
        board.cells,
        board._chassis.index,
    )
    for place, tile in changes.items():
        if isinstance(place, str):
            spares = Frozen(sorted(s for s in {**spares, place: tile}.items() if s[1].sides))
        else:
            if not (tile.sides and tiles[index[place]].sides):
                cells = tuple(sorted({*cells, place} if tile.sides else {*cells} - {place}))
            tiles[index[place]] = tile
    return Board(board._chassis, tuple(tiles), spares, cells)
