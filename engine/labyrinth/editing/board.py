"""A theme's board. A new map replaces the parent's whole board, so the rest is carried over."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, cycle
from typing import Any, NamedTuple

from labyrinth.authoring.item_lists import classic_map
from labyrinth.editing.project import Change, Project
from labyrinth.errors import ThemeError
from labyrinth.maze.notation import MAX_SIDE, Cell, Entry, is_column, line_label
from labyrinth.maze.tile import SHAPES
from labyrinth.theme.board_map import BOX_OF, HOLE, LOOSE, MapError, parse_map
from labyrinth.theme.board_plan import read_plan
from labyrinth.theme.formats import Formats
from labyrinth.theme.layer import read_layer
from labyrinth.theme.nodes import Problems, Source, Spot, node_from_data

MOST_HOMES = 8
RINGS, TILES_IN_A_RING = range(4, 9, 2), range(9, 19, 3)
"""Every second ring turns, and the walls of the others repeat after three tiles."""
_RIM, _STILL_RINGS = "┬┐┌", ("├┐│", "│┌┤")
Board = dict[str, Any]
"""As a theme writes it, but that its map is rows of words."""


class Plan(NamedTuple):
    """What an author paints on."""

    rows: list[list[str]]
    homes: list[Cell]
    entries: tuple[Entry, ...]
    is_round: bool


def _board(theme: Mapping[str, Any]) -> Board:
    board = dict(theme.get("board", {}))
    try:
        return board | {"map": parse_map(board.get("map", ""), bool(board.get("grows")))}
    except MapError:
        return board | {"map": []}


def _as_written(board: Board) -> Board:
    rows = (" ".join(BOX_OF.get(word, word) for word in row) for row in board["map"])
    return board | {"map": "".join(f"{row}\n" for row in rows)}


def _cells(board: Board) -> dict[Cell, str]:
    return {Cell(r, c): word for r, row in enumerate(board["map"]) for c, word in enumerate(row)}


def _entries(board: Board) -> tuple[Entry, ...]:
    """The lines that slide, whatever else is wrong."""
    kept: Board = {
        key: board[key] for key in ("map", "slides", "shape", "spares", "grows") if key in board
    }
    data = node_from_data({"board": _as_written(kept)}, Spot(Source("board")))
    with suppress(ThemeError):
        layer = read_layer(data, Formats(), Problems(), tested=True)
        return read_plan(layer.value["board"], Problems(), pawnless_seats=1).chassis.entries
    return ()


def _homes(board: Board) -> list[Cell]:
    """The corners, unless homes are listed, or another number of starts."""
    last = max(_cells(board))
    corners = [Cell(0, 0), Cell(0, last.column), last, Cell(last.row, 0)]
    if board.get("shape") == "round":
        corners = [Cell(0, n * (last.column + 1) // 4) for n in range(4)]
    starts = board.get("starts", ())
    listed = board.get("homes") or (starts if len(starts) != len(corners) else ())
    return list(map(Cell.parse, listed)) or corners


def plan_of(project: Project) -> Plan | None:
    if not (board := _board(project.now))["map"] or board.get("grows"):
        return None
    homes = [] if project.now.get("pawns") == "none" else _homes(board)
    is_round = board.get("shape") == "round"
    return Plan(board["map"], homes, _entries(board), is_round)


def paint(change: Change, cell: Cell, word: str) -> None:
    board = _board(change.now)
    board["map"][cell.row][cell.column] = word
    # A ring turns only if it is listed, and a fixed tile took it off the list.
    if board.get("shape") == "round" and set(board["map"][cell.row]) == {LOOSE}:
        board["slides"] = sorted({*board.get("slides", ()), cell.row + 1}, key=str)
    _write(change, board)


def toggle_home(change: Change, cell: Cell) -> None:
    """There is a seat for each home. The starts and the seats' order then follow the homes."""
    board = _board(change.now)
    homes = _homes(board)
    homes = [home for home in homes if home != cell] if cell in homes else [*homes, cell]
    if 0 < len(homes) <= MOST_HOMES and _cells(board)[cell] != HOLE:
        if at_most := change.now.get("players", {}).get("max"):
            had_all = at_most >= len(_homes(board))
            change.set(("players", "max"), len(homes) if had_all else min(at_most, len(homes)))
        board = {key: value for key, value in board.items() if key not in ("starts", "seats")}
        _write(change, board | {"homes": list(map(str, homes))})


