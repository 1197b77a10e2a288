"""In words: what is in a printed set, and how to lay it out."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from labyrinth.maze.notation import Cell
from labyrinth.maze.tile import tile_called
from labyrinth.model.state import State
from labyrinth.model.values import Pile, is_a_stock
from labyrinth.printing.components import Components
from labyrinth.printing.dealing import Dealing
from labyrinth.scene.layout import Layout
from labyrinth.scene.trays import Trays
from labyrinth.scene.words import openings
from labyrinth.sentences import joined, say

_TURN_TO_FACE = {
    "N": partial(say, "{piece}: turn it to face the top."),
    "E": partial(say, "{piece}: turn it to face the right."),
    "S": partial(say, "{piece}: turn it to face the bottom."),
    "W": partial(say, "{piece}: turn it to face the left."),
}
_RINGS = (
    say(
        "Glue the board to thick card, and cut away the white circles. Glue the middle and the "
        "rings that do not turn to a second card, with the numbers in one line."
    ),
    say("Lay the other rings loose between them, and turn each to any notch."),
)
_UNROLLED = say("Each ring is printed as a straight row, whose right end leads round to its left.")


def contents(parts: Components) -> str:
    counted = [] if parts.design.plan.chassis.grows else [say("1 board")]
    if parts.tiles_are_cards:
        counted.append(say("{count} card", "{count} cards", count=len(parts.loose)))
    elif parts.loose:
        counted.append(say("{count} loose tile", "{count} loose tiles", count=len(parts.loose)))
    if pawns := parts.deals[0].pawns:
        counted.append(say("{count} pawn", "{count} pawns", count=len(pawns)))
    for label, cards in parts.decks:
        kind = say("{count} {kind} card", "{count} {kind} cards", count=len(cards), kind=label)
        counted.append(kind if label else say("{count} card", "{count} cards", count=len(cards)))
    if parts.tokens:
        counted.append(say("{count} token", "{count} tokens", count=len(parts.tokens)))
    names = Counter(parts.design.pieces[id_].name for id_ in Counter(parts.pieces).elements())
    counted += [say("{count} × {piece}", count=n, piece=name) for name, n in names.items()]
    needs = dict.fromkeys(need for each in parts.design.rules for need in each.rule.print_needs)
    things = [parts.design.wording.say(need) for need in needs]
    also = say("You also need: {things}.", things=things) if things else ""
    return joined("\n", [joined(", ", counted), also])


def steps(parts: Components) -> Iterator[str]:
    """What cannot be said truly of every deal is left out."""
    design, dealing = parts.design, Dealing(parts)
    deals = {players: states[0] for players, states in dealing.by_players.items()}
    yield joined(" ", _tiles(parts))
    if parts.beneath and not design.plan.chassis.grows:
        covered = joined(", ", parts.beneath)
        yield say("Tiles hide what is marked on these squares: {cells}.", cells=covered)
    laid = [id_ for id_ in parts.tokens if id_ in parts.deals[0].tokens]
    shuffled = bool(laid) and dealing.are_shuffled(laid)
    if shuffled:
        cells = joined(", ", map(str, dealing.cells_of(parts.tokens)))
        anywhere = say("Shuffle the tokens, and lay them face up, each on a tile of its own.")
        there = say("Shuffle the tokens, and lay them face up on {cells}.", cells=cells)
        yield there if cells else anywhere
    for id_ in (*(() if shuffled else laid), *parts.pieces):
        piece, at = design.item(id_), dealing.cells_of([id_])
        if at:
            yield say("{piece}: put it on {cell}.", piece=piece, cell=at[0])
        elif id_ in parts.deals[0].tokens and dealing.goes_on_any_empty_loose_tile(id_):
            yield say("{piece}: put each on an empty loose tile.", piece=piece)
        if side := at and parts.facing.get(str(at[0])):
            yield _TURN_TO_FACE[side](piece=piece)
    if design.plan.homes:
        yield joined(" ", (_pawns(players, state) for players, state in deals.items()))
    dealt = [pile for state in deals.values() for pile in state.piles if pile.items]
    for name in dict.fromkeys(pile.name for pile in sorted(dealt, key=is_a_stock)):
        if step := _pile(parts, dealing, name):
            yield step


def _tiles(parts: Components) -> Iterator[str]:
    state, plan = parts.deals[0], parts.design.plan
    if parts.ringed:
        yield from _RINGS if plan.chassis.entries else ()
        return
    if plan.chassis.shape == "round":
        yield _UNROLLED
    if plan.chassis.grows:
        yield from _on_the_table(state, parts.board.layout)
    elif trays := _trays_alike(parts):
        yield from trays
    else:
        yield say("Shuffle the loose tiles, and lay one on each empty square, any way round.")
        if gaps := [c for c in plan.drawn if c not in state.board and c not in plan.chassis.holes]:
            yield say("Leave {cells} empty.", cells=gaps)
    if plan.spares == "one":
        yield say("The one that is left is the spare.")
    elif plan.spares == "each":
        yield say("Each player takes one of the rest as a spare.")


def _on_the_table(state: State, layout: Layout) -> Iterator[str]:
    """Cells are named only if something must be put on a particular one."""
    board, cells = state.board, state.board.cells
    rows, columns = len({c.row for c in cells}), len({c.column for c in cells})
    if rows * columns == len(cells) and not (board.fixed or state.pawns or state.tokens):
        yield say(
            "Shuffle the cards, and lay {count} face up, any way round, in a block of {rows} by "
            "{columns}.",
            count=len(cells),
            rows=rows,
            columns=columns,
        )
        return
    yield say("There is no board, so imagine a grid with lettered columns and numbered rows.")
    for cell in sorted(board.fixed):
        ways = openings(board[cell].sides, layout)
        yield say("{cell} has a fixed tile, {open}.", cell=cell, open=ways)
    if loose := [cell for cell in cells if cell not in board.fixed]:
        yield say("Shuffle the loose tiles, and lay one on each of {cells}.", cells=loose)


def _trays_alike(parts: Components) -> list[str]:
    """Nothing unless each player has a tray, and all are laid out the same."""
    layout, board = parts.board.layout, parts.deals[0].board
    trays = layout.trays if isinstance(layout, Trays) else ()
    places = [sorted(set(map(Cell.parse, tray.cells)) - board.fixed) for tray in trays]
    laid = {tuple(board[cell] for cell in cells) for cells in places}
    if len(laid) != 1:
        return []
    count = sum(bool(tile.sides) for tile in laid.pop())
    return [
        say("Give each player a tray, and the same {count} tiles as the others.", count=count),
        say("One lays theirs out at random, with those of each shape turned every way in turn."),
        say("The others copy that."),
    ]


def _pawns(players: int, state: State) -> str:
    return say(
        "With {count} player, the pawn starts on {cells}.",
        "With {count} players, the pawns start on {cells}.",
        count=players,
        cells=joined(", ", map(str, state.pawns)),
    )


def _so_many(number: int, players: int) -> str:
    return say(
        "{number} with {count} player",
        "{number} with {count} players",
        number=number,
        count=players,
    )


def _sought(pile: Pile, number: str) -> str:
    if pile.owner is None:
        return say(
            "Shuffle the cards, and put {number} beside the board, for everyone to look for.",
            number=number,
        )
    return say("Shuffle the cards, and deal each player {number} to look for now.", number=number)


def _for_later(dealing: Dealing, pile: Pile, number: str) -> str:
    if pile.owner is not None:
        return say(
            "Deal each player more cards, in a face-down pile to look for later: {number}.",
            number=number,
        )
    if dealing.takes_the_rest(pile.name):
        return say("Put any cards that are left face down beside the board.")
    return say("Put {number} of the cards face down beside the board, for later.", number=number)


def _pile(parts: Components, dealing: Dealing, name: str) -> str:
    piles, sizes = dealing.piles(name), dealing.sizes(name)
    pile, things = piles[0], {id_ for each in piles for id_ in each.items}
    all_alike = len(things) == 1
    if sizes is None or not (all_alike or is_a_stock(pile) or dealing.is_by_chance(name)):
        return ""
    number = str(sizes[0])
    if len(set(sizes)) > 1:
        number = joined(", ", map(_so_many, sizes, parts.design.players))
    cards = {id_ for deck in parts.decks for card in deck.cards for id_ in card}
    of_cards = pile.drawn_from or all(id_ in cards or tile_called(id_) for id_ in things)
    label = parts.design.wording.say(pile.label)
    of_items = of_cards and not pile.drawn_from and things <= parts.design.items.keys()
    if of_items and pile.audience == "nobody":
        return _for_later(dealing, pile, number)
    if of_items and dealing.is_sought(name):
        dealt = _sought(pile, number)
    elif is_a_stock(pile):
        dealt = say("Put the other cards in a pile to draw from.")
    elif pile.owner is None:
        dealt = say(
            "{pile}: shuffle, and put {number} beside the board.", pile=label, number=number
        )
    elif all_alike:
        return say("{pile}: each player takes {number}.", pile=label, number=number)
    elif of_cards:
        dealt = say(
            "{pile}: deal each player {number} of the shuffled cards.",
            pile=label,
            number=number,
        )
    else:
        dealt = say("{pile}: each player draws {number} at random.", pile=label, number=number)
    seen = {"all": say("Keep these face up."), "nobody": say("Keep these face down.")}
    return joined(" ", [dealt, seen.get(str(pile.audience), say("Hide these from your rivals."))])
