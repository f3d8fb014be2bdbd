"""Checks on what callers pass."""

import operator
import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import SupportsIndex

_SYSTEM = random.SystemRandom()


def within(name: str, number: SupportsIndex, least: int, most: int) -> int:
    """The number, if it is a whole one in this range."""
    if not isinstance(number, SupportsIndex):
        raise TypeError(f"{name} is a whole number, not {number!r}")
    whole = operator.index(number)
    if not least <= whole <= most:
        raise ValueError(f"{name} is {whole}: give a number from {least:,} to {most:,}")
    return whole


def valid_seed(seed: SupportsIndex) -> int:
    return within("seed", seed, 0, 2**64 - 1)


class Seeds:
    """Gives the seeds that the library draws from.

    With no seed of its own it keeps no state, so that its copies in other processes differ too.
    """

    def __init__(self, seed: SupportsIndex | None) -> None:
        self._generator = None if seed is None else random.Random(valid_seed(seed))

    def next(self) -> int:
        return (self._generator or _SYSTEM).getrandbits(64)


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Around the imports that need an optional package."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"noughts.{name} needs {error.name}: pip install {name}"
        raise ModuleNotFoundError(message, name=error.name) from error
