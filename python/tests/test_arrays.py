import copy
import csv
from itertools import count

import numpy as np
import pytest

import noughts
from noughts import NO_VALUE, Batch, Game

SIGNS = {"X": 1, "O": -1, ".": 0, None: 0}
RESULTS = {"win": 1, "draw": 0, "loss": -1}


def as_rows(game, width):
    results, plies = [NO_VALUE] * width, [0] * width
    for move, value in game.move_values().items():
        results[move - 1], plies[move - 1] = RESULTS[value.result], value.plies or 0
    return results, plies


def assert_labels(table, rules, rows):
    for row in rows:
        game = Game(rules, table["history"][row])
        results, plies = as_rows(game, table["move_values"].shape[1])
        value = game.value()
        assert table["board"][row].tolist() == [SIGNS[mark] for mark in game.board]
        assert (table["next"][row], table["winner"][row]) == (SIGNS[game.next], SIGNS[game.winner])
        assert table["move_values"][row].tolist() == results
        assert table["move_plies"][row].tolist() == plies
        assert table["value"][row] == (RESULTS[value.result] if game.next else NO_VALUE)
        assert table["plies"][row] == (value.plies or 0)


def test_the_classic_table_labels_every_position():
    table = noughts.table()
    assert {len(array) for array in table.values()} == {5478}
    assert_labels(table, "classic", range(5478))
    assert not table["ages"].any()
    assert np.bincount(table["winner"] + 1).tolist() == [316, 4536, 626]
    assert len(set(table["symmetry"])) == 765


@pytest.mark.parametrize("rules", ["classic", "vanishing"])
def test_the_command_writes_the_same_labels_as_csv(run, rules):
    table = noughts.table(rules)
    header, *lines = run("table", "--per-move", "--rules", rules).stdout.splitlines()
    assert len(lines) == len(table["history"])
    for at, row in zip(count(0, 7), csv.DictReader([header, *lines[::7]])):

        def each(name, row=row):
            return [row[f"{name}_{square}"] for square in range(1, 10)]

        assert (row["history"], int(row["symmetry"])) == (
            table["history"][at],
            table["symmetry"][at],
        )
        assert SIGNS[row["winner"] or None] == table["winner"][at]
        assert list(map(int, each("age"))) == table["ages"][at].tolist()
        assert [RESULTS.get(it, NO_VALUE) for it in each("result")] == table["move_values"][
            at
        ].tolist()
        assert [int(it or 0) for it in each("plies")] == table["move_plies"][at].tolist()


def test_the_vanishing_table_has_the_ages():
    table = noughts.table("vanishing")
    assert table["board"].shape == (128_170, 9)
    assert_labels(table, "vanishing", range(0, 128_170, 499))
    (row,) = np.flatnonzero(table["history"] == "214635")
    assert table["ages"][row].tolist() == [3, 3, 1, 2, 1, 2, 0, 0, 0]


def test_a_sample_of_four_is_seeded_and_labelled():
    table = noughts.table("four", sample=4, seed=3)
    assert table["board"].shape == (4, 42)
    assert_labels(table, "four", range(4))
    assert noughts.table("four", sample=1, seed=3)["history"][0] == table["history"][0]
    with pytest.raises(ValueError, match="sample=1000"):
        noughts.table("four")


def test_an_observation_is_from_one_side():
    game = Game("vanishing", "21463")
    seen = noughts.observe(game)
    assert seen[..., 0].tolist() == [[2, 0, 0], [0, 0, 1], [0, 0, 0]]
    assert seen[..., 1].tolist() == [[0, 3, 1], [2, 0, 0], [0, 0, 0]]
    assert (noughts.observe(game, "X") == seen[..., ::-1]).all()
    assert np.argwhere(noughts.observe(Game("four", "22"))).tolist() == [[4, 1, 1], [5, 1, 0]]


@pytest.mark.parametrize("rules", ["classic", "vanishing", "four"])
def test_a_batch_keeps_step_with_single_games(rules):
    batch, finished = Batch(20, rules, first="O", seed=1), 0
    games = [Game(rules, first="O") for _ in range(len(batch))]
    for step in range(60):
        assert batch.next.tolist() == [SIGNS[game.next] for game in games]
        assert (batch.observations() == [noughts.observe(game) for game in games]).all()
        legal = [(np.flatnonzero(mask) + 1).tolist() for mask in batch.action_masks()]
        assert legal == [game.legal_moves() for game in games]
        if step < 8:
            values = np.stack(batch.move_values(), axis=1)
            assert (values == [as_rows(game, values.shape[-1]) for game in games]).all()
        actions = batch.choose()
        winners, ended = batch.step(actions)
        games = [game.after(action + 1) for game, action in zip(games, actions, strict=True)]
        assert winners.tolist() == [SIGNS[game.winner] for game in games]
        assert ended.tolist() == [game.is_over for game in games]
        games = [Game(rules, first="O") if game.is_over else game for game in games]
        finished += ended.sum()
    assert finished > len(batch)


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([1, 4], noughts.IllegalMoveError, "action 4 is illegal in game 1"),
        ([1, -1], noughts.IllegalMoveError, "action -1"),
        ([1, 257], noughts.IllegalMoveError, "action 257"),
        ([1], ValueError, r"shape \(2,\)"),
        ([1.0, 2.5], TypeError, "whole numbers"),
    ],
)
def test_a_bad_step_changes_no_game(actions, error, words):
    batch = Batch(2)
    batch.step([4, 4])
    before = batch.observations()
    with pytest.raises(error, match=words):
        batch.step(actions)
    assert (batch.observations() == before).all()


def test_random_actions_are_even_among_the_legal_ones():
    batch = Batch(8000, seed=1)
    batch.step([4] * len(batch))
    counts = np.bincount(batch.choose("random"), minlength=9)
    assert counts.tolist() == pytest.approx([1000] * 4 + [0] + [1000] * 4, rel=0.15)


def test_a_copy_of_a_batch_goes_on_by_itself():
    batch = Batch(50, seed=1)
    twin = copy.deepcopy(batch)
    actions = batch.choose("ash")
    batch.step(actions)
    assert (twin.choose("ash") == actions).all()
    assert (twin.next == -batch.next).all()
    with pytest.raises(ValueError, match="from 1 to 10,000,000"):
        Batch(10**12)
