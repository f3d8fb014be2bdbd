import copy
import pickle
import re
from xml.etree import ElementTree

import numpy as np
import pytest

from noughts import Game, IllegalMoveError, Player, ReadError, Value

GAMES = [
    Game(moves=[1, 2, 5]),
    Game("vanishing", [2, 1, 4, 6, 3, 5], first="O"),
    Game("four", [4, 4, 5, 5]),
]


def test_a_game_is_played_to_its_end():
    game = Game()
    assert (game.rules, game.first, game.next, game.board) == ("classic", "X", "X", "." * 9)
    for move in [1, 4, 2, 5]:
        game.play(move)
    assert (game.legal_moves(), game.winner, game.is_over) == ([3, 6, 7, 8, 9], None, False)
    game.play(np.int64(3))
    assert (game.board, game.next, game.winner, game.is_over) == ("XXXOO....", None, "X", True)
    assert (game.legal_moves(), game.move_values(), game.value()) == ([], {}, Value("loss", 0))
    assert (game.undo(), game.moves, game.next) == (3, [1, 4, 2, 5], "X")


def test_the_list_of_moves_is_the_callers_own():
    Game().legal_moves().clear()
    assert Game().legal_moves() == [1, 2, 3, 4, 5, 6, 7, 8, 9]


def test_a_mark_vanishes_and_comes_back_on_undo():
    game = Game("Vanishing", "214635")
    assert (game.vanishes, game.board) == (2, "OXXXOO...")
    game.play(9)
    assert (game.vanishes, game.board) == (1, "O.XXOO..X")
    game.undo()
    assert game == Game("vanishing", iter([2, 1, 4, 6, 3, 5]))


def test_values_agree_with_a_plain_minimax_in_every_classic_position():
    known = {}

    def minimax(game):
        if game.board not in known:
            results = {move: -minimax(game.after(move)) for move in game.legal_moves()}
            known[game.board] = max(results.values(), default=-1 if game.winner else 0)
            names = ["draw", "win", "loss"]
            assert game.value().result == names[known[game.board]]
            assert {move: value.result for move, value in game.move_values().items()} == {
                move: names[result] for move, result in results.items()
            }
        return known[game.board]

    assert (minimax(Game()), len(known)) == (0, 5478)


def test_the_other_games_have_their_known_values():
    assert Game("vanishing").value() == Value("win", 13)
    assert Game("four").value() == Value("win", 41)
    results = [value.result for value in Game("four").move_values().values()]
    assert results == ["loss", "loss", "draw", "win", "draw", "loss", "loss"]


def test_a_better_value_is_greater():
    order = [Value("loss", 2), Value("loss", 4), Value("draw"), Value("win", 5), Value("win", 1)]
    assert sorted(set(order)) == order == pickle.loads(pickle.dumps(order)) == eval(repr(order))
    assert (order[2].plies, order[3].plies, str(order[3])) == (None, 5, "win in 3")


@pytest.mark.parametrize(
    ("rules", "moves", "move", "error", "words"),
    [
        ("classic", "5", 5, IllegalMoveError, "square 5 is taken"),
        ("classic", "14253", 9, IllegalMoveError, "the game is over"),
        ("classic", "", 0, IllegalMoveError, "0 is not a square: use 1 to 9"),
        ("classic", "", -1, IllegalMoveError, "-1 is not a square"),
        ("classic", "", 261, IllegalMoveError, "261 is not a square"),
        ("classic", "", 10**30, IllegalMoveError, "is not a square"),
        ("classic", "", "5", TypeError, "a whole number, not '5'"),
        ("classic", "", 5.0, TypeError, "not 5.0"),
        ("classic", "", True, TypeError, "not True"),
        ("vanishing", "214635", 2, IllegalMoveError, "vanishes only after"),
        ("four", "444444", 4, IllegalMoveError, "column 4 is full"),
        ("four", "", 8, IllegalMoveError, "8 is not a column: use 1 to 7"),
    ],
)
def test_a_bad_move_is_refused_and_changes_nothing(rules, moves, move, error, words):
    game = Game(rules, moves)
    with pytest.raises(error, match=words) as caught:
        game.play(move)
    assert game == Game(rules, moves)
    assert type(pickle.loads(pickle.dumps(caught.value))) is error


@pytest.mark.parametrize(
    ("make", "error", "words"),
    [
        (lambda: Game("chess"), ValueError, "use classic, vanishing or four"),
        (lambda: Game(first="Z"), ValueError, "use X or O"),
        (lambda: Game(moves=[1, 2, 1]), IllegalMoveError, "move 3 is illegal: square 1 is taken"),
        (lambda: Game(moves="121"), IllegalMoveError, "move 3"),
        (lambda: Game("four", "48"), ReadError, "move 2"),
        (lambda: Game().undo(), IllegalMoveError, "no move to take back"),
        (lambda: Value("draw", 3), ValueError, "alone"),
    ],
)
def test_bad_arguments_name_their_cause(make, error, words):
    with pytest.raises(error, match=words):
        make()


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_every_kind_of_copy_is_equal_and_goes_on_by_itself(game):
    pickled = [pickle.loads(pickle.dumps(game, protocol)) for protocol in (0, -1)]
    for twin in [game.copy(), copy.copy(game), copy.deepcopy(game), eval(repr(game)), *pickled]:
        assert twin == game
        twin.play(7)
        assert twin == game.after(7) != game


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_the_picture_has_each_mark_in_its_place(game):
    picture = ElementTree.fromstring(game._repr_svg_())
    columns = 7 if game.rules == "four" else 3
    drawn = ["."] * len(game.board)
    for piece in picture.findall("{*}g"):
        x, y = map(int, re.findall(r"\d+", piece.get("transform")))
        drawn[y // 100 * columns + x // 100] = "O" if piece[0].tag.endswith("circle") else "X"
    assert "".join(drawn) == game.board
    assert [int(label.text) for label in picture.findall("{*}text")] == game.legal_moves()


def test_the_text_shows_a_line_and_the_mark_that_vanishes():
    assert str(Game(moves="14253")) == "[X][X][X]\n O  O  .\n .  .  ."
    assert str(Game("vanishing", "214635")) == " O (X) X\n X  O  O\n .  .  ."
    assert str(Game("four", "4455667")).endswith("\n .  .  . [X][X][X][X]")


def test_the_ladder_plays_four_in_a_row_alone():
    threatened = Game("four", [1, 7, 1, 7, 1])
    assert [Player(f"level{level}", seed=1)(threatened) for level in range(2, 11)] == [1] * 9
    with pytest.raises(ValueError, match="does not play classic"):
        Player("level1", seed=1)(Game())
