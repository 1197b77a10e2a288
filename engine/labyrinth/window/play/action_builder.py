"""Building one action from clicks, by narrowing the legal list one argument at a time."""

from collections.abc import Mapping, Sequence
from typing import Any

from labyrinth.maze.notation import Push
from labyrinth.model.action import Action, ArgKind, Verb

ON_THE_BOARD = ("push", "walk")


class ActionBuilder:
    def __init__(self, legal: Sequence[Action], verbs: Mapping[str, Verb]) -> None:
        self._verbs = verbs
        self.verb: str | None = None
        self.args: tuple[Any, ...] = ()
        self.offer(legal)

    def offer(self, legal: Sequence[Action]) -> None:
        """Change the list, and keep what has been chosen if it still leads somewhere."""
        self.legal = legal
        self.offered = list(dict.fromkeys(action.verb for action in legal))
        if not self.options():
            self.cancel()

    @property
    def from_a_button(self) -> bool:
        return self.verb is not None and self.verb not in ON_THE_BOARD

    @property
    def kind(self) -> ArgKind | None:
        """The kind of argument wanted next."""
        return self._verbs[self.verb].args[len(self.args)] if self.verb else None

    @property
    def tried_push(self) -> Push | None:
        return next((arg for arg in self.args if isinstance(arg, Push)), None)

    def options(self, *supposed: Any) -> list[Any]:
        """The values that the next argument can take, or could after those supposed."""
        args = (*self.args, *supposed)
        fitting = [a for a in self.legal if a.verb == self.verb and a.args[: len(args)] == args]
        return list(dict.fromkeys(a.args[len(args)] for a in fitting if len(a.args) > len(args)))

    def begin(self, verb: str) -> Action | None:
        """Choose a verb. Like `choose`, it returns the action once that is complete."""
        if not self._verbs[verb].args:
            return Action(verb)
        self.verb, self.args = verb, ()
        return None

    def choose(self, value: Any) -> Action | None:
        assert self.verb is not None
        if len(self.args) + 1 == len(self._verbs[self.verb].args):
            return Action(self.verb, *self.args, value)
        self.args = (*self.args, value)
        return None

    def back(self) -> None:
        if self.args:
            self.args = self.args[:-1]
        else:
            self.cancel()

    def cancel(self) -> None:
        self.verb = next((verb for verb in ON_THE_BOARD if verb in self.offered), None)
        self.args = ()
