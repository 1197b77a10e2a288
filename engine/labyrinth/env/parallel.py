"""The environment in which every agent sends a number at each step."""

from collections.abc import Mapping
from typing import Any

from pettingzoo import ParallelEnv  # type: ignore[import-untyped]

from labyrinth.env.numbered_game import RENDER_MODES, NumberedGame, action_meant, number_among
from labyrinth.errors import IllegalAction
from labyrinth.game.game import moment_of
from labyrinth.game.themes import ThemeSource
from labyrinth.model.action import Action
from labyrinth.model.sharing import open_steps

_ByAgent = dict[str, Any]


def make_parallel_env(
    theme: ThemeSource,
    players: int | None = None,
    rules: Mapping[str, Any] | None = None,
    seat_rules: Mapping[int, Mapping[str, Any]] | None = None,
    *,
    max_turns: int = 2000,
    render_mode: str | None = None,
) -> "LabyrinthParallelEnv":
    """A PettingZoo parallel environment, with the arguments of `make_env`."""
    return LabyrinthParallelEnv(theme, players, rules, seat_rules, max_turns, render_mode)


class LabyrinthParallelEnv(NumberedGame, ParallelEnv):  # type: ignore[misc]
    """From `make_parallel_env`. A seat that may not act passes, which is the last number."""

    metadata = {"name": "labyrinth_parallel_v2", "render_modes": RENDER_MODES}
    _passes = True

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[_ByAgent, _ByAgent]:
        super().reset(seed)
        return self._observations(), {agent: {} for agent in self.agents}

    def step(self, actions: Mapping[str, object]) -> tuple[_ByAgent, ...]:
        """The seat that has waited longest plays first. What a rival has spoilt is left out."""
        if not self.agents:
            raise IllegalAction("the game is over; call `reset`")
        agents, before = self.agents, self.game.state
        chosen = {
            seat: action_meant(actions.get(agents[seat]), legal)
            for seat, legal in self._legal.items()
        }
        for seat, action in chosen.items():
            same_step = self.game.state is before or moment_of(self.game).same_step
            if same_step and not self._too_long and action in self.game.actions(seat):
                self._play(action, seat)
        ended = self.game.actor is None
        self.agents = [] if ended or self._too_long else agents
        if self.render_mode == "human":
            self.render()
        ends, cuts = dict.fromkeys(agents, ended), dict.fromkeys(agents, self._too_long)
        return self._observations(), self._rewards(), ends, cuts, {agent: {} for agent in agents}

    def _observations(self) -> _ByAgent:
        seats = [step.seat for step in open_steps(self.game.state)]
        self._legal = {seat: legal for seat in seats if (legal := self._numbered(seat))}
        return {
            agent: self._observation(seat, list(self._legal.get(seat) or [self._numbers - 1]))
            for seat, agent in enumerate(self.possible_agents)
        }

    def legal_actions(self, agent: str) -> dict[int, Action]:
        """What each number that the agent's mask allows stands for. Empty if it must pass."""
        return dict(self._legal.get(self.possible_agents.index(agent), {}))

    def number_of(self, action: Action | str, agent: str) -> int:
        """The number of one of the agent's legal actions."""
        wanted = moment_of(self.game).checked(action, self.possible_agents.index(agent))
        return number_among(wanted, self.legal_actions(agent))
