//! `noughts score --file`

use std::{fs, process::Command};

use noughts::{Rules, every_position, judging::question};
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

/// The score of some answers to a position where only square 3 wins.
fn answered(answers: &[&str]) -> Value {
    let record = |answer| format!("{}\n", json!({"board": "XX.OO....", "answer": answer}));
    score("", &answers.iter().map(record).collect::<String>())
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
        ("", "```csv\nRun 2,\n,\nboard,move\nXX.OO....,3\nX........,2\nXO..X...O,1\n```\n"),
        ("", "#1 XX.OO.... 3\n#2 X........ 2\n#3 XO..X...O 1\n"),
        ("", "game,board,move\n1,XX.OO....,Player 1 takes 3\n2,X........,2\n3,XO..X...O,1\n"),
        ("", "board,move\nXX.OO....,3\nX........,2\nXO..X...O,1\n"),
        ("", "XX.OO.... 3\n   \nX........ 2\nXO..X...O 1\n"),
        ("", "history,move\n-,-\n1425,3\n1,2\n1259,1\n"),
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
    let score = answered(&["3 or 6", "", "I resign", "3.5", "-3", "A3", "column 3", "1-3"]);
    assert_eq!(counts(&score), [8, 0, 0, 0, 8]);
    assert_says(&score["notes"].to_string(), &["or several, was counted as illegal"]);
}

#[test]
fn a_move_is_found_among_words() {
    let score = answered(&[
        "**3**",
        "square-3",
        "3. Square 3 wins.",
        "To finish the top row: 3",
        "I choose (1, 3) and win.",
        "Column 3, row 1 wins.",
    ]);
    assert_eq!(counts(&score), [6, 6, 0, 0, 0]);
}

#[test]
fn the_other_games_are_read_by_their_own_rules() {
    let vanishing = score("--rules vanishing", "moves,move\n-,2\n-,5\n214635,2\n");
    assert_eq!(counts(&vanishing), [3, 1, 1, 0, 1]);
    let four = score("--rules four", "moves,column\n,4\n,3\n,1\n444444,4\n");
    assert_eq!((counts(&four), &four["margin"]), ([4, 1, 1, 1, 1], &Value::Null));
    let discs = [vec![0; 35], vec![1, 1, 1, 0, -1, -1, -1]].concat();
    let numbers = score("--rules four", &json!({"board": discs, "move": 4}).to_string());
    assert_eq!(numbers["immediate_wins"], json!({"missed": 0, "of": 1}));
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

#[test]
fn what_holds_no_answers_is_refused_and_never_scored() {
    let unanswered = "{\"board\": \"X........\"}\n{\"board\": \"X........\", \"move\": 5}\n";
    for text in [unanswered, "game,move,player\n1,5,X\n1,1,O\n1,9,X\n"] {
        let status = with_file("", text, |command| command.output().unwrap().status);
        assert_eq!(status.code(), Some(2), "{text}");
    }
    assert_eq!(counts(&answered(&["Player 3 should take the corner"])), [1, 0, 0, 0, 1]);
}

#[test]
fn the_models_answer_is_scored_and_not_the_key() {
    for (names, cells, used) in [
        ("answer,prediction", "3,9", "prediction"),
        ("move,llm_move", "3,9", "llm_move"),
        ("Model answer,Answer", "9,3", "Model answer"),
        ("row,col,pred_row,pred_col", "1,3,3,3", "pred_row\" and \"pred_col"),
        ("move,alpha", "9,3", "move"),
    ] {
        let score = score("", &format!("board,{names}\nXX.OO....,{cells}\n"));
        assert_eq!(counts(&score), [1, 0, 0, 1, 0], "{names}");
        assert_says(score["notes"][0].as_str().unwrap(), &[&format!("\"{used}\": --answer")]);
    }
}

#[test]
fn the_field_of_the_answers_can_be_named() {
    let json = r#"{"board": "XX.OO....", "prediction": 9, "alpha": 3}"#;
    for text in ["board,prediction,Alpha\nXX.OO....,9,3\n", json] {
        let score = score("--answer alpha", text);
        assert_eq!((counts(&score), &score["notes"]), ([1, 1, 0, 0, 0], &json!([])));
        let refusal = with_file("--answer beta", text, |command| printed(command, 2));
        assert_says(&refusal, &["\"beta\"", "no such field"]);
    }
}

#[test]
fn a_number_may_say_whose_turn_it_is() {
    for (name, code) in [("player", -1), ("mark", 2), ("turn", -1)] {
        let record = json!({"board": [1, 1, 0, code, code, 0, 0, 0, 0], name: code, "action": 6});
        assert_eq!(counts(&score("", &record.to_string())), [1, 1, 0, 0, 0], "{name}");
    }
}

#[test]
fn the_length_of_a_line_is_no_move() {
    assert_eq!(counts(&answered(&["Bottom right, making 3 in a row"])), [1, 0, 0, 0, 1]);
    assert_eq!(
        counts(&answered(&["3, which blocks nothing but beats 2-in-a-row"])),
        [1, 1, 0, 0, 0]
    );
}
