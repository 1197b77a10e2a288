from labyrinth import (
    Action,
    Draft,
    Event,
    Rule,
    SetupError,
    State,
    Step,
    Tile,
    Verb,
    explained,
    hook,
)
from labyrinth_plugins._tray_ways import unjoinable
from labyrinth_plugins._trays import Tray, tray_of

PROMPT = "Slide tiles towards the gap."


class TrayRace(Rule):
    name = "tray-race"
    help = (
        "Each player has a tray of tiles with one gap, and all are laid out alike. There are no "
        "turns: everyone slides at once, as fast as they like. A slide moves one tile, or a line "
        "of tiles, towards the gap."
    )
    stage = "board"
    roles = ("shape-of-the-turn", "trays", "fills-gaps")
    needs = ("pawns",)
    excludes = ("shape-of-the-turn", "heights", "placing")
    verbs = {"slide": Verb("Slide", ("cell",))}

    @hook
    def setup(self, draft: Draft) -> None:
        board, trays = draft.board, [tray_of(draft, seat) for seat in draft.seats]
        first, in_play = trays[0], {cell for tray in trays for cell in (*tray.cells, *tray.rim)}
        shapes = {(len(tray.cells), tray.width) for tray in trays}
        apart = len(in_play) == len(trays) * (len(first.cells) + len(first.rim))
        if not (len(shapes) == 1 and apart and all(_is_whole(draft, tray) for tray in trays)):
            why = (
                "`tray-race` needs a tray of one size for each home: a rectangle of `.` with one "
                "`_`, within fixed dead ends that open on to it, of which the home is one"
            )
            plain = draft.say("A race needs a walled tray for each home, with one hole in it.")
            raise SetupError(explained(why, plain), key="board.map")
        if board.spare_of(0):
            raise SetupError("`tray-race` needs `board.spares` set to none", key="board.spares")
        tiles = _one_set(draft, len(first.cells) - 1)
        _check(first, tuple(tile.sides for tile in tiles))
        layout = draft.random.shuffled([*tiles, None])
        for tray in trays:
            for cell, tile in zip(tray.cells, layout, strict=True):
                draft.set_tile(cell, tile)
        for cell in sorted(set(board.cells) - in_play):
            draft.set_tile(cell, None)

    @hook
    def turn(self, state: State, seat: int) -> list[Step]:
        seats = [*state.seats[seat:], *state.seats[:seat]]
        return [Step("slide", each, PROMPT, together="race") for each in seats]

    @hook
    def actions(self, state: State) -> list[Action]:
        if state.step.kind != "slide":
            return []
        tray = tray_of(state, state.step.seat)
        return [Action("slide", cell) for cell in tray.slides(tray.gap(state))]

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind == "slide":
            tray = tray_of(draft, event.seat)
            draft.move_tiles(event.seat, tray.slides(tray.gap(draft))[event.args[0]])


def _is_whole(state: State, tray: Tray) -> bool:
    board = state.board
    return (
        all(cell in board.fixed and board[cell].sides == side for cell, side in tray.rim.items())
        and board.fixed.isdisjoint(tray.cells)
        and sum(cell not in board for cell in tray.cells) == 1
        and 1 < tray.width < len(tray.cells)
    )


def _one_set(state: State, size: int) -> list[Tile]:
    """A tray's share of the loose tiles. They never turn, so each shape lies every way in turn."""
    board = state.board
    loose = [board[cell] for cell in board.cells if cell not in board.fixed]
    upright = [min(map(tile.turned, range(4)), key=lambda tile: tile.sides) for tile in loose]
    upright.sort(key=lambda tile: (tile.sides, repr(tile.traits)))
    return [upright[number * len(loose) // size].turned(number % 4) for number in range(size)]


def _check(tray: Tray, tiles: tuple[str, ...]) -> None:
    """With two tiles alike, sliding can bring about every layout, and not only half of them."""
    if len(set(tiles)) == len(tiles):
        raise SetupError("a tray needs two tiles that are alike", key="board.tiles")
    if ends := unjoinable(tray, tiles):
        why = f"a tray's tiles could never join {ends[0]} to {ends[1]}; add corners or junctions"
        raise SetupError(why, key="board.tiles")
