"""A bot that knows nothing of the protocol: a function over rows, as in CS50's exercise.

noughts audit -- examples/minimax.py
"""

from functools import cache

Cells = tuple[str | None, ...]

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@cache
def worth(cells: Cells, index: int) -> int:
    """1 if a move there wins with best play, 0 if it draws, and -1 if it loses."""
    mark = "X" if cells.count("X") == cells.count("O") else "O"
    after = (*cells[:index], mark, *cells[index + 1 :])
    if any(all(after[at] == mark for at in line) for line in LINES):
        return 1
    return -max((worth(after, reply) for reply in range(9) if after[reply] is None), default=0)


def minimax(board: list[list[str | None]]) -> tuple[int, int]:
    """The row and the column of a best move, counting from 0."""
    cells = tuple(cell for row in board for cell in row)
    free = [index for index in range(9) if cells[index] is None]
    return divmod(max(free, key=lambda index: worth(cells, index)), 3)
