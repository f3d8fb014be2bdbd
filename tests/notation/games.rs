//! Games as people log them.

use noughts::{
    Mark, Rules,
    notation::{Numbering, read_games, read_position},
};

/// Each game, after `O` if O started and after its label, and `!LINE` for each error.
fn read(text: &str) -> String {
    let games =
        read_games(text, Rules::Classic, Mark::X, None).into_iter().map(|read| match read {
            Ok(it) => {
                let label = it.label.map(|label| label + "=").unwrap_or_default();
                format!("{label}{}{}", if it.game.first() == Mark::O { "O" } else { "" }, it.game)
            }
            Err(error) => format!("!{}", error.line()),
        });
    games.collect::<Vec<_>>().join(" ")
}

fn assert_games(cases: &[(&str, &str)]) {
    crate::assert_all(read, cases);
}

#[test]
fn one_game_in_each_notation() {
    let texts = [
        "1593",
        "1 5 9 3",
        "1-5-9-3",
        "1 -> 5 -> 9 -> 3",
        "[1, 5, 9, 3]",
        "0,4,8,2",
        "0482",
        "1;5;9;3;;;",
        "0,4,8,2,-1,-1",
        "1\t5\t9\t3",
        "1.0,5.0,9.0,3.0",
        "1\n5\n9\n3",
        "R1C1 r2c2 R3C3 R1C3",
        "a1 b2 c3 c1",
        "A1, B2, C3, C1",
        "a1b2c3c1",
        "X1 O5 X9 O3",
        "X:1, O:5, X:9, O:3",
        "x=1 o=5 x=9 o=3",
        "X(1) O(5) X(9) O(3)",
        "Xa1 Ob2 Xc3 Oc1",
        "(0,0) (1,1) (2,2) (0,2)",
        "[[1,1],[2,2],[3,3],[1,3]]",
        "[(0, 0), (1, 1), (2, 2), (0, 2)]",
        "1,1 2,2 3,3 1,3",
        "0 0, 1 1, 2 2, 0 2",
        "1,1;2,2;3,3;1,3",
        "00 11 22 02",
        "1-1 2-2 3-3 1-3",
        "X 0 0\nO 1 1\nX 2 2\nO 0 2",
        "0,0\n1,1\n2,2\n0,2",
        "X(1,1) O(2,2) X(3,3) O(1,3)",
        "1. 1 5 2. 9 3",
        "1. 1 5\n2. 9 3",
        "1. 1 2. 5 3. 9 4. 3",
        "1. 1\n2. 5\n3. 9\n4. 3",
        "1) X1 2) O5 3) X9 4) O3",
        "1.a1 b2 2.c3 c1 1/2-1/2",
        "1. a1 {sharp} b2\n2. c3 c1 *",
        "1 5 9 3 (X wins)",
        "1 5 9 3 draw",
        "1,5,9,3,x",
        "[('X', 1), ('O', 5), ('X', 9), ('O', 3)]",
        "X plays 1. O plays 5. X plays 9. O plays 3.",
        "moves = [1, 5, 9, 3]",
        "Move 1: X -> 1\nMove 2: O -> 5\nMove 3: X -> 9\nMove 4: O -> 3",
        "Round 1: X 1, O 5\nRound 2: X 9, O 3",
        "http://127.0.0.1:7373/#/review?rules=classic&first=X&moves=1593",
    ];
    assert_games(&texts.map(|text| (text, "1593")));
}

#[test]
fn marks_say_who_started() {
    assert_games(&[
        ("O5 X1 O9", "O519"),
        ("5 O, 1 X, 9 O", "!1"),
        ("O starts\n5 1 9", "O519"),
        ("{\"first\":\"O\",\"moves\":[5,1],\"winner\":null,\"comments\":[]}", "O51"),
        ("#/analyze?rules=vanishing&first=O&moves=12345781", "O12345781"),
        ("X5 X1 O9", "!1"),
        ("X: 5 1 9\nO: 2 3 7", "!1 !2"),
    ]);
}

