"""What an action would do to the maze, tried on a copy so that it gives nothing away."""

from contextlib import suppress
from itertools import takewhile

from labyrinth.errors import IllegalAction, PluginError
from labyrinth.game.moment import Moment
from labyrinth.game.redealing import redealt
from labyrinth.game.referee import Referee, Result
from labyrinth.game.reveals import answers
from labyrinth.game.views import build_view
from labyrinth.maze.notation import Entry, Push
from labyrinth.model.action import CORE_VERBS, Action
from labyrinth.model.engine_draft import EngineDraft
from labyrinth.model.secrecy import hidden_traits
from labyrinth.model.state import State
from labyrinth.presenting.motions import slide_of
from labyrinth.protocol.messages import Aftermath, Slide
from labyrinth.scene.offers import NOTHING, Foreseen
from labyrinth.sentences import say

_OTHER_DEALS = 12
"""A move that may turn on a hidden trait is shown only if so many more deals agree."""
_NO_PUSH = say("That is not a way to push the spare.")


def foresee(moment: Moment, viewer: int | None, action: Action) -> Foreseen:
    state, referee = redealt(moment, viewer, "preview").state, moment.match.referee
    seat = state.turn_seat if answers(state) else state.step.seat
    if action.verb == "push":
        pushed = _bare_push(moment, viewer, state, seat, action.args[0])
        with suppress(PluginError):  # the push itself will report the broken rule
            if state.step.kind == "push" and not moment.is_secret(action):
                result = referee.apply(state, action)
                sure = not (result.used_chance or result.read_a_secret or hidden_traits(state))
                aftermath = _aftermath(moment, viewer, result.state, sure)
                return Foreseen(pushed.slides, _reach(result.state, seat), aftermath)
        return pushed
    with suppress(PluginError):
        if action in state.actions() and not moment.is_secret(action):
            result = referee.apply(state, action)
            slides, deals = _slides(result), _OTHER_DEALS if hidden_traits(state) else 0
            others = (redealt(moment, viewer, deal).state for deal in range(deals))
            sure = not (result.chance_in_turn or result.read_a_secret)
            if slides and sure and all(_slides(referee.apply(s, action)) == slides for s in others):
                walks = result.state.turn == state.turn
                reach = _reach(result.state, seat) if walks else []
                return Foreseen(
                    slides,
                    reach,
                    _aftermath(moment, viewer, result.state, False) if walks else None,
                    to_pick=_to_pick(state, result.state, action, referee) if walks else (),
                )
    # What comes of it cannot be known, so a push that it names is shown by itself.
    named = [arg for arg in action.args if isinstance(arg, Push | Entry)]
    with suppress(IllegalAction):
        if named and state.board.spare_of(seat):
            return _bare_push(moment, viewer, state, seat, named[0])
    return NOTHING


def _to_pick(before: State, after: State, action: Action, referee: Referee) -> list[str]:
    """After a tile is laid, the tiles among which a rule would then have its player choose."""
    verbs, asked = referee.rules.verbs, after.steps and after.steps[0] not in before.steps
    if not (asked and "tile" in verbs[action.verb].args and after.step.seat == before.step.seat):
        return []
    own = (a for a in after.actions() if a.verb not in CORE_VERBS)
    cells = (a.args[0] for a in own if verbs[a.verb].args == ("cell",))
    return [str(cell) for cell in cells if cell in after.board]


def _slides(result: Result) -> list[Slide]:
    this_turn = takewhile(lambda event: event.kind != "turn_ended", result.events)
    return [slide_of(event) for event in this_turn if event.moves]


def _bare_push(
    moment: Moment, viewer: int | None, state: State, seat: int, push: Push | Entry
) -> Foreseen:
    """With no rule's answer to it."""
    draft = EngineDraft(state)
    try:
        draft.push(seat, push)
    except ValueError:
        raise IllegalAction(_NO_PUSH) from None
    pushed, after = draft.work.events[0], draft.as_state()
    return Foreseen(
        [slide_of(pushed)], _reach(after, seat), _aftermath(moment, viewer, after, False)
    )


def _aftermath(moment: Moment, viewer: int | None, after: State, sure: bool) -> Aftermath | None:
    with suppress(PluginError):
        view = build_view(Moment(moment.match, after), viewer)
        marks = view["marks"] if sure and not view["outcome"] else None
        return {"barriers": view["barriers"], "one_ways": view["one_ways"], "marks": marks}
    return None


def _reach(state: State, seat: int) -> list[str]:
    with suppress(PluginError):
        return list(map(str, state.paths(state.pawns[seat]) if state.pawns else ()))
    return []
