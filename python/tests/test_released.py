"""What has been released, and so must keep working. Add to this file, and never take away."""

import inspect

import gymnasium
import pytest

import noughts

PARAMETERS = {
    "Batch": "size rules first seed",
    "Game": "rules moves first",
    "Player": "name seed",
    "Value": "result plies",
    "analyze": "game",
    "audit": "bot rules mark tries games seed",
    "check": "board rules first symbols",
    "duel": "x o rules first seed",
    "observe": "game mark",
    "review": "game",
    "score": "bot rules mark sample seed",
    "table": "rules sample seed",
}

MEMBERS = {
    "Batch": "action_masks choose move_values next observations step",
    "Game": "after board copy first is_over legal_moves move_values moves next play rules undo "
    "value vanishes winner",
    "Value": "plies result",
}


@pytest.mark.parametrize("name", PARAMETERS)
def test_parameters_keep_their_names_and_order(name):
    released = PARAMETERS[name].split()
    now = inspect.signature(getattr(noughts, name)).parameters
    assert list(now)[: len(released)] == released
    assert all(it.default is not it.empty for it in list(now.values())[len(released) :])


@pytest.mark.parametrize("name", MEMBERS)
def test_classes_keep_their_members(name):
    assert set(MEMBERS[name].split()) <= set(dir(getattr(noughts, name)))


def test_the_other_names_are_kept():
    assert {"Bot", "NO_VALUE"} <= set(noughts.__all__) and noughts.NO_VALUE == -2
    assert issubclass(noughts.IllegalMoveError, ValueError)
    assert issubclass(noughts.ReadError, ValueError)
    game = noughts.Game(moves="1425")
    for name in ["ash", "rook", "queen", "perfect", "random", "steps"]:
        assert noughts.Player(name, 1)(game) in game.legal_moves()


def test_a_game_reads_as_the_manual_showed():
    game = noughts.Game("classic", moves=[1, 2, 5, 9])
    assert (game.board, game.next, game.winner) == ("XO..X...O", "X", None)
    assert game.value() == noughts.Value("win", plies=3)
    assert game.move_values()[3] == noughts.Value("draw")
    assert noughts.score(lambda game: game.legal_moves()[0])["sound"] == 2651


def test_data_keeps_its_arrays():
    names = "board ages next winner value plies move_values move_plies symmetry history"
    data = noughts.table("classic")
    assert set(names.split()) <= set(data)
    assert (data["move_values"].shape, len(set(data["symmetry"]))) == ((5478, 9), 765)
    assert noughts.Batch(2, "four").observations().shape == (2, 6, 7, 2)


def test_the_environments_keep_their_options_and_fields():
    options = {"rules": "classic", "values": True, "render_mode": None}
    env = gymnasium.make("noughts:Noughts-v0", opponent="random", mark="X", **options)
    seen, info = env.reset(seed=1)
    assert seen.shape == (3, 3, 2)
    assert {"action_mask", "ply", "move_values", "move_plies"} <= set(info)
    env = noughts.pettingzoo.env(**options)
    env.reset(seed=1)
    assert env.agent_selection == "player_0"
    assert set(env.observe("player_0")) == {"observation", "action_mask"}
