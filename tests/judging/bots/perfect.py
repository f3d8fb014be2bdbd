"""A minimax in several shapes. It is in no hurry to win, and takes the last of equal squares."""

from functools import cache

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@cache
def search(cells, mark):
    if any(cells[a] == cells[b] == cells[c] != " " for a, b, c in LINES):
        return -1, None
    other = "O" if mark == "X" else "X"
    after = {at: cells[:at] + mark + cells[at + 1 :] for at in range(9) if cells[at] == " "}
    return max(((-search(it, other)[0], at) for at, it in after.items()), default=(0, None))


def keyed(board, mark):
    return search("".join(board[key] for key in range(1, 10)), mark)[1] + 1


def minimax(state, depth, player):
    cells = "".join(" XO"[cell] for row in state for cell in row)
    assert depth == cells.count(" ")
    score, at = search(cells, " XO"[player])
    return [*divmod(at, 3), score]


def column_first(board, mark):
    return divmod(search("".join(board[0] + board[1] + board[2]), mark)[1], 3)[::-1]


def scored(board, mark):
    return search("".join(board), mark)


def scored_last(board, mark):
    score, at = scored(board, mark)
    return divmod(at, 3), score


def only_o(board):
    return search("".join(cell if cell in ("X", "O") else " " for cell in board), "O")[1]


def never_starts(board, mark):
    return board.index(" ") if mark == "X" and board.count(" ") > 5 else scored(board, mark)[1]
