"""What a learner needs: labels for its own boards, scores in batches, and many games at once."""

import os
import pickle
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import noughts
from noughts import NO_VALUE, Game

LATE = Game("four", "2252576253462244111563365343671351441")


def make_vec(size, mode=None, **options):
    return gymnasium.make_vec("noughts:Noughts-v0", size, mode, **options)


def lowest(game):
    return game.legal_moves()[0]


def test_copies_of_an_unseeded_player_differ_and_of_a_seeded_one_do_not():
    def games(player):
        copies = [pickle.loads(pickle.dumps(player)) for _ in range(20)]
        return {repr(noughts.duel(copy, copy, "four")) for copy in copies}

    assert len(games(noughts.Player("random"))) == 20
    assert len(games(noughts.Player("level2", seed=1))) == 1


def test_labels_are_those_of_the_table_in_every_form():
    table = noughts.table()
    rows = slice(None, None, 7)
    games = [Game(moves=history) for history in table["history"][rows]]
    for boards in [
        table["board"][rows],
        table["board"][rows].reshape(-1, 3, 3) % 3.0,
        [noughts.observe(game) for game in games],
        [game.board for game in games],
    ]:
        labels = noughts.label(boards)
        assert labels["reachable"].all()
        for name in table.keys() - {"history"}:
            assert (labels[name] == table[name][rows]).all(), name


def test_an_unreachable_board_is_named_and_has_no_value():
    labels = noughts.label(["X" + "." * 41, LATE.board], "four")
    assert labels["reachable"].tolist() == [False, True]
    assert (labels["move_values"][0] == NO_VALUE).all() and labels["symmetry"][0] == -1
    assert labels["plies"][1] == (LATE.value().plies or 0)
    assert Game("four", labels["history"][1]).board == LATE.board
    assert noughts.label([], "four")["move_values"].shape == (0, 7)


@pytest.mark.parametrize(
    ("boards", "rules", "words"),
    [
        (np.zeros((2, 7, 6)), "four", r"shape \(2, 7, 6\)"),
        ([[0] * 9, [0, 5] + [0] * 7], "classic", "board 1 holds 5"),
        (["XO."], "classic", "9 places"),
        ([[0] * 9], "vanishing", "which mark goes next"),
    ],
)
def test_boards_that_cannot_be_labelled_are_refused(boards, rules, words):
    with pytest.raises(ValueError, match=words):
        noughts.label(boards, rules)


def test_symmetry_is_the_same_in_every_call():
    def symmetry(moves):
        return noughts.label([Game("four", moves).board], "four")["symmetry"][0]

    assert symmetry("12") == symmetry("76") != symmetry("21")
    assert (symmetry(""), symmetry("1")) == (0, 1)
    table = noughts.table("four", sample=3, seed=3)
    assert table["symmetry"].tolist() == [symmetry(moves) for moves in table["history"]]


@pytest.mark.parametrize("game", [LATE, Game(moves="15"), Game(moves="159", first="O")], ids=repr)
def test_a_game_starts_from_a_board_in_any_form(game):
    seen = noughts.observe(game)
    assert noughts.check(seen, game.rules, first=game.first)["board"] == game.board
    for board in [game.board, seen, seen.tolist()]:
        twin = Game(game.rules, board=board, first=game.first)
        assert (twin.board, twin.next) == (game.board, game.next)
    with pytest.raises(noughts.IllegalMoveError, match="no legal game"):
        Game(board="XX.......")


def test_a_function_over_a_batch_is_called_a_few_times():
    sizes = []

    def first_free(seen):
        sizes.append(len(seen))
        return (seen.sum(axis=-1) == 0).reshape(-1, 9).argmax(axis=1)

    def prefers_the_first(seen):
        return np.tile(-np.arange(9.0), (len(seen), 1))

    one_by_one = noughts.score(lowest)
    assert noughts.score(first_free, batch_size=2000) == one_by_one
    assert sizes == [2000, 2000, 520]
    assert noughts.score(prefers_the_first, batch_size=5000) == one_by_one
    with pytest.raises(ValueError, match="an action for each"):
        noughts.score(lambda seen: 0, batch_size=10)


