"""Building one action from clicks, by narrowing the legal list one argument at a time."""

from collections.abc import Mapping, Sequence
from typing import Any

from labyrinth.maze.notation import Push
from labyrinth.model.action import Action, ArgKind, Verb

CORE = ("push", "walk")
_ON_THE_BOARD = ("push", "entry", "cell", "piece")


class ActionBuilder:
    def __init__(
        self, legal: Sequence[Action], verbs: Mapping[str, Verb], last_push: str | None
    ) -> None:
        self._verbs, self._last_push = verbs, last_push
        self.verb: str | None = None
        self.args: tuple[Any, ...] = ()
        self.page = 0
        """Of the options, where they are too many to show at once."""
        self._given = 0
        """How many of the arguments were filled in for the player."""
        self.offer(legal)

    def offer(self, legal: Sequence[Action]) -> None:
        """Change the list, and keep what has been chosen if it still leads somewhere."""
        self.legal = legal
        self.offered = list(dict.fromkeys(action.verb for action in legal))
        self.usual = self._usual_verb()
        """The verb that needs no button."""
        if not self.options():
            self.cancel()

    def _usual_verb(self) -> str | None:
        if core := [verb for verb in CORE if verb in self.offered]:
            return core[0]
        asking = [verb for verb in self.offered if self._verbs[verb].args]
        if len(asking) == 1 and (
            self.offered == asking or self._verbs[asking[0]].args[0] in _ON_THE_BOARD
        ):
            return asking[0]
        return None

    @property
    def of_a_rule(self) -> bool:
        return self.verb is not None and self.verb not in CORE

    @property
    def under_way(self) -> bool:
        """Whether the player has chosen anything that can be taken back."""
        return self.verb != self.usual or len(self.args) > self._given

    @property
    def kinds(self) -> tuple[ArgKind, ...]:
        """The kinds of the arguments still wanted."""
        return self._verbs[self.verb].args[len(self.args) :] if self.verb else ()

    @property
    def kind(self) -> ArgKind | None:
        return self.kinds[0] if self.kinds else None

    @property
    def tried_push(self) -> Push | None:
        return next((arg for arg in self.args[self._given :] if isinstance(arg, Push)), None)

    def options(self, *supposed: Any) -> list[Any]:
        """The values that the next argument can take, or could after those supposed."""
        return self._after((*self.args, *supposed))

    def _after(self, args: tuple[Any, ...]) -> list[Any]:
        fitting = [a for a in self.legal if a.verb == self.verb and a.args[: len(args)] == args]
        return list(dict.fromkeys(a.args[len(args)] for a in fitting if len(a.args) > len(args)))

    def begin(self, verb: str) -> Action | None:
        """Choose a verb. Like `choose`, it returns the action once that is complete."""
        if not self._verbs[verb].args:
            return Action(verb)
        self.verb, self.args, self.page = verb, (), 0
        match self.options():
            case [Push() as push] if len(self.kinds) > 1 and str(push.entry) == self._last_push:
                self.args = (push,)  # the push that has been made
        self._given = len(self.args)
        return None

    def completed(self, value: Any) -> Action | None:
        """The action that choosing this would finish. A tile with one way to turn needs no more."""
        assert self.verb is not None
        if self.kinds[1:] == ("turning",) and len(turnings := self.options(value)) == 1:
            return Action(self.verb, *self.args, value, *turnings)
        return Action(self.verb, *self.args, value) if len(self.kinds) == 1 else None

    def choose(self, value: Any) -> Action | None:
        if not (action := self.completed(value)):
            self.args, self.page = (*self.args, value), 0
        return action

    def could_have_chosen(self, value: Any) -> bool:
        """Whether it could take the place of the last argument chosen."""
        return len(self.args) > self._given and value in self._after(self.args[:-1])

    def back(self) -> None:
        if len(self.args) > self._given:
            self.args = self.args[:-1]
        else:
            self.cancel()

    def cancel(self) -> None:
        self.verb, self.args, self._given = None, (), 0
        if self.usual:
            self.begin(self.usual)
