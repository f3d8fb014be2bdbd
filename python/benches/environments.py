"""Times the vector environment beside Gymnasium's own, and fails if it misses its target."""

import sys
import time

import gymnasium
import numpy as np

GAMES, ROUNDS, TARGET = 256, 5, 20


def steps_a_second(rules: str, mode: str, steps: int) -> float:
    """In CPU time, of the best round. The choosing of actions is counted too."""
    envs = gymnasium.make_vec("noughts:Noughts-v0", GAMES, mode, rules=rules)
    rng, (_, info), best = np.random.default_rng(1), envs.reset(seed=1), float("inf")
    for _ in range(ROUNDS):
        start = time.process_time()
        for _ in range(steps):
            masks = info["action_mask"]
            *_, info = envs.step((rng.random(masks.shape) + masks).argmax(axis=1))
        best = min(best, time.process_time() - start)
    return GAMES * steps / best


def main() -> int:
    print("| Rules | `make_vec` | `SyncVectorEnv` | Ratio |\n| --- | --- | --- | --- |")
    misses = 0
    for rules in ["classic", "vanishing", "four"]:
        ours, sync = (
            steps_a_second(rules, "vector_entry_point", 200),
            steps_a_second(rules, "sync", 20),
        )
        misses += ours < TARGET * sync
        print(f"| {rules} | {ours:,.0f} | {sync:,.0f} | {ours / sync:.0f}x |")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
