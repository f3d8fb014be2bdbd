"""A PettingZoo environment, in which "player_0" is X and starts, and "player_1" is O."""

from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._arguments import extra
from ._arrays import observe
from ._native import Game

with extra("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from ._episode import RENDER_MODES, Episode

__all__ = ["env", "raw_env"]

Observation: TypeAlias = dict[str, NDArray[np.int8]]
Turns: TypeAlias = AECEnv[str, Observation, SupportsIndex | None]

_MARKS = {"player_0": "X", "player_1": "O"}


def env(
    rules: str = "classic", values: bool | None = None, render_mode: str | None = None
) -> Turns:
    """Both sides of a game. `values` puts the exact values in `info`, as for Gymnasium."""
    return OrderEnforcingWrapper(raw_env(rules, values, render_mode))


class raw_env(Turns):
    """The environment with no wrapper, under the name that PettingZoo's own games use."""

    metadata = {  # noqa: RUF012
        "name": "noughts_v0",
        "render_modes": RENDER_MODES,
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self, rules: str = "classic", values: bool | None = None, render_mode: str | None = None
    ) -> None:
        self._episode = episode = Episode(rules, values, render_mode)
        self.render_mode = render_mode
        self.possible_agents = list(_MARKS)
        self.action_spaces = {agent: spaces.Discrete(episode.actions) for agent in _MARKS}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=episode.observation_space(),
                action_mask=spaces.Box(0, 1, (episode.actions,), np.int8),
            )
            for agent in _MARKS
        }

    @property
    def game(self) -> Game:
        """A copy of the game so far."""
        return self._episode.game.copy()

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        episode, mark = self._episode, _MARKS[agent]
        return {"observation": observe(episode.game, mark), "action_mask": episode.mask(mark)}

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The game has no chance in it, so the seed is for the samples of the action spaces."""
        if seed is not None:
            for offset, space in enumerate(self.action_spaces.values()):
                space.seed(seed + offset)
        self._episode.restart()
        self.agents = list(_MARKS)
        self._cumulative_rewards = dict.fromkeys(_MARKS, 0.0)
        self._pass_to(self.agents[0])

    def step(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
        elif action is None:
            raise ValueError(f"{agent} is still playing, so it needs an action")
        else:
            self._episode.act(action)
            self._pass_to(next(other for other in _MARKS if other != agent))

    def render(self) -> Any:
        return self._episode.render()

    def close(self) -> None:
        """There is nothing to release."""

    def _pass_to(self, agent: str) -> None:
        episode, self.agent_selection = self._episode, agent
        self.rewards = {agent: episode.reward(mark) for agent, mark in _MARKS.items()}
        self.terminations, self.truncations = (dict.fromkeys(_MARKS, it) for it in episode.endings)
        self._accumulate_rewards()
        self.infos = {agent: episode.info(mark) for agent, mark in _MARKS.items()}
        episode.show()
