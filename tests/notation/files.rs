//! Worksheets, tables and JSON: nothing is invented, nothing is dropped, and labels are kept.

use noughts::{
    Game, Rules,
    notation::read_boards,
    reading::{Options, read_all},
};

use crate::assert_reads;

/// Each board or `!`, after its label if it has one.
fn read(text: &str) -> String {
    let each = read_boards(text, None).into_iter().map(|reading| {
        let (label, what) = match &reading {
            Ok(reading) => (reading.label.as_deref(), reading.board.to_string()),
            Err(error) => (error.label(), "!".into()),
        };
        label.map_or(what.clone(), |label| format!("{label}={what}"))
    });
    each.collect::<Vec<_>>().join(" ").replace("XO..X...O", "A").replace("X........", "B")
}

fn assert_files(cases: &[(&str, &str)]) {
    crate::assert_all(read, cases);
}

#[test]
fn a_worksheet_keeps_its_labels() {
    assert_files(&[
        ("Q1. XO./.X./..O\n2.X........\n#10 XO..X...O\n(b) X........", "Q1=A 2=B #10=A (b)=B"),
        ("**Question 1:** XO..X...O\n## Puzzle 2\nX..\n...\n...", "Question 1=A Puzzle 2=B"),
        ("i. XO..X...O\nii. X........\niv) X........", "i=A ii=B iv)=B"),
        (
            "1. Could this happen?\n\n   X O .\n   . X .\n   . . O\n\n2. xxe/eee/eee\n3.\n4. X........",
            "1=A 2=! 3=! 4=B",
        ),
        ("Exercise 3\n1. XO..X...O\n2. What about\n(a) X........\n(b) none", "1=A (a)=B (b)=!"),
        ("1.\tXO..X...O\n2.\tX........", "1=A 2=B"),
        ("(a)    (b)\nXO.    X..\n.X.    ...\n..O    ...", "(a)=!"),
        ("```\nx o -\n- x -\n- - o\n```\n```\nx - -\n- - -\n- - -\n```", "A B"),
        ("Current board, X to play\nx,o,-,-,x,-,-,-,o\n1,0,0,0,0,0,0,0,0 -> valid", "A B"),
        ("Q1. X O X\n    O X O\n    . . .\nQ2. X   O\n      X\n    O", "Q1=XOXOXO... Q2=X.O.X.O.."),
        ("Q1. X O .    Q2. X . .\n    . X .        . . .\n    . . O        . . .", "Q1=! !"),
        (
            " X | O |        X |   |\n---+---+---    ---+---+---\n   | X |          |   |\n---+---+---    ---+---+---\n   |   | O        |   |",
            "A B",
        ),
        (
            "1. XO..X...O  _________\n_________\nWhy? .........\nDate: ___/___/___\n2. _________",
            "1=A 2=.........",
        ),
        ("Name: _________ Class: _________\n1. XO__X___O\nAnswer: _________", "1=A"),
        ("Is XO..X...O possible?\n1. XO./.X./..O?", "A 1=A"),
    ]);
}

#[test]
fn a_grid_may_have_words_on_any_row() {
    assert_files(&[
        ("    X | O |\n(b)   | X |\n      |   | O", "(b)=A"),
        ("   XO.\n1. .X.\n   ..O\n   X..\n2. ...\n   ...", "1=! 2=!"),
        ("     X|O|.\n     -+-+-\nQ1.  .|X|.\n     -+-+-\n     .|.|O", "Q1=A"),
        ("Q1. XO.\nQ2. X..\n    ...\n    ...", "Q1=! Q2=B"),
        ("Q1. XO.\n    .X.\n    ..O\n    ...\nQ2. X..\n    ...\n    ...", "Q1=! Q2=B"),
        ("1. XO.\n2. .X.\n3. ..O", "1=! 2=! 3=!"),
        ("board = |X|O|.|\n|.|X|.|\n|.|.|O|", "A"),
        ("board = \"\"\"|X|O|.|\n|.|X|.|\n|.|.|O|\"\"\"", "!"),
        ("grid: |X|O| |\n| |X| |\n| | |O|", "A"),
        ("b = \"\"\"|X| | |\n| | | |\n| | | |\"\"\"", "!"),
        ("|X| | |\n| | | |\n| | | | -> valid", "B"),
        ("b = \"|X| | |\n| | | |\n| | | |\"\nb = \"|X|O| |\n| |X| |\n| | |O|\"", "! !"),
        ("grid: [[X,O,_],[_,X,_],[_,_,O]]\n\ngrid: [[X,_,_],[_,_,_],[_,_,_]]", "A B"),
        ("board =  | |X\n |O| \n | | ", "..X.O...."),
        ("1. X O .   Possible? ____\n   . X .   Why? _________\n   . . O", "1=A"),
    ]);
}

