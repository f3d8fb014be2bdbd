//! Awkward texts, by kind.

use crate::{assert_reads, read_with};

const A: &str = "XO..X...O";

#[test]
fn strings() {
    assert_reads(&[
        ("  XO..X...O  ", A),
        ("XO  X   O", A),
        ("\"XO  X   O\"", A),
        ("XO / X /  O", A),
        ("XO | X |  O", A),
        ("XO. .X. ..O", "XO..X...O*"),
        ("XO.|.X.|..O", A),
        ("XO., .X., ..O", A),
        ("X O . / . X . / . . O", A),
        ("x,o,;,x,;,,o", A),
        ("X|O| | |X| | | |O", A),
        ("|X|O| | |X| | | |O|", A),
        ("\"XO.\\n.X.\\n..O\"", A),
        ("'XO \\n X \\n  O'", A),
        ("`XO..X...O`", A),
        ("**XO..X...O**", A),
        ("“XO..X...O”", A),
        ("XO34X678O", A),
        ("'XO\u{a0}', '\u{a0}X\u{a0}', '\u{a0}\u{a0}O'", A),
        ("XO..X...O\0", A),
        ("XO..X...O X 1259", A),
        ("XO..X…O", A),
        ("XO**X***O", "XO..X...O*"),
        ("XO#/#X#/##O", "XO..X...O*"),
        ("120010002", "XO..X...O*"),
        ("    X    ", "....X...."),
        ("_X_|_O_|___", "!1"),
        ("0.0/X.X/...", "O.OX.X..."),
        ("❌⭕3️⃣4️⃣❌6️⃣7️⃣8️⃣⭕", A),
    ]);
}

#[test]
fn empty_boards_and_empty_rows() {
    const NONE: &str = ".........";
    assert_reads(&[
        ("---------", NONE),
        ("_________", NONE),
        ("         ", "!1"),
        ("---/---/---", NONE),
        ("---\n---\n---", NONE),
        ("- - -\n- - -\n- - -", NONE),
        ("   \n   \n   ", NONE),
        (",,\n,,\n,,", NONE),
        (",,,,,,,,", NONE),
        ("123456789", ".........*"),
        ("1,2,3,4,5,6,7,8,9", ".........*"),
        ("1 2 3\n4 5 6\n7 8 9", ".........*"),
        ("['', '', '', '', '', '', '', '', '']", NONE),
        ("[\"   \", \"   \", \"   \"]", NONE),
        ("   |   |\n---+---+---\n   |   |\n---+---+---\n   |   |", NONE),
        ("---------\n|       |\n|       |\n|       |\n---------", NONE),
        ("|   |   |   |\n|---|---|---|\n|   |   |   |\n|   |   |   |", NONE),
        ("0 0 0\n0 0 0\n0 0 0", ".........*"),
        ("XO\n\n  O\n", "!1 !3"),
        ("\n X\n\n", "!2"),
        ("\n\nXO\n", "!3"),
        ("X\n\n\n", "!1"),
        ("   \nXO \n   ", "...XO...."),
        ("x,o,\n,,\n,,x", "XO......X"),
    ]);
}

#[test]
fn hyphens_are_rules_only_where_the_rows_make_a_board_without_them() {
    assert_reads(&[
        ("XO-\n---\n--X", "XO......X"),
        ("---\n-X-\n---", "....X...."),
        ("XO-\n---\n-X-\n---\n--O", A),
        ("XO-\n---\n---\n---\n--X", "!1"),
        ("-----\nX O -\n- X -\n- - O\n-----", A),
        ("X|O|-\n-+-+-\n-|-|-\n-+-+-\n-|-|X", "XO......X"),
        ("XO-\n-X-\n--O\n---\nX--\n---\n---", "!1"),
        ("XO-\n---\n--X\nX--\n---\nO--\n-X-\n---\n-O-", "XO......X X.....O.. .X.....O."),
        ("XO--X---O\n---------\nX--------", "XO..X...O ......... X........"),
        ("board\n---------\nXO--X---O", "......... XO..X...O"),
        ("board\nXO..X...O\n---------", "XO..X...O ........."),
        ("Puzzle 12\n---------\n\nXO..X...O", A),
        ("XO.\n.X.\n..O\n\n---\n\nXO..X...O", "XO..X...O XO..X...O"),
        ("X | O | .\n---------\n. | X | .\n---------\n. | . | O", A),
        (" X | O |\n---|---|---\n   | X |\n---|---|---\n   |   | O", A),
    ]);
}

