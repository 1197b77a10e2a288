"""Whether, and how soon, sliding can join two cells of a tray's rim. It goes by walls alone."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import combinations

from labyrinth import Cell, State
from labyrinth_plugins._trays import FACING, Tray, beside

_MOST_TRAYS = 70_000
"""Tried after each first slide, at one depth. More sees further, and keeps a racer waiting."""
_DETOUR = 3
_BITS = {"N": 1, "E": 2, "S": 4, "W": 8}


@cache
def unjoinable(tray: Tray, tiles: tuple[str, ...]) -> tuple[Cell, Cell] | None:
    """Two cells of the rim that these tiles could not join, wherever each was put."""

    def leads(cell: Cell, side: str, end: Cell, left: Counter[str], way: set[Cell]) -> bool:
        on = beside(cell, side)
        near = abs(on.row - end.row) + abs(on.column - end.column) + len(way) <= longest
        if on not in tray.cells or on in way or not near:
            return on == end
        return any(
            leads(on, out, end, left - Counter([sides]), way | {on})
            for sides in sorted(left, key=len)
            for out in (sides.replace(FACING[side], "") if FACING[side] in sides else "")
        )

    for start, end in combinations(tray.rim, 2):
        longest = abs(start.row - end.row) + abs(start.column - end.column) + _DETOUR
        if not leads(start, tray.rim[start], end, Counter(tiles), set()):
            return start, end
    return None


def quickest_slides(state: State, tray: Tray, start: Cell, end: Cell) -> list[Cell]:
    """The first slide of each shortest way; none if that is too long to find."""
    trays = sum(
        _BITS[side] << 4 * number
        for number, cell in enumerate(tray.cells)
        for side in state.board[cell].sides
    )
    doors = [(tray.cells.index(beside(c, tray.rim[c])), FACING[tray.rim[c]]) for c in (start, end)]
    gap, shape = tray.gap(state), (len(tray.cells), tray.width)
    searches = {
        cell: _search(trays, (tray.cells.index(gap), tray.cells.index(cell)), doors, *shape)
        for cell in tray.slides(gap)
    }
    for joined in zip(*searches.values(), strict=False):
        if any(joined):
            return [cell for cell, is_joined in zip(searches, joined, strict=True) if is_joined]
    return []


# For speed, many trays lie end to end in one integer, with four bits for each tile's open sides.


def _search(
    tray: int, first: tuple[int, int], doors: list[tuple[int, str]], size: int, width: int
) -> Iterator[bool]:
    """Whether the doors can be joined by that first slide, by one more, and so on."""
    waiting: Mapping[tuple[int, int], tuple[int, int]] = {first: (tray, 1)}
    while 0 < sum(count for _, count in waiting.values()) <= _MOST_TRAYS:
        slid: dict[tuple[int, bool], tuple[int, int]] = {}
        for (gap, cell), (trays, count) in waiting.items():
            along = gap // width == cell // width
            step = (1 if along else width) * (1 if cell < gap else -1)
            moving = trays & _each(count, size) * sum(15 << 4 * at for at in range(cell, gap, step))
            trays ^= moving ^ (moving << 4 * step if step > 0 else moving >> -4 * step)
            others, more = slid.get((cell, along), (0, 0))
            slid[cell, along] = others << 4 * size * count | trays, more + count
        yield any(_joined(*group, doors, size, width) for group in slid.values())
        waiting = {  # two slides along one line are never better than one
            (gap, cell): group
            for (gap, along), group in slid.items()
            for cell in range(size)
            if cell != gap
            and (cell % width == gap % width if along else cell // width == gap // width)
        }


@lru_cache(maxsize=256)
def _each(count: int, size: int) -> int:
    """The lowest bit of each of so many trays."""
    return int(f"{1:0{size}}" * count, 16)


def _joined(trays: int, count: int, doors: list[tuple[int, str]], size: int, width: int) -> bool:
    each, row = _each(count, size), 4 * width
    start, end = (trays >> "NESW".index(side) & each << 4 * at for at, side in doors)
    east = trays >> 1 & trays >> 7 & each * _inner(size, width, across=True)
    south = trays >> 2 & trays >> row & each * _inner(size, width, across=False)
    reached, before = start, 0
    while reached != before and not reached & end:
        before = reached
        reached |= (reached & east) << 4 | reached >> 4 & east
        reached |= (reached & south) << row | reached >> row & south
    return bool(reached & end)


@cache
def _inner(size: int, width: int, *, across: bool) -> int:
    """The lowest bit of each cell with another to its right, or else below it."""
    return sum(
        1 << 4 * at for at in range(size) if ((at + 1) % width if across else at + width < size)
    )
