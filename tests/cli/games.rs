//! `noughts review` and `noughts analyze` on files, and what they share with `check`.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use crate::run::Run;

/// The exit status, the lines of JSON and standard error.
fn run(args: &str, input: impl Into<Vec<u8>>) -> (i32, Vec<Value>, String) {
    let run = Run::new(args.split(' ').chain(["--json"]), input);
    (run.code, run.objects(), run.err)
}

fn squares(review: &Value) -> Value {
    review["moves"].as_array().unwrap().iter().map(|grade| grade["square"].clone()).collect()
}

fn as_lines(objects: &[Value]) -> String {
    objects.iter().map(|object| format!("{object}\n")).collect()
}

#[test]
fn a_count_of_the_moves_is_refused_until_the_moves_are_named() {
    let table = "move,player,index\n1,X,5\n2,O,2\n3,X,1\n4,O,7\n1,X,4\n2,O,3\n";
    for review in ["review", "review --rules four"] {
        let (code, lines, _) = run(review, table);
        assert_eq!((code, lines.len()), (2, 1));
        assert!(lines[0]["error"].as_str().unwrap().contains("only count or number the moves"));
    }
    let (_, lines, _) = run("review --columns index", table);
    assert_eq!(lines.iter().map(squares).collect::<Vec<_>>(), [json!([5, 2, 1, 7]), json!([4, 3])]);
}

#[test]
fn a_score_sheet_of_four_in_a_row_headed_with_names_is_refused() {
    let (code, lines, _) = run("review --rules four", "Round,Ann,Bob\n1,4,4\n2,5,3\n3,6,\n");
    assert_eq!((code, lines.len()), (2, 3));
    assert!(lines[0]["error"].as_str().unwrap().contains("called X and O"));
}

#[test]
fn each_game_gets_a_line_with_its_label() {
    for args in ["review", "review -", "review --file -"] {
        let (code, lines, _) = run(args, "Game 1: 4 0 8\nGame 2: 4 4\n");
        assert_eq!((squares(&lines[0]), &lines[0]["label"]), (json!([5, 1, 9]), &json!("Game 1")));
        assert_eq!((code, &lines[1]["line"], &lines[1]["label"]), (2, &json!(2), &json!("Game 2")));
    }
    assert_eq!(squares(&run("review --numbering 0", "1 2 3").1[0]), json!([2, 3, 4]));
}

#[test]
fn our_own_games_read_back() {
    for rules in ["classic", "vanishing"] {
        let (_, games, _) =
            run(&format!("match ash random --games 6 --seed 1 --rules {rules}"), "");
        let (code, reviews, _) = run(&format!("review --rules {rules}"), as_lines(&games));
        assert_eq!((code, reviews.len()), (0, 6));
        for (game, review) in games.iter().zip(&reviews) {
            assert_eq!(
                (&squares(review), &review["moves"][0]["mark"]),
                (&game["moves"], &game["first"])
            );
        }
        assert_eq!(run("review", as_lines(&reviews)).1, reviews);
    }
}

#[test]
fn both_commands_take_each_way_of_naming_a_position() {
    for position in ["1259", "--moves 1259", "XO..X...O", "a1 --first X", "--moves X1 O2 X5 O9"] {
        let analysis = run(&format!("analyze {position}"), "").1.remove(0);
        assert_eq!(squares(&run(&format!("review {position}"), "").1[0]), analysis["history"]);
    }
}

#[test]
fn analyze_reads_its_input_only_when_told_to() {
    let (code, lines, _) = run("analyze --file -", "1. XO..X...O\n2. XX.......\n");
    assert_eq!((code, &lines[0]["label"], &lines[1]["reachable"]), (1, &json!("1"), &json!(false)));
    assert_eq!(run("analyze --file -", "0 4 8\n4 0\n").1[1]["board"], "O...X....");
    let (code, lines, hint) = run("analyze", "XO..X...O\n");
    assert!(code == 0 && lines[0]["board"] == "........." && hint.contains("--file -"));
}

#[test]
fn a_binary_file_is_refused_by_name() {
    for (bytes, name) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\nXO..X...O\n"[..], "PNG"),
        (b"PK\x03\x04\x14\0xl/workbook.xml\n159\n", "save the sheet as CSV"),
        (b"\x7fELF\x02\x01\x01\x03\x04\x05\nXO..X...O\n", "binary"),
    ] {
        for command in ["check", "review", "analyze --file -"] {
            let (code, lines, error) = run(command, bytes);
            assert!(code == 2 && lines.is_empty() && error.contains(name), "{error}");
        }
    }
}

#[test]
fn json_on_one_long_line_is_read() {
    let games = json!(vec![json!({"name": "Zoë", "moves": [4, 0, 8]}); 9000]);
    let (code, lines, _) = run("review", games.to_string());
    assert_eq!((code, lines.len(), &lines[8999]["label"]), (0, 9000, &json!("Zoë")));
}

#[test]
fn a_piped_game_is_answered_before_the_input_ends() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
    command
        .args(["review", "--json", "--numbering", "1"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for game in [[5, 1, 3], [1, 5, 9]] {
        writeln!(input, "{game:?}").unwrap();
        assert_eq!(
            squares(&serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap()),
            json!(game)
        );
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_spreadsheets_error_is_no_move() {
    let (code, lines, _) = run("review", "id,moves\n1,513\n2,#DIV/0!\n");
    assert_eq!((code, squares(&lines[0])), (2, json!([5, 1, 3])));
    assert!(lines[1]["error"].as_str().unwrap().contains("\"#DIV/0!\" is not a move"));
}

#[test]
fn four_in_a_row_is_suggested_only_for_that_game() {
    let grid = ".......\n".repeat(5) + "...X...\n";
    let suggests = |args: &str, text: &str| run(args, text).2.contains("add --rules four");
    for command in ["check", "review", "analyze --file -"] {
        for text in
            [&grid, "ann,4453\n", "4453 -2\n44556 3\n", &format!("x,{}win\n", "b,".repeat(41))]
        {
            assert!(suggests(command, text), "{command}: {text}");
        }
        for text in ["XO..X..\n", "1593\n1259\n1255\n", "44\n"] {
            assert!(!suggests(command, text), "{command}: {text}");
        }
    }
    assert!(suggests("review 4453", "") && suggests("analyze 4453", ""));
    assert!(suggests(&format!("check {}", grid.replace('\n', "")), ""));
    assert!(!suggests("review --rules four", "4453\n4444444\n"));
}
