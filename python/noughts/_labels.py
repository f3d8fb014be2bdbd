"""Positions with their exact values, as NumPy arrays with a row for each."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import valid_seed, within
from ._arrays import view
from ._boards import as_signs, letters
from ._native import NO_VALUE, Game

Labels: TypeAlias = dict[str, NDArray[Any]]

# What an unreachable board has, where that is not 0 or empty.
_UNREACHABLE = {"value": NO_VALUE, "move_values": NO_VALUE, "symmetry": -1}


def table(rules: str = "classic", *, sample: int | None = None, seed: int = 1) -> Labels:
    """Labelled positions: all that X can start, or in Four in a Row a seeded `sample` of them.

    Each array has a row for each position. X is 1 and O is -1. A win is 1, a draw 0 and a loss -1,
    and an illegal move or a finished game has `NO_VALUE`.
    """
    if sample is not None:
        sample = within("sample", sample, 1, 1_000_000)
    return _as_arrays(_native.table(rules, sample, valid_seed(seed)), rules)


def label(boards: ArrayLike, rules: str = "classic", *, first: str = "X") -> Labels:
    """The arrays of `table` for your own boards, and `reachable`, which says if each could occur.

    A board is rows from the top, or those in one row, with 1 for X, -1 or 2 for O, and 0. It may
    also be what `observe` gives for the side to move, or text such as `Game.board`.
    """
    rows, columns, _ = _native.Batch(Game(rules), 1).shape
    signs = as_signs(boards, rows, columns, first)
    found = _native.label(letters(signs), rules, first)
    reachable = np.array(found.pop("reachable"), np.bool_)
    labels: Labels = {}
    for name, known in _as_arrays(found, rules).items():
        labels[name] = np.zeros((len(signs), *known.shape[1:]), known.dtype)
        labels[name][reachable] = known
        if name in _UNREACHABLE:
            labels[name][~reachable] = _UNREACHABLE[name]
    return {**labels, "board": signs, "reachable": reachable}


def _as_arrays(found: dict[str, bytearray | list[Any]], rules: str) -> Labels:
    rows, columns, actions = _native.Batch(Game(rules), 1).shape
    places, size = rows * columns, len(found["history"])
    widths = {
        "board": [places],
        "ages": [places],
        "move_values": [actions],
        "move_plies": [actions],
    }

    def array(name: str, column: bytearray | list[Any]) -> NDArray[Any]:
        if isinstance(column, list):
            return np.array(column, str if name == "history" else np.int64)
        return view(column, size, *widths.get(name, []))

    return {name: array(name, column) for name, column in found.items()}
