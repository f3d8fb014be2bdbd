//! Any board, printed in any form, reads back.

use noughts::{
    Board, Square,
    notation::{read_board, read_boards},
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::seeded;

/// X, O and empty. `#` is the square's own number.
const ALPHABETS: [[&str; 3]; 11] = [
    ["X", "O", "."],
    ["x", "o", "_"],
    ["X", "O", "-"],
    ["x", "o", "b"],
    ["X", "O", " "],
    ["X", "O", "·"],
    ["X", "O", "#"],
    ["Х", "О", "."],
    ["❌", "⭕️", "⬜"],
    ["1", "2", "0"],
    ["X", "0", "."],
];

/// Each `$` is a square.
const LAYOUTS: [&str; 24] = [
    "|| $ || $ || $ ||\n|| $ || $ || $ ||\n|| $ || $ || $ ||",
    "| $ || $ || $ |\n| $ || $ || $ |\n| $ || $ || $ |",
    "$ $ $\n$ $ $\n$ $ $",
    "  0 1 2\n0 $ $ $\n1 $ $ $\n2 $ $ $",
    "   1  2  3\nA  $  $  $\nB  $  $  $\nC  $  $  $",
    "$$$$$$$$$",
    "$$$/$$$/$$$",
    "$,$,$,$,$,$,$,$,$",
    "$;$;$;$;$;$;$;$;$;label",
    "$\t$\t$\t$\t$\t$\t$\t$\t$",
    "\"$\",\"$\",\"$\",\"$\",\"$\",\"$\",\"$\",\"$\",\"$\"",
    "board = [\"$$$\", \"$$$\", \"$$$\"]",
    "[['$', '$', '$'], ['$', '$', '$'], ['$', '$', '$']]",
    "[['$', '$', '$'],\n ['$', '$', '$'],\n ['$', '$', '$']]",
    "$$$\n$$$\n$$$",
    "$,$,$\n$,$,$\n$,$,$",
    "$|$|$\n-+-+-\n$|$|$\n-+-+-\n$|$|$",
    " $ | $ | $ \n-----------\n $ | $ | $ \n-----------\n $ | $ | $ ",
    "$ | $ | $\n---------\n$ | $ | $\n---------\n$ | $ | $",
    "---------\n| $ $ $ |\n| $ $ $ |\n| $ $ $ |\n---------",
    "| $ | $ | $ |\n|---|---|---|\n| $ | $ | $ |\n| $ | $ | $ |",
    "┌───┬───┬───┐\n│ $ │ $ │ $ │\n├───┼───┼───┤\n│ $ │ $ │ $ │\n├───┼───┼───┤\n│ $ │ $ │ $ │\n└───┴───┴───┘",
    "    A   B   C\n1 | $ | $ | $ |\n2 | $ | $ | $ |\n3 | $ | $ | $ |",
    "   0   1   2\n0  $ | $ | $\n1  $ | $ | $\n2  $ | $ | $",
];

/// What heads a file, and each of its items. `@` is the item's number.
const WRAPPINGS: [(&str, &str); 12] = [
    ("", "@.\n      $$$\n      $$$\n      $$$\n"),
    ("", "[@] $ $ $\n    $ $ $\n    $ $ $\n"),
    ("id,empty_cells,board\n", "@,\"[0,0,1,1,0,1,1,1,0]\",$$$$$$$$$\n"),
    ("Name: _________\n\n", "Q@. $$$/$$$/$$$\n"),
    ("", "(@)\n$ $ $\n$ $ $\n$ $ $\nAnswer: _________\n\n"),
    ("Sheet 2\n", "#@ $$$\n   $$$\n   $$$\n"),
    ("", "Puzzle @: $ | $ | $\n          $ | $ | $\n          $ | $ | $\n"),
    ("id,wins,c1,c2,c3,c4,c5,c6,c7,c8,c9,losses\n", "@,1,$,$,$,$,$,$,$,$,$,2\n"),
    ("note;id;board\n", "\"see\nXXX......\";@;$$$$$$$$$\n"),
    (
        "id\tscores\tstate\n",
        "@\t[0, 0, 1, 0, 2, 0, 0, 0, 0]\t['$', '$', '$', '$', '$', '$', '$', '$', '$']\n",
    ),
    ("| No | Board |\n|---|---|\n", "| @ | `$$$/$$$/$$$` |\n"),
    ("", "{\"id\": @, \"key\": \"120010002\", \"board\": [\"$$$\", \"$$$\", \"$$$\"]}\n"),
];

fn print(board: Board, [x, o, empty]: [&str; 3], layout: &str) -> String {
    Square::ALL.into_iter().fold(layout.to_owned(), |text, square| {
        let symbol = board.get(square).map_or(empty, |mark| [x, o][mark as usize]);
        text.replacen('$', &symbol.replace('#', &square.to_string()), 1)
    })
}

/// A board that is all X and zeros is rightly refused.
fn is_ambiguous(board: Board, alphabet: [&str; 3]) -> bool {
    alphabet[1] == "0" && board.empty_squares().is_empty()
}

/// Where spaces alone show the columns, a board may be refused, though never misread.
fn is_spaced(alphabet: [&str; 3], layout: &str) -> bool {
    alphabet[2] == " " && !layout.contains(['|', '│', ',', ';', '/', '\t'])
}

/// Mostly sparse ones, since empty rows are what is hard.
fn board() -> impl Strategy<Value = Board> {
    prop_oneof!["[XO.]{9}", "([XO.]{3}|\\.{3}){3}"].prop_map(|text| text.parse().unwrap())
}

#[test]
fn every_board_reads_back_from_some_of_every_form() {
    let forms: Vec<_> =
        ALPHABETS.iter().flat_map(|&alphabet| LAYOUTS.map(|layout| (alphabet, layout))).collect();
    let mut wrong = std::collections::BTreeMap::new();
    for board in Board::all() {
        // Boards with few marks get every form, and the others take turns.
        let step = if board.empty_squares().len() >= 8 { 1 } else { 251 };
        for &(alphabet, layout) in forms.iter().skip(board.index() % step).step_by(step) {
            let text = print(board, alphabet, layout);
            let read = read_board(&text, None).map(|reading| reading.board);
            let may_refuse = is_spaced(alphabet, layout)
                || board == Board::EMPTY && layout.contains([';', '\t']);
            if read != Ok(board) && !(read.is_err() && may_refuse) && !is_ambiguous(board, alphabet)
            {
                wrong.entry((alphabet, layout)).or_insert(format!("{text:?}: {read:?}\n"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.into_values().collect::<String>());
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_worksheet_of_mixed_forms_reads_back(
        puzzles in vec((board(), select(&ALPHABETS[..]), select(&LAYOUTS[..])), 1..5),
        between in select(&["\n\n", "\n\nPuzzle 12\n", "\nX to move:\n", "\n\n7.\n\n"][..]),
        line_end in select(&["\n", "\r\n", "\r"][..]),
    ) {
        // Amid other text, a board with no marks can be a rule, a header or an empty row.
        let clear = puzzles.iter().filter(|&&(board, alphabet, _)| board != Board::EMPTY && !is_ambiguous(board, alphabet));
        let clear = clear.filter(|&&(_, alphabet, layout)| !is_spaced(alphabet, layout) && !layout.ends_with("label"));
        // In one file, 0 is either O or empty.
        let clear = clear.filter(|(_, alphabet, _)| alphabet[1] != "0" || puzzles.iter().all(|other| other.1[2] != "0"));
        let (boards, texts): (Vec<_>, Vec<_>) = clear.map(|&(board, alphabet, layout)| (Ok(board), print(board, alphabet, layout))).unzip();
        prop_assume!(!boards.is_empty());
        let text = texts.join(between).replace('\n', line_end);
        let read: Vec<_> = read_boards(&text, None).into_iter().map(|reading| reading.map(|reading| reading.board)).collect();
        prop_assert_eq!(read, boards, "{:?}", text);
    }

    #[test]
    fn boards_under_labels_or_among_columns_read_back_with_their_labels(
        boards in vec(board(), 1..12),
        alphabet in select(&[ALPHABETS[0], ALPHABETS[2], ALPHABETS[3], ALPHABETS[9]][..]),
        (head, item) in select(&WRAPPINGS[..]),
    ) {
        let items = (1..).zip(&boards).map(|(number, &board)| print(board, alphabet, item).replace('@', &number.to_string()));
        let text = head.to_owned() + &items.collect::<String>();
        let readings = read_boards(&text, None);
        prop_assert_eq!(readings.len(), boards.len(), "{:?}", text);
        for ((number, board), reading) in (1..).zip(boards).zip(readings) {
            let label = reading.as_ref().map_or_else(|error| error.label(), |it| it.label.as_deref());
            prop_assert!(label.is_some_and(|label| label.contains(&number.to_string())), "{:?}", text);
            // With no marks it may be refused, as a rule or a blank to fill in.
            prop_assert!(reading.map_or(board == Board::EMPTY, |it| it.board == board), "{:?}", text);
        }
    }

    #[test]
    fn any_text_gets_an_answer_that_is_safe_to_show(
        text in prop_oneof![
            "[XOb012. ,;|/'\"\\[\\]()\t\n_#:é❌│-]{0,60}",
            vec(any::<u8>(), 0..60).prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
        ],
    ) {
        let readings = read_boards(&text, None);
        prop_assert!(!readings.is_empty());
        for error in readings.into_iter().filter_map(Result::err) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
