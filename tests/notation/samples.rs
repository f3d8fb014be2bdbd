//! One sample of each kind of notation.

use std::fs;

use noughts::{
    Mark, Rng, Rules,
    notation::{read_boards, read_games},
};
use serde_json::Value;

#[test]
fn each_sample_reads_as_it_is_meant() {
    let samples: Value = serde_json::from_str(include_str!("../fixtures/notations.json")).unwrap();
    for case in samples["cases"].as_array().unwrap() {
        let (name, readings) = (&case["name"], read_boards(case["text"].as_str().unwrap(), None));
        if case["refuse"].is_string() {
            assert!(matches!(readings[..], [Err(_)]), "{name}: {readings:?}");
            continue;
        }
        let readings: Vec<_> = readings
            .into_iter()
            .collect::<Result<_, _>>()
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        let boards: Vec<String> =
            readings.iter().map(|reading| reading.board.to_string()).collect();
        assert_eq!(Value::from(boards), case["means"], "{name}");
        assert_eq!(!readings[0].notes.is_empty(), case["note"].is_string(), "{name}");
    }
}

#[test]
fn each_awkward_file_reads_as_it_is_meant_or_is_refused() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/samples.json");
    let Ok(samples) = fs::read_to_string(path) else {
        return eprintln!("skipped: there is no ../shared/samples.json");
    };
    let samples: Value = serde_json::from_str(&samples).unwrap();
    let mut wrong = String::new();
    for case in samples["cases"].as_array().unwrap() {
        let text = case["text"].as_str().unwrap();
        let read: Vec<Option<String>> = if case["command"] == "check" {
            read_boards(text, None).into_iter().map(|it| Some(it.ok()?.board.to_string())).collect()
        } else {
            let games = read_games(text, Rules::Classic, Mark::X, None).into_iter();
            games.map(|it| Some(it.ok()?.game.to_string())).collect()
        };
        let meant = case["means"].as_array().unwrap();
        let is_right = |(read, meant): (&Option<String>, &Value)| match read {
            Some(read) => read == meant,
            None => case["may_refuse"] == true,
        };
        let is_met = match meant.len() {
            0 => read.iter().all(Option::is_none),
            count => read.len() == count && read.iter().zip(meant).all(is_right),
        };
        if !is_met {
            wrong += &format!("{}: {read:?}\n", case["name"]);
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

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
    for _ in 0..5000 {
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
