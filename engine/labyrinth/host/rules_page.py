"""The page that explains one game, as its rules and options have it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from labyrinth.bots.outcomes import passing
from labyrinth.errors import LabyrinthError
from labyrinth.game.moment import Moment
from labyrinth.hooks.options import option_values, rule_title, title_of
from labyrinth.hooks.ruleset import ChosenRule
from labyrinth.host.messages import Passage
from labyrinth.model.internals import in_opening, steps_of_a_turn
from labyrinth.model.state import State
from labyrinth.model.values import Step
from labyrinth.sentences import joined, say, spoken
from labyrinth.theme.design import Design

_LONGEST_TURN = 100
_PUSH = say(
    "Turn the spare as you like and push it in at an arrow; the tile that drops out is the new "
    "spare, and any pawn on it wraps round."
)
_WALK = say("Walk as far as the paths allow, or stay.")


def opening_and_turn(moment: Moment) -> tuple[Sequence[Step], Sequence[Step]]:
    """What comes first, if it is unlike the rest, and the usual turn. Found on another deal."""
    match = moment.match
    turn = steps_of_a_turn(moment.state, match.first)
    with suppress(LabyrinthError):  # the game itself will report a broken rule
        state = start = replace(match, seed=0).start().state
        if in_opening(start) or match.referee.rules.changes_turns:
            for _ in range(_LONGEST_TURN):
                if state.turn == 0 and state.actions():
                    state = state.after(passing(state) or state.actions()[0])
            turn = steps_of_a_turn(state, state.turn_seat)
            return start.steps if _turn(state, start.steps) != _turn(state, turn) else (), turn
    return (), turn


def rules_page(
    moment: Moment, opening: Sequence[Step], turn: Sequence[Step], naming: Callable[[str], str]
) -> Iterator[Passage]:
    match, state = moment.match, moment.state
    design, chosen = match.design, {choice.key: choice for choice in match.design.rules}
    if opening:
        yield {"heading": spoken(say("To begin")), "text": _turn(state, opening), "picture": ""}
    yield {"heading": spoken(say("A turn")), "text": _turn(state, turn), "picture": ""}
    for choice in map(chosen.__getitem__, match.referee.rules.rules):
        about = [state.say(choice.rule.help), *_settings(design, choice, choice.options)]
        about += [] if choice.enabled else [say("This is only for the players named here.")]
        for seat, own in choice.seats.items():
            differences = joined(" ", _settings(design, choice, own))
            about.append(say("For {who}: {settings}", who=state.names[seat], settings=differences))
        heading = spoken(rule_title(choice.rule, design.pieces))
        yield {"heading": heading, "text": joined(" ", about), "picture": ""}
        pieces = [design.pieces[id_] for id_ in choice.rule.pieces if id_ in design.pieces]
        for piece in (piece for piece in pieces if piece.help):
            text = say("{name}: {help}", name=piece, help=state.say(piece.help))
            yield {"heading": "", "text": spoken(text), "picture": naming(piece.picture)}


def _turn(state: State, turn: Iterable[Step]) -> str:
    """Each different step, in order, by what its player is told."""
    usual = {"push": _PUSH, "walk": _WALK}
    told = [state.say(step.prompt) or usual.get(step.kind) or title_of(step.kind) for step in turn]
    steps = enumerate(dict.fromkeys(told), 1)
    return joined("\n", [say("{number}. {step}", number=n, step=step) for n, step in steps])


def _settings(design: Design, choice: ChosenRule, options: Mapping[str, Any]) -> Iterator[str]:
    for name, value in options.items():
        if name == "enabled":
            yield say("this rule applies.") if value else say("this rule does not apply.")
        elif option_values(schema := choice.rule.schema.get(name, {})):
            shown = (say("yes") if value else say("no")) if isinstance(value, bool) else value
            title = design.wording.say(schema.get("title", title_of(name)))
            yield say("{option}: {value}.", option=title, value=shown)