@pytest.mark.parametrize("rules", ["classic", "vanishing", "four"])
@pytest.mark.parametrize("mark", ["X", "O"])
def test_the_vector_environment_keeps_step_with_gymnasiums_own(rules, mark):
    options = {"rules": rules, "mark": mark, "opponent": lowest, "render_mode": "ansi"}
    ours, theirs = make_vec(5, **options), make_vec(5, "sync", **options)
    assert isinstance(ours, noughts.gymnasium.NoughtsVectorEnv)
    assert ours.observation_space == theirs.observation_space
    rng, results = np.random.default_rng(1), [env.reset(seed=1) for env in (ours, theirs)]
    for _ in range(40):
        (*own, info), (*other, other_info) = results
        assert all((a == b).all() and a.dtype == b.dtype for a, b in zip(own, other, strict=True))
        assert info.keys() == other_info.keys()
        assert all((info[key] == other_info[key]).all() for key in info)
        # Now and then an action is illegal.
        actions = (rng.random(info["action_mask"].shape) + 0.7 * info["action_mask"]).argmax(axis=1)
        results = [env.step(actions) for env in (ours, theirs)]
    assert ours.render() == theirs.render()


def test_a_seed_repeats_the_vector_environments_games():
    envs = make_vec(50, mark="random", opponent="ash")
    first, again, other = (envs.reset(seed=seed)[0] for seed in (1, 1, 2))
    assert (first == again).all() and (first != other).any()
    assert set(envs.marks) == {1, -1}


def test_the_limit_of_vanishing_is_a_truncation():
    def holds(game):
        values = game.move_values()
        return next(move for move in values if values[move].result == "draw")

    one = gymnasium.make("noughts:Noughts-v0", rules="vanishing", opponent=holds)
    many = make_vec(1, rules="vanishing", opponent=holds)
    one.reset()
    many.reset()
    for _ in range(30):
        action = holds(one.unwrapped.game) - 1
        endings = one.step(action)[1:4]
        assert tuple(it[0] for it in many.step([action])[1:4]) == endings
    assert endings == (0, False, True)


def test_only_four_in_a_row_leaves_its_values_out_by_default():
    def has_values(**options):
        return "move_values" in gymnasium.make("noughts:Noughts-v0", **options).reset()[1]

    assert has_values() and has_values(rules="four", values=True)
    assert not has_values(rules="four")


def test_a_picture_shows_each_mark_in_its_place():
    env = gymnasium.make("noughts:Noughts-v0", opponent=lowest, render_mode="rgb_array")
    env.reset()
    empty = env.render()
    env.step(5)
    assert (empty.shape, empty.dtype) == ((144, 144, 3), np.uint8)
    changed = (env.render() != empty).reshape(3, 48, 3, 48, 3).any(axis=(1, 3, 4))
    assert np.flatnonzero(changed).tolist() == [0, 5]


NUMPY_BOT = """
import math
import numpy as np

def has_four(board, piece):
    own = board == piece
    return any(
        (a & b & c & d).any()
        for a, b, c, d in [
            [own[:, at : at + 4] for at in range(4)],
            [own[at : at + 3] for at in range(4)],
            [own[at : at + 3, at : at + 4] for at in range(4)],
            [own[3 - at : 6 - at, at : at + 4] for at in range(4)],
        ]
    )

def minimax(board, depth, alpha, beta, maximizingPlayer):
    if has_four(board, 1 if maximizingPlayer else 2):
        return None, -1 - depth if maximizingPlayer else 1 + depth
    free, best = np.flatnonzero(board[5] == 0), None
    if depth == 0 or len(free) == 0:
        return None, 0
    for column in free:
        after = board.copy()
        after[np.count_nonzero(board[:, column]), column] = 2 if maximizingPlayer else 1
        _, value = minimax(after, depth - 1, alpha, beta, not maximizingPlayer)
        if maximizingPlayer and value > alpha:
            best, alpha = column, value
        elif not maximizingPlayer and value < beta:
            best, beta = column, value
        if alpha >= beta:
            break
    return best, alpha if maximizingPlayer else beta
"""


def test_the_command_runs_a_minimax_over_a_numpy_board(run, tmp_path):
    (tmp_path / "bot.py").write_text(NUMPY_BOT)
    # This Python has NumPy.
    env = {**os.environ, "PATH": str(Path(sys.executable).parent)}
    words = f"score --rules four --sample 10 -- {tmp_path / 'bot.py'} --depth 2"
    said = run(*words.split(), env=env).stdout
    assert "a NumPy array of rows from the bottom up, with 2 for its own marks" in said
    assert "cost something: 0 of 2 immediate wins and 0 of" in said
