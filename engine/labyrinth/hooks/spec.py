"""The hooks. A rule's method takes whichever of a hook's arguments it needs, by name."""

from collections.abc import Iterable, Mapping, Sequence

import pluggy

from labyrinth.model.action import Action
from labyrinth.model.draft import Draft
from labyrinth.model.state import State
from labyrinth.model.values import Event, Links, Mark, Outcome, Score, Step, Target

PROJECT = "labyrinth"
_spec = pluggy.HookspecMarker(PROJECT)


class Hooks:
    @_spec
    def setup(self, draft: Draft) -> None:
        """Place items and deal piles, or raise SetupError."""

    @_spec
    def turn(self, state: State, seat: int, steps: list[Step]) -> Iterable[Step] | None:
        """Say what steps a seat's turn has, given what earlier rules said. None leaves them."""

    @_spec
    def actions(self, state: State) -> Iterable[Action] | None:
        """Offer actions, of the rule's own verbs, to the seat of the current step."""

    @_spec
    def forbid(self, state: State, actions: Sequence[Action]) -> Mapping[Action, str] | None:
        """Refuse some of the actions, each with the reason that the player reads."""

    @_spec
    def links(self, state: State, links: Links) -> None:
        """Edit which cells each cell leads to."""

    @_spec
    def targets(self, state: State, seat: int, targets: list[Target]) -> Iterable[Target] | None:
        """Say what a seat seeks, given what earlier rules said. None leaves that as it is."""

    @_spec
    def on_event(self, draft: Draft, event: Event) -> None:
        """React to something that has happened."""

    @_spec
    def score(self, state: State, seat: int) -> Iterable[Score] | None:
        """Add lines to a seat's score."""

    @_spec
    def outcome(self, state: State) -> Outcome | None:
        """End the game. The first rule to answer decides."""

    @_spec
    def view(self, state: State) -> Iterable[Mark] | None:
        """Add marks for the window to draw."""

    @_spec
    def rank(self, state: State, actions: Sequence[Action]) -> Mapping[Action, float] | None:
        """Tell bots what some actions are worth, counted in targets, beyond what they can see."""

    @_spec
    def explain(self, state: State, seat: int) -> str | Iterable[str] | None:
        """Say, for the rules page, just what is in force for a seat. None leaves it to `help`."""


HOOK_NAMES = tuple(name for name in vars(Hooks) if not name.startswith("_"))


def has_hook(rule: object, name: str) -> bool:
    return hasattr(getattr(rule, name, None), f"{PROJECT}_impl")