#[test]
fn transcripts() {
    assert_games(&[
        (
            "Welcome!\n1 2 3\n4 5 6\n7 8 9\nPlayer X, your move: 5\n1 2 3\n4 X 6\n7 8 9\n\nPlayer O, your move: 1\nO 2 3\n4 X 6\n7 8 9\n",
            "51",
        ),
        ("5\n1 (only available corner)\n9 (threatens to win)\n3", "5193"),
        ("5\n1 (total of 2 threats)\n9", "!1"),
        ("5\npass\n9", "!1"),
        ("Table 4\n5\n1", "!1"),
        ("X plays 5\nAvailable moves: 1 2 3 4\nO plays 1", "!1"),
        ("X plays 5\n\nO plays 1\n\nX plays 9", "519"),
        ("12:00:01 X plays 5", "!1"),
        ("5 O\n1 X", "O51"),
        ("Ann: 5\nBob: 1", "51"),
        ("X takes the centre\n1\n9\n3", "!2"),
        ("5\n1\nOver to Ann\n9\n3", "!1"),
        ("5\n1\nAnn wins\n9\n3", "51 93"),
        ("Game 1\nX:5\nO:1\nGame 2\nGame 3\nX:1\nO:5", "Game 1=51 !4 Game 3=15"),
        ("game,square\n1,5\n1,1\n2,9,extra\n2,1\n2,5\n3,5\n3,9", "!2 !5 3=59"),
        (r#"{"moves":[1],"games":[{"id":"NaN\"1","moves":[5,9],"v":NaN}]}"#, "1 NaN\"1=59"),
        ("Enter row: 0\nEnter column: 2\nEnter row: 1\nEnter column: 1", "!1 !2 !3 !4"),
        ("X 5\nO 1\nX 9, X wins\nX wins: 3", "!1"),
        ("Player 1 chooses 5\nPlayer 2 chooses 9", "59"),
        ("Game 1\nX: 5\nO: 1\nGame 2\nO: 9\nX: 5", "Game 1=51 Game 2=O95"),
        ("X plays 5\nO plays the corner\nX plays 9", "!1"),
        ("Turn 1: 5\nTurn 2: 1\nTurn 4: 9", "!1"),
        ("P1 takes square 5\nP1 takes square 6", "!1"),
        ("#1 X 5\n#2 O 1", "51"),
        ("Turn 1: 5\nTurn 2: 1\nTurn 1: 9", "51 9"),
    ]);
}

#[test]
fn several_games() {
    assert_games(&[
        ("Club night 2024\n\n159\n# none\n5 1 3", "!1 159 513"),
        ("1. 5 1 9\n2. 1 2 3\n3. forfeit\n4. 159", "1=519 2=123 !3 4=159"),
        ("Ann v Bo: 5 1 9\nGame 2: 1 2 3", "Ann v Bo=519 Game 2=123"),
        ("1 1\n2 2\n1 3\n\n3 3\n1 2", "153 92"),
        ("1. 5 1 2. 9\n1. 1 2 2. 3", "519 123"),
        ("5,?,9\n5,,9\n5 -1 9\n5,1,9,,", "!1 519"),
        ("{\"moves\":[null,1,9]}\n{\"moves\":[5,null,9]}\n{\"moves\":[5,9,null,null]}", "!1 !2 59"),
        ("[[5,1,9],[1,2,3,4]]", "519 1234"),
        ("[[[0,0],[1,1]],\n [[2,2],[0,1]]]", "15 92"),
        ("{\"games\": [\n{\"id\": 7, \"moves\": \"b2 a1\"},\n{\"id\": 8}\n]}", "7=51 !3"),
        (
            "{\"moves\":[{\"player\":\"O\",\"row\":0,\"col\":2,\"ms\":41},{\"player\":\"X\",\"row\":1,\"col\":1,\"ms\":3}]}",
            "O35",
        ),
        ("[{\"mark\":\"X\",\"square\":5},{\"mark\":\"O\",\"square\":9}]", "59"),
        ("{\"moves\":[5,1]}\n{\"moves\":[5,\n{\"moves\":[9]}\n{\"moves\":[1]}", "51 !2 9 1"),
        ("5 1 9\n5 1 banana 9\n5 10 3\n5 5 1\n(1,1) (2) (3,3)", "519 !2 !3 !4 !5"),
    ]);
}

#[test]
fn tables() {
    assert_games(&[
        ("id,moves,winner\na,5 1 9,X\nb,\"1,2,3\",\nc,,", "a=519 b=123 !4"),
        ("Log;;\n\nmatch;first;sequence\n1;O;5-1-9\n\n2;X;1-5\nTotal;2;", "1=O519 2=15"),
        ("Move 1,Move 2,Move 3\n5,1,\n5,,9\nb2,a1,c3", "51 !3 519"),
        ("id,moves\n-,-\na,519", "a=519"),
        ("game,moves,history\n1,3,\"[4, 0, 8]\"", "1=519"),
        ("player,moves,seconds\nann,7,31", "!2"),
        ("game_id,move,player,position\n1,1,O,4\n1,2,X,0\n2,1,X,8", "1=O51 2=9"),
        ("game,x,y\n1,2,0\n1,1,1\n2,0,0", "!2 !3 !4"),
        ("game,ply,square\n1,1,5\n2,1,1\n1,2,9", "1=5 2=1 !4"),
        ("turn,player,cell\n1,X,5\n2,O,1\n1,O,9", "51 O9"),
        ("| game | moves |\n|---|---|\n| 1 | 5 1 9 |", "1=519"),
        ("turn,X,O\n1,5,1\n2,9,3\n3,2,\n1,,4", "51932 O4"),
        ("1,5 2 9 3,X\n2\t5 1 9\n5 1 9,2\n5 1, 9 3, 2", "!1 !2 !3 51932"),
        ("bot,wins,losses\nann,3,1", "!2"),
    ]);
}

#[test]
fn a_score_sheet_needs_no_turn_numbers() {
    assert_games(&[
        ("X,O\n5,1\n9,3\n2,", "51932"),
        ("O X\n1 2\n3 5\n9", "!1 !2"),
        ("X\tO\n\t5\nb1\tc3", "!2"),
        ("| X | O |\n|---|---|\n| 5 | 1 |\n| 9 | - |", "519"),
        ("x;o\n5;1\n2;\n\n;9\n1;\nx;o\n2;3", "512 O91 23"),
        ("X,O\n5,\n9,3", "!2"),
        ("Round,X,O\n1,5,1\n2,9,3\n1,2,", "5193 2"),
    ]);
}

#[test]
fn numbers_with_no_header_say_how_they_were_read() {
    let is_noted = |text: &str| {
        let game = read_games(text, Rules::Classic, Mark::X, None).remove(0).unwrap();
        game.notes.iter().any(|note| note.to_string().contains("not an id")).to_string()
    };
    crate::assert_all(
        is_noted,
        &[
            ("7,5,1,9", "true"),
            ("7519", "false"),
            ("[7,5,1,9]", "false"),
            ("moves,id\n7 5 1 9,1", "false"),
        ],
    );
    assert_games(&[
        ("5 1 9,\"good\n1 2 3\ngame\"\n159", "!1 123 159"),
        ("id,moves\n7,5,1,9", "!2"),
    ]);
}

#[test]
fn a_count_of_the_moves_is_never_the_game() {
    for name in ["index", "choice", "box", "tile", "where"] {
        let table = format!("game,move,player,{name}\n1,1,X,5\n1,2,O,2\n1,3,X,1\n2,4,X,9\n2,5,O,1");
        assert_games(&[(&table, "!2 !5")]);
    }
    assert_games(&[
        ("{\"moves\":[{\"move\":1,\"index\":4},{\"move\":2,\"index\":0}]}", "!1"),
        ("[{\"move\":0,\"index\":4},{\"move\":1,\"index\":0}]", "!1"),
        ("move,player,where\n1,X,centre\n2,O,corner", "!2"),
        ("game,move,player,action\n1,1,X,5\n1,2,O,2", "1=52"),
        ("game,player,move\n1,X,1\n1,O,2\n1,X,3", "1=123"),
        ("game,player,move,ms\n1,X,5,3\n1,O,1,4\n2,X,1,8\n2,O,2,7", "1=51 2=12"),
    ]);
}

#[test]
fn a_line_of_many_moves_is_never_a_title() {
    for (line, meant) in [
        ("Ann v Bob: 5 2 1 9 7 4 3 (1-0)", "Ann v Bob=5219743"),
        ("Ann v Bob: 5 2 1 9 7 4 3 (2-1)", "!2"),
        ("Ann v Bob: 5 2 1 19 7", "!2"),
        ("Ann v Bob: 5219743 12", "!2"),
        ("X wins: 5 2 1 9 17", "!2"),
        ("5 2 1 9 7 4 3 total 7", "!2"),
    ] {
        assert_games(&[(&format!("159\n{line}\n152347"), &format!("159 {meant} 152347"))]);
    }
    assert_games(&[
        ("Legal moves: (0, 0), (0, 1), (1, 0)\nX plays (0, 0)", "!1 !2"),
        ("X (0-0)\nO (1-0)", "14"),
    ]);
}

#[test]
fn a_score_sheet_headed_with_names_is_refused() {
    let sheet = "@,Ann,Bob\n1,5,2\n2,1,9";
    for counter in ["Round", "Turn"] {
        for delimiter in [",", ";", "\t", " "] {
            assert_games(&[(&sheet.replace('@', counter).replace(',', delimiter), "!2 !3")]);
        }
    }
    assert_games(&[
        ("#,Al,Bo\n1,5,2\n2,1,9", "!2 !3"),
        ("| Round | Al | Bo |\n|---|---|---|\n| 1 | 5 | 2 |\n| 2 | 1 | 9 |", "!3 !4"),
        ("Round robin games\n1 5 9", "159"),
    ]);
}

#[test]
fn zeros_are_no_padding() {
    assert_games(&[("5,2,1,9,7,4,3,0,0\n1,5,2,3,4,7,0,0,0", "!1 !2"), ("5,1,9,-1,-1", "519")]);
}

#[test]
fn a_header_may_give_each_move_its_mark() {
    assert_games(&[
        ("Winner,Move 1-X (Row-Col),Move 2-O (Row-Col),Move 3-X (Row-Col)\n-,1-1,0-0,---", "51"),
        ("move1_O,move2_X,move3_O\n5,1,9", "!2"),
    ]);
}

#[test]
fn a_float_is_a_move_and_a_missing_one_is_never_passed_over() {
    assert_games(&[
        ("ply1,ply2,ply3\n5E+00,1.000e+00,9.0\n-,-,-", "519 !3"),
        ("{\"moves\": [NaN, 2, 1, 9]}", "!1"),
        ("[None, 2, 1, 9]", "!1"),
    ]);
}

#[test]
fn lines_that_are_joined_into_one_game_say_so() {
    let is_noted = |text: &str| {
        let game = read_games(text, Rules::Classic, Mark::X, None).remove(0).unwrap();
        game.notes.iter().any(|note| note.to_string().contains("turns of one game")).to_string()
    };
    let cases = [("b2 a1\nb1 c3", "true"), ("b2 a1", "false"), ("1. b2 a1\n2. b1 c3", "false")];
    crate::assert_all(is_noted, &cases);
}

#[test]
fn one_numbering_serves_the_whole_file() {
    assert_games(&[
        ("5 1 3\n4 0 8", "624 519"),
        ("5 1 3\n4 9 8", "513 498"),
        ("5 9 1\n4 0 8\n9 1 2", "591 !2 912"),
        ("[[1,3]]", "3"),
        ("#/review?moves=51\n4 0 8", "51 519"),
        (&("5 1 3\n".repeat(3000) + "4 0 8"), &("624 ".repeat(3000) + "519")),
    ]);
    let only = |from| read_games("5 1 3", Rules::Classic, Mark::X, from).remove(0).unwrap();
    assert_eq!(only(Some(Numbering::FromZero)).game.to_string(), "624");
    assert!(only(None).notes[0].to_string().contains("numbered from 1"));
}

#[test]
fn a_position_is_a_board_or_a_game() {
    let board = |text: &str| match read_position(text, Rules::Classic, Mark::X) {
        Ok(reading) => reading.game.position().board().to_string(),
        Err(error) => error.to_string().split(':').next().unwrap().into(),
    };
    crate::assert_all(
        board,
        &[
            ("XO./.X./..O", "XO..X...O"),
            ("120010002", "XO..X...O"),
            ("1259", "XO..X...O"),
            ("X1 O2 X5 O9", "XO..X...O"),
            ("1 1\n1 2\n2 2\n3 3", "XO..X...O"),
            ("[[0,0],[0,1],[1,1],[2,2]]", "XO..X...O"),
            ("", "........."),
            ("XX.......", "no game reaches the board XX......."),
            ("XO..X..O", "found 8 squares, needs 9"),
            ("1 2 5 5", "move 4 (O on 5) is illegal"),
            ("1259\n1593", "found more than one board or game"),
        ],
    );
}

#[test]
fn a_closing_remark_is_no_move() {
    assert_games(&[
        ("5\n1\n9\n3\nScore: 2", "!1"),
        ("X plays 5\nO plays 1\nX wins in 3", "!1"),
        ("X: 5\nO: 1\nX: 9\nO: 3\nX should have played 2", "!1"),
        ("5\nComputer plays 1\n9\nComputer plays 3", "5193"),
    ]);
}

#[test]
fn a_heading_may_say_who_starts() {
    assert_games(&[
        ("Game 1 (O first)\n5 1 9\n\nGame 2 (X first)\n1 2 3", "Game 1=O519 Game 2=123"),
        ("id,moves,Who started\n1,5 1 9,O", "1=O519"),
    ]);
}

#[test]
fn the_steps_of_an_episode_are_no_games() {
    let step = r#"{"action": 2, "observation": {"mark": 2}, "status": "INACTIVE"}"#;
    assert_games(&[(&format!("[[{step}], [{step}]]"), "!1")]);
}

#[test]
fn a_word_after_a_list_of_moves_is_a_remark_or_an_error() {
    assert_games(&[
        ("5 1 centre", "!1"),
        ("519 banana\n123", "!1 123"),
        ("Ann: 5 1 9 corner", "!1"),
        ("(0,0) (1,1) (corner)", "!1"),
        ("1. 5 1\n2. 9 corner", "!1"),
        ("id,moves\na,5 corner", "!2"),
        (r#"{"moves": [5, 1, "nine"]}"#, "!1"),
        (
            "5 1 9 (a quiet game)\n5 1 9 # so far\n5 1 9, Ann wins\n5 1 9, O to move",
            "519 519 519 519",
        ),
    ]);
    for text in ["5 banana", "5 1 nine", "X5 O1 X corner"] {
        let error = read_position(text, Rules::Classic, Mark::X).unwrap_err();
        assert!(error.to_string().contains("is not a square"), "{text}: {error}");
    }
}

/// The message of the first error.
fn refusal(text: &str) -> String {
    let all = read_games(text, Rules::Classic, Mark::X, None);
    all.into_iter().find_map(Result::err).map(|it| it.to_string()).unwrap_or_default()
}

#[test]
fn rows_that_an_unread_column_could_part_are_refused() {
    assert_games(&[
        ("Student,Square\nAnn,5\nAnn,1\nBob,9\nBob,2", "!2"),
        ("session_id,player,square\n7,X,5\n7,O,1\n8,X,9", "!2"),
        ("Student,Square\nAnn,5\n,1\nBob,9\n,2", "!2"),
        ("Student,Square\nAnn,5\nBob,1\nCy,9", "!2"),
        ("Student,game,square\nAnn,1,5\nAnn,1,1\nBob,1,9", "!2"),
        ("step,session_id,square\n1,7,5\n2,7,1\n3,8,9", "!2"),
        ("turn,who,square\n1,O,5\n2,X,1", "!2"),
        ("who,square\nO,5\nX,1", "!2"),
        (r#"[{"run":"a","square":5},{"run":"a","square":1},{"run":"b","square":9}]"#, "!1"),
        ("Student,Square\nAnn,5\nAnn,1\nAnn,9", "519"),
        ("who,square,ms,id\nAnn,5,3,1\nBob,1,3,2\nAnn,9,4,3", "519"),
        ("Student,ply,Square\nAnn,1,5\nAnn,2,1\nBob,1,9", "51 9"),
        ("game,square,eval\n1,5,0\n1,2,0\n1,1,1", "1=521"),
        (
            r#"{"moves":[{"square":5,"good":true},{"square":1,"good":true},{"square":2,"good":false}]}"#,
            "512",
        ),
    ]);
    assert!(refusal("trial,square\na,5\na,1\nb,9").contains("\"trial\""));
}

#[test]
fn named_players_take_turns() {
    for line in ["@ plays #", "@: #", "Player @ takes square #", "# @", "#,@", "@ #"] {
        let game = |names: [&str; 3]| {
            let moves = names.iter().zip(["5", "4", "9"]);
            moves
                .map(|(name, at)| line.replace('#', at).replace('@', name) + "\n")
                .collect::<String>()
        };
        assert_games(&[
            (&game(["Ann", "Bob", "Ann"]), "549"),
            (&game(["Ann", "Bob", "Bob"]), "!1"),
            (&game(["Ann", "Ann", "Bob"]), "!1"),
            (&game(["Ann", "Bob", "Cy"]), "!1"),
        ]);
    }
    assert_games(&[
        ("Your move: 5\nYour move: 1\nYour move: 9", "519"),
        ("Homework 4\nAnn: 5\nBob: 1", "!1"),
        ("move,player\n5,Ann\n1,Bob\n9,Bob", "!2"),
        ("game,player,square\n1,Ann,5\n1,Bob,1\n2,Bob,9\n2,Bob,3", "1=51 !4"),
        ("player,square\nai,5\nX,1", "O51"),
        (r#"{"moves":[{"player":"ai","square":5},{"player":"ai","square":1}]}"#, "!1"),
    ]);
}

#[test]
fn a_stated_starter_is_followed_or_refused() {
    assert_games(&[
        ("first,moves\n1,519\n2,519\n-1,519\nai,519\n0,519\n,519", "519 O519 O519 !5 !6 519"),
        ("first,moves\nX,O5 X1\nO,O5 X1", "!2 O51"),
        ("game,first,player,square\n1,O,X,5\n2,ai,X,5\n3,X,X,5", "!2 !3 3=5"),
        (r#"{"first":"X","moves":[5,1,9],"board":"X...O...O"}"#, "!1"),
        ("#/review?first=ai&moves=519", "!1"),
        ("first,last,moves\nAnn,Lee,519", "519"),
        ("First player: O\n519\nStarter: X\n123", "O519 123"),
        ("started,moves\n2024-01-05,519", "519"),
        ("next,history\n2,51", "O51"),
    ]);
}

#[test]
fn a_blank_line_after_each_turn_never_splits_a_game() {
    assert_games(&[
        ("X: 5\nO: 1\n\nX: 9\nO: 3\n\nX: 7\nO: 4", "!1"),
        ("5\n1\n\n9\n3\n\n7", "!1"),
        ("X5 O1\n\nX9 O3", "!1"),
        ("player,square\nX,5\nO,1\n\nX,9\nO,3", "!2"),
        ("X,O\n5,1\n\n9,3", "!2"),
        ("square\n5\n\n1\n\n9", "519"),
        ("1. 5 1\n\n2. 9 3", "5193"),
        ("5\n1\n9\n\n1\n2", "519 12"),
        ("Game 1\n5\n1\n\nGame 2\n9\n3", "Game 1=51 Game 2=93"),
    ]);
}

#[test]
fn no_game_is_made_of_the_pieces_of_another() {
    assert_games(&[
        ("1 5\n2 1\n3 9\n4 3", "!1"),
        ("1 5\n2 4\n3 9", "!1"),
        ("X: 5 9 2\nO: 1 3", "!1 !2"),
        ("5 (2 threats)\n1\n9", "!1 !2"),
        ("Available moves: 1 2 3\nX plays 1", "!1 !2"),
        ("Game,X1,O1,X2,O2\n1,5,1,9,3", "1=5193"),
        ("O1,X1,O2,X2\n5,1,9,3", "!2"),
        ("5 1\n5 1 9\n5 2\n5 3", "51 519 52 53"),
        ("Game 1: 519, Game 2: 123", "!1"),
        ("[5, 1]\n[5, 2]", "51 52"),
        ("1 2\n5 1 9\n1 2 3", "!1 519 123"),
        ("5\n1\n93\n519\n123", "!1 519 123"),
    ]);
}

#[test]
fn a_title_may_have_a_number() {
    assert_games(&[
        ("Homework 4\n5 1 9 3\n1 2 3", "5193 123"),
        ("Maths week 12\n\nAnn: 519\n\nWeek 13\n123", "Ann=519 123"),
        ("Homework 4\nGame 1\n5\n1", "Game 1=51"),
        ("Homework 4\n1. 5\n2. 1", "51"),
        ("Period 3\nRoom 12\n5 1 9 3\n1 2 3", "!1 5193 123"),
        ("Ann: 5\nBob: 519", "!1"),
        ("Ann plays 5", "!1"),
    ]);
}

#[test]
fn a_column_called_game_may_hold_the_moves() {
    assert_games(&[
        ("Name,Game\nAnn,5193\nBob,14253", "Ann=5193 Bob=14253"),
        ("Name,Moves played\nAnn,5 1 9", "Ann=519"),
        (r#"{"game": [5, 1, 9]}"#, "519"),
        (r#"{"game": 1234, "log": {"moves": [5, 1, 9]}}"#, "519"),
        ("Name,Moves played\nAnn,7", "!2"),
        ("game,winner\n123,X\n1234,O", "!2 !3"),
    ]);
}

#[test]
fn a_fault_names_its_line_only_if_the_game_starts_on_another() {
    assert!(refusal("5\npass\n9").starts_with("this game has a fault on line 2: "));
    assert!(refusal("game,square\n1,none").starts_with("the row has no move"));
    assert!(!refusal(r#"{"moves":[{"x":0,"y":1}]}"#).contains("line"));
}

#[test]
fn a_spreadsheets_leavings_are_no_moves() {
    assert_games(&[
        ("square\n#DIV/0!\n4", "!2"),
        ("id,moves\n,-\na,519", "a=519"),
        ("id,moves,first\n-,-,-\na,519,O", "a=O519"),
        ("game,ply,player,square\n-,-,,-\n１,１,Ann.,5\n1,2,Bob,1\n1,3,ann,9", "1=519"),
        ("5\n1\n9\n   \n2\n3\n4\n\t\t\n7", "519 234 7"),
    ]);
}

#[test]
fn words_about_the_turn_never_reach_another_record() {
    assert_games(&[
        ("1593\nO started\n1597\nX started", "1593 !2 1597 !4"),
        ("159\nO to move\n\n1 5 9 3", "159 !2 1593"),
        ("Game 1\nO starts\n1593\nGame 2\n1593", "Game 1=O1593 Game 2=1593"),
        ("O starts\n1593\n1597", "O1593 O1597"),
        ("All games: O to move\n1593\n159", "O1593 159"),
        ("X to move\n5\nO to move\n1", "!2"),
        ("O to move\n1. 5\nX to move\n2. 1\nO to move\n3. 9", "O519"),
        (
            r#"{"first":"O","games":[{"moves":[1,5,9]},{"first":"X","moves":[5]}]} {"moves":[1]}"#,
            "O159 5 1",
        ),
        (r#"{"rules":"misere","games":[{"moves":[1,5,9]}]}"#, "!1"),
    ]);
}

#[test]
fn nothing_stands_in_for_a_broken_part() {
    assert_games(&[
        ("board,moves\nXO..X..O,4\n,4\n,519", "!2 !3 519"),
        ("#/analyze?movs=159", "!1"),
        ("X: 5\nO: 1\nX: 9\nO: three", "!1"),
        ("first,moves,comments\nX,4 0 8,ok", "519"),
        ("Player X, your move (1-9): 5\nPlayer O, your move (1-9): 1", "51"),
    ]);
}
