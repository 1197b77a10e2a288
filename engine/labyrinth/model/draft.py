"""The next state while rules are still changing it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from labyrinth.errors import did_you_mean
from labyrinth.frozen import EMPTY, Frozen, freeze, plain_int
from labyrinth.maze.board import Board, chassis_of, pushed, with_tiles
from labyrinth.maze.moving import TileMove, moved, riders
from labyrinth.maze.notation import Cell, Entry, Place, Push
from labyrinth.maze.tile import GAP, Tile, parse_sides
from labyrinth.model import tile_checks
from labyrinth.model.action import Action
from labyrinth.model.core_events import laying_sentence, move_sentence, push_event, walk_event
from labyrinth.model.random import Random
from labyrinth.model.ring_names import ring_place
from labyrinth.model.secrecy import checked_audience, sees, with_trait_shown
from labyrinth.model.state import State
from labyrinth.model.values import ENGINE_EVENTS, Audience, Event, Pile, Secret, Step, usual_purpose
from labyrinth.sentences import say


class Work:
    """What a draft keeps for the engine, and no state needs. Most actions change little of it."""

    author: str = ""
    """The rule whose chance is drawn, and whose events are emitted. The engine is ""."""
    heard = 0
    """How many of the events the rules have heard."""
    streams: Mapping[str, Random] = EMPTY
    changed: bool = True
    """Since the rules were last asked whether the game is over."""
    stand_in: Random | None = None
    """Where every rule's chance comes from while a bot tries each way that a die can fall."""
    chance_in_turn: bool | None = None
    secrets_read: tuple[Secret, ...] = ()
    shared: Sequence[Step] = ()
    """The very Steps of the shared step that is being played."""
    unsealed: Mapping[int, Action] = EMPTY

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.authors: list[str] = []
        """The rule that emitted each event."""


class _Forgetful(dict[object, Any]):
    """A draft keeps nothing that it has worked out, since it is still changing."""

    def __setitem__(self, key: object, value: Any) -> None:
        pass


_FORGETFUL = _Forgetful()