#[test]
fn drawings() {
    assert_reads(&[
        ("    XO.\n    .X.\n    ..O", A),
        ("\tXO.\n\t.X.\n\t..O", A),
        ("\t X | O |\n\t   | X |\n\t   |   | O", A),
        ("    XO\n     X\n      O", A),
        ("X O\n  X\n    O", A),
        ("X   O   X\nO   X   O\nO   X   O", "XOXOXOOXO"),
        ("XO.\n\n.X.\n\n..O\n\nXO.\n\n.X.\n\n..O", "!1 !3 !5 !7 !9 !11"),
        ("```text\nXO.\n.X.\n..O\n```", A),
        ("> XO.\n> .X.\n> ..O", A),
        ("X | O |\n| X |\n|   | O", A),
        ("+---+\n|XO |\n| X |\n|  O|\n+---+", A),
        ("---------\n| X O   |\n|   X   |\n|     O |\n---------", A),
        ("[X][O][ ]\n[ ][X][ ]\n[ ][ ][O]", A),
        ("_X_|_O_|___\n___|_X_|___\n   |   | O", A),
        ("[X]|[X]|[X]\n---+---+---\n O | O | 6 \n---+---+---\n 7 | 8 | 9 ", "XXXOO...."),
        (
            "     |     |\n  X  |  O  |\n_____|_____|_____\n     |     |\n     |     |\n_____|_____|_____\n     |     |\n     |     |  X\n     |     |",
            "XO......X",
        ),
        ("  1 2 3\nA X O .\nB . X .\nC . . O", A),
        ("3 X O .\n2 . X .\n1 . . O\n  a b c", A),
        ("  0 1 2\n0 1 2 0\n1 0 1 0\n2 0 0 2", "XO..X...O*"),
        ("   1   2   3\n1  X | O |\n2    | X |\n3    |   | O", A),
        (
            "|   | A | B | C |\n|---|:-:|:-:|:-:|\n| 1 | X | O |   |\n| 2 |   | X |   |\n| 3 |   |   | O |",
            A,
        ),
        ("|   |   |   |\n|---|---|---|\n| **X** | O |   |\n|   | X |   |\n|   |   | O |", A),
        ("  1 2 3\nA - - -\nB - - -\nC - - O", "........O"),
        (" ___ ___ ___\n|_X_|_O_|___|\n|___|_X_|___|\n|___|___|_O_|", A),
        ("X0 \n X \n  0", "!1"),
        ("X\nO\n.\n.\nX\n.\n.\n.\nO", "!1 !4 !7"),
        ("Row 1: X O .\nRow 2: . X .\nRow 3: . . O", A),
        ("X O .   X to move\n. X .\n. . O", A),
        ("7 8 O\n4 X 6\nX 2 3", "..O.X.X.."),
        ("X\tO\n\tX\n\t\tO", "!1"),
        ("X,O,,,\n,X,,,\n,,O,,", A),
        (",X,O,\n,,X,\n,,,O", "!1"),
    ]);
}

#[test]
fn spaces_between_squares_and_on_them() {
    assert_reads(&[
        ("X X  \nO O  \nX    ", "XX.OO.X.."),
        ("  X  \n  O  \n  X  ", ".X..O..X."),
        ("X O\nX O\nX", "!1"),
        ("X O\nX O\nX  ", "X.OX.OX.."),
        ("  0 1 2\n0      \n1 X    \n2 O    ", "!3"),
        ("  A B C\n1   X\n2 X\n3   O", "!2"),
        ("  1 2 3\nA   X\nB   O\nC   X", "!2"),
        ("  A B C\n1 X O\n2   X\n3", "!2"),
        ("  A B C\n1\n2\n3", "!1"),
        ("3      \n2   O  \n1      \n  a b c", "!2"),
        ("3 X\n2 O\n1 X\n  a b c", "!1"),
    ]);
}

