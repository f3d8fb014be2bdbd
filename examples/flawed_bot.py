"""A bot with the usual rules of thumb, and a flaw for `noughts audit` to find.

noughts audit -- python3 examples/flawed_bot.py
"""

import sys

ROWS = [(1, 2, 3), (4, 5, 6), (7, 8, 9)]
COLUMNS = [(1, 4, 7), (2, 5, 8), (3, 6, 9)]
DIAGONALS = [(1, 5, 9), (3, 5, 7)]
CENTRE_CORNERS_EDGES = [5, 1, 3, 7, 9, 2, 4, 6, 8]


def winning_squares(board: dict[int, str], mark: str) -> list[int]:
    """The empty squares that would give this mark a line."""
    return [
        square
        for line in ROWS + COLUMNS + DIAGONALS
        for square in line
        if board[square] == "." and sum(board[other] == mark for other in line) == 2
    ]


def choose(board: dict[int, str], mark: str) -> int:
    """Win, or else block, or else take the best-placed square."""
    opponent = "O" if mark == "X" else "X"
    free = [square for square in CENTRE_CORNERS_EDGES if board[square] == "."]
    return (winning_squares(board, mark) + winning_squares(board, opponent) + free)[0]


if __name__ == "__main__":
    for question in sys.stdin:
        cells, mark, _moves = question.split()
        print(choose(dict(enumerate(cells, start=1)), mark), flush=True)
