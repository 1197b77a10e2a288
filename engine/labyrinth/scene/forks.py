"""The legal actions as a tree, which a player goes down one argument at a time."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from labyrinth.errors import IllegalAction
from labyrinth.maze.notation import Entry, Push
from labyrinth.model.action import Action, ArgKind
from labyrinth.protocol.messages import VerbInfo
from labyrinth.protocol.scenes import MORE
from labyrinth.sentences import say

NOT_OFFERED = say("That cannot be chosen. Pick one that is marked.")
CORE = ("push", "walk")
_ON_THE_BOARD = ("push", "entry", "cell", "piece")


class Tree:
    def __init__(
        self, legal: Sequence[Action], verbs: Mapping[str, VerbInfo], last_push: str | None
    ) -> None:
        self.legal, self.verbs, self._last_push = legal, verbs, last_push
        self.offered = list(dict.fromkeys(action.verb for action in legal))
        self.usual = self._usual_verb()
        """The verb that needs no button."""
        self.root = self.begun(self.usual)

    def _usual_verb(self) -> str:
        if core := [verb for verb in CORE if verb in self.offered]:
            return core[0]
        asking = [verb for verb in self.offered if self.verbs[verb]["args"]]
        if len(asking) == 1 and (
            self.offered == asking or self.verbs[asking[0]]["args"][0] in _ON_THE_BOARD
        ):
            return asking[0]
        return ""

    def entries(self) -> set[str]:
        """Those that any of the actions names."""
        args = (arg for action in self.legal for arg in action.args)
        return {
            str(a.entry if isinstance(a, Push) else a) for a in args if isinstance(a, Push | Entry)
        }

    @cached_property
    def arrows_aside(self) -> dict[str, "Fork"]:
        """Where each arrow leads that starts just one verb, and not the usual one."""
        asking = (verb for verb in self.offered if "entry" in self.verbs[verb]["args"][:1])
        claims: dict[str, list[Fork]] = {}
        for fork in map(self.begun, asking):
            for entry in fork.values:
                claims.setdefault(str(entry), []).append(fork.then(entry))
        return {at: f for at, (f, *others) in claims.items() if not others and f.verb != self.usual}

    def begun(self, verb: str) -> "Fork":
        """If it starts by naming the push that has been made, that is filled in."""
        fork = Fork(self, verb)
        match fork.values if len(fork.kinds) > 1 else ():
            case [Push() as push] if str(push.entry) == self._last_push:
                return Fork(self, verb, (push,), given=1)
        return fork

    def at(self, chosen: str) -> "Fork":
        """By the text that gives it; the root has none."""
        if not chosen:
            return self.root
        verb = chosen.split(" ")[0]
        fork = self.begun(verb) if verb in self.offered else None
        while fork and fork.text != chosen:
            onward = map(fork.then, fork.values if len(fork.kinds) > 1 else ())
            fork = next((f for f in onward if chosen.startswith(f.text.rstrip("."))), None)
        if fork is None:
            raise IllegalAction(NOT_OFFERED)
        return fork


class Fork:
    """A verb with its first arguments. `given` of them were filled in for the player."""

    def __init__(self, tree: Tree, verb: str, args: tuple[Any, ...] = (), given: int = 0) -> None:
        self.tree, self.verb, self.args, self.given = tree, verb, args, given
        self.kinds: Sequence[ArgKind] = tree.verbs[verb]["args"][len(args) :] if verb else ()
        """Of the arguments still wanted."""
        self.kind = self.kinds[0] if self.kinds else None
        self.start = " ".join([verb, *map(str, args)])
        self.text = self.start + MORE if self.kinds else self.start

    @cached_property
    def values(self) -> list[Any]:
        """Those that the next argument can take."""
        verb, args, count = self.verb, self.args, len(self.args)
        fitting = (a.args for a in self.tree.legal if a.verb == verb and a.args[:count] == args)
        return list(dict.fromkeys(each[count] for each in fitting)) if self.kinds else []

    def then(self, value: Any) -> "Fork":
        """A tile with only one way to turn needs no more, nor a line with one way to go."""
        fork = Fork(self.tree, self.verb, (*self.args, value), self.given)
        settled = fork.adjusts and len(fork.values) == 1
        return fork.then(fork.values[0]) if settled else fork

    def gives(self, value: Any) -> str:
        return f"{self.start} {value}" if len(self.kinds) == 1 else self.then(value).text

    def giving(self, text: str) -> "Fork | None":
        """The next fork that has this text."""
        own = next((self.then(v) for v in self.values if text and self.gives(v) == text), None)
        aside = self.tree.arrows_aside.values() if self is self.tree.root else ()
        return own or next((fork for fork in aside if fork.text == text), None)

    @property
    def adjusts(self) -> bool:
        """Whether all that is left to say is how a tile turns, or how far a line goes."""
        at_an_arrow = bool(self.args) and isinstance(self.args[-1], Entry)
        return list(self.kinds) == ["turning"] or (at_an_arrow and list(self.kinds) == ["number"])

    @property
    def of_a_rule(self) -> bool:
        return self.verb not in ("", *CORE)

    @property
    def push(self) -> Push | None:
        """One that the player has chosen."""
        return next((arg for arg in self.args[self.given :] if isinstance(arg, Push)), None)

    def to_foresee(self, tried: "Fork | None") -> Action | None:
        """What trying that next fork would finish, or else the push that is named so far."""
        if tried and not tried.kinds and not self.push:
            return Action(tried.verb, *tried.args)
        push = (tried or self).push
        return Action("push", push) if push else None
