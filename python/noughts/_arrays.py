"""Positions as NumPy arrays. Here a move is an action, which counts from 0."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import generator, valid_seed, within
from ._native import Game


def view(data: bytearray, *shape: int) -> NDArray[np.int8]:
    return np.frombuffer(data, np.int8).reshape(shape)


def observe(game: Game, mark: str | None = None) -> NDArray[np.int8]:
    """The board as `mark` sees it, or else the side to move, in the shape (rows, columns, 2).

    Plane 0 has its own marks, and plane 1 the other side's. A mark is 1, or in Vanishing its age.
    """
    one = _native.Batch(game, 1)
    return view(one.observations(mark), *one.shape[:2], 2)


def table(
    rules: str = "classic", *, sample: int | None = None, seed: int = 1
) -> dict[str, NDArray[Any]]:
    """Labelled positions: all that X can start, or in Four in a Row a seeded `sample` of them.

    Each array has a row for each position. X is 1 and O is -1. A win is 1, a draw 0 and a loss -1,
    and an illegal move or a finished game has `NO_VALUE`.
    """
    if sample is not None:
        sample = within("sample", sample, 1, 1_000_000)
    columns = _native.table(rules, sample, valid_seed(seed))
    size = len(columns["history"])

    def array(column: bytearray | list[Any]) -> NDArray[Any]:
        if isinstance(column, list):
            return np.array(column)
        return view(column, size) if len(column) == size else view(column, size, -1)

    return {name: array(column) for name, column in columns.items()}


class Batch:
    """Many games, each of which makes one move a step. A game that ends starts again at once."""

    def __init__(
        self, size: int, rules: str = "classic", *, first: str = "X", seed: int | None = None
    ) -> None:
        self._size = within("size", size, 1, 10_000_000)
        self._games = _native.Batch(Game(rules, first=first), self._size)
        self._seeds = generator(seed)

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
        return view(self._games.choose(player, self._seeds.getrandbits(64)), self._size)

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
