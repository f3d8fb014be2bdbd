//! Text that is no board is never passed over, and never made into one.

use noughts::{
    Mark, Rules,
    notation::{Reader, Symbols, read_board, read_game},
};

use crate::{assert_reads, read_with};

#[test]
fn each_refusal_names_its_cause() {
    for (text, cause) in [
        ("", "no board found"),
        ("Just a title", "no board found"),
        ("XO..X..O", "found 8 squares, needs 9"),
        ("XO..X...OX", "found 10 squares, needs 9"),
        ("XO.X.", "found 5 squares, needs 9"),
        ("........", "found 8 squares, needs 9"),
        ("12001000", "found 8 squares, needs 9"),
        ("x,o,,,x,,,o", "found 8 squares, needs 9"),
        ("X O . . X . . . O X", "found 10 squares, needs 9"),
        ("X O . . X . . . O .", "found 10 squares, needs 9"),
        ("['X','O','','','X','','','','O','']", "found 10 squares, needs 9"),
        ("Puzzle 2: XO..X..O", "found 8 squares, needs 9"),
        ("XO..\n.X..\n..O.\n....", "not a 3 by 3 board"),
        ("XO../.X../..O./....", "not a 3 by 3 board"),
        ("[[1,2,0,0],[0,1,0,0],[0,0,2,0],[0,0,0,0]]", "not a 3 by 3 board"),
        ("XO...\n.X...\n..O..\n.....\n.....", "not a 3 by 3 board"),
        ("['XO ', '  X']", "not a 3 by 3 board"),
        ("board = ['X', '', '', '', '', '', '', '']", "found 8 squares"),
        ("{\"board\": \"lost\"}", "field called board"),
        ("id,board\n1,lost", "field called board"),
        ("XO.\n.X.", "found 2 rows"),
        ("XO.\n.X.\n..O\n...", "found 4 rows"),
        ("XO.\n.X\n..O", "a row has 2 squares"),
        ("XO/..X./..O", "rows differ in length"),
        ("[[1,2],[0,0,1,0],[0,0,2]]", "rows differ in length"),
        ("     X\n     O\n     X", "spaces leave"),
        ("XO..Z...O", "\"Z\" on square 5 (R2C2)"),
        ("XO.\n.Z.\n..O", "\"Z\" on square 5 (R2C2)"),
        ("x,o,b,b,maybe,b,b,b,o", "on square 5"),
        ("XOEEXEEEO", "\"E\" on square 3"),
        ("1,2,0,0,1,0,0,0,open", "on square 9"),
        ("XO..?...O", "both seem to mean an empty square"),
        ("XO..\u{1b}...O", "\"\u{fffd}\" on square 5"),
        ("XO43X678O", "\"4\" on square 3"),
        ("X0X0X00X0", "0 could be O or an empty square"),
        ("[1,2,-1,0,0,0,0,0,0]", "both seem to mean O"),
        ("XO..X...O\nX........", "more than one board"),
        (&"X".repeat(Reader::LIMIT + 1), "64 KiB"),
    ] {
        let error = read_board(text, None).expect_err(text);
        let message = error.to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}

#[test]
fn quoted_text_cannot_turn_the_message_round() {
    let text = "X\u{202e}";
    let messages = [
        read_board("XO..\u{202e}...O", None).unwrap_err().to_string(),
        read_game(text, Rules::Classic, Mark::X).unwrap_err().to_string(),
    ];
    for message in messages {
        assert!(message.contains('\u{fffd}') && !message.contains('\u{202e}'), "{message}");
    }
}

#[test]
fn a_damaged_row_of_a_table_is_reported() {
    assert_reads(&[
        ("a,b,c,d,e,f,g,h,i,winner\nx,x,x,o,o,b,b,b,b,x\nx,x,x,o,o,b,b,b,x", "XXXOO.... !3"),
        ("x,x,x,o,o,b,b,b,b,x\nx,x,x,o,o,b,b,b,x", "XXXOO....* !2"),
        ("a,b,c,d,e,f,g,h,i,label\nx,o,,,x,,,,o,open\nx,o,x,open\nx,open", "XO..X...O !3 !4"),
        ("1,2,0,0,1,0,0,0,2,open\n1,2,open\nTotal,1", "XO..X...O* !2"),
        ("name,board\nfirst,X........\nsecond,\n,", "X........ !3"),
        ("120010002\n10002", "XO..X...O* !2"),
    ]);
}

#[test]
fn squares_are_not_taken_for_a_title() {
    for (text, meant) in [
        ("Puzzle 2: XO  X   O", "XO..X...O"),
        ("Puzzle 2: X   O   X", "X...O...X"),
        ("Puzzle 2:     X    ", "....X...."),
        ("Puzzle 2: XO  X", "!2"),
        ("# O # # X # # # X", ".O..X...X*"),
        (&format!("[Cell.X{}]", ", Cell.EMPTY".repeat(8)), "!2"),
        ("[Cell::X, Cell::O, Cell::Empty],", "!2"),
        ("🔴🔵⚪\n⚪🔴⚪\n⚪⚪🔵", "!2"),
        ("🔴 🔵 ⚪\n⚪ 🔴 ⚪\n⚪ ⚪ 🔵", "!2"),
        ("🔴🔵⚪⚪🔴⚪⚪⚪🔵", "!2"),
        ("<tr><td>X</td><td>O</td><td></td></tr>", "!2"),
        ("🎉🎉🎉\nWinner: X\nPlayers: X O", ""),
    ] {
        let read = read_with(&format!("X........\n{text}"), None);
        assert_eq!(read, format!("X........ {meant}").trim_end(), "{text:?}");
    }
}

#[test]
fn the_rest_is_still_read() {
    assert_reads(&[
        ("XO..X...O\nXO..X..O\nX........", "XO..X...O !2 X........"),
        ("XO.\n.X.\n\nX..\n...\n...", "!1 X........"),
        ("XO.\n\nX..\n...\n...", "!1 X........"),
        ("X..\n...\n...\n\nXO.\n\nThe end", "X........ !5"),
        ("XO.\r.X.\r..O\r\rXO..", "XO..X...O !5"),
        ("[\"XO..X...O\", \"XO..X..O\"]", "XO..X...O !1"),
        ("a,b,c,d,e,f,g,h,i,j\nx,o,b,b,oops,b,b,b,o,y\nx,b,b,b,b,b,b,b,b,y", "!2 X........"),
        ("1,2,0,0,1,0,0,0,2,open\n1,2,0,0,7,0,0,0,2,open", "XO..X...O* !2"),
    ]);
}

#[test]
fn a_missing_row_shifts_no_verdict() {
    const GRID: &str = "XO.\n.X.\n..O\n";
    for between in ["", "\n", "-----\n", "Next\n"] {
        let mut grids = vec![GRID; 700];
        assert_eq!(read_with(&grids.join(between), None), ["XO..X...O"; 700].join(" "));
        grids[1] = &GRID[4..];
        let read = read_with(&grids.join(between), None);
        assert!(read.contains('!'), "{between:?}");
        assert!(read.split(' ').all(|it| it == "XO..X...O" || it.starts_with('!')), "{between:?}");
    }
}

#[test]
fn a_short_row_is_never_filled_in() {
    let texts = [
        "XOX\nOX\nXOO",
        "X O X\nO X\nX O O",
        "XO.\n.X\n..O",
        "X|O|X\nO|X\nX|O|O",
        "X,O,X\nO,X\nX,O,O",
        " |X|O|X|\n |O|X|\n |X|O|O|",
    ];
    assert_reads(&texts.map(|text| (text, "!1")));
}

#[test]
fn other_symbols_among_boards_are_an_error() {
    for text in [
        "ABABABABA",
        "abababab",
        "ABA/BAB/ABA",
        "A B A B A B A B A",
        "ABA\nBAB\nABA",
        "+++@@@+++",
        "A,B,A,B,A,B,A,B,A",
    ] {
        assert_reads(&[(&format!("X........\n\n{text}\n\nX........"), "X........ !3 X........")]);
    }
}

#[test]
fn symbols_are_three_and_different() {
    for text in ["", "X,O", "X,O,.,-", "X,X,.", ",O,.", "X,O,O", "a b,O,."] {
        assert!(text.parse::<Symbols>().is_err(), "{text}");
    }
}
