from functools import partial

import numpy as np
import pytest

import noughts
from noughts import Game, Player

FLOATING = "......./......./......./......./...X.../...O..."


def lowest(game):
    return game.legal_moves()[0]


@pytest.mark.parametrize(
    ("board", "rules"),
    [
        ("XXXOO...O", "classic"),
        ("[[1, 2, 0], [0, 1, 0], [0, 0, 2]]", "classic"),
        (FLOATING, "four"),
        ("." * 35 + "...XO..", "four"),
    ],
)
def test_check_gives_what_the_command_prints(printed, board, rules):
    assert noughts.check(board, rules) == printed("check", board, "--rules", rules)


@pytest.mark.parametrize(
    ("rules", "moves"), [("classic", "1593748"), ("vanishing", "2146359"), ("four", "4455673")]
)
def test_review_and_analyze_give_what_the_commands_print(printed, rules, moves):
    game, words = Game(rules, moves, first="O"), ["--rules", rules, "--first", "O"]
    assert noughts.review(game) == printed("review", moves, *words)
    game.undo()
    assert noughts.analyze(game) == printed("analyze", "--moves", moves[:-1], *words)


def test_a_board_may_be_a_list_an_array_or_a_game():
    rows = [["X", "O", None], [None, "X", None], [None, None, "O"]]
    signs = np.array([[1, -1, 0], [0, 1, 0], [0, 0, -1]])
    for board in [rows, signs, signs.ravel(), list(signs), signs * 1.0, Game(moves="1259")]:
        assert noughts.check(board)["board"] == "XO..X...O"
    assert noughts.check(signs, symbols="-1,1,0", first="o")["board"] == "OX..O...X"
    assert noughts.check(Game("four", "4", first="O"))["reachable"]


def test_what_cannot_be_checked_is_refused():
    with pytest.raises(noughts.ReadError):
        noughts.check("XO..X...")
    with pytest.raises(noughts.ReadError, match="more than one"):
        noughts.check("XO..X...O\nXO.......")
    with pytest.raises(ValueError, match="Vanishing cannot be checked"):
        noughts.check("XO..X...O", "vanishing")
    with pytest.raises(TypeError, match="not set"):
        noughts.check({1})


def test_an_audit_shows_a_game_that_the_bot_really_loses():
    report = noughts.audit(lowest)
    assert report["verdict"] == "beatable"
    game, bot = Game(), report["losing_game"]["bot"]
    for move in report["losing_game"]["moves"]:
        assert game.next != bot or move == lowest(game)
        game.play(move)
    assert game.winner not in (bot, None)
    assert noughts.audit(lowest, mark="O")["losing_game"]["bot"] == "O"
    assert noughts.audit("queen")["verdict"] == "perfect"


def test_a_worse_answer_to_a_repeated_question_counts_against_the_bot():
    seen = set()

    def tiring(game):
        values = game.move_values()
        pick = min if repr(game) in seen else max
        seen.add(repr(game))
        return pick(values, key=values.get)

    report = noughts.audit(tiring)
    assert report["verdict"] == "beatable"
    assert len(set(report["inconsistent"]["answers"])) == 2


def test_a_score_counts_every_position():
    report = noughts.score(lowest)
    counts = [report[key] for key in ("positions", "sound", "wins_slipped", "blunders", "illegal")]
    assert counts == [4520, 2651, 338, 1531, 0]
    assert noughts.score(Player("perfect"), mark="X")["sound"] == 2423


def test_the_other_games_are_judged_by_their_own_rules():
    assert noughts.audit(lowest, "vanishing", mark="X")["verdict"] == "beatable"
    assert noughts.audit(lowest, "four", games=1)["verdict"] == "beatable"
    asked = []
    report = noughts.score(lambda game: asked.append(game.rules) or 8, "four", sample=5)
    assert (asked, report["illegal"]) == (["four"] * 5, 5)


@pytest.mark.parametrize("answer", [None, 0, 10, -1, "5", 5.0, True, (1, 1)])
def test_an_answer_that_is_no_move_breaks_the_bot(answer):
    report = noughts.audit(lambda game: answer)
    assert (report["verdict"], report["fault"]["kind"]) == ("broken", "nonsense")
    assert repr(answer) in report["fault"]["message"]


def test_a_score_goes_on_after_an_exception_and_keeps_the_first():
    def fragile(game):
        return lowest(game) + 0 // len(game.moves)

    report = noughts.score(fragile)
    assert (report["positions"], report["illegal"]) == (4520, 1)
    assert "ZeroDivisionError" in report["fault"]["message"]
    assert "in fragile" in report["fault"]["stderr"]


@pytest.mark.parametrize("judge", [noughts.audit, partial(noughts.score, sample=1)])
def test_only_the_bots_own_faults_go_in_the_report(judge):
    def interrupted(game):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        judge(interrupted, "four")
    with pytest.raises(TypeError, match="a bot is a function"):
        judge(5)
    with pytest.raises(ValueError, match="steps does not play four"):
        judge("steps", "four")
    with pytest.raises(ValueError, match='no player "king": use ash'):
        judge("king")


@pytest.mark.parametrize("rules", ["classic", "vanishing", "four"])
def test_a_seed_repeats_a_duel(rules):
    games = [noughts.duel("ash", "random", rules, seed=seed) for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]
    assert all(game.is_over for game in games)


def test_a_bot_may_change_the_game_that_it_is_given():
    def meddler(game):
        game.play(lowest(game))
        return game.moves[-1]

    assert noughts.duel(meddler, meddler) == noughts.duel(lowest, lowest)


def test_queen_takes_the_quickest_win_and_perfect_any():
    game = Game("four", "4455")
    wins = {move for move, value in game.move_values().items() if value.result == "win"}
    queen, perfect = Player("queen", seed=1), Player("perfect", seed=1)
    assert {queen(game) for _ in range(60)} == {3, 6} < wins == {perfect(game) for _ in range(60)}
    with pytest.raises(noughts.IllegalMoveError, match="over"):
        queen(Game(moves="14253"))