class Draft(State):
    """A state that can be changed, given to `setup` and `on_event`.

    It becomes the game's next state only if no rule raises.
    """

    __slots__ = ("_work",)  # in a slot, so that it stays out of the states copied from this one
    _work: Work

    def __init__(self, state: State) -> None:
        object.__setattr__(self, "__dict__", {**state.__dict__, "_cache": _FORGETFUL})
        object.__setattr__(self, "_work", Work())

    @property
    def random(self) -> Random:
        """The only source of chance that a rule may use."""
        work = self._work
        if (rule := work.author.rpartition(":")[2]) not in work.streams:
            stream = work.stand_in or Random(self._seed, self._played, rule)
            work.streams = {**work.streams, rule: stream}
        return work.streams[rule]

    @property
    def sealed(self) -> Mapping[int, Action]:
        """Each seat's action, while those of a sealed step are being played. Otherwise empty."""
        return self._work.unsealed

    def add_pile(
        self,
        name: str,
        owner: int | None,
        items: Iterable[str] = (),
        *,
        audience: Audience = "all",
        label: str = "",
        held: bool = False,
        mix: str = "",
        drawn_from: Iterable[Iterable[str]] = (),
        purpose: str = "",
    ) -> None:
        """Make a pile. Its `purpose`, by which progress is shown, goes by its name unless given.

        `held` piles hold what their owner possesses. A bot imagines a hidden pile by
        shuffling it with the others of its `mix` (by default, of its name), or else by
        taking one of the hands that it was `drawn_from`.
        """
        owner = None if owner is None else self._seat(owner)
        if (name, owner) in self._piles:
            raise ValueError(f"there is already a pile `{name}` for {_whose(owner)}")
        _check_text(name=name, label=label, mix=mix)
        purpose = purpose or usual_purpose(name)
        if purpose not in ("sought", "found", "aside", "other"):
            raise ValueError(f"a pile's purpose is sought, found, aside or other, not {purpose!r}")
        audience = checked_audience(self, audience)
        hands = tuple(self._piled(hand) for hand in drawn_from)
        label = label or name.replace("-", " ").capitalize()
        ids, mix = self._piled(items), mix or name
        self._store(Pile(name, owner, ids, audience, label, bool(held), mix, hands, purpose))

    def set_pile(self, name: str, owner: int | None, items: Iterable[str]) -> None:
        """Replace all that is in a pile."""
        self._store(replace(self._existing(name, owner), items=self._piled(items)))

    def put(self, name: str, owner: int | None, *items: str) -> None:
        """Add items at the bottom of a pile."""
        pile = self._existing(name, owner)
        self._store(replace(pile, items=pile.items + self._piled(items)))

    def take(self, name: str, owner: int | None, item: str | None = None) -> str:
        """Remove an item from a pile, by default the top one, and return its id."""
        items = list((pile := self._existing(name, owner)).items)
        if not items or (item is not None and item not in items):
            raise ValueError(f"the pile `{name}` of {_whose(owner)} holds no {item or 'items'}")
        taken = items.pop(0 if item is None else items.index(item))
        self._store(replace(pile, items=tuple(items)))
        return taken

    def set_tile(self, place: Place, tile: Tile | None) -> None:
        """Replace the tile on a cell, or a spare. None takes it out of the game."""
        place, checked = tile_checks.checked_place(self, place), GAP
        if tile is None:
            tile_checks.check_gap(self.board, place)
            tile_checks.check_nothing_on(self, place)
        else:
            checked = Tile(parse_sides(tile.sides), traits=freeze(tile.traits))
            checked = checked.with_items(*self._known(tile.items)) if tile.items else checked
        self._set(board=with_tiles(self.board, {place: checked}))

    def push(self, seat: int, push: Push | Entry) -> None:
        """Push a seat's spare in, ending its push step if it is at one.

        At an Entry the spare goes in as it lies. With no spare, the line goes round.
        """
        seat = self._seat(seat)
        self._push(seat, tile_checks.checked_push(self.board, seat, push))

    def move_tiles(
        self,
        seat: int,
        moves: Mapping[Place, Place],
        text: str = "",
        *,
        turned: Mapping[Place, str] = EMPTY,
    ) -> None:
        """Move tiles at once, each to a gap or to where another leaves. Pawns and tokens ride.

        `turned` has the open sides of those that turn on the way, by where they start.
        """
        self._move(seat, tile_checks.checked_moves(self, moves, turned), text)

    def turn_tile(self, seat: int, place: Place, sides: str, text: str = "") -> None:
        """Turn a tile where it lies, so that these sides are open."""
        place = tile_checks.place_with_a_tile(self, place)
        turned = TileMove(place, place, tile_checks.checked_turning(self.board, place, sides))
        self._move(seat, (turned,), text)

    def lay_tile(self, seat: int, tile: str, cell: Cell, sides: str, text: str = "") -> None:
        """Lay the tile with this id on an empty cell, so that these sides are open."""
        laid = tile_checks.checked_laying(self, tile, cell, sides)
        self._set(board=with_tiles(self.board, {cell: laid}))
        self._announce(seat, TileMove(_as_seen(laid), cell, laid.sides), text)

    def lift_tile(self, seat: int, cell: Cell, text: str = "") -> str:
        """Take a tile off the board, to be seen going to a seat, and return its id."""
        tile = self.board[cell := self._cell(cell)]
        self.set_tile(cell, None)
        self._announce(seat, TileMove(cell, _as_seen(tile)), text)
        return tile.id

    def set_token(self, item: str, cell: Cell | None) -> None:
        """Lay an item or a piece loose on a cell, or with None lift it off the board."""
        self._known([item])
        tokens = dict(self.tokens)
        if cell is None:
            tokens.pop(item, None)
        else:
            tokens[item] = self._cell(cell)
        self._set(tokens=Frozen(sorted(tokens.items())))

    def walk_token(self, seat: int, item: str, path: Sequence[Cell], text: str = "") -> None:
        """Walk a token through these cells, walls or not, in everyone's sight."""
        _check_text(text=text)
        if (start := self.tokens.get(item)) is None:
            raise ValueError(f"{item!r} is not a token on the board; lay it with `set_token`")
        cells = self._path(path)
        cells = cells if cells[:1] == (start,) else (start, *cells)
        self.set_token(item, cells[-1])
        text = text or say("{who} goes to {cell}.", who=self.item(item), cell=cells[-1])
        self._queue(Event("token_walked", self._seat(seat), text=text, item=item, path=cells))

    def set_pawn(self, seat: int, cell: Cell) -> None:
        """Put a pawn on a cell. That is not a walk, and finds nothing."""
        pawns = list(self._standing())
        pawns[self._seat(seat)] = self._cell(cell)
        self._set(pawns=tuple(pawns))

    def walk(self, seat: int, path: Sequence[Cell]) -> None:
        """Walk a pawn through these cells, walls or not, ending its walk step if it is at one."""
        cells = self._path(path)
        start = self._standing()[seat := self._seat(seat)]
        if cells[:1] != (start,):
            cells = (start, *cells)
        stride = max(map(chassis_of(self.board).distance, cells, cells[1:]), default=0)
        self._walk(seat, cells, stride)

    def add_steps(self, *steps: Step, last: bool = False) -> None:
        """Put steps, in order, before all that are waiting, or with `last` after them."""
        for step in steps:
            self._seat(step.seat)
            _check_text(kind=step.kind, prompt=step.prompt)
        self._set(steps=(*self.steps, *steps) if last else (*steps, *self.steps))

    def open_with(self, *steps: Step) -> None:
        """In `setup`, put steps before the first turn, whose seat `set_next_seat` then chooses."""
        if self._played:
            raise ValueError("only `setup` can call `open_with`")
        self.add_steps(*steps, last=True)
        self._set(_opening=True)

    def end_step(self, *, everyone: bool = False) -> None:
        """Finish the current step, or with `everyone` all of a shared one.

        The turn ends when no step is left.
        """
        steps = self._steps_without(self._work.shared) if everyone else self.steps[1:]
        if len(steps) == len(self.steps):
            steps = self.steps[len(self._open_steps()) :]
        self._set(steps=steps)

    def set_next_seat(self, seat: int) -> None:
        """Choose whose turn comes after this one."""
        self._set(_next_seat=self._seat(seat))

    def set_teams(self, teams: Iterable[Iterable[int]]) -> None:
        """Put every seat in one team. If a seat wins, so do its partners."""
        listed = sorted(tuple(sorted(map(self._seat, team))) for team in teams)
        if not all(listed) or sorted(seat for team in listed for seat in team) != list(self.seats):
            raise ValueError(f"each seat must be in exactly one team, unlike {listed}")
        self._set(teams=tuple(listed))

    def keep_secret(
        self,
        name: str,
        owner: int | None,
        value: Any,
        *,
        among: Iterable[Any],
        audience: Audience = "owner",
    ) -> None:
        """Keep a JSON-ready value from other seats. Bots imagine it as any that it is `among`."""
        _check_text(name=name)
        owner = None if owner is None else self._seat(owner)
        # Sorted, so that neither a set's order nor the true value's place in a list matters.
        kept, possible = freeze(value), tuple(sorted(freeze(list(among)), key=repr))
        if kept not in possible or kept is None:
            raise ValueError(f"the secret `{name}` must be one of those `among`, and not None")
        secret = Secret(name, owner, kept, possible, checked_audience(self, audience))
        self._set(_secrets=Frozen({**self._secrets, (name, owner): secret}))

    def take_secret(self, name: str, owner: int | None) -> Any:
        """End a secret, and return its value."""
        owner = plain_int(owner)
        if (value := self.secret(name, owner)) is None:
            raise ValueError(f"there is no secret `{name}` for {_whose(owner)}")
        self._set(_secrets=Frozen({k: s for k, s in self._secrets.items() if k != (name, owner)}))
        return value

    def hide_trait(self, name: str) -> None:
        """Keep from everyone which tiles have this trait, and its values."""
        _check_text(name=name)
        self._set(_hidden_traits=tuple(sorted({*self._hidden_traits, name})))

    def show_trait(
        self, name: str, place: Place, audience: Audience = "all", seat: int | None = None
    ) -> None:
        """Let an audience see a hidden trait of one tile from now on, wherever that tile goes."""
        if name not in self._hidden_traits:
            raise ValueError(f"the trait `{name}` is not hidden; call `hide_trait` first")
        place = tile_checks.place_with_a_tile(self, place)
        audience = checked_audience(self, audience)
        seat = self.turn_seat if seat is None else self._seat(seat)
        seats = (
            None if audience == "all" else [s for s in self.seats if sees(self, s, audience, seat)]
        )
        self.set_tile(place, with_trait_shown(self.board[place], name, seats))

    def emit(
        self,
        kind: str,
        seat: int | None,
        text: str = "",
        *,
        item: str = "",
        audience: Audience = "all",
        **data: Any,
    ) -> None:
        """Tell every rule, and the log if there is `text`, that something has happened.

        With no `seat`, it counts as happening to the seat whose turn it is.
        """
        seat = self.turn_seat if seat is None else seat
        if kind in ENGINE_EVENTS:
            raise ValueError(f"only the engine emits `{kind}`")
        _check_text(kind=kind, text=text)
        audience = checked_audience(self, audience)
        self._known([item] if item else [])
        self._queue(Event(kind, self._seat(seat), audience, text, item, data=freeze(data)))

    def _walk(self, seat: int, cells: tuple[Cell, ...], stride: int) -> None:
        pawns, who = self.pawns, self._facts.names[seat]
        self._set(
            pawns=(*pawns[:seat], cells[-1], *pawns[seat + 1 :]),
            steps=self._steps_after("walk", seat),
        )
        self._queue(walk_event(who, id(who), seat, cells, stride))

    def _push(self, seat: int, push: Push) -> None:
        board, who = self.board, self._facts.names[seat]
        chassis, spare = chassis_of(board), board.spare_of(seat)
        self._carry(pushed(board, push, spare), chassis.moves[push.entry])
        self._set(last_push=push, steps=self._steps_after("push", seat))
        ring = ring_place(chassis, push.entry) if chassis.shape == "round" else ""
        self._queue(push_event(who, id(who), seat, push, chassis.lines[push.entry], spare, ring))

    def _steps_after(self, kind: str, seat: int) -> tuple[Step, ...]:
        steps = self.steps
        return steps[1:] if steps and steps[0].kind == kind and steps[0].seat == seat else steps

    def _move(self, seat: int, moves: tuple[TileMove, ...], text: str) -> None:
        _check_text(text=text)
        who = self.names[seat := self._seat(seat)]
        text = text or move_sentence(who, id(who), moves)
        self._carry(moved(self.board, moves), riders(moves))
        self._queue(Event("tiles_moved", seat, text=text, moves=moves))

    def _announce(self, seat: int, move: TileMove, text: str) -> None:
        _check_text(text=text)
        seat = self._seat(seat)
        text = text or laying_sentence(self.names[seat], move)
        self._queue(Event("tiles_moved", seat, text=text, moves=(move,)))

    def _carry(self, board: Board, rides: Mapping[Cell, Cell]) -> None:
        """What nothing has moved stays the same object, so answers that rest on it still hold."""
        self._set(board=board)
        if not rides.keys().isdisjoint(self.pawns):
            self._set(pawns=tuple(map(rides.get, self.pawns, self.pawns)))
        if self.tokens and not rides.keys().isdisjoint(self.tokens.values()):
            self._set(tokens=Frozen({item: rides.get(at, at) for item, at in self.tokens.items()}))

    def _steps_without(self, gone: Sequence[Step]) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if not any(step is other for other in gone))

    def _queue(self, event: Event) -> None:
        work = self._work
        work.events.append(event)
        work.authors.append(work.author)

    def _set(self, **changes: Any) -> None:
        self.__dict__.update(changes)
        self._work.changed = True

    def _store(self, pile: Pile) -> None:
        self._set(_piles=Frozen({**self._piles, (pile.name, pile.owner): pile}))

    def _existing(self, name: str, owner: int | None) -> Pile:
        if (name, owner := plain_int(owner)) not in self._piles:
            hint = did_you_mean(name, {pile.name for pile in self.piles} - {name})
            raise ValueError(f"there is no pile `{name}` for {_whose(owner)}{hint}")
        return self._piles[name, owner]

    def _known(self, items: Iterable[str]) -> tuple[str, ...]:
        ids, facts = tuple(items), self._facts
        for item in ids:
            if not isinstance(item, str) or (item not in facts.items and item not in facts.pieces):
                raise ValueError(f"{item!r} is neither an item of the theme nor a rule's piece")
        return ids

    def _piled(self, items: Iterable[str]) -> tuple[str, ...]:
        ids, known = tuple(items), self._facts.items
        others = [id_ for id_ in ids if not isinstance(id_, str) or id_ not in known]
        self._known([id_ for id_ in others if not tile_checks.is_a_tile(self, id_)])
        return ids

    def _path(self, path: Sequence[Cell]) -> tuple[Cell, ...]:
        if isinstance(path, Cell | str):
            raise ValueError(f"a path is a list of Cells, as `paths` gives, not {path!r}")
        return tuple(map(self._cell, path))

    def _cell(self, cell: Cell) -> Cell:
        if not isinstance(cell, Cell) or cell not in self.board:
            hint = "; `Cell.parse` makes one from its name" if isinstance(cell, str) else ""
            raise ValueError(f"{cell!r} is not a Cell with a tile on this board{hint}")
        return cell if type(cell.row) is type(cell.column) is int else Cell(*map(plain_int, cell))

    def _standing(self) -> tuple[Cell, ...]:
        if not self.pawns:
            raise ValueError('the game has `pawns: none`; put "pawns" among the rule\'s `needs`')
        return self.pawns

    def _seat(self, seat: int) -> int:
        if type(seat := plain_int(seat)) is not int or seat not in self.seats:
            raise ValueError(f"{seat!r} is not a seat in this game")
        return seat

    def _note_read(self, secret: Secret) -> None:
        self._work.secrets_read += (secret,)

    def _still(self) -> State:
        return self._but()


def _as_seen(tile: Tile) -> str:
    """Its id without its traits, some of which may be hidden."""
    return replace(tile, traits=EMPTY).id


def _whose(owner: int | None) -> str:
    return "the table" if owner is None else f"seat {owner}"


def _check_text(**fields: object) -> None:
    for name, value in fields.items():
        if not isinstance(value, str):
            raise TypeError(f"`{name}` must be text, not {value!r}")