#[test]
fn an_empty_board_among_others() {
    assert_reads(&[
        ("1,,,,,,,,,\n2,x,,,,,,,,", "!1"),
        ("___xxoo_x\n\nNext game\n_________", "...XXOO.X ........."),
        ("---xxoo-x\n\nNext game\n---------", "...XXOO.X ........."),
        (" | | | | | | | | \nBoard 2:\nX|X| |X| |X| | |X", "......... XX.X.X..X"),
        ("Chapter one ......... 5", "........."),
    ]);
}

#[test]
fn zeros_among_numbered_squares() {
    assert_reads(&[
        ("0OX\nXXO\nOXO", "!1"),
        ("X | 0 | 3\n4 | X | 6\n7 | 8 | 0", "!1"),
        ("0 1 X\n3 O 5\n6 7 8", "..X.O...."),
    ]);
}

#[test]
fn a_padded_grid_whose_top_row_counts_up() {
    let rows = [
        [1, 2, 3].map(|n| n.to_string()),
        ["4", "X", "O"].map(String::from),
        ["O", "X", "X"].map(String::from),
    ];
    let open = rows.clone().map(|row| format!("   |   |\n {}\n   |   |\n", row.join(" | ")));
    let (rule, padding) = ("+-------+-------+-------+\n", "|       |       |       |\n");
    let framed =
        rows.map(|row| format!("{padding}|   {}   |\n{padding}{rule}", row.join("   |   ")));
    assert_reads(&[
        (&open.join("-----------\n"), "....XOOXX"),
        (&format!("{rule}{}", framed.concat()), "....XOOXX"),
    ]);
}

#[test]
fn program_values() {
    assert_reads(&[
        ("board = ['X', 'O', ' ', ' ', 'X', ' ', ' ', ' ', 'O']", A),
        ("b = [\n  ['X', 'O', ''],  # top\n  ['', 'X', ''],\n  ['', '', 'O'],\n]", A),
        ("char b[3][3] = {{'X','O',' '},{' ','X',' '},{' ',' ','O'}};", A),
        ("(('X', 'O', None), (None, 'X', None), (None, None, 'O'))", A),
        (
            "array([[ 1, -1,  0],\n       [ 0,  1,  0],\n       [ 0,  0, -1]], dtype=int8)",
            "XO..X...O*",
        ),
        ("[['X' 'O' ' ']\n [' ' 'X' ' ']\n [' ' ' ' 'O']]", A),
        ("[1 2 0; 0 1 0; 0 0 2]", "XO..X...O*"),
        ("1.0 -1.0 0.0\n0.0 1.0 0.0\n0.0 0.0 -1.0", "XO..X...O*"),
        ("1. -1. 0.\n0. 1. 0.\n0. 0. -1.", "XO..X...O*"),
        ("120\n010\n002", "XO..X...O*"),
        ("[\"X\",\"O\",0,0,\"X\",0,0,0,\"O\"]", "XO..X...O*"),
        ("- [X, O, '']\n- ['', X, '']\n- ['', '', O]", A),
        ("[\n \"X\",\n \"O\",\n null,\n \"\",\n \"X\",\n \" \",\n null,\n null,\n \"O\"\n]", A),
        (
            "{\n \"board\": [\n  \"XO \",\n  \"   \",\n  \"  X\"\n ],\n \"next\": \"O\"\n}",
            "XO......X",
        ),
        ("{\"id\": 123456780, \"board\": \"XO..X...O\", \"moves\": [1, 2, 5, 9]}", A),
        ("{\"board\": [\n\"   \",\n\"X  \",\n\"   \"\n]\n},", "...X....."),
        ("{\"board\":\"XXXOO...O\",\"repairs\":[\"XXXOO....\"]}", "XXXOO...O"),
        ("[\"XO..X...O\", \"X........\"]", "XO..X...O X........"),
        ("[[1,2,0,0,1,0,0,0,2],[1,0,0,0,0,0,0,0,0]]", "XO..X...O* X........*"),
    ]);
}

