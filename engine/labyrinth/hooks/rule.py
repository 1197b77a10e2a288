"""The base of every rule."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar, get_args

import pluggy

from labyrinth.frozen import EMPTY, freeze, plain_int
from labyrinth.hooks.spec import PROJECT
from labyrinth.model.action import Verb
from labyrinth.model.draft import Draft
from labyrinth.model.internals import add_to_memory, memory_of
from labyrinth.model.state import State
from labyrinth.model.values import Item

F = TypeVar("F", bound=Callable[..., object])
Stage = Literal["board", "goal", "next-goal", "last-goal", "play", "ending"]
STAGES = get_args(Stage)

_implementation = pluggy.HookimplMarker(PROJECT)


def hook(method: F) -> F:
    """Mark a rule's method as the hook of the same name."""
    return _implementation(method)


class Rule:
    """Subclass this, give it a `name` and a `help`, and mark its hooks with `@hook`.

    One instance serves a game and all its copies, so keep nothing on `self`: use
    `remember` for public facts, and piles or `draft.keep_secret` for secrets.
    """

    name: str = ""
    """Lower-case words joined by hyphens."""
    help: str = ""
    """A line for players."""
    version: int = 1
    """Raise it when the same actions would give another game."""
    stage: Stage = "play"
    """Rules are called by stage, then by name."""
    schema: Mapping[str, Mapping[str, Any]] = EMPTY
    """A JSON Schema, with a `default`, for each option."""
    verbs: Mapping[str, Verb] = EMPTY
    pieces: Mapping[str, Item] = EMPTY
    print_needs: tuple[str, ...] = ()
    """What players of a printed set must find for themselves, such as "1 six-sided die"."""
    roles: tuple[str, ...] = ()
    """What this rule is to others, such as "goal" or "ending"."""
    needs: tuple[str, ...] = ()
    """Roles that another rule must play."""
    excludes: tuple[str, ...] = ()
    """Roles that no other rule may play."""

    player_counts: range = range(1, 9)
    """The numbers of players that it works for."""
    seat_options: tuple[str, ...] = ()
    """The options that may differ by seat, and "enabled" if the whole rule may."""
    options: Mapping[str, Any] = EMPTY
    """The theme's choices, with defaults filled in."""
    _key: str = ""
    _by_seat: Mapping[int | None, Mapping[str, Any]] = EMPTY

    def options_for(self, seat: int) -> Mapping[str, Any]:
        """The options as they are for one seat, with "enabled" among them."""
        return self._by_seat.get(plain_int(seat)) or self._by_seat[None]

    def recall(self, state: State, key: str, default: Any = None) -> Any:
        """What this rule last remembered under a key. Lists come back as tuples."""
        return memory_of(state).get(self._key, EMPTY).get(key, default)

    def remember(self, draft: Draft, **facts: Any) -> None:
        """Keep JSON-ready facts in the state. Everyone, bots included, can read them."""
        add_to_memory(draft, self._key, freeze(facts))
