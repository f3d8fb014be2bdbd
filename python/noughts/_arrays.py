"""Positions as NumPy arrays. Here a move is an action, which counts from 0."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import Seeds, within
from ._native import Game


def view(data: bytearray, *shape: int) -> NDArray[np.int8]:
    return np.frombuffer(data, np.int8).reshape(shape)


def observe(game: Game, mark: str | None = None) -> NDArray[np.int8]:
    """The board as `mark` sees it, or else the side to move, in the shape (rows, columns, 2).

    Plane 0 has its own marks, and plane 1 the other side's. A mark is 1, or in Vanishing its age.
    """
    one = _native.Batch(game, 1)
    return view(one.observations(mark), *one.shape[:2], 2)


def moves_of(
    policy: Callable[[NDArray[np.int8]], ArrayLike], games: list[Game], batch_size: int
) -> list[int]:
    """The move in each game of a function from observations to actions, or to a worth for each."""
    moves: list[int] = []
    for start in range(0, len(games), batch_size):
        some = games[start : start + batch_size]
        masks = np.stack([view(_native.Batch(game, 1).masks(), -1) for game in some])
        answers = np.asarray(policy(np.stack([observe(game) for game in some])))
        if answers.shape == masks.shape:
            # The greatest of the legal ones, even if that is minus infinity.
            answers = np.lexsort((-answers.astype(float), 1 - masks))[:, 0]
        if answers.shape != (len(some),) or answers.dtype.kind not in "iu":
            raise ValueError(
                f"the function returned {answers.dtype} in shape {answers.shape}: return an action "
                f"for each observation, or a number for each action, in shape {masks.shape}"
            )
        moves += [action + 1 for action in answers.tolist()]
    return moves


class Batch:
    """Many games, each of which makes one move a step. A game that ends starts again at once."""

    def __init__(
        self, size: int, rules: str = "classic", *, first: str = "X", seed: int | None = None
    ) -> None:
        self._size = within("size", size, 1, 10_000_000)
        self._games = _native.Batch(Game(rules, first=first), self._size)
        self._seeds = Seeds(seed)

    def __len__(self) -> int:
        return self._size

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
        """Plays an action in each game, and returns the winners (1, -1 or 0) and which have ended.

        If any action is illegal, this raises IllegalMoveError and no game is changed.
        """
        given = np.asarray(actions)
        if given.shape != (self._size,):
            raise ValueError(f"give one action a game, in shape ({self._size},), not {given.shape}")
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions are whole numbers, not {given.dtype}")
        winners, ended = self._games.step(given.astype(np.int64, copy=False).tobytes())
        return np.frombuffer(winners, np.int8), np.frombuffer(ended, np.bool_)

    def choose(self, player: str = "random") -> NDArray[np.int8]:
        """The action that a built-in player would take in each game."""
        return view(self._games.choose(player, self._seeds.next(), None), self._size)

    @property
    def next(self) -> NDArray[np.int8]:
        """The side to move in each game: 1 for X and -1 for O."""
        return view(self._games.turns(), self._size)

    def observations(self) -> NDArray[np.int8]:
        """What `observe` gives for each game."""
        return view(self._games.observations(None), self._size, *self._games.shape[:2], 2)

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal in each game."""
        return view(self._games.masks(), self._size, -1).view(np.bool_)

    def move_values(self) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
        """The exact result of each action in each game (1, 0, -1 or `NO_VALUE`), and its plies."""
        results, plies = self._games.move_values()
        return view(results, self._size, -1), view(plies, self._size, -1)
