"""The page that explains one game: how to win, a turn, and whatever else is in force."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from labyrinth.bots.outcomes import passing
from labyrinth.errors import LabyrinthError
from labyrinth.game.moment import Match, Moment
from labyrinth.hooks.options import option_values, rule_title
from labyrinth.hooks.ruleset import ChosenRule
from labyrinth.model.internals import in_opening, steps_of_a_turn
from labyrinth.model.state import State
from labyrinth.model.values import Step
from labyrinth.model.wording import title_of
from labyrinth.protocol.messages import AppearanceInfo, Passage, RulesPage, StepKind
from labyrinth.scene.diagrams import diagram
from labyrinth.sentences import joined, say, spoken

_LONGEST_TURN = 100
_AIM_STAGES = ("goal", "next-goal", "last-goal", "ending")
_USUAL = {
    "push": say(
        "Push the spare in at an arrow. A pawn that is pushed off comes back on the other side."
    ),
    "walk": say("Walk as far as the paths allow, or stay."),
}
_USUAL_WITHOUT_PAWNS = {"push": say("Push the spare in at an arrow.")}
_SEAMS: dict[tuple[str, ...], str] = {
    ("rows",): say("A path that leaves the board at the left or right comes in at the other side."),
    ("columns",): say(
        "A path that leaves the board at the top or bottom comes in at the other end."
    ),
    ("rows", "columns"): say(
        "A path that leaves the board at any edge comes in at the opposite one."
    ),
}
_TURN_THE_SPARE = say("Turn the spare as you like.")


class Sample(NamedTuple):
    """Another deal of the same game, so that nothing told of it can be a secret."""

    start: State
    opening: Sequence[Step]
    """What comes first, if it is unlike the rest."""
    turn: Sequence[Step]
    at_turn: State


def sample_of(moment: Moment) -> Sample:
    match = moment.match
    with suppress(LabyrinthError):  # the game itself will report a broken rule
        state = start = replace(match, seed=0).start().state
        if in_opening(start) or match.referee.rules.changes_turns:
            for _ in range(_LONGEST_TURN):
                if state.turn == 0 and state.actions():
                    state = state.after(passing(state) or state.actions()[0])
        turn = steps_of_a_turn(state, state.turn_seat)
        unlike = state is not start and list(_told(state, start.steps)) != list(_told(state, turn))
        return Sample(start, start.steps if unlike else (), turn, state)
    blank = match.blank_state()
    return Sample(blank, (), steps_of_a_turn(moment.state, match.first), blank)


def rules_page(
    moment: Moment, sample: Sample, appearance: AppearanceInfo, naming: Callable[[str], str]
) -> RulesPage:
    match, state = moment.match, sample.start
    design, chosen = match.design, {choice.key: choice for choice in match.design.rules}
    aim: list[str] = []
    passages: list[Passage] = []
    in_order = map(chosen.__getitem__, match.referee.rules.rules)
    for choice in sorted(in_order, key=_is_plain):
        about = joined(" ", _in_force(match, state, choice))
        pieces = [design.pieces[id_] for id_ in choice.rule.pieces if id_ in design.pieces]
        if choice.rule.stage in _AIM_STAGES:
            aim.append(about)
        elif about:
            heading = spoken(rule_title(choice.rule, design.wording))
            picture = naming(pieces[0].picture) if len(pieces) == 1 else ""
            passages.append({"heading": heading, "text": about, "picture": picture})
        for piece in {(p.name, p.picture, p.help): p for p in pieces if p.help}.values():
            text = say("{name}: {help}", name=piece, help=state.say(piece.help))
            passages.append({"heading": "", "text": spoken(text), "picture": naming(piece.picture)})
    if (chassis := design.plan.chassis).wraps and chassis.shape != "round":
        heading, seams = say("Round the edge"), _SEAMS[chassis.wraps]
        passages.insert(0, {"heading": spoken(heading), "text": spoken(seams), "picture": ""})
    steps = _told(state, sample.turn)
    turn = [(_drawn_as(match, sample.at_turn, step), text) for text, step in steps.items()]
    return {
        "aim": joined(" ", aim),
        "opening": joined(" ", _told(state, sample.opening)),
        "turn": [
            {
                "kind": kind,
                "text": spoken(text),
                "figure": diagram(kind, appearance, design.plan.chassis.shape),
            }
            for kind, text in _with_turning(turn, match)
        ],
        "passages": passages,
        "only_races": all(step.together == "race" for step in sample.turn),
    }


def _is_plain(choice: ChosenRule) -> bool:
    """What sets a game apart, a move or a piece of its own, is told before what all games have."""
    rule = choice.rule
    return rule.stage not in _AIM_STAGES and not (rule.verbs or rule.pieces)


def _told(state: State, turn: Iterable[Step]) -> dict[str, Step]:
    """Each different step, in order, by what its player is told."""
    steps: dict[str, Step] = {}
    usual = _USUAL if state.homes else _USUAL_WITHOUT_PAWNS
    for step in turn:
        steps.setdefault(
            state.say(step.prompt) or usual.get(step.kind) or state.say(title_of(step.kind)), step
        )
    return steps


def _drawn_as(match: Match, state: State, step: Step) -> StepKind:
    """A rule's own step is judged by what its actions take and do."""
    if step.kind in _USUAL:
        return "push" if step.kind == "push" else "walk"
    with suppress(LabyrinthError):
        there = state.at_step(step)
        for action in [action for action in there.actions() if action.args][:1]:
            kinds = match.referee.rules.verbs[action.verb].args
            if "tile" in kinds and "cell" in kinds:
                return "lay"
            if "turning" in kinds:
                return "turn"
            if "push" in kinds or "entry" in kinds:
                return "push"
            if any(event.moves for event in match.referee.apply(there, action).events):
                return "slide"
    return "choose"


