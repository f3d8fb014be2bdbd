"""Times uniformly random games beside OpenSpiel, and fails if a target is missed."""

import random
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import Any

import numpy as np
import pyspiel

import noughts

ROUNDS = 15
GAMES = 4000
BATCH, STEPS = 4096, 250

# Our rules, OpenSpiel's name for them, and the starter's share of wins in random play.
CONTESTS = [("classic", "tic_tac_toe", 0.585), ("four", "connect_four", 0.556)]

Tally = tuple[int, int]
"""The games finished, and those that the starter won."""


def open_spiel(game: Any) -> Tally:
    choice, wins = random.Random(1).choice, 0
    for _ in range(GAMES):
        state = game.new_initial_state()
        while actions := state.legal_actions():
            state.apply_action(choice(actions))
        wins += state.player_return(0) > 0
    return GAMES, wins


def move_by_move(rules: str) -> Tally:
    choice, wins = random.Random(1).choice, 0
    for _ in range(GAMES):
        game = noughts.Game(rules)
        while moves := game.legal_moves():
            game.play(choice(moves))
        wins += game.winner == "X"
    return GAMES, wins


def batched(rules: str, policy: Callable[[noughts.Batch], Any]) -> Tally:
    batch, games, wins = noughts.Batch(BATCH, rules, seed=1), 0, 0
    for _ in range(STEPS):
        winners, ended = batch.step(policy(batch))
        games += int(np.count_nonzero(ended))
        wins += int(np.count_nonzero(winners == 1))
    return games, wins


def in_numpy(rng: np.random.Generator, batch: noughts.Batch) -> Any:
    """As a learner would: it fetches the observations and the masks, and picks for itself."""
    batch.observations()
    masks = batch.action_masks()
    return (rng.random(masks.shape, np.float32) + masks).argmax(axis=1)


def quickest(works: list[Callable[[], Tally]], share: float) -> list[float]:
    """The CPU seconds that each takes for a game. They take turns, and keep their best round."""
    best = [float("inf")] * len(works)
    for _ in range(ROUNDS):
        for place, work in enumerate(works):
            start = time.thread_time()
            games, wins = work()
            best[place] = min(best[place], (time.thread_time() - start) / games)
            if abs(wins / games - share) > 0.03:
                sys.exit(f"The starter won {wins} of {games}: those were not random games.")
    return best


def main() -> int:
    print(f"Beside open_spiel {version('open_spiel')}, on Python {sys.version.split()[0]}\n")
    print("| Rules | A random game | Noughts | OpenSpiel | Ratio | Target |")
    print("| --- | --- | --- | --- | --- | --- |")
    misses, own_policy = 0, partial(in_numpy, np.random.default_rng(1))
    for rules, name, share in CONTESTS:
        races = [
            ("move by move", 1.5, partial(move_by_move, rules)),
            ("batched", 30, partial(batched, rules, noughts.Batch.choose)),
            ("batched, observed, chosen in NumPy", 0, partial(batched, rules, own_policy)),
        ]
        peer = partial(open_spiel, pyspiel.load_game(name))
        theirs, *times = quickest([peer, *(work for _, _, work in races)], share)
        for (work_name, target, _), ours in zip(races, times, strict=True):
            is_miss = theirs / ours < target
            misses += is_miss
            ratio = f"{theirs / ours:.1f}x" + (", a miss" if is_miss else "")
            cells = [f"{ours * 1e6:.2f} us", f"{theirs * 1e6:.2f} us", ratio]
            print("|", " | ".join([rules, work_name, *cells, f"{target}x" if target else ""]), "|")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
