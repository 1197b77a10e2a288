"""The environment in which one agent acts at a time."""

from collections.abc import Mapping
from typing import Any

from pettingzoo import AECEnv  # type: ignore[import-untyped]

from labyrinth.env.numbered_game import RENDER_MODES, NumberedGame, action_meant, number_among
from labyrinth.game.game import moment_of
from labyrinth.game.themes import ThemeSource
from labyrinth.model.action import Action


def make_env(
    theme: ThemeSource,
    players: int | None = None,
    rules: Mapping[str, Any] | None = None,
    seat_rules: Mapping[int, Mapping[str, Any]] | None = None,
    *,
    max_turns: int = 2000,
    render_mode: str | None = None,
) -> "LabyrinthEnv":
    """A PettingZoo AEC environment. The first four arguments are those of `new_game`."""
    return LabyrinthEnv(theme, players, rules, seat_rules, max_turns, render_mode)


class LabyrinthEnv(NumberedGame, AECEnv):  # type: ignore[misc]
    """From `make_env`. The agent `player_0` has seat 0."""

    metadata = {"name": "labyrinth_v2", "render_modes": RENDER_MODES, "is_parallelizable": False}

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        super().reset(seed)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._follow_the_game()

    def step(self, action: object) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._play(action_meant(action, self._legal), None)
        self._cumulative_rewards[agent] = 0
        self._follow_the_game()
        if self.render_mode == "human":
            self.render()

    def _follow_the_game(self) -> None:
        actor = self.game.actor
        self._legal = self._numbered(None)
        self.terminations = dict.fromkeys(self.agents, actor is None)
        self.truncations = dict.fromkeys(self.agents, self._too_long)
        self.agent_selection = self.agents[actor or 0]
        if actor is None:
            self.rewards = self._rewards()
            self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        return self._observation(seat, list(self._legal) if seat == self.game.actor else [])

    def legal_actions(self) -> dict[int, Action]:
        """What each number that the mask allows stands for."""
        return dict(self._legal)

    def number_of(self, action: Action | str) -> int:
        """The number of a legal action, such as a bot's choice."""
        return number_among(moment_of(self.game).checked(action), self._legal)
