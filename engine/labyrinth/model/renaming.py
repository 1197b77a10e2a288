"""Putting new names into what has already been said of the players."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from labyrinth.frozen import Frozen
from labyrinth.maze.board import with_tiles
from labyrinth.model.state import State
from labyrinth.model.values import Event
from labyrinth.sentences import Name, Sentence, compose


class Renaming:
    """Names are found where a rule kept them as they came, or gave them to `say`."""

    def __init__(self, old: tuple[Name, ...], new: tuple[Name, ...]) -> None:
        self._names = new
        self._gone = [
            re.compile(rf"(?<!\w){re.escape(was)}(?!\w)", re.IGNORECASE)
            for was, now in zip(old, new, strict=True)
            if was != now
        ]
        self.missed_one = False
        """Whether an old name was met in plain text, where only its rule knows what it means."""

    def state(self, state: State) -> State:
        tiles = {
            place: replace(tile, traits=self._data(tile.traits))
            for place, tile in state.board.tiles().items()
            if tile.traits
        }
        return state._but(
            board=with_tiles(state.board, tiles) if tiles else state.board,
            steps=tuple(self._in(step, "prompt") for step in state.steps),
            _sealed=tuple(c._replace(step=self._in(c.step, "prompt")) for c in state._sealed),
            outcome=state.outcome and self._in(state.outcome, "reason"),
            _piles=Frozen({key: self._in(pile, "label") for key, pile in state._piles.items()}),
            _secrets=Frozen({k: self._in(s, "value", "among") for k, s in state._secrets.items()}),
            _memory=self._data(state._memory),
            _facts=replace(state._facts, names=self._names),
        )

    def events(self, events: tuple[Event, ...]) -> tuple[Event, ...]:
        return tuple(self._in(event, "text", "data") for event in events)

    def _in(self, thing: Any, *fields: str) -> Any:
        changes = {name: self._data(was) for name in fields if (was := getattr(thing, name))}
        same = all(value is getattr(thing, name) for name, value in changes.items())
        return thing if same else replace(thing, **changes)

    def _data(self, value: Any) -> Any:
        if isinstance(value, Name):
            return self._names[value.seat]
        if isinstance(value, Sentence):
            args = {key: self._data(argument) for key, argument in value.args.items()}
            return compose(self._data(value.template), value.plural, args, value.vocabulary)
        if isinstance(value, Mapping):
            return Frozen({self._data(key): self._data(entry) for key, entry in value.items()})
        if type(value) in (list, tuple):
            return tuple(map(self._data, value))
        if type(value) is str and any(name.search(value) for name in self._gone):
            self.missed_one = True
        return value
