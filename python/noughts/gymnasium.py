"""The environments behind `gymnasium.make("noughts:Noughts-v0")` and `make_vec`."""

from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._arguments import extra
from ._arrays import observe
from ._bots import Bot, as_bot
from ._native import Game, IllegalMoveError

with extra("gymnasium"):
    from gymnasium import Env, spaces

    from ._episode import RENDER_MODES, Episode, marks_named
    from ._vector import NoughtsVectorEnv

__all__ = ["NoughtsEnv", "NoughtsVectorEnv"]


class NoughtsEnv(Env[NDArray[np.int8], SupportsIndex]):
    """One side of a game against an `opponent`: a player's name, or any bot.

    The agent plays `mark`: "X", which starts, "O", or "random" for a new draw at each reset.
    `values` puts the exact values in `info`. By default only Four in a Row, which must search for
    them, leaves them out.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        rules: str = "classic",
        opponent: Bot | str = "random",
        mark: str = "X",
        values: bool | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._marks = marks_named(mark)
        self.mark = self._marks[0]
        self._episode = Episode(rules, values, render_mode)
        self._opponent, self._bot = opponent, as_bot(opponent, rules, None)
        self.render_mode = render_mode
        self.observation_space = self._episode.observation_space()
        self.action_space = spaces.Discrete(self._episode.actions)

    @property
    def game(self) -> Game:
        """A copy of the game so far."""
        return self._episode.game.copy()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        super().reset(seed=seed)
        self._episode.restart()
        self.mark = self._marks[self.np_random.integers(len(self._marks))]
        opponents_seed = int(self.np_random.integers(2**63))
        self._bot = as_bot(self._opponent, self._episode.game.rules, opponents_seed)
        return self._agents_turn()

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        if self._episode.next not in (self.mark, None):
            raise IllegalMoveError("the opponent has not moved: call reset()")
        self._episode.act(action)
        observation, info = self._agents_turn()
        return observation, self._episode.reward(self.mark), *self._episode.endings, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that maskable learners look for."""
        return self._episode.mask(self.mark).view(np.bool_)

    def render(self) -> Any:
        return self._episode.render()

    def _agents_turn(self) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Lets the opponent move, if it is to, and gives what the agent then sees."""
        episode = self._episode
        if episode.next not in (self.mark, None):
            try:
                episode.game.play(self._bot(self.game))
            except IllegalMoveError as cause:
                raise IllegalMoveError(f"the opponent's move is illegal: {cause}") from cause
        episode.show()
        return observe(episode.game, self.mark), episode.info(self.mark)
