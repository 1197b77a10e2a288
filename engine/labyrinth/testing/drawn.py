"""A game on a board drawn in the test."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from labyrinth.frozen import plain_int
from labyrinth.game.game import Game, moment_of
from labyrinth.game.moment import Moment, new_match
from labyrinth.game.themes import ThemeSource, chosen_design
from labyrinth.maze.board import Board, chassis_of, make_board
from labyrinth.maze.chassis import entries_of, unbroken_entries
from labyrinth.maze.notation import Cell, is_column, line_label, parse_place
from labyrinth.maze.tile import GAP, Tile
from labyrinth.model.draft import Draft
from labyrinth.model.engine_draft import EngineDraft
from labyrinth.model.state import State
from labyrinth.model.values import Seat
from labyrinth.theme.board_map import HOLE, LOOSE, RANDOM_JUNCTION, parse_map, parse_tile
from labyrinth.theme.board_plan import BoardPlan


def state_of(game: Game) -> State:
    """The game's whole state, secrets included, as rules see it."""
    return moment_of(game).state


def drawn_game(
    theme: ThemeSource,
    board: str,
    *,
    pawns: Sequence[str],
    players: int | None = None,
    spare: str | Sequence[str] = "NS",
    items: Mapping[str, str | Sequence[str]] | None = None,
    tokens: Mapping[str, str] | None = None,
    traits: Mapping[str, Mapping[str, Any]] | None = None,
    piles: Mapping[str, Sequence[Any]] | None = None,
    rules: Mapping[str, Any] | None = None,
    first: int = 0,
    seed: int = 0,
    seat_rules: Mapping[int, Mapping[str, Any]] | None = None,
    slides: Sequence[int | str] | None = None,
) -> Game:
    """The theme's rules at the first push, on exactly the tiles drawn.

    `players` is for a game with no `pawns`. Homes are the corners, `slides` lists lines as a
    theme does, and `spare` may list one for each seat. The rules first set up on
    the theme's own board, which deals their piles; then the drawing takes that
    board's place. So it holds only the printed `items` and loose `tokens` (id: cell)
    and the `traits` (cell: facts) given. `piles` refills piles by name: a list for
    each seat, or one list for the table's. Cards put there leave any other pile.
    """
    design = chosen_design(theme, rules, seat_rules)
    players = len(pawns) or (design.players[0] if players is None else plain_int(players))
    if design.plan.homes and not pawns:
        raise ValueError("the game has pawns, so `pawns` must list a cell for each seat")
    match = new_match(design, [Seat()] * players, plain_int(first), plain_int(seed))
    draft = EngineDraft(match.blank_state())
    match.referee.rules.setup(draft)
    rows = parse_map(board, design.plan.chassis.grows)
    drawn = _board(rows, spare, slides, design.plan, players)
    homes = replace(chassis_of(drawn), rows=len(rows), columns=len(rows[0])).corners
    used = design.plan.seats(players) if len(design.plan.homes) == len(homes) else draft.seats
    draft.replace_board(drawn, tuple(homes[home % len(homes)] for home in used if pawns))
    for item in draft.tokens:
        draft.set_token(item, None)
    for seat, cell in enumerate(pawns):
        draft.set_pawn(seat, Cell.parse(cell))
    for item, cell in (tokens or {}).items():
        draft.set_token(item, Cell.parse(cell))
    for item, places in (items or {}).items():
        for at in map(parse_place, [places] if isinstance(places, str) else places):
            draft.set_tile(at, draft.board[at].with_items(*draft.board[at].items, item))
    for place, facts in (traits or {}).items():
        draft.set_tile(parse_place(place), draft.board[parse_place(place)].with_traits(**facts))
    _refill(draft, piles or {})
    state, events, *_ = match.referee.open(draft)
    return Game(Moment(match, state, events=events))


def _board(
    rows: list[list[str]],
    spare: str | Sequence[str],
    slides: Sequence[int | str] | None,
    plan: BoardPlan,
    players: int,
) -> Board:
    if any(word in (LOOSE, RANDOM_JUNCTION) for row in rows for word in row):
        raise ValueError(
            "draw every tile, with box characters or side letters; `.` and `?` are for themes"
        )
    height, width = len(rows), len(rows[0])
    words = {Cell(r, c): word for r, row in enumerate(rows) for c, word in enumerate(row)}
    holes = frozenset(cell for cell, word in words.items() if word == HOLE)
    even = {cell for cell in words if cell.row % 2 == cell.column % 2 == 0}
    fixed = frozenset(even - holes if plan.chassis.fixed or plan.spares == "one" else ())
    entries = entries_of(range(height), range(width))
    if slides is not None:
        named = {str(plain_int(line)).lower() for line in slides}
        entries = tuple(entry for entry in entries if line_label(entry) in named)
    elif plan.spares == "none" or not plan.chassis.entries:
        entries = tuple(entry for entry in entries if entry in plan.chassis.entries)
    elif fixed:
        entries = tuple(entry for entry in entries if entry.line % 2)
    if plan.chassis.shape == "round":
        turning = {entry.line for entry in entries if not is_column(entry)}
        fixed = frozenset(cell for cell in words if cell.row not in turning) - holes
    chassis = replace(
        plan.chassis, rows=height, columns=width, entries=entries, fixed=fixed, holes=holes
    )
    if plan.chassis.grows:  # from the top left, so that its cells keep their names
        chassis = replace(plan.chassis, fixed=frozenset())
        words = dict.fromkeys(chassis.cells, HOLE) | words
    spares = [spare] * players if isinstance(spare, str) else spare
    return make_board(
        replace(chassis, entries=unbroken_entries(chassis)),
        [GAP if word == HOLE else Tile(word) for word in words.values()],
        {p: Tile(parse_tile(s)) for p, s in zip(plan.spare_places(players), spares, strict=False)},
    )


def _refill(draft: Draft, piles: Mapping[str, Sequence[Any]]) -> None:
    given: dict[tuple[str, int | None], Sequence[str]] = {}
    for name, contents in piles.items():
        if all(isinstance(entry, str) for entry in contents):
            given[name, None] = contents
        else:
            given |= {(name, seat): items for seat, items in enumerate(contents)}
    for (name, owner), items in given.items():
        draft.set_pile(name, owner, items)
    cards = [pile for pile in draft.piles if not pile.drawn_from]
    placed = {item for pile in cards if (pile.name, pile.owner) in given for item in pile.items}
    for pile in cards:
        if (pile.name, pile.owner) not in given:
            left = [item for item in pile.items if item not in placed or item not in draft.items]
            draft.set_pile(pile.name, pile.owner, left)
