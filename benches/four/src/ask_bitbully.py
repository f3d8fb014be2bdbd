"""For each line of moves, prints BitBully's score, its nodes and its seconds of CPU time."""

import sys
import time

from bitbully import BitBully, Board

solver = BitBully(opening_book=None)
for line in sys.stdin:
    board = Board([int(column) - 1 for column in line.strip()])
    solver.reset_node_counter()
    start = time.thread_time()
    score = solver.mtdf(board)
    seconds = time.thread_time() - start
    print(score, solver.get_node_counter(), seconds, flush=True)
