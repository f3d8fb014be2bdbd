"""The user's own boards, from lists and arrays."""

import json
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import ReadError


def from_observations(seen: NDArray[Any], first: str) -> NDArray[np.int8]:
    """1 for X, -1 for O and 0, from the two planes that `observe` gives the side to move."""
    if not np.isin(seen, (0, 1)).all() or (seen.sum(axis=-1) > 1).any():
        raise ReadError("in an observation, each place has a 1 in one plane at most, and else 0")
    own_view = seen[..., 0].astype(np.int8) - seen[..., 1].astype(np.int8)
    # The side that started has as many marks as the other, or one more.
    has_started = own_view.sum(axis=(-2, -1), keepdims=True) >= 0
    return np.where(has_started == (first.upper() != "O"), own_view, -own_view)


def as_text(board: object, first: str) -> str:
    """One board, as the library reads it."""
    text = json.dumps(board, ensure_ascii=False, default=_as_list)
    if text.startswith("[[[") and len(shape := np.shape(json.loads(text))) == 3 and shape[2] == 2:
        return letters(from_observations(np.array(json.loads(text)), first))
    return text


def as_signs(boards: ArrayLike, rows: int, columns: int, first: str) -> NDArray[np.int8]:
    """Many boards, with a row of 1, -1 and 0 for each."""
    given, places = np.asarray(boards), rows * columns
    if given.dtype.kind in "UO" and given.ndim == 1:
        if any(len(str(text)) != places for text in given):
            raise ReadError(f"a board as text is X, O or . for each of its {places} places")
        given = np.array([list(text) for text in given])
    if given.shape[1:] == (rows, columns, 2):
        given = from_observations(given, first)
    if given.shape[1:] not in ((places,), (rows, columns)) and given.shape != (0,):
        raise ReadError(
            f"these boards have the shape {given.shape}: give (N, {rows}, {columns}), "
            f"(N, {places}), or observations in (N, {rows}, {columns}, 2)"
        )
    given = given.reshape(-1, places)
    is_text = given.dtype.kind in "UO"
    x, o, empty = ("X", "O", ".") if is_text else (1, 2 if (given == 2).any() else -1, 0)
    if len(strange := np.argwhere((given != x) & (given != o) & (given != empty))):
        row, place = strange[0]
        raise ReadError(
            f"board {row} holds {given[row].tolist()[place]!r}: "
            "use 1 for X, -1 or else 2 for O, and 0 for empty, or X, O and ."
        )
    signs: NDArray[np.int8] = (given == x).astype(np.int8) - (given == o).astype(np.int8)
    return signs


def letters(signs: NDArray[np.int8]) -> str:
    """X, O or . for each place of each board."""
    return np.frombuffer(b".XO", np.uint8)[signs].tobytes().decode()


def _as_list(array: Any) -> object:
    if not hasattr(array, "tolist"):
        raise TypeError(f"a board is text, a list or an array, not {type(array).__name__}")
    return array.tolist()
