"""Keeping what the rules answer for as long as all that they read for it stays the same.

Most actions leave the piles alone, and so the targets, the scores and the outcome too.
"""

from collections.abc import Callable
from operator import attrgetter, is_
from typing import Any, TypeVar

from labyrinth.model.state import State

T = TypeVar("T")

_CHANGING = frozenset(("pawns", "steps", "last_push", "turn", "turn_seat", "_played"))
"""An answer that rests on one of these would be out of date before it was wanted again."""
_REST = 100
"""How often such a question is then asked unwatched, which is quicker."""

_Known = tuple[Callable[[State], tuple[object, ...]], tuple[object, ...], Any]
"""How to get the fields that were read, what they held, and the answer."""


class _Watched(State):
    """It takes each field from a real state when that is first read, and so holds just those."""

    __slots__ = ("_real",)
    _real: State

    def __init__(self, real: State) -> None:
        object.__setattr__(self, "_real", real)
        self.__dict__.update(_cache={}, _facts=real._facts, _secrets=real._secrets)

    def __getattr__(self, name: str) -> Any:
        value = self.__dict__[name] = getattr(self._real, name)
        return value

    def __reduce__(self) -> str | tuple[Any, ...]:
        return self._but().__reduce__()

    def _but(self, **changes: Any) -> State:
        """What is read of the copy cannot be watched, so all of it counts."""
        copy = self._real._but(**changes)
        self.__dict__.update(self._real.__dict__, _cache=self._cache)
        return copy


class Answers:
    """One game's. Threads may share it, since each entry is replaced whole."""

    def __init__(self) -> None:
        self._known: dict[object, _Known] = {}
        self._resting: dict[object, int] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return Answers, ()

    def of(self, state: State, key: object, ask: Callable[..., T], *more: object) -> T:
        """What `ask(state, *more)` gives. The key tells that question from the others."""
        known = self._known.get(key)
        if known and all(map(is_, known[0](state), known[1])):
            answer: T = known[2]
            return answer
        state = state._still()
        if resting := self._resting.get(key):
            self._resting[key] = resting - 1
        if resting or state._secrets:  # whoever reads a secret must be seen to
            return state._once(key, ask, state, *more)
        answer = ask(watched := _Watched(state), *more)
        read = {name: value for name, value in vars(watched).items() if name != "_cache"}
        if _CHANGING.isdisjoint(read):
            self._known[key] = attrgetter(*read), tuple(read.values()), answer
        else:
            self._resting[key] = _REST
        return answer
