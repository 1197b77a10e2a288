"""What a bot makes of the targets that it cannot see."""

from collections.abc import Sequence

from labyrinth.bots.lookahead import BitLookahead, item_places, place_bit
from labyrinth.game.redealing import hidden_piles
from labyrinth.game.seen_turns import SeenTurn
from labyrinth.maze.notation import SPARE, Cell
from labyrinth.maze.reach import distance
from labyrinth.model.state import State
from labyrinth.solver.search import ClosedAfter

_TURNS_READ = 3
_MISSED_ON_PURPOSE = 0.03


def unseen_cards(state: State, seat: int) -> list[str]:
    """The items that lie somewhere in the piles that a seat cannot see."""
    piles = [pile for pile in hidden_piles(state, seat) if not pile.drawn_from]
    cards = {item for pile in piles for item in pile.items if item in state.items}
    return sorted(cards - {target.item for target in state.targets(seat)})


def likely_targets(
    cards: Sequence[str], seat: int, seen: Sequence[SeenTurn], closed_after: ClosedAfter
) -> dict[str, float]:
    """A weight for each card, judging by the seat's turns since its last find.

    A player seldom passes up a target within reach, and tends to stop near it.
    """
    weights = dict.fromkeys(cards, 1.0)
    for age, turn in enumerate([turn for turn in seen if turn.seat == seat][:_TURNS_READ]):
        if turn.found or not (turn.board.entries and turn.board.spare_of(seat)):
            break
        lookahead = BitLookahead.of(turn.board, seat, turn.last_push, closed_after)
        passed_up = lookahead.within_reach(lookahead.grid.bit(turn.start))
        before, after = (
            item_places(board, turn.tokens) for board in (turn.board, turn.board_after)
        )
        for card in cards:
            if card in before and place_bit(lookahead.grid, before[card]) & passed_up:
                weights[card] *= _MISSED_ON_PURPOSE
            if age == 0:
                place = after.get(card, SPARE)
                gap = distance(place, turn.end) if isinstance(place, Cell) else 6
                weights[card] /= (1 + gap) * (1 + gap)
    return weights


def idle_turns(seen: Sequence[SeenTurn]) -> int:
    """How long it is since anyone found anything."""
    return next((age for age, turn in enumerate(seen) if turn.found), len(seen))
