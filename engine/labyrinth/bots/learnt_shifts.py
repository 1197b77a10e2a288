"""How a turn of a rule's own changes the maze, learnt by playing it through the engine."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import lshift
from typing import NamedTuple

from labyrinth.bots.lookahead import grid_of, place_bit
from labyrinth.bots.outcomes import passing
from labyrinth.bots.sampling import spread
from labyrinth.bots.shifts import Mover, Shift, Went
from labyrinth.frozen import EMPTY
from labyrinth.game.referee import Referee
from labyrinth.maze.bits import Grid, Walls, flood, walls_of
from labyrinth.maze.board import open_sides
from labyrinth.maze.fan import Slots
from labyrinth.maze.moving import TileMove, riders
from labyrinth.model.action import Action
from labyrinth.model.state import State
from labyrinth.pacing import checkpoint

_MOST_TRIED = 300
"""Actions tried for one board. More sees rarer ways through, and slows every choice."""
_MOST_PASSES = 8


def walls_in(state: State) -> Walls:
    return walls_of(open_sides(state.board))


class _Moves(NamedTuple):
    """Where the riders have gone so far, where the tiles have, and what moved last."""

    riders: Went = EMPTY
    tiles: Went = EMPTY
    last: Sequence[TileMove] = ()


class Relaying(NamedTuple):
    """What becomes of the walls: tiles move, and then some lie anew."""

    tiles: Mover
    kept: int
    lying: Sequence[int]

    def of(self, walls: Iterable[int]) -> Walls:
        north, east, south, west = map(self.tiles.forth, walls)
        kept, (to_north, to_east, to_south, to_west) = self.kept, self.lying
        return (
            north & kept | to_north,
            east & kept | to_east,
            south & kept | to_south,
            west & kept | to_west,
        )


class LearntShift(Shift):
    """Its tiles move as they were seen to, and those that it turned or laid lie as they did."""

    def __init__(
        self, before: State, actions: tuple[Action, ...], moves: _Moves, after: State
    ) -> None:
        super().__init__(grid := grid_of(before.board), actions, None, moves.riders, moves.tiles)
        kept, walls = grid.all, walls_in(after)
        for was, now in zip(walls_in(before), walls, strict=True):
            kept &= ~(self.tiles.forth(was) ^ now)
        self.walls = Relaying(self.tiles, kept, tuple(plane & ~kept for plane in walls))
        self.kind = frozenset(moves.tiles.items()), kept
        self.ending = moves.last, _laid(walls)
        self._found = self._relaid(walls_in(before))

    def fits(self, walls: Walls) -> bool:
        """Whether the tiles that it turns lie as they did when it was learnt."""
        return self._relaid(walls) == self._found

    def _relaid(self, walls: Walls) -> list[int]:
        relaid = ~self.walls.kept & ~self.tiles.touched
        return [plane & relaid for plane in walls]

    def played(self, state: State) -> State:
        """The start of the next turn, with nobody walking."""
        for action in self.actions:
            state = state.after(action) if action in state.actions() else state
        return next_turn(state)


class ShiftFan(Slots):
    """A slot for each shift that a turn may make."""

    def __init__(self, grid: Grid, shifts: tuple[LearntShift, ...]) -> None:
        super().__init__(grid, len(shifts))
        self.shifts = shifts
        self.riders = Mover.side_by_side((shift.riders for shift in shifts), self.offsets)
        self.tiles = Mover.side_by_side((shift.tiles for shift in shifts), self.offsets)
        kept = self._joined(shift.walls.kept for shift in shifts)
        lying = [self._joined(shift.walls.lying[side] for shift in shifts) for side in range(4)]
        self._walls = Relaying(self.tiles, kept, lying)

    def flooded(self, walls: Walls, fanned: int) -> int:
        ones = self.ones
        return flood(fanned, self.links(self._walls.of([plane * ones for plane in walls])))

    def _joined(self, masks: Iterable[int]) -> int:
        return sum(map(lshift, masks, self.offsets))


class Turns:
    """An action is taken to do what it did before among the same gaps, and a move of tiles to be
    followed by the same choices. If not, the bot only misjudges: the engine plays its own turn.
    """

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._learnt: dict[object, dict[Action, Sequence[LearntShift]]] = {}
        self._fans: dict[tuple[LearntShift, ...], ShiftFan] = {}
        self._following: dict[object, ShiftFan] = {}

    def fan(self, state: State) -> ShiftFan:
        """The different ways to play on from here, up to the walk."""
        walls = walls_in(state)
        learnt = self._learnt.setdefault((state.step.kind, _laid(walls)), {})
        actions = spread(state.actions(), _MOST_TRIED)
        found: dict[object, LearntShift] = {}
        for action in actions:
            if action not in learnt or not all(s.fits(walls) for s in learnt[action]):
                learnt[action] = list(self._learn(state, action, _MOST_TRIED // len(actions)))
            for shift in learnt[action]:
                found.setdefault((shift.kind, shift.walls.lying), shift)
        if (shifts := tuple(found.values())) not in self._fans:
            self._fans[shifts] = ShiftFan(grid_of(state.board), shifts)
        return self._fans[shifts]

    def fan_after(self, shift: LearntShift, play: Callable[[], State]) -> ShiftFan:
        if shift.ending not in self._following:
            self._following[shift.ending] = self.fan(play())
        return self._following[shift.ending]

    def _learn(self, start: State, first: Action, share: int) -> Iterator[LearntShift]:
        """`share` is how many actions may be tried, though a line that is begun is finished."""
        grid, room = grid_of(start.board), max(share, _MOST_PASSES)
        waiting: list[tuple[State, tuple[Action, ...], _Moves]] = [(start, (first,), _Moves())]
        for state, line, moves in waiting:
            checkpoint()
            after, events, *_ = self._referee.apply(state, line[-1])
            for event in events:
                moves = _moved_on(grid, moves, event.moves) if event.moves else moves
            goes_on = after.turn == start.turn and after.step.kind not in ("", "walk")
            if goes_on and len(waiting) < room and (actions := after.actions()):
                following = spread(actions, room - len(waiting))
                waiting += [(after, (*line, action), moves) for action in following]
            else:
                yield LearntShift(start, line, moves, after)


def next_turn(state: State) -> State:
    """If a turn is down to its walk, the start of the next, with nobody moving meanwhile."""
    turn = state.turn
    for _ in range(_MOST_PASSES if state.step.kind == "walk" else 0):
        if state.turn == turn and (action := passing(state)):
            state = state.after(action)
    return state


def _laid(walls: Walls) -> int:
    north, east, south, west = walls
    return north | east | south | west


def _moved_on(grid: Grid, so_far: _Moves, moves: Sequence[TileMove]) -> _Moves:
    carried = {grid.bit(start): grid.bit(end) for start, end in riders(moves).items()}
    tiles = {place_bit(grid, start): place_bit(grid, end) for start, end, _ in moves}
    return _Moves(_then(so_far.riders, carried), _then(so_far.tiles, tiles), moves)


def _then(first: Went, second: Went) -> Went:
    fresh = {start: end for start, end in second.items() if start not in first.values()}
    both = {start: second.get(now, now) for start, now in first.items()} | fresh
    return {start: end for start, end in both.items() if start != end}