#[test]
fn worksheets() {
    const TWO: &str = "XO..X...O X........";
    assert_reads(&[
        ("X to move\nXO.\n.X.\n..O\nO to move?\nX..\n...\n...", TWO),
        ("Noughts & crosses: X vs O, 2024-01-05\nXO..X...O", A),
        ("Box\nXO.\n.X.\n..O", A),
        ("10.\nXO.\n.X.\n..O\n\n#11\nX..\n...\n...", TWO),
        ("3 x 3\nXO.\n.X.\n..O\n\n[2]\nX..\n...\n...\n0", "!1 X........"),
        ("Game 100\nXO.\n.X.\n..O", A),
        ("100\nXO.\n.X.\n..O", "!1"),
        ("=== Puzzle 3 ===\nXO.\n.X.\n..O", A),
        ("--- Puzzle 3 ---\nXO.\n.X.\n..O", A),
        ("Name: ______________  Date: __/__/____\nXO..X...O", A),
        ("1. XO..X...O\n2) X........", TWO),
        ("#1 XO..X...O\n# XXXXXXXXX is left out\n- X........", TWO),
        ("1. X O . . X . . . O\n2. X . . . . . . . .", TWO),
        ("1. 1 2 0 0 1 0 0 0 2", "XO..X...O*"),
        ("Puzzle 1: XO./.X./..O (X to move)\nPuzzle 2: X../.../...", TWO),
        ("1.\nXO.\n.X.\n..O\n2.\nX..\n...\n...", TWO),
        ("1) XO.\n   .X.\n   ..O\n2) X..\n   ...\n   ...", TWO),
        ("XO.\n.X.\n..O\nX..\n...\n...", TWO),
        ("XO.\n.X.\n..O\nX........", TWO),
        ("a)\nXO.\n.X.\n..O\nb)\nX..\n...\n...", TWO),
        ("XO.   X..   O..", "XO.X..O..*"),
        ("XO.  XX.  ...\n.X.  ...  ...\n..O  ...  ..X", "XO..X...O* XX.......* ........X*"),
        ("board:\n- XO.\n- .X.\n- ..O", A),
        ("* XO-\n* -X-\n* --O", A),
        ("The board is XO..X...O.", "XO..X...O*"),
    ]);
}

