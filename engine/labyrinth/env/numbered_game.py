"""What both environments are: a game whose actions and views are numbers."""

import operator
import secrets
from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from labyrinth.env.action_index import ActionIndex
from labyrinth.env.observations import LARGEST, Encoder, Numbers
from labyrinth.errors import IllegalAction
from labyrinth.frozen import plain_int
from labyrinth.game.game import Game, begin, moment_of
from labyrinth.game.limits import Limit
from labyrinth.game.themes import ThemeSource, chosen_design
from labyrinth.game.views import build_view
from labyrinth.language.languages import PLAIN_ENGLISH
from labyrinth.model.action import Action
from labyrinth.model.random import derive_seed
from labyrinth.sentences import reading

RENDER_MODES = ["ansi", "human", "rgb_array"]
_PIXELS = 512


class NumberedGame:
    _passes = False
    """Whether there is one more number, the last, for a seat that may not act."""

    def __init__(
        self,
        theme: ThemeSource,
        players: int | None,
        rules: Mapping[str, Any] | None,
        seat_rules: Mapping[int, Mapping[str, Any]] | None,
        max_turns: int,
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            modes = "None, ansi, human or rgb_array"
            raise ValueError(f"`render_mode` must be {modes}, not {render_mode!r}")
        if type(max_turns := plain_int(max_turns)) is not int or max_turns < 1:
            raise ValueError(f"`max_turns` must be a whole number from 1, not {max_turns!r}")
        design = chosen_design(theme, rules, seat_rules)
        self._start = partial(begin, design, players, first=0)
        self._max_turns, self.render_mode = max_turns, render_mode
        self._index = ActionIndex(self._start)
        self._numbers = self._index.size + self._passes
        self.game = Game(self._start(0))
        ids = [*design.items, *design.pieces]
        self._encoder = Encoder(self.game.view(0), ids, self._index.hand)
        self.possible_agents = agents = [f"player_{seat}" for seat in self.game.state.seats]
        self.observation_spaces = {agent: self._observed() for agent in agents}
        self.action_spaces = {agent: spaces.Discrete(self._numbers) for agent in agents}
        self.state_space = _floats(len(agents) * self._encoder.size)
        self._next_seed = secrets.randbits(48)
        self.reset()

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> Any:
        """A seed deals as it does in `new_game`, and decides the deals that follow."""
        seed = self._next_seed if seed is None else operator.index(seed)
        self._next_seed, self.game = derive_seed(seed, "next"), Game(self._start(seed))
        self._limit, self.agents = Limit(self._max_turns), list(self.possible_agents)
        self._too_long = self._limit.reached(self.game.state)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def state(self) -> Numbers:
        """Every seat's observation, end to end: all that anyone at the table knows."""
        return np.concatenate(list(map(self._array_for, self.game.state.seats)))

    def parts(self, observation: Numbers) -> dict[str, Numbers]:
        """An observation's array cut into its named parts, each in its own shape."""
        return self._encoder.parts(observation)

    def render(self) -> str | NDArray[np.uint8] | None:
        if self.render_mode == "rgb_array":
            from labyrinth.notebook import onlookers_picture  # most programs never draw

            return np.array(onlookers_picture(moment_of(self.game), _PIXELS).convert("RGB"))
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _observed(self) -> spaces.Dict:
        return spaces.Dict(
            observation=_floats(self._encoder.size),
            action_mask=spaces.Box(0, 1, (self._numbers,), np.int8),
        )

    def _array_for(self, seat: int) -> Numbers:
        with reading(PLAIN_ENGLISH):
            return self._encoder.encode(build_view(moment_of(self.game), seat), seat)

    def _observation(self, seat: int, allowed: list[int]) -> dict[str, Any]:
        mask = np.zeros(self._numbers, np.int8)
        mask[allowed] = 1
        return {"observation": self._array_for(seat), "action_mask": mask}

    def _numbered(self, seat: int | None) -> dict[int, Action]:
        """The legal actions of a seat that may act."""
        state = moment_of(self.game).facing(seat).state
        return {} if self._too_long else self._index.numbered(state, state.actions())

    def _play(self, action: Action, seat: int | None) -> None:
        self.game.play(action, seat)
        self._too_long = self.game.actor is not None and self._limit.reached(self.game.state)

    def _rewards(self) -> dict[str, int]:
        if (outcome := self.game.state.outcome) is None:
            return dict.fromkeys(self.possible_agents, 0)
        seats = enumerate(self.possible_agents)
        return {agent: 1 if seat in outcome.winners else -1 for seat, agent in seats}


def _floats(count: int) -> spaces.Box:
    return spaces.Box(-LARGEST, LARGEST, (count,), np.float32)


def action_meant(number: object, legal: Mapping[int, Action]) -> Action:
    if isinstance(number, np.ndarray) and number.size == 1:  # as a policy's batch of one
        number = number.item()
    if not isinstance(number := plain_int(number), int):
        raise IllegalAction(f"`{number}` is not a number from the mask; `number_of` gives one")
    if number not in legal:
        raise IllegalAction(f"{number} is not among the actions that the mask allows")
    return legal[number]


def number_among(wanted: Action, legal: Mapping[int, Action]) -> int:
    for number, action in legal.items():
        if action == wanted:
            return number
    raise IllegalAction(f"`{wanted}` has no number in this position")
