"""Times `label` on two cores against one, by the wall clock, and fails if it misses its target."""

import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor

# By name, which loads NumPy before any clock starts.
from noughts import label, table

BOARDS, ROUNDS, TARGET = 1000, 5, 1.8


def seeded_boards() -> list[list[int]]:
    boards: list[list[int]] = table("four", sample=BOARDS, seed=1)["board"].tolist()
    return boards


def timed(cores: int, boards: list[list[int]]) -> tuple[float, bytes]:
    os.sched_setaffinity(0, range(cores))
    start = time.perf_counter()
    plies = label(boards, "four")["move_plies"]
    return time.perf_counter() - start, plies.tobytes()


def main() -> int:
    # A process for each run, as a solver remembers what it has found.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        boards = pool.submit(seeded_boards).result()
        runs = [pool.submit(timed, cores, boards).result() for cores in [1, 2] * ROUNDS]
    one, two = (min(seconds for seconds, _ in runs[side::2]) for side in range(2))
    is_same = len({answers for _, answers in runs}) == 1
    print(f"label on {BOARDS} boards: {one:.2f} s, {two:.2f} s, {one / two:.2f}x, target {TARGET}x")
    return 0 if is_same and one / two >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
