"""Every push from one position at once, the boards laid end to end in a single integer.

Python works through a long integer far faster than through a loop, so one flood
of the whole fan costs little more than a few floods of one board.
"""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache

from labyrinth.maze.bits import Grid, Passages, Walls, open_seams, over_seams
from labyrinth.maze.notation import Entry, is_column
from labyrinth.maze.tile import turnings

_OUTWARD = {"top": "N", "right": "E", "bottom": "S", "left": "W"}


@cache
def widest_turnings(entry: Entry, spare: str, wraps: tuple[str, ...]) -> tuple[str, ...]:
    """The turnings that open a way which no other does. A side that faces out needs a seam."""
    if ("columns" if is_column(entry) else "rows") in wraps:
        return turnings(spare)
    inward = {frozenset(sides) - {_OUTWARD[entry.side]}: sides for sides in turnings(spare)}
    return tuple(s for ways, s in inward.items() if not any(ways < more for more in inward))


class Slots:
    """Each board has a slot: its cells, then one flag bit."""

    def __init__(self, grid: Grid, count: int) -> None:
        self.grid = grid
        self.stride = stride = grid.size + 1
        # Slots start one row up, which leaves room for the first copies to shift down.
        self.base = grid.width
        self.offsets = range(self.base, self.base + count * stride, stride)
        self.ones = ones = sum(1 << offset for offset in self.offsets)
        self._has_right, self._has_below = grid.has_right * ones, grid.has_below * ones
        self._seams = tuple((near * ones, span) for near, span in grid.seams)
        self._folds = []
        while count > 1:
            count = (count + 1) // 2
            self._folds.append((count * stride, (1 << count * stride) - 1))

    def links(self, walls: Walls) -> Passages:
        """From fanned walls."""
        north, east, south, west = walls
        width = self.grid.width
        return (
            east & west >> 1 & self._has_right,
            south & north >> width & self._has_below,
            width,
            self._seams and open_seams(walls, self._seams),
        )

    def in_any(self, fanned: int) -> int:
        """The bits that are set in any slot."""
        fanned >>= self.base
        for half, lower in self._folds:
            fanned = fanned >> half | fanned & lower
        return fanned


class Fan(Slots):
    """A slot for each push of one spare."""

    def __init__(self, grid: Grid, spare: str) -> None:
        # By rising shift, so that the shifted copies made by one multiplication never overlap.
        entries = sorted(grid.lines, key=lambda entry: grid.lines[entry].shift)
        self.pushes = [
            (entry, sides)
            for entry in entries
            for sides in widest_turnings(entry, spare, grid.wraps)
        ]
        super().__init__(grid, len(self.pushes))
        ones, shifted = self.ones, 0
        lines = firsts = lasts = 0
        inserted = dict.fromkeys(turnings(spare), 0)
        self._moving = dict.fromkeys((-grid.width, -1, 1, grid.width), 0)
        self._flags_of = dict.fromkeys(entries, 0)
        for offset, (entry, sides) in zip(self.offsets, self.pushes, strict=True):
            cells, first, last, shift = grid.lines[entry]
            shifted |= 1 << offset + shift
            lines |= cells << offset
            lasts |= last << offset
            inserted[sides] |= first << offset
            self._moving[shift] |= (cells ^ first) << offset
            self._flags_of[entry] |= 1 << offset + grid.size
        self._shifted, self._lasts = shifted, lasts
        self._firsts = firsts = sum(inserted.values())
        self._all = grid.all * ones
        self.flags = ones << grid.size
        self._kept, self._moved = self._all ^ lines, lines ^ firsts
        self._inserted = [sum(v for sides, v in inserted.items() if s in sides) for s in "NESW"]
        self.lines = [line.cells * ones for line in grid.lines.values() if line.shift > 0]
        """Each sliding line, in every slot."""
        self._open: dict[Collection[Entry], int] = {}

    def open_flags(self, closed: Collection[Entry]) -> int:
        """The flags of the slots whose entries are not among these."""
        if closed not in self._open:
            self._open[closed] = self.flags ^ sum(self._flags_of[entry] for entry in closed)
        return self._open[closed]

    def walls(self, walls: Walls) -> Walls:
        ones, shifted, kept, moved = self.ones, self._shifted, self._kept, self._moved
        north, east, south, west = walls
        to_north, to_east, to_south, to_west = self._inserted
        return (
            north * ones & kept | north * shifted & moved | to_north,
            east * ones & kept | east * shifted & moved | to_east,
            south * ones & kept | south * shifted & moved | to_south,
            west * ones & kept | west * shifted & moved | to_west,
        )

    def tile(self, bit: int) -> int:
        """Where one tile goes in each slot; 0 stands for the spare."""
        if not bit:
            return self._firsts
        return bit * self.ones & self._kept | bit * self._shifted & self._moved

    def pawns(self, mask: int) -> int:
        """Where pawns on these cells go in each slot."""
        copies = mask * self.ones
        moved = copies & self._kept | mask * self._shifted & self._moved
        dropped = copies & self._lasts
        return moved | self._filled(dropped) & self._firsts if dropped else moved

    def origins(self, fanned: int, *, wrapping: bool) -> int:
        """The cells that any of these came from. Without wrapping, the flag bit is the spare."""
        back = fanned & self._kept
        for shift, moving in self._moving.items():
            back |= (fanned & moving) >> shift if shift > 0 else (fanned & moving) << -shift
        entered = fanned & self._firsts
        back |= self._filled(entered) & self._lasts if wrapping else self.occupied(entered)
        return self.in_any(back)

    def occupied(self, fanned: int) -> int:
        """The flags of the slots that hold any cell."""
        return fanned + self._all & self.flags

    def grown(self, fanned: int) -> int:
        """With the neighbours added, walls or not."""
        right, below, width = self._has_right, self._has_below, self.grid.width
        sideways = (fanned & right) << 1 | fanned >> 1 & right
        if self._seams:
            sideways |= over_seams(fanned, self._seams)
        return fanned | sideways | (fanned & below) << width | fanned >> width & below

    def opened_onto(self, fanned: int, walls: Walls) -> int:
        """With the neighbours added that these cells are open towards."""
        north, east, south, west = walls
        right, below, width = self._has_right, self._has_below, self.grid.width
        sideways = (fanned & east & right) << 1 | (fanned & west) >> 1 & right
        if self._seams:
            (left, along), (top, down) = self._seams
            sideways |= (fanned & west & left) << along | (fanned & east) >> along & left
            sideways |= (fanned & north & top) << down | (fanned & south) >> down & top
        return (
            fanned
            | sideways
            | (fanned & south & below) << width
            | (fanned & north) >> width & below
        )

    def slots(self, flags: int) -> Iterator[tuple[Entry, str, int]]:
        """The push of each flagged slot, and how far to shift down to read that slot."""
        while flags:
            top = flags.bit_length() - 1
            flags ^= 1 << top
            offset = top - self.grid.size
            entry, sides = self.pushes[(offset - self.base) // self.stride]
            yield entry, sides, offset

    def _filled(self, fanned: int) -> int:
        flags = fanned + self._all & self.flags
        return flags - (flags >> self.grid.size)


_fan_of_shape = lru_cache(maxsize=64)(Fan)


@lru_cache(maxsize=64)
def fan_for(grid: Grid, spare: str) -> Fan:
    return _fan_of_shape(grid, turnings(spare)[0])