#[test]
fn tables() {
    assert_reads(&[
        ("\"x\",\"o\",\"\",\"\",\"x\",\"\",\"\",\"\",\"o\",\"open, so far\"", A),
        ("x\to\t\t\tx\t\t\t\to", A),
        ("sep=;\nx;o;;;x;;;;o", A),
        ("x, o, b, b, x, b, b, b, o,,", A),
        ("1,x,o,b,b,x,b,b,b,o\n2,x,o,b,b,x,b,b,b,o", "XO..X...O XO..X...O"),
        ("17,x,o,,,x,,,,o,open", A),
        ("\"Smith, B\",x,o,b,b,x,b,b,b,o", A),
        ("x,x,x,o,o,b,b,b,b,x", "XXXOO....*"),
        ("1,-1,0,0,1,0,0,0,-1,1", "XO..X...O*"),
        ("id,c1,c2,c3,c4,c5,c6,c7,c8,c9\n1,1,2,0,0,1,0,0,0,2", "XO..X...O*"),
        (",0,1,2,3,4,5,6,7,8\n0,x,o,,,x,,,,o", A),
        ("1,2,3,4,5,6,7,8,9,class\nx,o,b,b,x,b,b,b,o,open", A),
        ("winner,TL,TM,TR,ML,MM,MR,BL,BM,BR\nx,x,x,x,o,o,,,,", "XXXOO...."),
        ("R1C1,R2C1,R3C1,R1C2,R2C2,R3C2,R1C3,R2C3,R3C3\nx,,,o,x,,,,o", A),
        (
            "Boards,,,,,,,,\n,,,,,,,,\na,b,c,d,e,f,g,h,i\nx,o,b,b,x,b,b,b,o\n,,,,,,,,\nTotal,1,,,,,,,",
            A,
        ),
        (
            "a;b;c;d;e;f;g;h;i;label\n;;;;;;;;;new\n;;;;;;;;;\nx;o;;;x;;;;o;open",
            "......... XO..X...O",
        ),
        ("x,o,,,x,,,,o\n,,,,,,,,", "XO..X...O ........."),
        (
            "history,board,next,result,plies\n,.........,X,draw,9\n123476985,XOXOXOXOX,,,",
            "......... XOXOXOXOX",
        ),
        ("x1,x2,x3,x4,x5,x6,x7,x8,x9,y\nx,o,b,b,x,b,b,b,o,1", A),
        ("board,v1,v2,v3,v4,v5,v6,v7,v8,v9\nXO..X...O,0,0,1,1,0,1,1,0,0", A),
        ("Player X,,,,,,,,\nx,o,,,x,,,,o,X wins", A),
        ("label,i,h,g,f,e,d,c,b,a\nopen,o,,,,x,,,o,x", A),
        ("id;a1;a2;a3;b1;b2;b3;c1;c2;c3;score\n1;1;(1);0;0;1;0;0;0;(1);0,5", "!2"),
        ("id,a,b,c,d,e,f,g,h,i,score\n1.0,1.0,-1.0,0.0,0.0,1.0,0.0,0.0,0.0,-1.0,N/A", "XO..X...O*"),
        ("1.0,-1.0,0.0,0.0,1.0,0.0,0.0,0.0,-1.0,0.5", "XO..X...O*"),
        ("id,board\n7,XO  X   O", A),
        ("| id | board |\n|---|---|\n| 1 | XO..X...O |", A),
        (
            &(('a'..='i').map(|name| format!("@attribute {name} {{b,o,x}}\n")).collect::<String>()
                + "@data\nx,o,b,b,x,b,b,b,o"),
            A,
        ),
    ]);
}

#[test]
fn given_symbols_replace_the_guesses() {
    for (symbols, text, meant) in [
        ("X,0,.", "X0X\n0X0\n0X0", "XOXOXOOXO"),
        ("X,O,0", "X0X\n0X0\n0X0", "X.X.X..X."),
        ("2,1,0", "210020001", A),
        ("1,0,-1", "[[1.0, 0.0, -1.0], [-1, 1, -1], [-1, -1, 0]]", A),
        ("O,X,.", "ox..⭕...❌", A),
        ("A,B,-", "AB-\n-----\n-A-\n-----\n--b", A),
        ("A,B,", "['AB ', ' A ', '  B']", A),
        ("red,blue,free", "Red,Blue,free,free,red,free,free,free,blue", A),
        ("🔴,🟡,⚪", "🔴🟡⚪\n⚪🔴⚪\n⚪⚪🟡", A),
        ("#,@,.", "# @ .\n. # .\n. . @", A),
        ("A,B,.", "AB..X...B", "!1"),
        ("1,2,0", "120030002", "!1"),
    ] {
        assert_eq!(read_with(text, Some(&symbols.parse().unwrap())), meant, "{symbols} {text:?}");
    }
}

#[test]
fn a_range_from_a_spreadsheet_may_have_empty_rows() {
    for gap in ["\t", ",", ";"] {
        let sheet = |text: &str| text.replace(',', gap);
        assert_reads(&[
            (&sheet("X,,\n,,\n,,O"), "X.......O"),
            (&sheet("X,,\n,O,\n,,\n"), "X...O...."),
            (&sheet(",,\n,X,\n,,\n\nX,O,\n,,\n,,"), "....X.... XO......."),
            (&sheet("X,,\n,O,\n,,\n,,\n,,\n,X,\n,,"), "X...O.... ....X...."),
            (&sheet("X,,\n,,\n,,O\n,,\nX,,"), "!1"),
        ]);
    }
}
