"""A theme's `board`: what is laid out, with defaults filled in and its sense checked."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest
from typing import Any

from labyrinth.frozen import freeze, thaw
from labyrinth.maze.board import Board, make_board
from labyrinth.maze.chassis import WRAPS, Chassis, entries_of, unbroken_entries
from labyrinth.maze.notation import SPARE, Cell, Entry, is_column, line_name, own_spare
from labyrinth.maze.reach import shortest_paths
from labyrinth.maze.tile import GAP, SHAPES, Tile
from labyrinth.model.random import Random
from labyrinth.sentences import explained, say
from labyrinth.theme.board_map import HOLE, LOOSE, RANDOM_JUNCTION, MapError, parse_map
from labyrinth.theme.nodes import Node, Problems

_WALLED_OFF = say(
    "Walls or holes shut in a home or a thing, so that no pawn could come or go. Turn the fixed "
    "tiles there, or make them loose."
)
_NO_TILE = say("There are too many holes to leave a tile for each home. Fill some.")


@dataclass(frozen=True)
class BoardPlan:
    chassis: Chassis
    drawn: Mapping[Cell, str]
    loose: tuple[Tile, ...]
    traits: Mapping[Cell, Mapping[str, Any]]
    homes: tuple[Cell, ...]
    starts: tuple[Cell, ...]
    places: tuple[Cell | str, ...]
    chosen_seats: Mapping[int, tuple[int, ...]]
    spares: str
    most_seats: int
    """One for each home. A game with no pawns has seats, but no homes."""

    def spare_places(self, players: int) -> list[str]:
        if self.spares == "each":
            return list(map(own_spare, range(players)))
        return [SPARE] if self.spares == "one" else []

    def seats(self, players: int) -> tuple[int, ...]:
        """Which homes and pawns are used; by default they are spread evenly."""
        among = len(self.homes) or players
        spread = tuple(seat * among // players for seat in range(players))
        return self.chosen_seats.get(players, spread)

    def tile_groups(self) -> dict[str, list[dict[str, Any]]]:
        """The loose tiles, as a theme would write them."""
        groups: dict[str, list[dict[str, Any]]] = {}
        for tile, same in groupby(self.loose):
            group = {"count": len(list(same)), "traits": thaw(tile.traits)}
            groups.setdefault(tile.shape, []).append(group)
        return groups

    def lay(self, random: Random, players: int) -> Board:
        """A board with the loose tiles shuffled and turned."""
        return self.lay_with_stock(random, players)[0]

    def lay_with_stock(self, random: Random, players: int) -> tuple[Board, list[Tile]]:
        """Only a board that grows has a stock, of the tiles that are left over."""
        loose = [tile.turned(random.below(4)) for tile in random.shuffled(self.loose)]
        tiles = []
        for cell, drawn in self.drawn.items():
            if drawn == LOOSE:
                tile = loose.pop()
            elif drawn == HOLE:
                tile = GAP
            elif drawn == RANDOM_JUNCTION:
                tile = Tile(SHAPES["junction"]).turned(random.below(4))
            else:
                tile = Tile(drawn)
            tiles.append(tile.with_traits(**self.traits[cell]) if cell in self.traits else tile)
        spares = {place: loose.pop() for place in self.spare_places(players)}
        return make_board(self.chassis, tiles, spares), loose if self.chassis.grows else []


def read_plan(board: Node, problems: Problems, pawnless_seats: int = 0) -> BoardPlan:
    """`pawnless_seats` is the most players, if the game has no pawns."""
    drawing = board.get("map")
    if drawing is None:
        why = "the theme has no `board.map`; draw one, or inherit one with `extends`"
        raise problems.fatal(board.key, why)
    try:
        rows = parse_map(drawing.value, bool(board.data().get("grows")))
    except MapError as error:
        spot = drawing.key
        if error.line is not None and spot.line:
            spot = spot._replace(line=spot.line + error.line + 1, column=spot.column + 2)
        raise problems.fatal(spot, str(error)) from None
    return _Planner(board, rows, problems).plan(pawnless_seats)


class _Planner:
    def __init__(self, board: Node, rows: list[list[str]], problems: Problems) -> None:
        self._board = board
        self._problems = problems
        self._rows, self._columns = len(rows), len(rows[0])
        self._drawn = {Cell(r, c): word for r, row in enumerate(rows) for c, word in enumerate(row)}
        self._holes = frozenset(cell for cell, word in self._drawn.items() if word == HOLE)
        self._fixed = frozenset(c for c, word in self._drawn.items() if word not in (LOOSE, HOLE))
        shape = board.data().get("shape") or "square"
        self._round, self._grows = shape == "round", bool(board.data().get("grows"))
        self._spares = board.data().get("spares") or ("none" if self._round else "one")
        if self._round and self._spares != "none":
            why = "a ring has no end to push a spare in at, so a round board has `spares: none`"
            spares, shaped = board.nearest("spares"), board.nearest("shape")
            raise problems.fatal((shaped if spares.inherited_by(shaped) else spares).key, why)
        still = Chassis(
            self._rows, self._columns, (), self._fixed, self._holes, self._wraps(), shape
        )
        self._chassis = still if self._grows else replace(still, entries=self._entries(still))
        self._open = self._main_region()

    def plan(self, pawnless_seats: int) -> BoardPlan:
        if pawnless_seats:
            self._open = set(self._drawn) - self._holes
        homes, starts = ((), ()) if pawnless_seats else self._homes_and_starts()
        most = pawnless_seats or len(homes)
        loose = self._loose_tiles({"one": 1, "each": most, "none": 0}[self._spares])
        places = self._places() or self._default_places(loose, {*homes, *starts})
        seats = self._seats(most)
        return BoardPlan(
            self._chassis,
            self._drawn,
            loose,
            self._traits(),
            homes,
            starts,
            places,
            seats,
            self._spares,
            most,
        )

    def _homes_and_starts(self) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
        corners = self._chassis.corners
        homes = self._cells("homes") or corners
        starts = self._cells("starts") or homes
        if not self._board.get("homes") and len(starts) != len(homes):
            homes = starts
        if len(starts) != len(homes):
            self._report("starts", f"there are {len(homes)} homes, so `starts` needs as many cells")
            starts = homes
        for corner in corners:
            if corner in self._open or corner not in homes or self._board.get("homes"):
                continue
            if corner in self._holes:
                why = f"the corner {corner} is a hole, so list the homes under `board.homes`"
                raise self._problems.fatal(self._board.nearest("map").key, explained(why, _NO_TILE))
            why = f"the corner {corner} is a home, but is walled off"
            self._report("map", explained(why, _WALLED_OFF))
        return homes, starts

    def _report(self, key: str, message: str) -> None:
        self._problems.add((self._board.get(key) or self._board.nearest("map")).key, message)

    def _wraps(self) -> tuple[str, ...]:
        listed = self._board.data().get("wraps") or ()
        if self._round and "columns" in listed:
            why = "the columns of a round board cannot wrap, since its rim is not beside its centre"
            self._report("wraps", why)
        return ("rows",) if self._round else tuple(lines for lines in WRAPS if lines in listed)

    def _entries(self, still: Chassis) -> tuple[Entry, ...]:
        free = entries_of(
            set(range(self._rows)) - {cell.row for cell in self._fixed},
            set(range(self._columns)) - {cell.column for cell in self._fixed},
        )
        free = unbroken_entries(replace(still, entries=free))
        slides = self._board.get("slides")
        chosen = set() if slides or self._spares == "none" else set(free)
        for node in slides.value if slides else ():
            try:
                entry = Entry.parse(
                    f"{'left' if isinstance(node.value, int) else 'top'} {node.value}"
                )
            except ValueError:
                self._problems.add(node.spot, "a line is a column's letter or a row's number")
                continue
            if entry not in free:
                why = "it holds a fixed tile, is broken by a hole, or is off the board"
                if self._round and is_column(entry):
                    why = "on a round board only the rings turn, and they go by their rows' numbers"
                self._problems.add(node.spot, f"{line_name(entry)} cannot slide: {why}")
            chosen |= {entry, entry.opposite}
        return tuple(entry for entry in free if entry in chosen)

    def _main_region(self) -> set[Cell]:
        """The cells that can ever connect with the sliding lines, however the tiles fall."""
        chassis = self._chassis
        sides = [word if word.isalpha() else "NESW" for word in self._drawn.values()]
        tiles = [
            GAP if c in self._holes else Tile(s) for c, s in zip(chassis.cells, sides, strict=True)
        ]
        hopeful = make_board(chassis, tiles, {})
        beginnings = [line[:1] for line in chassis.lines.values()] or [(c,) for c in hopeful.cells]
        return set(shortest_paths(hopeful.connected, *beginnings))

    def _cell(self, text: str, node: Node) -> Cell | None:
        try:
            cell = Cell.parse(text)
        except ValueError as error:
            self._problems.add(node.key, str(error))
            return None
        if cell not in self._drawn:
            why = f"{cell} is off the board, which ends at {max(self._drawn)}"
        elif cell in self._holes:
            why = explained(f"{cell} is a hole, with no tile", _NO_TILE)
        else:
            return cell
        self._problems.add(node.key, why)
        return None

    def _reachable_cell(self, node: Node) -> Cell | None:
        cell = self._cell(node.value, node)
        if cell and cell not in self._open:
            why = f"{cell} is walled off, so no pawn could come or go"
            self._problems.add(node.spot, explained(why, _WALLED_OFF))
        return cell

    def _cells(self, key: str) -> tuple[Cell, ...]:
        listed = self._board.get(key)
        cells = [self._reachable_cell(node) for node in listed.value] if listed else []
        return tuple(cell or min(self._open, default=Cell(0, 0)) for cell in cells)

    def _loose_tiles(self, spares: int) -> tuple[Tile, ...]:
        needed = list(self._drawn.values()).count(LOOSE) + spares
        straights, junctions = round(needed * 0.35), round(needed * 0.18)
        usual = {
            "straight": straights,
            "corner": needed - straights - junctions,
            "junction": junctions,
        }
        written = self._board.data().get("tiles") or usual
        tiles: list[Tile] = []
        for shape, sides in SHAPES.items():
            groups = written.get(shape, 0)
            for group in [{"count": groups}] if isinstance(groups, int) else groups:
                tile = Tile(sides, traits=freeze(group.get("traits", {})))
                tiles += [tile] * group.get("count", 1)
        if self._grows and len(tiles) >= needed:
            return tuple(tiles)
        # A theme that only changes the spares has the tiles that it inherits cut or added to.
        changed = self._board.get("spares") or (self._board.get("shape") if self._round else None)
        listed = self._board.get("tiles")
        if len(tiles) != needed and not (changed and listed and listed.inherited_by(changed)):
            shapes = Counter(tile.shape for tile in tiles)
            counts = ", ".join(f"{shape}: {count}" for shape, count in shapes.items()) or "none"
            extra = {0: "", 1: ", and the spare"}.get(spares, f", and {spares} spares")
            self._report(
                "tiles",
                f"the board needs {needed} loose tiles and has {len(tiles)}: "
                f"one for each `.` in the map{extra}. With any inherited, it has {counts}",
            )
        return tuple(([Tile("NS")] * (needed - len(tiles)) + tiles)[:needed])

    def _places(self) -> tuple[Cell | str, ...]:
        listed = self._board.get("places")
        places: list[Cell | str] = []
        for node in listed.value if listed else ():
            place = node.value if node.value in SHAPES else self._reachable_cell(node)
            if isinstance(place, Cell) and place in places:
                self._problems.add(node.spot, f"{place} is listed twice; a tile holds one item")
            places.append(place or "corner")
        return tuple(places)

    def _default_places(self, loose: tuple[Tile, ...], taken: set[Cell]) -> tuple[Cell | str, ...]:
        """Fixed and loose tiles by turns, in an order that spreads a short list."""
        mixer = Random("places")
        cells = mixer.shuffled(sorted((self._fixed & self._open) - taken))
        shapes = mixer.shuffled(tile.shape for tile in loose)
        shapes.sort(key=lambda shape: shape == "straight")
        return tuple(place for pair in zip_longest(cells, shapes) for place in pair if place)

    def _traits(self) -> dict[Cell, Mapping[str, Any]]:
        return {
            cell: freeze(node.data())
            for text, node in self._board.entries("traits").items()
            if (cell := self._cell(text, node))
        }

    def _seats(self, homes: int) -> dict[int, tuple[int, ...]]:
        seats = {}
        for players, node in self._board.entries("seats").items():
            numbers = node.data()
            if players != str(len(numbers)) or max(numbers, default=0) > homes:
                why = f"under a number of players, list that many homes, numbered 1 to {homes}"
                self._problems.add(node.key, why)
            else:
                seats[len(numbers)] = tuple(number - 1 for number in numbers)
        return seats
