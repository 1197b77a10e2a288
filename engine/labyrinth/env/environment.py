"""The environment itself: a game, stepped by numbered actions."""

import operator
import secrets
from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from labyrinth.env.action_index import ActionIndex
from labyrinth.env.observations import LARGEST, Encoder, Numbers
from labyrinth.errors import IllegalAction
from labyrinth.frozen import plain_int
from labyrinth.game.game import Game, begin, moment_of
from labyrinth.game.limits import Limit
from labyrinth.game.themes import ThemeSource, changed_design, checked_design
from labyrinth.model.action import Action
from labyrinth.model.random import derive_seed
from labyrinth.theme.design import Design

_RENDER_MODES = ["ansi", "human"]


def make_env(
    theme: ThemeSource,
    players: int | None = None,
    rules: Mapping[str, Any] | None = None,
    *,
    max_turns: int = 2000,
    render_mode: str | None = None,
) -> "LabyrinthEnv":
    """A PettingZoo AEC environment. The first three arguments are those of `new_game`."""
    if render_mode not in (None, *_RENDER_MODES):
        raise ValueError(f"`render_mode` must be None, ansi or human, not {render_mode!r}")
    if type(max_turns := plain_int(max_turns)) is not int or max_turns < 1:
        raise ValueError(f"`max_turns` must be a whole number from 1, not {max_turns!r}")
    design = changed_design(checked_design(theme), rules)
    return LabyrinthEnv(design, players, max_turns, render_mode)


class LabyrinthEnv(AECEnv):  # type: ignore[misc]
    """From `make_env`. The agent `player_0` has seat 0."""

    metadata = {"name": "labyrinth_v2", "render_modes": _RENDER_MODES, "is_parallelizable": False}

    def __init__(
        self, design: Design, players: int | None, max_turns: int, render_mode: str | None
    ) -> None:
        super().__init__()
        self._start = partial(begin, design, players, first=0)
        self._max_turns, self.render_mode = max_turns, render_mode
        self._index = ActionIndex(self._start)
        self.game = Game(self._start(0))
        self._encoder = Encoder(
            self.game.view(0), [*design.items, *design.pieces], self._index.hand
        )
        self.possible_agents = [f"player_{seat}" for seat in range(len(self.game.seats))]
        self.observation_spaces = {agent: self._observed() for agent in self.possible_agents}
        self.action_spaces = {a: spaces.Discrete(self._index.size) for a in self.possible_agents}
        self._next_seed = secrets.randbits(48)
        self.reset()

    def _observed(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(-LARGEST, LARGEST, (self._encoder.size,), np.float32),
            action_mask=spaces.Box(0, 1, (self._index.size,), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """A seed deals as it does in `new_game`, and decides the deals that follow."""
        seed = self._next_seed if seed is None else operator.index(seed)
        self._next_seed, self.game = derive_seed(seed, "next"), Game(self._start(seed))
        self._limit = Limit(self._max_turns)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._follow_the_game()

    def step(self, action: object) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if isinstance(action, np.ndarray) and action.size == 1:  # as a policy's batch of one
            action = action.item()
        if not isinstance(number := plain_int(action), int):
            raise IllegalAction(f"`{action}` is not a number from the mask; `number_of` gives one")
        if (chosen := self._legal.get(number)) is None:
            raise IllegalAction(f"{number} is not among the actions that the mask allows")
        self.game.play(chosen)
        self._cumulative_rewards[agent] = 0
        self._follow_the_game()
        if self.render_mode == "human":
            self.render()

    def _follow_the_game(self) -> None:
        game = self.game
        too_long = game.outcome is None and self._limit.reached(game.state)
        self._legal = self._index.numbered(game.state, () if too_long else game.actions())
        self.terminations = dict.fromkeys(self.agents, game.outcome is not None)
        self.truncations = dict.fromkeys(self.agents, too_long)
        self.agent_selection = self.agents[game.actor or 0]
        if outcome := game.outcome:
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = 1 if seat in outcome.winners else -1
            self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        mask = np.zeros(self._index.size, np.int8)
        if seat == self.game.actor:
            mask[list(self._legal)] = 1
        return {
            "observation": self._encoder.encode(self.game.view(seat), seat),
            "action_mask": mask,
        }

    def legal_actions(self) -> dict[int, Action]:
        """What each number that the mask allows stands for."""
        return dict(self._legal)

    def number_of(self, action: Action | str) -> int:
        """The number of a legal action, such as a bot's choice."""
        wanted = moment_of(self.game).checked(action)
        for number, legal in self._legal.items():
            if legal == wanted:
                return number
        raise IllegalAction(f"`{wanted}` has no number in this position")

    def parts(self, observation: Numbers) -> dict[str, Numbers]:
        """An observation's array cut into its named parts, each in its own shape."""
        return self._encoder.parts(observation)

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
