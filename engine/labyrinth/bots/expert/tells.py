"""What the place where a rival chose to wait tells of their secret target.

The weights were fitted to the other bots' games, and then softened, since people are less exact.
"""

from collections.abc import Iterator, Sequence
from math import exp

from labyrinth.bots.beliefs import fruitless_turns, passed_up
from labyrinth.bots.lookahead import BitLookahead, item_places, place_bit
from labyrinth.game.seen_turns import SeenTurn
from labyrinth.maze.bits import each_bit
from labyrinth.maze.notation import SPARE, Cell
from labyrinth.solver.search import ClosedAfter

_READY = 3.5
"""For a card that they could take after every reply."""
_FAR = 0.7
_COULD_HAVE_STOOD_NEARER = 0.05
_FADING = 0.6
"""How much a turn counts beside the one after it."""
_CELLS_COMPARED = 12


def told_targets(
    cards: Sequence[str], seat: int, seen: Sequence[SeenTurn], closed_after: ClosedAfter
) -> dict[str, float]:
    """As `likely_targets`, at the cost of looking at the replies to each of their waits."""
    weights = dict.fromkeys(cards, 1.0)
    for age, turn in enumerate(fruitless_turns(seat, seen)):
        missed, fits = passed_up(cards, turn, closed_after), _fits(cards, turn, closed_after)
        for card, fit in zip(cards, fits, strict=True):
            weights[card] *= missed[card] * fit ** (_FADING**age)
    return weights


def _fits(cards: Sequence[str], turn: SeenTurn, closed_after: ClosedAfter) -> Iterator[float]:
    """How well the wait suits each card."""
    assert turn.end is not None
    end, pushes = turn.end, [action.args[0] for action in turn.actions if action.verb == "push"]
    maze = BitLookahead.of(
        turn.board_after, turn.seat, pushes[-1] if pushes else None, closed_after
    )
    grid, places = maze.grid, item_places(turn.board_after, turn.tokens)
    replies, distance = maze.one_of_each_kind(), grid.distance
    cells = [grid.cell(bit) for bit in each_bit(maze.region(grid.bit(end)))]
    reaches = {
        cell: [maze.within_reach_after(reply, grid.bit(cell)) for reply in replies]
        for cell in sorted(cells, key=lambda cell: distance(cell, end))[:_CELLS_COMPARED]
    }
    for card in cards:
        place = places.get(card, SPARE)
        bit = place_bit(grid, place)
        ready = {c: sum([bool(bit & tiles) for tiles in each]) for c, each in reaches.items()}
        gap = {c: distance(c, place) if isinstance(place, Cell) else grid.width for c in reaches}
        nearer = any(ready[c] >= ready[end] and gap[c] < gap[end] for c in reaches)
        fit = exp(_READY * ready[end] / max(1, len(replies))) / (1 + gap[end]) ** _FAR
        yield fit * (_COULD_HAVE_STOOD_NEARER if nearer else 1)