def redraw(change: Change, rows: int, columns: int, shape: str) -> None:
    """A classic map of that size, cut to a shape."""
    _write(change, _redrawn(_board(change.now), rows | 1, columns | 1, shape))


def redraw_rings(change: Change, rings: int, tiles: int) -> None:
    """A round map of that size, whose rings are fixed and loose by turns."""
    still = chain([_RIM], cycle(_STILL_RINGS))
    lines = [((LOOSE if ring % 2 else next(still)) * tiles)[:tiles] for ring in range(rings)]
    board = _with_map(_board(change.now), parse_map("\n".join(lines)))
    _write(change, board | {"shape": "round", "slides": list(range(2, rings + 1, 2))})


def _redrawn(board: Board, rows: int, columns: int, shape: str) -> Board:
    words = parse_map(classic_map(rows, columns))
    for cell in (Cell(row, column) for row in range(rows) for column in range(columns)):
        if _is_cut_away(cell, rows, columns, shape):
            words[cell.row][cell.column] = HOLE
    return _with_map(board, words)


def _with_map(board: Board, words: list[list[str]]) -> Board:
    was, rows, columns = max(_cells(board)), len(words), len(words[0])
    kept: Board = {key: board[key] for key in ("tiles", "spares", "wraps", "seats") if key in board}
    for key in (key for key in ("homes", "starts") if key in board):
        scale = (rows - 1) / max(1, was.row), (columns - 1) / max(1, was.column)
        moved = (map(round, map(float.__mul__, scale, Cell.parse(c))) for c in board[key])
        kept[key] = [str(Cell(*place)) for place in moved]
    return kept | {"map": words}


def _is_cut_away(cell: Cell, rows: int, columns: int, shape: str) -> bool:
    """By how far it is from the middle, where the edge is 1."""
    down, across = (
        abs(2 * at / (size - 1) - 1) for at, size in zip(cell, (rows, columns), strict=True)
    )
    cut = {"diamond": down + across > 1.4, "cross": min(down, across) > 0.55}
    return cut.get(shape, shape == "frame" and max(down, across) < 0.45)


def make_room(change: Change, items: int) -> None:
    """If the board has too few places, they are chosen anew, on a larger one if need be."""
    board = _board(change.now)
    if not board["map"] or board.get("grows") or items <= _room(board):
        return
    board.pop("places", None)
    while items > _room(board) and len(board["map"]) < MAX_SIDE and board.get("shape") != "round":
        side = min(MAX_SIDE, max(len(board["map"]), len(board["map"][0])) + 1 | 1)
        board = _redrawn(board, side, side, "square")
    _write(change, board, items)


def _room(board: Board) -> int:
    if "places" in board:
        return len(board["places"])
    taken = {*_homes(board), *map(Cell.parse, board.get("starts", ()))}
    cells = _cells(board).items()
    return sum(word == LOOSE or (word != HOLE and cell not in taken) for cell, word in cells)


def _write(change: Change, board: Board, items: int | None = None) -> None:
    was, theirs, text = _board(change.now), _board(change.inherited), change.text
    board = _fitted(change, board, len(change.now.get("items", ())) if items is None else items)
    wanted, base = _as_written(board), _as_written(theirs) if board["map"] == theirs["map"] else {}
    for key in dict.fromkeys([*wanted, *base, *(key.lower() for key in text.keys("board"))]):
        value = wanted.get(key)
        if value == base.get(key):
            text.drop("board", key)
        elif key == "tiles" and value and base.get(key):  # they would merge with the parent's
            text.put(("board", key), dict.fromkeys(base[key], 0) | value)
        elif board.get(key) != was.get(key) or text.get("board", key) in (None, "null"):
            text.put(("board", key), value)


