"""Checks on what callers pass."""

import operator
import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import SupportsIndex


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


def generator(seed: SupportsIndex | None) -> random.Random:
    """Gives the seeds that the library draws from. With no seed, each run differs."""
    return random.Random(None if seed is None else valid_seed(seed))


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Around the imports that need an optional package."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"noughts.{name} needs {error.name}: pip install {name}"
        raise ModuleNotFoundError(message, name=error.name) from error