def _with_turning(turn: list[tuple[StepKind, str]], match: Match) -> Iterator[tuple[StepKind, str]]:
    can_turn = any(tile.shape != "cross" for tile in match.design.plan.loose)
    for kind, text in turn:
        if text in (_USUAL["push"], _USUAL_WITHOUT_PAWNS["push"]) and can_turn:
            yield "turn", _TURN_THE_SPARE
        yield kind, text


def _in_force(match: Match, state: State, choice: ChosenRule) -> Iterator[str]:
    """As it is for the first seat with no rules of its own, then how it differs for the others."""
    plain = next((seat for seat in state.seats if seat not in choice.seats), None)
    common = [] if plain is None else _for_seat(match, state, choice, plain)
    yield from common
    for seat in (seat for seat in state.seats if seat in choice.seats):
        own, who = _for_seat(match, state, choice, seat), state.names[seat]
        if not own and common:
            yield say("This does not apply to {who}.", who=who)
        elif differences := [sentence for sentence in own if sentence not in common]:
            yield say("For {who}: {rule}", who=who, rule=joined(" ", differences))


def _for_seat(match: Match, state: State, choice: ChosenRule, seat: int) -> list[str]:
    options = {**choice.options, "enabled": choice.enabled, **choice.seats.get(seat, {})}
    if not options["enabled"]:
        return []
    told = None
    with suppress(LabyrinthError):
        told = match.referee.rules.explain(choice.key, state, seat)
    if told is None:
        told = [choice.rule.help, *_options(state, choice, options)]
    return [state.say(sentence) for sentence in told if sentence]


def _options(state: State, choice: ChosenRule, options: Mapping[str, Any]) -> Iterator[str]:
    """For a rule that does not explain itself. What is switched off goes unsaid."""
    for name, schema in choice.rule.schema.items():
        value, title = options[name], state.say(schema.get("title", title_of(name)))
        if value is True:
            yield schema.get("description") or say("{option}.", option=title)
        elif value is not False and option_values(schema):
            shown = state.say(title_of(value)) if isinstance(value, str) else value
            yield say("{option}: {value}.", option=title, value=shown)
