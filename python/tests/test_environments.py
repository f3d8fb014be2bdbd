import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import noughts

RULES = ["classic", "vanishing", "four"]


def make(**options):
    return gymnasium.make("noughts:Noughts-v0", **options)


def episode(env, seed, policy):
    _, info = env.reset(seed=seed)
    ended = False
    while not ended:
        _, reward, ended, _, info = env.step(policy(info))
    return reward


def lowest(info):
    return info["action_mask"].argmax()


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("mark", ["X", "O", "random"])
def test_gymnasium_accepts_it(rules, mark):
    check_env(make(rules=rules, opponent="queen", mark=mark).unwrapped)


# PettingZoo spares its own board games these remarks, by name.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|numpy array is all zeros)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("rules", RULES)
def test_pettingzoo_accepts_it(rules):
    api_test(noughts.pettingzoo.env(rules=rules, values=rules != "four"))
    seed_test(lambda: noughts.pettingzoo.env(rules=rules), num_cycles=4)


@pytest.mark.parametrize("imports", ["gymnasium", "noughts, gymnasium"])
def test_it_is_registered_in_either_order(python, imports):
    assert python(f"import {imports}; print(gymnasium.make('noughts:Noughts-v0').spec.id)") == (
        "Noughts-v0"
    )


def test_the_values_in_info_lead_to_the_exact_result():
    def quickest_best(info):
        return np.lexsort((-info["move_plies"], info["move_values"]))[-1]

    assert episode(make(opponent="queen", mark="O"), 1, quickest_best) == 0
    assert episode(make(rules="vanishing", opponent="queen"), 1, quickest_best) == 1
    assert episode(make(opponent="queen"), 1, lowest) == -1
    assert "move_values" not in make(values=False).reset()[1]


def test_a_seed_settles_the_side_and_the_opponents_moves():
    env, games = make(mark="random"), []
    for seed in [*range(8), 0]:
        episode(env, seed, lowest)
        games.append((env.unwrapped.mark, repr(env.unwrapped.game)))
    assert games[0] == games[-1]
    assert len(set(games)) > 4
    assert {mark for mark, _ in games} == {"X", "O"}


def test_an_illegal_action_loses():
    env = make(opponent=lambda game: game.legal_moves()[0], mark="O", render_mode="ansi")
    observation, info = env.reset()
    assert (observation[0, 0].tolist(), env.render()[:3]) == ([0, 1], " X ")
    assert env.unwrapped.action_masks().tolist() == [False] + [True] * 8
    with pytest.raises(ValueError, match="from 0 to 8"):
        env.step(9)
    _, reward, ended, _, info = env.step(0)
    assert (reward, ended, info["illegal"]) == (-1, True, "square 1 is taken")
    with pytest.raises(noughts.IllegalMoveError, match="reset"):
        env.step(1)


def test_an_opponents_illegal_move_is_an_error_and_no_win():
    env = make(opponent=lambda game: 1).unwrapped
    env.reset()
    with pytest.raises(noughts.IllegalMoveError, match="the opponent's move"):
        env.step(0)
    with pytest.raises(noughts.IllegalMoveError, match="reset"):
        env.step(1)


def test_environments_pickle_and_run_side_by_side():
    env = make().unwrapped
    env.reset(seed=1)
    twin = pickle.loads(pickle.dumps(env))
    assert (env.step(4)[0] == twin.step(4)[0]).all()
    envs = gymnasium.make_vec("noughts:Noughts-v0", 3)
    envs.reset(seed=1)
    assert envs.step([0, 4, 8])[-1]["move_values"].shape == (3, 9)


@pytest.mark.parametrize(
    ("actions", "rewards"),
    [([0, 3, 1, 4, 2], (1, -1)), ([4, 0, 0], (-1, 1)), ([4, 0, 8, 2, 1, 7, 6, 5, 3], (0, 0))],
)
def test_each_agent_is_told_its_reward(actions, rewards):
    env, told, actions = noughts.pettingzoo.env(), {}, iter(actions)
    env.reset()
    for agent in env.agent_iter():
        observation, told[agent], ended, _, info = env.last()
        assert ((info["move_values"] != noughts.NO_VALUE) == observation["action_mask"]).all()
        env.step(None if ended else next(actions))
    assert (told["player_0"], told["player_1"]) == rewards
