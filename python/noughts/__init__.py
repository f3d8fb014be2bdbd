"""Tic-tac-toe and Four in a Row, solved: games, exact values, bots, environments and data."""

from importlib import import_module
from typing import TYPE_CHECKING

from . import _native, _registration
from ._bots import Bot, Player, duel
from ._native import NO_VALUE, Game, IllegalMoveError, ReadError, Value
from ._reports import analyze, audit, check, review, score

__version__ = _native.VERSION
__all__ = [
    "NO_VALUE",
    "Batch",
    "Bot",
    "Game",
    "IllegalMoveError",
    "Player",
    "ReadError",
    "Value",
    "analyze",
    "audit",
    "check",
    "duel",
    "label",
    "observe",
    "review",
    "score",
    "table",
]

_registration.register_with_gymnasium()

# These load on first use, so that the command starts without NumPy.
if TYPE_CHECKING:
    from . import gymnasium as gymnasium
    from . import pettingzoo as pettingzoo
    from ._arrays import Batch, observe
    from ._labels import label, table
else:

    def __getattr__(name: str) -> object:
        if name in ("gymnasium", "pettingzoo"):
            return import_module(f".{name}", __name__)
        if name in __all__:
            module = "._labels" if name in ("label", "table") else "._arrays"
            globals()[name] = getattr(import_module(module, __name__), name)
            return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
