"""What a bot makes of the targets that it cannot see."""

from collections.abc import Callable, Iterator, Sequence

from labyrinth.bots.lookahead import BitLookahead, item_places, place_bit
from labyrinth.game.redealing import hidden_piles
from labyrinth.game.seen_turns import SeenTurn
from labyrinth.maze.board import chassis_of
from labyrinth.maze.notation import SPARE, Cell
from labyrinth.model.state import State
from labyrinth.solver.search import ClosedAfter

Reader = Callable[[Sequence[str], int, Sequence[SeenTurn], ClosedAfter], dict[str, float]]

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
    for age, turn in enumerate(fruitless_turns(seat, seen)):
        missed = passed_up(cards, turn, closed_after)
        places = item_places(turn.board_after, turn.tokens)
        distance = chassis_of(turn.board).distance
        for card in cards:
            weights[card] *= missed[card]
            if age == 0:
                place = places.get(card, SPARE)
                gap = distance(place, turn.end) if turn.end and isinstance(place, Cell) else 6
                weights[card] /= (1 + gap) * (1 + gap)
    return weights


def fruitless_turns(seat: int, seen: Sequence[SeenTurn]) -> Iterator[SeenTurn]:
    """The seat's last few since it found something, newest first."""
    for turn in [turn for turn in seen if turn.seat == seat][:_TURNS_READ]:
        if turn.found or not (turn.board.entries and turn.board.spare_of(seat)):
            return
        yield turn


def passed_up(cards: Sequence[str], turn: SeenTurn, closed_after: ClosedAfter) -> dict[str, float]:
    """A weight for each card, which is low if the turn could have taken it."""
    assert turn.start is not None
    maze = BitLookahead.of(turn.board, turn.seat, turn.last_push, closed_after)
    reach, places = (
        maze.within_reach(maze.grid.bit(turn.start)),
        item_places(turn.board, turn.tokens),
    )
    missed = {
        card for card in cards if card in places and place_bit(maze.grid, places[card]) & reach
    }
    return {card: _MISSED_ON_PURPOSE if card in missed else 1.0 for card in cards}


def idle_turns(seen: Sequence[SeenTurn]) -> int:
    """How long it is since anyone found anything."""
    return next((age for age, turn in enumerate(seen) if turn.found), len(seen))
