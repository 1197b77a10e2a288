"""What to tell the players: what to do now, who has won, and what a hint advises."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from labyrinth.maze.board import chassis_of
from labyrinth.maze.tile import Tile
from labyrinth.model.action import Action, ArgKind, Verb
from labyrinth.model.ring_names import ring_name
from labyrinth.model.state import State
from labyrinth.model.wording import title_of
from labyrinth.scene.words import turn_name
from labyrinth.sentences import in_words, joined, say, spoken

LOOK_AWAY = say("The others should look away.")
TIME_IS_UP = say("Time is up, so a bot finishes the turn.")
WHILE_AWAY = say("This is what happened while you were away.")
_TURN_AND_PUSH = say("Turn the spare, then push it in at an arrow.")
_WALK = say("Pick a lit tile to walk there, or stay.")
_SHUT_IN = say("No path leads away from here.")


def prompt_to_act(state: State, actions: Sequence[Action], more_are_secret: bool) -> str:
    if not actions and more_are_secret:
        return say("Hold your card to see what you can do.")
    if not actions:
        return say("The rules leave nothing to do here. Undo, or go back to the menu.")
    if state.step.prompt:
        return state.say(state.step.prompt)
    if state.step.kind == "push":
        if len({action.args[0].sides for action in actions if action.verb == "push"}) > 1:
            return _TURN_AND_PUSH
        return say("Push the spare in at an arrow.")
    if state.step.kind != "walk":
        return say("Choose what to do.")
    if any(action.verb == "walk" for action in actions):
        return _WALK
    return _SHUT_IN


def prompt_to_wait(state: State, bots: Sequence[str | None], stalled: bool) -> str:
    if state.outcome:
        return state.outcome.reason
    if people := [state.names[seat] for seat in state.actors if bots[seat] is None]:
        return say("Waiting for {who}.", who=people)
    return say("The bot has stopped.") if stalled else say("Thinking…")


def prompt_for_guests(count: int) -> str:
    return say(
        "Waiting for {count} more player to join.",
        "Waiting for {count} more players to join.",
        count=count,
    )


def verdict(state: State) -> str:
    if state.outcome is None:
        return ""
    names = [state.names[seat] for seat in state.outcome.winners]
    if not names:
        return say("Nobody wins")
    if len(names) == len(state.seats) > 1:
        return say("Everyone wins!")
    return say("{who} wins!", "{who} win!", count=len(names), who=names)


def hint_sentences(
    state: State, verbs: Mapping[str, Verb], actions: Sequence[Action], turns: int | None
) -> str:
    distance = ""
    if turns == 1:
        distance = say("That finds it this turn.")
    elif turns:
        distance = say(
            "The target is {count} turn away.", "The target is {count} turns away.", count=turns
        )
    return joined(" ", [_advised(state, verbs, actions), distance])


def _advised(state: State, verbs: Mapping[str, Verb], actions: Sequence[Action]) -> str:
    first, last = actions[0], actions[-1]
    if first.verb != "push":
        if first.verb == "walk":
            return say("Hint: walk to {cell}.", cell=first.args[0])
        if first.verb == "stay":
            return say("Hint: stay here.")
        choice = _choice(state, verbs, first)
        if last.verb == "walk":
            return say(
                "Hint: choose “{choice}”, then walk to {cell}.", choice=choice, cell=last.args[0]
            )
        return say("Hint: choose “{choice}”.", choice=choice)
    choice = _choice(state, verbs, last)
    entry = actions[0].args[0].entry
    if last.verb == "walk":
        return say("Hint: push at {entry}, then walk to {cell}.", entry=entry, cell=last.args[0])
    if last.verb == "stay":
        return say("Hint: push at {entry}, then stay here.", entry=entry)
    if last.verb == "push":
        return say("Hint: push at {entry}.", entry=entry)
    return say("Hint: push at {entry}, then choose “{choice}”.", entry=entry, choice=choice)


def _choice(state: State, verbs: Mapping[str, Verb], action: Action) -> str:
    """As a player would name it. A turning is shown on the board, since letters would not help."""
    verb = verbs[action.verb]
    names = [
        _named(state, kind, arg)
        for kind, arg in zip(verb.args, action.args, strict=True)
        if kind != "turning"
    ]
    label = state.say(verb.label)
    return say("{label}: {names}", label=label, names=joined(", ", names)) if names else label


def _named(state: State, kind: ArgKind, arg: Any) -> str:
    if kind in ("item", "piece"):
        return state.item(arg).name
    if kind == "tile":
        return joined(" + ", [state.item(id_).name for id_ in Tile.parse(arg).items])
    if kind == "word":
        return state.say(title_of(arg))
    if kind == "entry" and (chassis := chassis_of(state.board)).shape == "round":
        return ring_name(chassis, arg) if arg.side == "left" else turn_name(chassis, arg)
    return state.names[arg] if kind == "seat" else in_words(arg)


def word_labels(
    state: State, verbs: Mapping[str, Verb], actions: Iterable[Action]
) -> dict[str, str]:
    """For the buttons with which the words among these actions' arguments are chosen."""
    if not (with_words := [name for name, verb in verbs.items() if "word" in verb.args]):
        return {}
    worded = (action for action in actions if action.verb in with_words)
    args = (pair for a in worded for pair in zip(verbs[a.verb].args, a.args, strict=True))
    return {arg: spoken(_named(state, kind, arg)) for kind, arg in args if kind == "word"}
