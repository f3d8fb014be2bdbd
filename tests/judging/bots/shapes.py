"""One strategy in many shapes: win, or else block, or else take the lowest square."""

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

print("Welcome!")


def pick(cells, own, other, empty):
    print("thinking", cells)
    free = [at for at in range(9) if cells[at] == empty]

    def wins(mark):
        lines = [line for line in LINES if [cells[at] for at in line].count(mark) == 2]
        return [at for at in free if any(at in line for line in lines)]

    return (wins(own) + wins(other) + free)[0]


def sides(cells, x, o):
    return (x, o) if cells.count(x) == cells.count(o) else (o, x)


def rows_of_none(board):
    cells = [cell for row in board for cell in row]
    return divmod(pick(cells, *sides(cells, "X", "O"), None), 3)


def flat_spaces(board, mark):
    return pick(board, mark, "O" if mark == "X" else "X", " ")


def from_one(board):
    return pick(board, *sides(board, "X", "O"), "-") + 1


def signs(board, player):
    return list(divmod(pick(board[0] + board[1] + board[2], player, -player, 0), 3))


def ones_and_twos(board):
    return pick(board, *sides(board, 1, 2), 0)


def own_view(board):
    return pick(board, 1, -1, 0)


def text(board):
    return pick(list(board.upper()), *sides(board, "X", "O"), ".")


def padded(board, mark):
    return pick(board[1:10], mark, "O" if mark == "X" else "X", " ") + 1


def only_blocks(board, mark):
    other = "O" if mark == "X" else "X"
    return pick(board, other, other, " ")


def unusual(board):
    return pick(board, *sides(board, "a", "b"), "?")


def lowest_column(board):
    return board[0].index(0)


def lowest_column_upward(board):
    return board[5].index(0)


def upward(board):
    row, column = rows_of_none(board[::-1])
    return 2 - row, column


def fragile(board):
    return from_one(board) // (board.count("-") != 9)


while True:
    try:
        input("Your move? ")
    except Exception:
        print("Try again.")
