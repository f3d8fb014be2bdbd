"""Bots: the built-in players, and games between any two."""

from collections.abc import Callable
from typing import SupportsIndex, TypeAlias

from . import _native
from ._arguments import Seeds
from ._native import Game

Bot: TypeAlias = Callable[[Game], SupportsIndex]
"""A function from a game to a move, counting from 1. The game is a copy, which it may change."""


class Player:
    """A built-in bot: "ash", "rook", "queen", "perfect" or "random".

    Classic also has "steps", and Four in a Row has "level1" to "level10".
    """

    def __init__(self, name: str, seed: int | None = None) -> None:
        self.name = _native.player_name(name, None)
        self._seeds = Seeds(seed)

    def __call__(self, game: Game) -> int:
        """Its move, which it leaves to you to play."""
        return _native.choose(self.name, game, self._seeds.next())

    def __repr__(self) -> str:
        return f"Player({self.name!r})"


def as_bot(bot: Bot | str, rules: str, seed: int | None) -> Bot:
    """The bot itself, or the player of that name with this seed."""
    if isinstance(bot, str):
        bot = Player(bot, seed)
    if isinstance(bot, Player):
        _native.player_name(bot.name, rules)
    if not callable(bot):
        raise TypeError(f"a bot is a function from a Game to a move, or a name, not {bot!r}")
    return bot


def duel(
    x: Bot | str, o: Bot | str, rules: str = "classic", *, first: str = "X", seed: int | None = None
) -> Game:
    """Plays one game to its end. The seed is for the players that are given by name."""
    game, seeds = Game(rules, first=first), Seeds(seed)
    bots = {mark: as_bot(bot, rules, seeds.next()) for mark, bot in (("X", x), ("O", o))}
    while game.next:
        game.play(bots[game.next](game.copy()))
    return game
