"""What the commands of the same names print with `--json`, as dicts."""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

from . import _native
from ._arguments import valid_seed, within
from ._bots import Bot, as_bot
from ._native import Game, IllegalMoveError

Report: TypeAlias = dict[str, Any]


def check(
    board: object, rules: str = "classic", *, first: str = "X", symbols: str | None = None
) -> Report:
    """Whether any legal game reaches a board: text in any usual notation, a list or an array,
    or what `observe` gives for the side to move.

    `symbols`, such as "1,2,0", says what stands for X, for O and for an empty place. `first` may
    also be "either".
    """
    if isinstance(board, Game):
        rules, first, board = board.rules, board.first, board.board
    if not isinstance(board, str):
        from ._boards import as_text

        board = as_text(board, first)
    return _parse(_native.check(board, rules, first, symbols))


def game_reaching(board: object, rules: str, first: str) -> Game:
    """What `Game(board=...)` gives."""
    report = check(board, rules, first=first)
    if not report["reachable"]:
        raise IllegalMoveError("no legal game reaches that board: check() says why")
    return Game(rules, report["history"], report.get("first", "O" if first in "Oo" else "X"))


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
    and in Four in a Row it plays up to `games` seeded games, and as many against the ladder.
    An exception makes the bot "broken".
    """
    tries, games = within("tries", tries, 1, 1000), within("games", games, 1, 100_000)
    bot = as_bot(bot, rules, seed)
    return _parse(_native.audit(bot, rules, mark, tries, games, valid_seed(seed)))


def score(
    bot: Bot | str | Callable[[Any], Any],
    rules: str = "classic",
    *,
    mark: str | None = None,
    sample: int = 1000,
    seed: int = 1,
    batch_size: int | None = None,
) -> Report:
    """Counts a bot's sound moves over every position, or in Four in a Row over a seeded `sample`.

    An exception counts as an illegal answer, and the first is kept under "fault". The seed is also
    for a player that is given by name.

    With a `batch_size`, the bot is a function over an array of up to that many observations. It
    returns an action for each, counting from 0, or else a number for each action, of which the
    greatest legal one is played. Its exceptions are raised.
    """
    sample, asked = within("sample", sample, 1, 100_000), as_bot(bot, rules, seed)

    def prepare(games: list[Game]) -> Bot:
        if batch_size is None:
            return asked
        from ._arrays import moves_of

        policy: Any = asked
        moves = iter(moves_of(policy, games, within("batch_size", batch_size, 1, 10_000_000)))
        return lambda _: next(moves)

    return _parse(_native.score(prepare, rules, mark, sample, valid_seed(seed)))


def _parse(text: str) -> Report:
    report: Report = json.loads(text)
    return report
