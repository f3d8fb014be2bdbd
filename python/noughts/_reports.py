"""What the commands of the same names print with `--json`, as dicts."""

import json
from typing import Any, TypeAlias

from . import _native
from ._arguments import valid_seed, within
from ._bots import Bot, as_bot
from ._native import Game

Report: TypeAlias = dict[str, Any]


def check(
    board: object, rules: str = "classic", *, first: str = "X", symbols: str | None = None
) -> Report:
    """Whether any legal game reaches a board: text in any usual notation, a list or an array.

    `symbols`, such as "1,2,0", says what stands for X, for O and for an empty place. `first` may
    also be "either".
    """
    if isinstance(board, Game):
        rules, first, board = board.rules, board.first, board.board
    if not isinstance(board, str):
        board = json.dumps(board, ensure_ascii=False, default=_as_list)
    return _parse(_native.check(board, rules, first, symbols))


def analyze(game: Game) -> Report:
    """The value of the position and of each move in it, with reasons."""
    return _parse(_native.analyze(game))


def review(game: Game) -> Report:
    """The grade of each move of a game, with reasons."""
    return _parse(_native.review(game))


def audit(
    bot: Bot | str,
    rules: str = "classic",
    *,
    mark: str | None = None,
    tries: int = 1,
    games: int = 20,
    seed: int = 1,
) -> Report:
    """Looks for a way to beat a bot, on both sides or only as `mark`.

    It asks about each position `tries` times. In the 3 by 3 games it follows every line of play,
    and in Four in a Row it plays up to `games` seeded games. An exception makes the bot "broken".
    """
    tries, games = within("tries", tries, 1, 1000), within("games", games, 1, 100_000)
    bot = as_bot(bot, rules, seed)
    return _parse(_native.audit(bot, rules, mark, tries, games, valid_seed(seed)))


def score(
    bot: Bot | str,
    rules: str = "classic",
    *,
    mark: str | None = None,
    sample: int = 1000,
    seed: int = 1,
) -> Report:
    """Counts a bot's sound moves over every position, or in Four in a Row over a fixed `sample`.

    An exception counts as an illegal answer, and the first is kept under "fault". The seed is for
    a player that is given by name.
    """
    sample = within("sample", sample, 1, 100_000)
    return _parse(_native.score(as_bot(bot, rules, seed), rules, mark, sample))


def _parse(text: str) -> Report:
    report: Report = json.loads(text)
    return report


def _as_list(array: Any) -> object:
    if not hasattr(array, "tolist"):
        raise TypeError(f"a board is text, a list or an array, not {type(array).__name__}")
    return array.tolist()
