"""What a position is worth to one seat, learnt from `targets`, `score` and `outcome` alone."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal

from labyrinth.bots.beliefs import Reader, idle_turns, likely_targets, unseen_cards
from labyrinth.bots.cell_values import NEXT_TURN, CellValues
from labyrinth.bots.lookahead import Lookahead, goals_of, item_places, learn_closures, place_bit
from labyrinth.game.redealing import hidden_piles
from labyrinth.game.referee import walk_action
from labyrinth.game.seen_turns import SeenTurn
from labyrinth.maze.notation import SPARE, Cell
from labyrinth.model.internals import score_lines, with_pawns
from labyrinth.model.secrecy import sees
from labyrinth.model.state import State
from labyrinth.model.values import Pile, Step, Target

Wariness = Literal["never", "shared", "always"]
"""When the next player's chances count: "shared" is only if they seek the same thing."""
_Following = tuple[list[Target], float] | None

WIN = 20.0
_PARTNERS_FIND = 0.3
_RIVAL_FIND = 0.6
_DECISIVE = 5.0
_EXTRA_TURN = 0.7
MOST_GOALS = 6


def _copies(state: State, target: Target) -> list[Target]:
    """An item that several tiles show is sought on each of them."""
    board = state.board
    cells = [] if target.cell else [c for c in board.cells if target.item in board[c].items]
    return [Target(target.item, cell) for cell in cells] if len(cells) > 1 else [target]


