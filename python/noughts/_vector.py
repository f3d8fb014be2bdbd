"""Many games as one Gymnasium environment, stepped in a few calls of the library."""

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import within
from ._arrays import observe, view
from ._bots import Bot, as_bot
from ._episode import RENDER_MODES, Episode, marks_named
from ._native import NO_VALUE, Game, IllegalMoveError
from ._picture import picture

Array: TypeAlias = NDArray[Any]

_SITS_OUT = -1
_LONGEST_GAME = 60


class NoughtsVectorEnv(VectorEnv[Array, ArrayLike, Array]):
    """`num_envs` of `NoughtsEnv`, with the same options.

    As in Gymnasium's own, a game that has ended starts again at the next step, which ignores its
    action. An opponent that is not given by name is called once for each game.
    """

    metadata = {  # noqa: RUF012
        "render_modes": RENDER_MODES,
        "render_fps": 2,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        rules: str = "classic",
        opponent: Bot | str = "random",
        mark: str = "X",
        values: bool | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.num_envs = size = within("num_envs", num_envs, 1, 10_000_000)
        self._model = model = Episode(rules, values, render_mode)
        self._opponent, self._bot = opponent, as_bot(opponent, rules, None)
        self._signs = np.array([1 if it == "X" else -1 for it in marks_named(mark)], np.int8)
        self.render_mode = render_mode
        self.single_observation_space = model.observation_space()
        self.single_action_space = spaces.Discrete(model.actions)
        self.observation_space = batch_space(self.single_observation_space, size)
        self.action_space = batch_space(self.single_action_space, size)

        self._games = _native.Batch(model.game, size)
        self._moves, self._plies = np.zeros((size, _LONGEST_GAME), np.int8), np.zeros(size, int)
        self._has_ended = np.ones(size, np.bool_)
        self.marks = np.ones(size, np.int8)
        """The agent's side in each game: 1 for X and -1 for O."""

    def reset(
        self, *, seed: int | list[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """The games share one source of chance, so a list of seeds is made into one."""
        if isinstance(seed, list):
            seed = int(np.random.default_rng(seed).integers(2**63))
        super().reset(seed=seed)
        self._restart((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        return self._agents_turn({})

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        given, last = np.asarray(actions), self._model.actions - 1
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ValueError(f"give a whole number for each game, in shape ({self.num_envs},)")
        given = np.where(self._has_ended, _SITS_OUT, given.astype(np.int64))
        if (~self._has_ended & ((given < 0) | (given > last))).any():
            raise ValueError(f"an action is out of range: give numbers from 0 to {last}")
        if self._waiting().any():
            raise IllegalMoveError("the opponent has not moved: call reset()")
        self._restart(self._has_ended.copy())
        illegal = self._play(given)
        observations, info = self._agents_turn(illegal)

        rewards = (view(self._games.outcomes()[0], -1) * self.marks).astype(float)
        rewards[list(illegal)] = -1
        truncated = self._has_ended & (rewards == 0) & self._model.draws_are_cut_short
        return observations, rewards, self._has_ended & ~truncated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that maskable learners look for."""
        masks = view(self._games.masks(), self.num_envs, -1).view(np.bool_)
        masks[self._has_ended] = False
        return masks

    def render(self) -> tuple[Any, ...] | None:
        games = map(self._game, range(self.num_envs))
        if self.render_mode == "rgb_array":
            return tuple(picture(observe(game, "X")) for game in games)
        if self.render_mode == "human":
            print(*games, sep="\n\n", end="\n\n")
        return tuple(map(str, games)) if self.render_mode == "ansi" else None

    def _game(self, index: int) -> Game:
        return Game(self._model.game.rules, self._moves[index, : self._plies[index]].tolist())

    def _restart(self, chosen: NDArray[np.bool_]) -> None:
        self._games.restart(chosen.tobytes())
        self._plies[chosen], self._has_ended[chosen] = 0, False
        self.marks[chosen] = self._signs[
            self.np_random.integers(len(self._signs), size=chosen.sum())
        ]

    def _play(self, actions: NDArray[np.int64]) -> dict[int, str]:
        """Gives the games whose action is illegal, each with the reason. They have ended."""
        illegal, moved = dict(self._games.play(actions.tobytes())), actions != _SITS_OUT
        moved[list(illegal)], self._has_ended[list(illegal)] = False, True
        self._moves[moved, self._plies[moved]] = actions[moved] + 1
        self._plies += moved
        self._has_ended |= view(self._games.outcomes()[1], -1).view(np.bool_)
        return illegal

    def _waiting(self) -> NDArray[np.bool_]:
        """The games in which the opponent is to move."""
        is_its_turn: NDArray[np.bool_] = view(self._games.turns(), -1) != self.marks
        return is_its_turn & ~self._has_ended

    def _replies(self, waiting: NDArray[np.bool_]) -> Array:
        if isinstance(self._opponent, str):
            seed = int(self.np_random.integers(2**63))
            return view(self._games.choose(self._opponent, seed, waiting.tobytes()), -1)
        games = [self._game(index) for index in np.flatnonzero(waiting).tolist()]
        try:
            return np.array([game.after(self._bot(game.copy())).moves[-1] - 1 for game in games])
        except IllegalMoveError as cause:
            raise IllegalMoveError(f"the opponent's move is illegal: {cause}") from cause

    def _agents_turn(self, illegal: dict[int, str]) -> tuple[Array, dict[str, Any]]:
        """Lets the opponent move wherever it is to, and gives what the agent then sees."""
        waiting, replies = self._waiting(), np.full(self.num_envs, _SITS_OUT, np.int64)
        replies[waiting] = self._replies(waiting)
        self._play(replies)
        if self.render_mode == "human":
            self.render()

        seen = view(self._games.observations(None), self.num_envs, *self._games.shape[:2], 2)
        has_moved_last = view(self._games.turns(), -1) != self.marks
        seen[has_moved_last] = seen[has_moved_last][..., ::-1]
        return seen, self._info(illegal)

    def _info(self, illegal: dict[int, str]) -> dict[str, Any]:
        """Each key has another, with `_` in front, that says which games have it."""
        size = self.num_envs
        info: dict[str, Array] = {"action_mask": self.action_masks().view(np.int8)}
        info["ply"] = self._plies.copy()
        if self._model.has_values:
            results, plies = (view(it, size, -1) for it in self._games.move_values())
            results[self._has_ended], plies[self._has_ended] = NO_VALUE, 0
            info["move_values"], info["move_plies"] = results, plies
        info |= {f"_{key}": np.ones(size, np.bool_) for key in info}
        if illegal:
            info["illegal"], info["_illegal"] = np.full(size, None), np.zeros(size, np.bool_)
            info["illegal"][list(illegal)] = list(illegal.values())
            info["_illegal"][list(illegal)] = True
        return info
