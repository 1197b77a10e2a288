"""Read-only JSON data, so that a value in one state is safe to share with the next."""

import math
import operator
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NoReturn, TypeVar

from labyrinth.sentences import Name, Phrase, Sentence

K = TypeVar("K")
V = TypeVar("V")

_TEXTS = (str, Sentence, Phrase, Name)
_SCALARS = (*_TEXTS, int, bool)
IN_PLACE = "it changes state in place; make changes through the draft in `setup` or `on_event`"


class Frozen(dict[K, V]):
    """A dict that refuses changes. Unlike a mapping proxy it hashes, pickles and dumps."""

    __slots__ = ()

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError(IN_PLACE)

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type, tuple[dict[K, V]]]:
        return Frozen, (dict(self),)


EMPTY: Frozen[Any, Any] = Frozen()


def plain_int(value: Any) -> Any:
    """The int that it stands for, as NumPy's do. A bool, like anything else, stays as it is."""
    if type(value) is not int and hasattr(value, "__index__") and type(value) is not bool:
        with suppress(TypeError):  # an array has the method, whatever it holds
            return operator.index(value)
    return value


def freeze(value: Any) -> Any:
    """A read-only copy of JSON-ready data; anything else is refused."""
    kind = type(value)
    if value is None or kind in _SCALARS or (kind is float and math.isfinite(value)):
        return value
    if kind in (list, tuple):
        return tuple(map(freeze, value))
    if isinstance(value, Mapping) and all(type(key) in _TEXTS for key in value):
        return Frozen({str(key): freeze(entry) for key, entry in value.items()})
    if type(number := plain_int(value)) is int:
        return number
    raise TypeError(
        f"it keeps data that cannot be saved: {value!r}; use text, numbers, true or false, "
        "None, lists, and dicts with text keys (keep a cell as str(cell))"
    )


def thaw(value: Any) -> Any:
    """A copy made of plain lists and dicts."""
    if value is None or type(value) in _SCALARS:
        return value
    if isinstance(value, (tuple, list)):
        return list(map(thaw, value))
    if isinstance(value, (dict, Mapping)):  # the first is much quicker to test
        return dict(zip(value, map(thaw, value.values()), strict=True))
    return value