#[test]
fn a_title_with_commas_is_no_header() {
    assert_files(&[
        ("State, action, reward\n\nX,O, , ,X, , , ,O", "A"),
        ("State, action, reward\n\n[\"xo-\",\"-x-\",\"--o\"]", "A"),
        ("Name,Date,Board\n\nX,O,.,.,X,.,.,.,O", "A"),
        ("Look at the board, then answer\nXO., .X., ..O", "A"),
        ("Name,Date,Board\n\n[\"xo-\",\"-x-\",\"--o\"]", "A"),
        ("Board, move 1\nX,.,.,.,.,.,.,.,.\nBoard, move 4\nX,O,.,.,X,.,.,.,O", "B A"),
        ("Board, move 1\nX    \n     \n     \nBoard, move 1\n     \n  X  \n     ", "! !"),
        ("Tic,tac,toe\nXO.,.X.,..O", "A"),
        ("wins,losses,draws\n100,200,100", "!"),
        ("id\n1\n2\n3", "!"),
        ("winner\n1\n1\n2", "!"),
        ("1 2\n2 1\n1 1", "!"),
    ]);
}

#[test]
fn a_quoted_cell_may_span_lines() {
    assert_reads(&[
        ("id,\"long\nnote\",board\n1,x,XO..X...O\n2,x,", "XO..X...O !4"),
        ("id,board\n1,\"|X|O| |\n| |X| |\n| | |O|\"\n2,\"X..\n...\"", "XO..X...O !5"),
        ("id,board,note\n1,XO..X...O,\"open\n2,X........,\"won\n3,X........,", "!2 !3 X........"),
    ]);
}

#[test]
fn a_reading_that_has_a_rival_says_so() {
    assert_reads(&[
        ("XO. X.. XO.\n.X. ... XO.\n..O ... X..", "XO.X..XO.* .X....XO.* ..O...X..*"),
        ("x,x,x,o,o,b,b,b,b,x", "XXXOO....*"),
        ("ann,1,0,2,0,0,0,0,0,0", "X.O......*"),
    ]);
}

#[test]
fn a_header_says_where_the_squares_are() {
    const ROW: &str = "\nx,o,b,b,x,b,b,b,o";
    for header in [
        "top_left,top_center,top_right,middle_left,center,middle_right,bottom_left,bottom_center,bottom_right",
        "UpperLeft,UpperMid,UpperRight,MidLeft,Centre,MidRight,LowerLeft,LowerMid,LowerRight",
        "NW,N,NE,W,C,E,SW,S,SE",
        "cell_0_0,cell_0_1,cell_0_2,cell_1_0,cell_1_1,cell_1_2,cell_2_0,cell_2_1,cell_2_2",
        "a1,b1,c1,a2,b2,c2,a3,b3,c3",
        "Square 1,Square 2,Square 3,Square 4,Square 5,Square 6,Square 7,Square 8,Square 9",
        "Feld1,Feld2,Feld3,Feld4,Feld5,Feld6,Feld7,Feld8,Feld9",
        "0,1,2,3,4,5,6,7,8",
    ] {
        assert_files(&[(&format!("{header}{ROW}"), "A")]);
    }
    assert_files(&[
        ("V1,V2,V3,V4,V5,V6,V7,V8,V9,V10\nx,o,b,b,x,b,b,b,o,x", "A"),
        ("  TL TM TR ML MM MR BL BM BR class\n0  x  o  b  b  x  b  b  b  o True", "A"),
        ("week1,week2,week3,week4,week5,week6,week7,week8,week9\n1,0,2,0,0,0,0,0,0", "!"),
        ("move1,move2,move3,move4,move5,move6,move7,move8,move9\n1,2,3,4,5,6,7,8,9", "!"),
        ("won lost drawn left late slow fast odd even\n1 0 2 0 0 0 0 0 0", "!"),
        ("run,w,l,d,t,e,f,r,s,z\n1,1,0,2,0,0,0,0,0,0", "!"),
        ("team,r1,r2,r3,r4,r5,r6,r7,r8,r9\nann,1,0,2,0,0,0,0,0,0", "!"),
        ("id,board\nTotal,X........\nTotal,1", "Total=B"),
        ("user;board\n%a;X........", "B"),
        ("Who,What,,,,,,,,,\nid,TL,TM,TR,ML,MM,MR,BL,BM,BR,won\n1,x,b,b,b,b,b,b,b,b,no", "1=B"),
        ("id,input,expected\n1,120/010/002,true", "1=A"),
        ("row1,row2,row3\nXO.,.X.,..O", "A"),
        ("id, board, note\n1, \"X,O,.,.,X,.,.,.,O\", hi\nTotal, 1,\n```", "1=A"),
        ("user,phone,layout\nann,120010002,X........", "B"),
        ("id,before,after\n4,X........,XO..X...O\n5,X........,?", "4=! 5=!"),
        ("id,board\n1,\"XO.\n.X.\n..O\"\n2,\"X........\n3,X........", "1=A ! 3=B"),
        (
            "id,board\n1,X........\n\nid,board\n#2,X........\n%3,X........\n4,a,X........",
            "1=B #2=B %3=B !",
        ),
        ("board\nX........\nlost\nXO..X...O", "B ! A"),
    ]);
}

