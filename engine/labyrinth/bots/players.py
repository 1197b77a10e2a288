"""The bundled bots. Each choice depends only on the bot's seed and on what its seat can see."""

from dataclasses import replace

from labyrinth.bots.expert.asking import request_that_pays
from labyrinth.bots.expert.general import GeneralExpert, PawnlessExpert
from labyrinth.bots.expert.planner import ExpertPlanner
from labyrinth.bots.outcomes import passing
from labyrinth.bots.pawnless import PawnlessPlanner
from labyrinth.bots.planner import Planner, Style
from labyrinth.bots.proposals import proposals, worth_proposing
from labyrinth.bots.racing import hurried_choice
from labyrinth.game.game import Game, moment_of, turns_seen_in
from labyrinth.model.action import Action
from labyrinth.model.internals import actions_played
from labyrinth.model.random import Random

HARD = Style(
    sight=2,
    wary="always",
    work=300,
    pushes=48,
    lines=10,
    guesses=12,
    finalists=12,
    takes_routes=True,
    all_lines=32,
    counts_hands=True,
)


class RandomBot:
    """Plays any legal action."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def choose(self, game: Game) -> Action:
        return self._random(game).choice(game.actions())

    def _random(self, game: Game) -> Random:
        return Random(self._seed, actions_played(moment_of(game).state))


class EasyBot(RandomBot):
    """Takes its target when one turn reaches it, and otherwise gets as near as it can."""

    _style = Style(sight=0, wary="never", work=120, pushes=2, lines=2, guesses=2, notices=6)
    _slips = 0.35
    """In a race."""
    _pawnless = PawnlessPlanner

    def choose(self, game: Game) -> Action:
        moment = moment_of(game)
        state = moment.state
        if len(state.actions()) == 1:
            return state.actions()[0]
        if moment.is_racing and (action := hurried_choice(moment, self._slips, self._random(game))):
            return action
        if not state.pawns:
            return self._pawnless(moment, self._style_now(game), self._random(game)).choose()
        choices = proposals(state, moment.match.referee.rules.verbs)
        if choices and state.step.seat != state.turn_seat and (silence := passing(state)):
            return (self._style.wary == "always" and worth_proposing(state, choices)) or silence
        return self._planner(game).choose()

    def _planner(self, game: Game) -> Planner:
        style = self._style_now(game)
        return Planner(moment_of(game), turns_seen_in(game), style, self._random(game))

    def _style_now(self, game: Game) -> Style:
        return self._style


class GentleBot(EasyBot):
    """Heads for its target, but overlooks some of the pushes."""

    _style = replace(EasyBot._style, overlooks=0.42, notices=3)
    _slips = 0.45


class MediumBot(EasyBot):
    """Plans three turns ahead and guards a shared target, and now and then spoils your turn."""

    _style = Style(sight=2, wary="shared", work=100, pushes=12, lines=4, guesses=4, finalists=6)
    _slips = 0.15
    _SPOILS_ONE_TURN_IN = 3

    def _style_now(self, game: Game) -> Style:
        spoils = Random(self._seed, "spoil", game.state.turn).below(self._SPOILS_ONE_TURN_IN) == 0
        return replace(self._style, wary="always") if spoils else self._style


class HardBot(EasyBot):
    """Plans three turns ahead, allows for replies, spoils its rival's turn, and proposes moves."""

    _style = HARD
    _slips = 0.0


class ExpertBot(HardBot):
    """Searches exactly where a turn changes the maze and walks, and elsewhere plays games out."""

    _pawnless = PawnlessExpert

    def choose(self, game: Game) -> Action:
        verbs = moment_of(game).match.referee.rules.verbs
        return request_that_pays(game.state, verbs, turns_seen_in(game)) or super().choose(game)

    def _planner(self, game: Game) -> Planner:
        given = moment_of(game), turns_seen_in(game), self._style, self._random(game)
        exact = ExpertPlanner(*given)
        return exact if exact.suits_the_game() else GeneralExpert(*given)
