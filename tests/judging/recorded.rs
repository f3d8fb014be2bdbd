//! `noughts score --file`

use std::{fs, process::Command};

use noughts::{Rules, audit::question, every_position};
use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::{assert_says, counts, noughts, objects, printed};

fn with_file<T>(options: &str, text: &str, run: impl FnOnce(&mut Command) -> T) -> T {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    run(noughts(&format!("score {options} --file")).arg(file.path()))
}

fn score(options: &str, text: &str) -> Value {
    with_file(&format!("--json {options}"), text, |command| objects(command, 0)).remove(0)
}

#[test]
fn a_file_of_every_answer_scores_as_its_bot_does() {
    let games = every_position(Rules::Classic).into_iter();
    let lines = games.filter_map(|game| {
        Some(format!("{} {}\n", question(&game), game.position().moves().first()?))
    });
    let score = score("", &lines.collect::<String>());
    assert_eq!(counts(&score), [4520, 2651, 338, 1531, 0]);
    assert!(score["loses_to_random"]["O"].is_f64());
}

#[test]
fn every_form_of_the_same_answers_gets_the_same_score() {
    for (options, text) in [
        ("", "XX.OO.... 3\nX........ 2\nXO..X...O 1\n"),
        ("", "# a model\r\nXX.OO.... X 3\r\n\r\nX........ -> R1C2\r\nXO..X...O: (1, 1)"),
        ("", "board,move\nXX.OO....,3\nX........,2\nXO..X...O,1\n"),
        (
            "",
            "\u{feff}Id;Board;Best move;Model answer\n1;XX.OO....;3;3\n2;X........;5;2\n3;XO..X...O;4;1",
        ),
        ("", "history\tresponse\n1425\tI play 3.\n1\trow 1, column 2\n1259\tSquare 1\n"),
        ("--numbering 0", "board,row,col\nXX.OO....,0,2\nX........,0,1\nXO..X...O,0,0\n"),
        ("", r#"[["XX.OO....", 3], ["X........", 2], ["XO..X...O", 1]]"#),
        (
            "--numbering 0",
            r#"{"board": [1,1,0,-1,-1,0,0,0,0], "action": 2}
            {"board": [[1,0,0],[0,0,0],[0,0,0]], "action": [0, 1]}
            {"board": [1,-1,0,0,1,0,0,0,-1], "action": 0}"#,
        ),
    ] {
        let score = score(options, text);
        assert_eq!(counts(&score), [3, 1, 0, 1, 1], "{text}");
        assert_eq!(score["loses_to_random"], json!({"X": null, "O": null}));
    }
}

#[test]
fn an_answer_that_names_no_one_move_is_illegal() {
    let text = "board,answer\nXX.OO....,3 or 6\nXX.OO....,\nXX.OO....,I resign\nXX.OO....,3.5\n";
    assert_eq!(counts(&score("", text)), [4, 0, 0, 0, 4]);
}

#[test]
fn the_other_games_are_read_by_their_own_rules() {
    let vanishing = score("--rules vanishing", "moves,move\n-,2\n-,5\n214635,2\n");
    assert_eq!(counts(&vanishing), [3, 1, 1, 0, 1]);
    let four = score("--rules four", "moves,column\n,4\n,3\n,1\n444444,4\n");
    assert_eq!((counts(&four), &four["margin"]), ([4, 1, 1, 1, 1], &Value::Null));
}

#[test]
fn what_is_left_out_is_named() {
    let text = "XX.OO.... 3\nXXXOO.... 9\nXXX...... 4\nX........ 5\n";
    let lines = with_file("--json --as X", text, |command| objects(command, 2));
    assert_eq!((&lines[0]["line"], &lines[1]["line"]), (&json!(2), &json!(3)));
    assert_eq!(counts(&lines[2]), [1, 1, 0, 0, 0]);
    assert_says(&lines[2]["notes"].to_string(), &["1 record for the other side", "2 records that"]);
}

#[test]
fn a_file_that_would_be_misread_is_refused() {
    let from_zero = ".X.O..... 0\nXX.OO.... 2\n";
    for (text, cure) in [(from_zero, "--numbering 0"), ("", "no answer to score")] {
        assert_says(&with_file("", text, |command| printed(command, 2)), &[cure]);
    }
}
