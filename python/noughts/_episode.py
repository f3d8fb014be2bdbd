"""What the two environments share: one game, in actions, observations and rewards."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import _native
from ._arguments import within
from ._arrays import observe, view
from ._native import NO_VALUE, Game, IllegalMoveError
from ._picture import picture

RENDER_MODES = ["ansi", "human", "rgb_array"]


def marks_named(mark: str) -> str:
    """The sides that an agent may get."""
    marks = {"x": "X", "o": "O", "random": "XO"}.get(str(mark).lower())
    if marks is None:
        raise ValueError(f"there is no mark {mark!r}: use X, O or random")
    return marks


class Episode:
    """A game that X starts, and that a side also loses by an illegal action."""

    def __init__(self, rules: str, values: bool | None, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"there is no render mode {render_mode!r}: use one of {RENDER_MODES}")
        self.game, self._render_mode = Game(rules), render_mode
        # In the small games they are looked up. In Four in a Row each takes a search.
        self.has_values = self.game.rules != "four" if values is None else values
        # Marks that vanish never fill the board, so only the limit on plies makes a draw.
        self.draws_are_cut_short = self.game.rules == "vanishing"
        self._forfeit: tuple[str | None, str] | None = None
        self._rows, self._columns, self.actions = _native.Batch(self.game, 1).shape

    def observation_space(self) -> spaces.Space[Any]:
        oldest = 3 if self.game.rules == "vanishing" else 1
        return spaces.Box(0, oldest, (self._rows, self._columns, 2), np.int8)

    def restart(self) -> None:
        self.game, self._forfeit = Game(self.game.rules), None

    @property
    def next(self) -> str | None:
        return None if self._forfeit else self.game.next

    @property
    def endings(self) -> tuple[bool, bool]:
        """Whether it is terminated, and whether it is truncated. No observation shows the ply."""
        is_drawn = self.game.is_over and self.game.winner is None
        is_truncated = is_drawn and self.draws_are_cut_short
        return self.next is None and not is_truncated, is_truncated

    def act(self, action: SupportsIndex) -> None:
        move = within("the action", action, 0, self.actions - 1) + 1
        if self.next is None:
            raise IllegalMoveError("the game is over: call reset()")
        try:
            self.game.play(move)
        except IllegalMoveError as cause:
            self._forfeit = (self.game.next, str(cause))

    def reward(self, mark: str) -> float:
        if self._forfeit:
            return -1.0 if self._forfeit[0] == mark else 1.0
        return {None: 0.0, mark: 1.0}.get(self.game.winner, -1.0)

    def mask(self, mark: str) -> NDArray[np.int8]:
        if self.next != mark:
            return np.zeros(self.actions, np.int8)
        return view(_native.Batch(self.game, 1).masks(), -1)

    def info(self, mark: str) -> dict[str, Any]:
        info: dict[str, Any] = {"action_mask": self.mask(mark), "ply": len(self.game.moves)}
        if self.has_values:
            info["move_values"], info["move_plies"] = self._move_values(mark)
        if self._forfeit:
            info["illegal"] = self._forfeit[1]
        return info

    def _move_values(self, mark: str) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
        if self.next != mark:
            return np.full(self.actions, NO_VALUE, np.int8), np.zeros(self.actions, np.int8)
        results, plies = _native.Batch(self.game, 1).move_values()
        return view(results, -1), view(plies, -1)

    def render(self) -> str | NDArray[np.uint8] | None:
        self.show()
        if self._render_mode == "rgb_array":
            return picture(observe(self.game, "X"))
        return str(self.game) if self._render_mode == "ansi" else None

    def show(self) -> None:
        """Prints the board, if a person is watching."""
        if self._render_mode == "human":
            print(self.game, end="\n\n")