#[test]
fn the_user_can_name_the_columns() {
    for (columns, text) in [
        ("2-10", "ann,1,2,0,0,1,0,0,0,2,1"),
        ("2-10", "who,aaa,bbb,ccc,ddd,eee,fff,ggg,hhh,iii\nann,1,2,0,0,1,0,0,0,2"),
        ("ddd-iii,aaa-ccc", "aaa,bbb,ccc,ddd,eee,fff,ggg,hhh,iii\n0,0,2,1,2,0,0,1,0"),
        ("after", "before,after\nX........,XO..X...O"),
        ("code", "{\"code\": \"120010002\"}"),
    ] {
        let options = Options { columns: columns.parse().ok(), ..Options::default() };
        let read = read_all::<Game>(text, Rules::Classic, options).0;
        let boards: Vec<_> =
            read.into_iter().map(|it| it.map(|it| it.board().to_string())).collect();
        assert_eq!(boards, [Ok("XO..X...O".into())], "{text}");
    }
}

#[test]
fn one_choice_of_columns_and_symbols_serves_the_file() {
    assert_files(&[
        ("1,1,2,0,0,1,0,0,0,2\n2,1,0,0,0,0,0,0,0,0\n3,1,0,0,0,0,0,0,0,0", "A B B"),
        ("1,-1,0,0,1,0,0,0,-1\n1,2,0,0,1,0,0,0,2", "A !"),
        ("X0..X...0\nXO00X000O", "A !"),
        ("XO00X000O\nX00000000", "A B"),
        ("3,1;1;2;0;0;1;0;0;0;2", "A"),
        ("X-..X...O", "!"),
        ("XBX/BXB/BXB\nXBB/BBB/BBB", "! B"),
        ("eeeeeeeee\neee/eee/eee\nxeeeeeeee", "! ! !"),
        ("x,o,b,,x,b,b,b,o", "!"),
    ]);
}

#[test]
fn json_of_any_shape_and_size() {
    assert_files(&[
        (
            "{\"id\":1,\"board\":\"X........\"}\n{\"id\":2}\n{\"id\":3,\"boa\n{\"board\":\"X........\"}",
            "1=B ! ! B",
        ),
        ("{\"wins\":[1,0,2,0,0,0,0,0,0],\"data\":{\"state\":[[1,0,0],[0,0,0],[0,0,0]]}}", "B"),
        ("{\"XO..X...O\": 0.5, \"X........\": 1}", "!"),
        ("{\"boards\": [\"XO..X...O\", \"X.\", \"X........\"]}", "A ! B"),
        (
            "{\"1\":\"X\",\"2\":\"O\",\"3\":\" \",\"4\":\" \",\"5\":\"X\",\"6\":\" \",\"7\":\" \",\"8\":\" \",\"9\":\"O\"}",
            "A",
        ),
    ]);
    let records = ["{\"note\": \"a ], \\\" b\", \"board\": \"X........\"}"; 5000];
    for between in [",", ",\n"] {
        let text = format!("{{\"n\": 1, \"data\": [{}]}}", records.join(between));
        assert_eq!(read(&text), ["B"; 5000].join(" "));
    }
}

