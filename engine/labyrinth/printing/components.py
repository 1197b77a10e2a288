"""What is in the box, worked out from how the rules set a game up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from labyrinth.art.appearance import Appearance, read_appearance
from labyrinth.errors import PluginError
from labyrinth.game.moment import Moment, new_match
from labyrinth.game.views import build_view
from labyrinth.maze.tile import SHAPES, Tile
from labyrinth.model.state import State
from labyrinth.model.values import Seat
from labyrinth.presenting.info import appearance_info
from labyrinth.printing.lasting_marks import LastingMarks, Marks
from labyrinth.scene.layouts import arrows_named
from labyrinth.scene.maze import Face, Maze, face_of, read_maze
from labyrinth.theme.design import Design

_DEALS = 12
"""Enough to tell what is always so from what is so by chance."""
_SUPPLY_EACH = 2
"""For each player, of a piece that only comes into the game later."""


class Deck(NamedTuple):
    """Cards with one back. A card shows one item or several."""

    label: str
    cards: Sequence[tuple[str, ...]]


@dataclass(frozen=True)
class Components:
    design: Design
    appearance: Appearance
    deals: Sequence[State]
    """For the most players, before the first turn."""
    board: Maze
    """Its faces are the fixed tiles."""
    beneath: Mapping[str, Marks]
    """What is printed on the squares that loose tiles will cover."""
    loose: Sequence[Face]
    """All the tiles that are not printed on a board."""
    tiles_are_cards: bool
    """Whether some are dealt into piles, so that all need a back."""
    decks: Sequence[Deck]
    tokens: Sequence[str]
    pieces: Mapping[str, int]
    facing: Mapping[str, str]
    """The side that whatever stands on a cell faces at first."""

    @property
    def ringed(self) -> bool:
        """Whether the board is printed round, with all its tiles. If not, its rows are straight."""
        return self.design.plan.chassis.shape == "round" and not self.loose


def set_up(design: Design, players: int, seed: int = 0) -> Moment:
    match = new_match(design, [Seat()] * players, 0, seed)
    return Moment(match, match.referee.set_up(match.blank_state()))


def components_of(design: Design) -> Components:
    moments = [set_up(design, design.players[-1], seed) for seed in range(_DEALS)]
    deals, maze = [moment.state for moment in moments], _maze(moments[0])
    state, marks = deals[0], LastingMarks(moments, maze)
    faces = {
        str(place): Face(tile.sides, tile.item, marks.on_the_tile(place), tile.items[1:])
        for place, tile in state.board.tiles().items()
    }
    # Tiles of different rings differ in shape, so they cannot be shuffled: one deal is printed.
    on_rings = maze.fixed | maze.layout.turning
    stuck = on_rings if on_rings.issuperset(faces) else maze.fixed
    fixed = {place: face for place, face in faces.items() if place in stuck}
    squares = (cell for cell in design.plan.chassis.cells if str(cell) not in fixed)
    beneath = {str(cell): under for cell in squares if (under := marks.under_the_tile(cell))}
    laid = [face for at, face in faces.items() if at not in fixed or design.plan.chassis.grows]
    piled = [face for pile in state.piles for id_ in pile.items if (face := face_of(id_))]
    printed = {id_ for face in (*faces.values(), *piled) for id_ in face.items}
    pictured = {mark["item"] for face in fixed.values() for mark in face.marks}
    # An item that is on no tile is a token, even while it waits in a pile.
    tokens = [id_ for id_ in design.items if id_ not in printed | pictured]
    on_tiles = {mark["item"] for face in faces.values() for mark in face.marks} | printed
    return Components(
        design,
        read_appearance(maze.appearance),
        deals,
        replace(maze, faces=fixed, sought_items={}, sought_cells={}),
        beneath,
        sorted([*laid, *piled], key=_tile_order),
        bool(piled),
        _decks(design, deals, pictured),
        tokens,
        _piece_counts(design, deals, on_tiles),
        {at: m["side"] for at, face in maze.faces.items() for m in face.marks if m["side"]},
    )


def _maze(moment: Moment) -> Maze:
    appearance = appearance_info(moment.match, str)
    start = moment.match.start()
    try:
        view = build_view(moment, None)
    except PluginError:  # a rule may count on a turn having begun
        view = build_view(start, None)
    return read_maze(view, appearance, offered=arrows_named(start.state.actions()))


def _tile_order(face: Face) -> tuple[int, str]:
    return list(SHAPES).index(Tile(face.sides).shape), face.item or ""


def _decks(design: Design, deals: Sequence[State], pictured: set[str]) -> list[Deck]:
    """An item in a pile is a card if it is also on the board, to be sought there."""
    dealt: Counter[str] = Counter()
    for state in deals:
        on_board = {*state.tokens, *(i for t in state.board.tiles().values() for i in t.items)}
        on_board |= pictured
        piles = [pile for pile in state.piles if not pile.drawn_from]
        dealt |= Counter(id_ for pile in piles for id_ in pile.items if id_ in on_board)
    decks = [Deck("", [(id_,) for id_ in design.items for _ in range(dealt[id_])])]
    hands = {pile.drawn_from: pile.label for pile in deals[0].piles if pile.drawn_from}
    decks += [Deck(design.wording.say(label), cards) for cards, label in hands.items()]
    return [deck for deck in decks if deck.cards]


def _piece_counts(design: Design, deals: Sequence[State], on_tiles: set[str]) -> dict[str, int]:
    players, counts = len(deals[0].seats), {}
    dealt = [
        Counter([*state.tokens, *(i for p in state.piles if not p.drawn_from for i in p.items)])
        for state in deals
    ]
    on_cards = {id_ for pile in deals[0].piles for hand in pile.drawn_from for id_ in hand}
    for id_ in design.pieces:
        seen = {deal[id_] for deal in dealt}
        if len(seen) > 1:
            counts[id_] = max(players, *seen)  # by chance, everyone may get the same
        elif seen != {0}:
            counts[id_] = seen.pop()
        elif id_ not in on_tiles | on_cards:
            counts[id_] = _SUPPLY_EACH * players
    return counts
