//! Damaged files.

use noughts::{
    Mark, Rng, Rules,
    notation::{read_boards, read_games},
};

#[test]
fn a_damaged_sample_still_gets_answers_in_order_that_are_safe_to_show() {
    let samples = [
        "Name: _________\nQ1. X O .\n    . X .\n    . . O\n\n(b) XX./.../...\n",
        " X | O |      1 | 2 | 3\n---+---+---  ---+---+---\n   | X |      4 | 5 | 6\n   |   | O    7 | 8 | 9\n",
        "id,board,note\n7,XO..X...O,\"two\nlines\"\n",
        "c1;c2;c3;c4;c5;c6;c7;c8;c9\n1;2;0;0;1;0;0;0;2\n",
        "**[[ 1 -1  0]\n [ 0  1  0]\n [ 0  0 -1]]**\n",
        "[{\"id\": 1, \"board\": [\"XO.\", \".X.\", \"..O\"], \"moves\": [[0, 0], [0, 1]]}]\n",
        "game,ply,player,row,col\n1,1,O,2,2\n1,2,X,1,3\n",
        "[Event \"Cup\"]\n1. b2 a1 2. c3 1-0\nTurn 1: X takes square 5\n",
    ];
    let texts = samples.map(|text| text.chars().collect::<Vec<_>>());
    let stock: Vec<char> = "\n\n\t ,;|\"'[]{}():.-#XOb0129é…❌\u{1b}\u{200b}".chars().collect();
    let mut rng = Rng::new(1);
    let mut below = |limit: usize| rng.below(limit as u32) as usize;
    for _ in 0..2000 {
        let mut text = texts[below(texts.len())].clone();
        for _ in 0..=below(6) {
            let (at, other) = (below(text.len() + 1), &texts[below(texts.len())]);
            let new = if below(4) == 0 {
                &other[below(other.len())..]
            } else {
                &stock[below(stock.len())..][..1]
            };
            text.splice(at..text.len().min(at + below(4)), new.iter().copied());
        }
        let text = String::from_iter(text);
        let boards =
            read_boards(&text, None).into_iter().map(|it| it.map(|it| (it.line, it.label)));
        let games = read_games(&text, Rules::Classic, Mark::X, None)
            .into_iter()
            .map(|it| it.map(|it| (it.line, it.label)));
        for answers in [boards.collect::<Vec<_>>(), games.collect()] {
            let shown = answers
                .into_iter()
                .map(|it| it.unwrap_or_else(|error| (error.line(), Some(error.to_string()))));
            let (lines, words): (Vec<_>, Vec<_>) = shown.unzip();
            assert!(!lines.is_empty() && lines.is_sorted(), "{text:?}: {lines:?}");
            assert!(!words.iter().flatten().any(|it| it.contains(char::is_control)), "{text:?}");
        }
    }
}

#[test]
fn a_damaged_row_of_boxes_is_an_error() {
    let text = "[X][O][ ]\n[ ][--O, 1\u{f}A,B/ ArevOiew?moves=51X][ ]\n[ ][ ][O]";
    assert!(read_boards(text, None).iter().all(Result::is_err));
}