#[test]
fn every_item_of_a_list_is_answered() {
    assert_files(&[
        (r#"{"boards": ["XO..X...O", "X"]}"#, "A !"),
        (r#"{"boards": [null, "XO..X...O"]}"#, "! A"),
        (r#"{"boards": ["XO..X...O"]}"#, "A"),
        (r#"[{"id": 1}, {"id": 2, "board": "X........"}]"#, "! 2=B"),
        ("| # | Board |\n|---|---|\n| 1 | X........ |\n| 2 | |", "1=B 2=!"),
    ]);
}

#[test]
fn other_numbers_are_refused_or_noted() {
    let under = |stem: &str, row: &str| {
        (1..=9).map(|number| format!("{stem}{number},")).collect::<String>() + "who\n" + row
    };
    assert_reads(&[
        ("1 2 3\n4 5 6\n7 8 9\n\nX........", ".........* X........"),
        (r#"{"wins": [[0,1,2],[3,4,5],[6,7,8]], "boards": ["X........"]}"#, "X........"),
        (&under("week", "1,2,0,0,1,0,0,0,2,ann"), "!2"),
        (&under("m", "1,2,0,0,1,0,0,0,2,ann"), "!2"),
        (&under("day", "x,o,x,,,,,,,ann"), "XOX......"),
        (&under("c", "x,b,b,b,b,b,b,b,b,ann\nx,o,x,o,x,o,o,x,?,bo"), "X........ XOXOXOOX.*"),
    ]);
}

#[test]
fn a_column_of_winners_is_no_grid() {
    let rows = "1\t2024-01-02\t5 1 9 3\tX\n2\t2024-01-03\t1 5 2 3\tO\n3\t2024-01-13\t9 5 1\tX";
    assert_files(&[(&format!("id\tdate\tmoves\twinner\n{rows}"), "1=! 2=! 3=!")]);
    for text in [rows.into(), format!("Round\tDate\tSquares, in order\tWho won?\n{rows}")] {
        assert!(read_boards(&text, None).iter().all(Result::is_err), "{text}");
    }
}

#[test]
fn a_dotted_line_to_write_on_is_no_board() {
    assert_files(&[
        ("1. XO./.X./..O\nExplain your answer:\n.........\n2. X../.../...\n………", "1=A 2=B"),
        ("1.\nX O .\n. X .\n. . O\n.........\n\n2.\nX..\n...\n...\n..............", "1=A 2=B"),
    ]);
    crate::assert_reads(&[
        ("1. Can this happen?\n.........\n2. .........", "......... ........."),
        ("1. X........\nNow the empty board:\n.........", "X........"),
        ("Q1\nX........\nXO.......\n.........", "X........ XO....... ........."),
        ("X........\nExplain your answer:\n.........", "X........ ........."),
    ]);
}

#[test]
fn a_markdown_rule_may_have_single_hyphens() {
    assert_files(&[
        ("| | | |\n|-|-|-|\n|X| | |\n| | | |\n| | | |", "B"),
        ("|X|O| |\n| - | - | - |\n| |X| |\n| | |O|", "A"),
        ("| |A|B|C|\n|-|-|-|-|\n|1|X|O| |\n|2| |X| |\n|3| | |O|", "A"),
        ("|X|-|-|\n|-|-|-|\n|-|-|-|", "B"),
    ]);
}

#[test]
fn a_name_before_a_board_is_its_label() {
    assert_files(&[
        ("Ann: XO..X...O\nBob: X........\nCy Lee: XO..X..O", "Ann=A Bob=B Cy Lee=!"),
        ("Q1: XO..X...O, Q2: X........", "Q1=A B"),
        ("1. Ann: XO..X...O\nBoard: X........", "1=A B"),
    ]);
}

#[test]
fn a_label_of_any_kind_may_stand_before_a_grid() {
    let labels = [("@.)", "@.)"), ("Board #@", "Board #@")];
    let unclosed = ["Exercise 2.@", "1.@", "Diagram @"].map(|label| (label, label));
    for (label, name) in labels.into_iter().chain(unclosed) {
        for rows in
            [["X O .", ". X .", ". . O"], ["| X | O |   |", "|   | X |   |", "|   |   | O |"]]
        {
            let item = format!("{label} {}\n", rows.join("\n    "));
            let both = |text: &str| text.replace('@', "1") + &text.replace('@', "2");
            assert_files(&[(&both(&item), both(&format!("{name}=A ")).trim_end())]);
        }
    }
}

#[test]
fn an_empty_column_is_no_gutter() {
    let first = "Q1 |   | O | X |\n   |   | O | X |\n   |   |   | X |";
    let second = "Q2 |   |   |   |\n   |   |   |   |\n   | X | O | X |";
    assert_files(&[(&format!("{first}\n{second}"), "Q1=.OX.OX..X Q2=......XOX")]);
}

#[test]
fn json_loses_no_record() {
    const B: &str = r#"{"board":"X........"}"#;
    assert_files(&[
        (r#"{"train":["X........","XO..X...O"],"boards":["X........","X"]}"#, "B A B !"),
        (r#"{"board":"XO..X...O","children":[{"board":"X........"}]}"#, "A B"),
        (&format!("{B}\n{{\"id\":1,\n{B}\nWARNING retry\n{B}\n{B}"), "B ! B ! B B"),
        (&format!("[\n{B},\n{{\"id\":1 \"board\":2}},\n{B}\n]"), "B ! B"),
        ("board,board\nXO..X...O,X........", "!"),
        ("id,board\nTotal,120010002", "Total=A"),
    ]);
}
