"""What a bot would play, and what it makes of what someone else played."""

from collections.abc import Sequence
from dataclasses import replace

from labyrinth.bots.expert.planner import ExpertPlanner
from labyrinth.bots.outcomes import passing
from labyrinth.bots.pawnless import PawnlessPlanner
from labyrinth.bots.planner import Plan, Planner
from labyrinth.bots.players import HARD
from labyrinth.bots.proposals import proposals, worth_proposing
from labyrinth.game.game import Game, moment_of, turns_seen_in
from labyrinth.game.moment import Moment
from labyrinth.model.action import Action
from labyrinth.model.random import Random

_STYLE = replace(HARD, has_whims=False, effort=0.6)
_GLANCE = replace(_STYLE, sight=0, wary="never", pushes=2, lines=2, takes_routes=False)
_PROPOSAL, _DOUBTFUL = 0.5, 0.2
"""In targets. A proposal pays only if it is followed."""


def weighed(game: Game, played: Sequence[Action] = ()) -> tuple[Plan, Plan]:
    """The actor's best plan, and its plan for the first of `played`. It sees no secret.

    The rest of `played` is how the turn went on. What a bot cannot judge counts as the best.
    """
    known, random = game.guess(0), Random(0, "weighing")
    moment, state = moment_of(known), known.state
    choices = proposals(state, moment.match.referee.rules.verbs)
    if choices and state.step.seat != state.turn_seat and (silence := passing(state)):
        best = Plan(0, 0, worth_proposing(state, choices) or silence)
        kept_silent = best.action != silence and silence in played[:1]
        return best, Plan(-_PROPOSAL, 0, silence) if kept_silent else best
    if not state.pawns:
        values = PawnlessPlanner(moment, _STYLE, random).first_look()
        plans = {action: Plan(value, value, action) for action, value in values.items()}
        best = next(iter(plans.values()))
        return best, plans.get(played[0], best) if played else best
    given = moment, turns_seen_in(known), _STYLE, random
    if played and not state.board.spare:
        # With no push the exact search is slow, so it is asked only about a doubtful action.
        best, plan = _compared(Planner(*given), played)
        if best.value - plan.value < _DOUBTFUL and best.gain <= plan.gain:
            return best, plan
    exact = ExpertPlanner(*given)
    return _compared(exact if exact.suits_the_game() else Planner(*given), played)


def _compared(planner: Planner, played: Sequence[Action]) -> tuple[Plan, Plan]:
    best = planner.best_plans()[0]
    if not played or played[0] == best.action:
        return best, best
    # In a long turn its player may have seen a way on that the bot's few tries do not.
    tried = map(planner.plan_for, dict.fromkeys([(played[0],), tuple(played)]))
    return best, max(filter(None, tried), key=lambda plan: plan.value, default=best)


def gain_at_hand(moment: Moment) -> float:
    """What the actor could be sure of in this turn, at a glance. It sees all that `moment` has."""
    return Planner(moment, (), _GLANCE, Random(0, "weighing")).first_look()[0].gain