def _fitted(change: Change, board: Board, items: int) -> Board:
    """With all that depends on the map brought into line with it."""
    board, tiles = dict(board), [cell for cell, word in _cells(board).items() if word != HOLE]
    names = set(map(str, tiles))
    if change.now.get("pawns") != "none" and tiles:
        for key, cells in _on_tiles(board, tiles):
            board[key] = cells
    if "places" in board:
        board["places"] = [p if p in names or p in SHAPES else "corner" for p in board["places"]]
        if len(board["places"]) < items:
            del board["places"]
    if "traits" in board:
        board["traits"] = {cell: facts for cell, facts in board["traits"].items() if cell in names}
    if "slides" in board:
        sliding = {e.line + 1 if not is_column(e) else line_label(e) for e in _entries(board)}
        board["slides"] = [line for line in board["slides"] if line in sliding]
    if "tiles" in board and not board.get("grows"):
        was, theirs = _board(change.now), _board(change.inherited)
        # From the parent's, if ours came from those, so that no rounding builds up.
        ours_are_theirs = _shared_out(theirs.get("tiles", {}), _needed(was)) == board["tiles"]
        board["tiles"] = _shared_out(
            (theirs if ours_are_theirs else board)["tiles"], _needed(board)
        )
    return {key: value for key, value in board.items() if value not in ([], {})}


def _on_tiles(board: Board, tiles: list[Cell]) -> Iterator[tuple[str, list[str]]]:
    """A home or a start that is on no tile goes to the nearest free one, a fixed one if it can."""
    last = max(words := _cells(board))
    starts = list(map(Cell.parse, board.get("starts", ())))
    for key, cells in (("homes", _homes(board)), ("starts", starts)):
        placed = list(cells)
        for number, cell in enumerate(cells):
            if cell not in tiles:
                free = [tile for tile in tiles if tile not in placed] or tiles
                away = {
                    t: abs(t.row - cell.row)
                    + abs(t.column - cell.column)
                    + 1.5 * (words[t] == LOOSE)
                    for t in free
                }
                # Of two as near, each takes the clockwise one, so that they stay evenly spread.
                down, across = cell.row - last.row / 2, cell.column - last.column / 2
                ranked = ((away[t], down * t.column - across * t.row, t) for t in free)
                placed[number] = min(ranked)[-1]
        if placed != cells:
            yield key, list(map(str, placed))


def _needed(board: Board) -> int:
    spares = board.get("spares", "none" if board.get("shape") == "round" else "one")
    extra = len(_homes(board)) if spares == "each" else int(spares == "one")
    return list(_cells(board).values()).count(LOOSE) + extra


def _shared_out(tiles: Mapping[str, Any], needed: int) -> dict[str, Any]:
    """So many loose tiles, in the proportions of those. Each shape is a count, or groups."""
    groups = [
        (shape, group)
        for shape, listed in tiles.items()
        for group in ([{"count": listed}] if isinstance(listed, int) else listed)
    ]
    counts = [group.get("count", 1) for _, group in groups]
    if not (total := sum(counts)) or total == needed:
        return dict(tiles) if total else {}
    shares = [count * needed // total for count in counts]
    by_remainder = sorted(range(len(counts)), key=lambda n: -(counts[n] * needed % total))
    for number in by_remainder[: needed - sum(shares)]:
        shares[number] += 1
    shared: dict[str, Any] = {}
    for (shape, group), share in zip(groups, shares, strict=True):
        if isinstance(tiles[shape], int):
            shared[shape] = share
        elif share:
            shared.setdefault(shape, []).append({**group, "count": share})
    return shared
