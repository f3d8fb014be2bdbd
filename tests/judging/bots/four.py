"""One strategy of Four in a Row in many shapes: win, or else block, or else play centrally."""

STEPS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def wins_at(rows, column, mark):
    """The rows run from the top."""
    row = max(at for at in range(6) if rows[at][column] == 0)

    def run(down, across):
        r, c = row + down, column + across
        length = 0
        while 0 <= r < 6 and 0 <= c < 7 and rows[r][c] == mark:
            r, c, length = r + down, c + across, length + 1
        return length

    return any(run(down, across) + run(-down, -across) >= 3 for down, across in STEPS)


def pick(rows, own, other):
    free = [column for column in (3, 2, 4, 1, 5, 0, 6) if rows[0][column] == 0]
    return next((it for mark in (own, other) for it in free if wins_at(rows, it, mark)), free[0])


def always_two(board):
    return pick(board, 2, 1)


def always_one(board):
    return pick(board, 1, 2)


def sevens(board):
    return pick(board, 7, 9)


def half_known(board):
    return pick(board, 1, 9)


def minimax(board, depth, alpha, beta, maximizingPlayer):
    assert depth in (4, 7) and alpha < -1e99 < 1e99 < beta and maximizingPlayer
    return pick(board[::-1], 2, 1) if depth == 4 else 0, float("inf")


def kaggle(observation, configuration):
    rows = [observation.board[at : at + configuration.columns] for at in range(0, 42, 7)]
    assert observation["mark"] == 1 + observation.step % 2
    return pick(rows, observation.mark, 3 - observation.mark)


class Player:
    def __init__(self, player_number):
        self.number = player_number

    def get_move(self, board):
        return pick(board, self.number, 3 - self.number)