class Evaluation:
    """Values are counted in targets: the one sought now is worth 1."""

    def __init__(
        self, root: State, seen: Sequence[SeenTurn], read: Reader = likely_targets
    ) -> None:
        self.seat = root.step.seat
        self.idle = idle_turns(seen)
        self._root = root
        self._seen, self._read = seen, read
        self.closed_after = learn_closures(root)
        self._unseen = unseen_cards(root, self.seat)
        printed = [id_ for tile in root.board.tiles().values() for id_ in tile.items]
        self._repeats = len(printed) > len(set(printed))
        self._cell_values: dict[object, CellValues] = {}
        self._worths: dict[tuple[int, Target], float] = {}
        self._following: dict[tuple[int, Target], _Following] = {}
        self._beliefs: dict[int, dict[str, float]] = {}

    def guessing(self, state: State, seat: int) -> bool:
        """Whether the seat's targets are only the luck of our imagined deal."""
        targets = state.targets(seat)
        return bool(targets) and all(target.item in self._unseen for target in targets)

    def known_targets(self, state: State, seat: int) -> list[Target]:
        known = [target for target in state.targets(seat) if target.item not in self._unseen]
        return [t for one in known for t in _copies(state, one)] if self._repeats else known

    def margin(self, state: State) -> float:
        """Our side's points less the other sides' mean, by the lines that we can see."""
        side, sides = state.team(self.seat), len(state.teams or state.seats)
        ours = sum([self._points(state, seat) for seat in side])
        if self.allied or sides == 1:
            return ours
        return ours - sum([self._points(state, s) for s in state.seats if s not in side]) / (
            sides - 1
        )

    def gain(self, state: State) -> float:
        """What our margin has grown by since the choice began."""
        change = self.margin(state) - self._first_margin
        return change and change / self.unit

    def lost_by_rivals(self, state: State) -> float:
        """The cards that have left their secret hands since the choice began, for each side."""
        lost = sum(len(p.items) - len(state.pile(p.name, p.owner)) for p in self._rivals_hands)
        return lost and lost / (len(state.teams or state.seats) - 1)

    @cached_property
    def _rivals_hands(self) -> list[Pile]:
        root = self._root
        hands = [pile for pile in hidden_piles(root, self.seat) if pile.held]
        rivals = [pile for pile in hands if pile.owner not in (None, *root.team(self.seat))]
        return [] if rivals and self.allied else rivals

    def of_the_end(self, state: State, gain: float) -> float:
        """A loss on points may rest on secrets that we only redealt, so a gain still counts."""
        won = state.outcome is not None and self.seat in state.outcome.winners
        return gain + (WIN if won else 0 if gain > 0 else -WIN)

    @cached_property
    def _first_margin(self) -> float:
        return self.margin(self._root)

    @cached_property
    def unit(self) -> float:
        """The points that our present target brings."""
        found = [
            self._after_find(self._root, self.seat, t) for t in self._root.targets(self.seat)[:1]
        ]
        return max([1.0, *(self.margin(s) - self.margin(self._root) for s in found if s)])

    def cell_values(
        self, state: State, lookahead: Lookahead, sight: int, replies: int
    ) -> CellValues:
        goals = goals_of(state, self.known_targets(state, self.seat)[:MOST_GOALS])
        key = (lookahead, goals, sight)
        if key not in self._cell_values:
            self._cell_values[key] = CellValues(lookahead, goals, sight, replies)
        return self._cell_values[key]

    def future(
        self, state: State, lookahead: Lookahead, sight: int, replies: int, wary: Wariness
    ) -> float:
        """Our chances from here, less the next player's (or with them, for an ally)."""
        me, following = self.seat, state.step.seat
        again = following == me
        known = self.known_targets(state, me)
        if known:
            hope = self.cell_values(state, lookahead, min(sight, 1) if again else sight, replies)
            mine = hope.of(state.pawns[me])
            # A distance is not scaled, or a far and precious next target would put off this find.
            if mine > 0 and wary != "never":
                mine *= self.worth(state, me, known[0])
        elif sight and state.targets(me):
            mine = NEXT_TURN * self._chance(state, lookahead, me, self.belief(state, me))
        else:
            mine = 0.0
        mine += self.partners_hopes(state, lookahead) if sight else 0
        if again:
            return mine + (_EXTRA_TURN if state.turn != self._root.turn else 0)
        shared = state.targets(following)[:1] == state.targets(me)[:1]
        if wary == "never" or (wary == "shared" and not shared) or not state.targets(following):
            return mine
        chance, worth = self._threat(state, lookahead, following)
        if self.allied or following in state.team(me):
            return mine / len(state.seats) + chance
        if shared and len(known) <= 1:
            mine *= 1 - chance
        patience = min(1.0, max(0.0, (24 - self.idle) / 14))  # or two spoilers could go on for ever
        return mine - patience * chance * worth * _RIVAL_FIND

    def partners_hopes(self, state: State, lookahead: Lookahead) -> float:
        """Of those who do not move next."""
        return sum(
            _PARTNERS_FIND * self._threat(state, lookahead, partner)[0]
            for partner in state.team(self.seat)
            if partner not in (self.seat, state.step.seat) and state.targets(partner)
        )

    def belief(self, state: State, seat: int) -> Mapping[str, float]:
        """A weight for each card that the seat may be seeking."""
        if seat == self.seat or state.targets(seat) != self._root.targets(seat):
            return dict.fromkeys(self._unseen, 1.0)
        if seat not in self._beliefs:
            self._beliefs[seat] = self._read(self._unseen, seat, self._seen, self.closed_after)
        return self._beliefs[seat]

    def _threat(self, state: State, lookahead: Lookahead, seat: int) -> tuple[float, float]:
        if known := self.known_targets(state, seat):
            cells = lookahead.approach(goals_of(state, known[:MOST_GOALS]))
            return float(bool(cells & lookahead.grid.bit(state.pawns[seat]))), self.worth(
                state, seat, known[0]
            )
        sides = len(state.teams or state.seats)
        return self._chance(state, lookahead, seat, self.belief(state, seat)), 1 / max(1, sides - 1)

    def _chance(
        self, state: State, lookahead: Lookahead, seat: int, weights: Mapping[str, float]
    ) -> float:
        tiles = lookahead.within_reach(lookahead.grid.bit(state.pawns[seat]))
        places = item_places(state.board, state.tokens)
        near = [
            w
            for card, w in weights.items()
            if place_bit(lookahead.grid, places.get(card, SPARE)) & tiles
        ]
        return sum(near) / (sum(weights.values()) or 1)

    def worth(self, state: State, seat: int, target: Target) -> float:
        if (seat, target) not in self._worths:
            worth = 1.0
            if found := self._after_find(state, seat, target):
                change = abs(self.margin(found) - self.margin(state)) / self.unit
                wins = found.outcome is not None and seat in found.outcome.winners
                worth = _DECISIVE if wins and not change else (change or 1.0) * (2 if wins else 1)
            self._worths[seat, target] = worth
        return self._worths[seat, target]

    def following(self, state: State, seat: int, target: Target) -> _Following:
        """What we would know to seek once the seat had found the target, and its worth."""
        if (seat, target) not in self._following:
            found = self._after_find(state, seat, target)
            known = self.known_targets(found, self.seat) if found and not found.outcome else []
            later = (known, self.worth(found, self.seat, known[0])) if found and known else None
            self._following[seat, target] = later
        return self._following[seat, target]

    @cached_property
    def allied(self) -> bool:
        """Whether another seat's find scores for us too."""
        root, other = self._root, (self.seat + 1) % len(self._root.seats)
        found = [self._after_find(root, other, target) for target in root.targets(other)[:3]]
        mine = self._points(root, self.seat)
        return any(self._points(state, self.seat) > mine for state in found if state)

    def _after_find(self, state: State, seat: int, target: Target) -> State | None:
        place = state.where(target)
        if not (state.pawns and isinstance(place, Cell) and place in state.board):
            return None
        elsewhere = next(cell for cell in state.board.cells if cell != place)
        pawns = tuple(elsewhere if s == seat else cell for s, cell in enumerate(state.pawns))
        walking = with_pawns(state, pawns).at_step(Step("push", seat)).at_step(Step("walk", seat))
        return walking.after(walk_action(place))

    def _points(self, state: State, seat: int) -> int:
        return sum(
            line.points
            for line in score_lines(state, seat)
            if sees(state, self.seat, line.audience, seat)
        )
