//! The reader and the check, on public data read as it is.

use std::{collections::HashSet, fs, path::Path};

use noughts::{
    Board, Mark, Outcome,
    check::{Fault, Verdict, check},
    notation::{read_board, read_boards},
};
use serde_json::Value;

/// The data is not ours, so it is kept beside the project and may be absent.
fn data(name: &str) -> Option<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    if !folder.is_dir() {
        eprintln!("skipped: there is no ../shared/data");
        return None;
    }
    Some(fs::read_to_string(folder.join(name)).unwrap())
}

/// Each board in a text, with the line that it starts on.
fn boards(text: &str) -> Vec<(Board, &str)> {
    let lines: Vec<&str> = text.lines().collect();
    let readings = read_boards(text, None).into_iter().map(Result::unwrap);
    readings.map(|reading| (reading.board, lines[reading.line as usize - 1])).collect()
}

#[test]
fn the_uci_files_hold_every_finished_board() {
    for name in ["data", "csv", "arff"] {
        let Some(text) = data(&format!("uci/tic-tac-toe.{name}")) else { return };
        let (rows, mut games) = (boards(&text), 0);
        for &(board, row) in &rows {
            let Verdict::Reachable(proof) = check(board, Mark::X) else { panic!("{row}") };
            let x_won = proof.history.position().outcome().unwrap() == Outcome::Won(Mark::X);
            assert_eq!(x_won, row.ends_with("positive") || row.ends_with("true"), "{row}");
            assert_eq!(
                board.to_string(),
                row[..17].replace(',', "").replace('b', ".").to_uppercase()
            );
            games += proof.histories;
        }
        assert_eq!((rows.len(), games), (958, 255_168), "{name}");
    }
}

#[test]
fn the_exercism_cases_get_their_verdicts() {
    let Some(text) = data("exercism/canonical-data.json") else { return };
    let file: Value = serde_json::from_str(&text).unwrap();
    let groups = file["cases"].as_array().unwrap();
    let cases: Vec<&Value> =
        groups.iter().flat_map(|group| group["cases"].as_array().unwrap()).collect();
    let board = |case: &Value| read_board(&case["input"]["board"].to_string(), None).unwrap().board;
    let in_place: Vec<Board> = boards(&text).into_iter().map(|(board, _)| board).collect();
    assert_eq!(in_place, cases.iter().map(|case| board(case)).collect::<Vec<_>>());

    let current: Vec<_> = cases
        .iter()
        .filter(|case| cases.iter().all(|other| other["reimplements"] != case["uuid"]))
        .collect();
    assert_eq!(current.len(), 29);
    for case in current {
        let expected = case["expected"].as_str().or(case["expected"]["error"].as_str()).unwrap();
        let verdict = match check(board(case), Mark::X) {
            Verdict::Reachable(proof) => match proof.history.position().outcome() {
                None => "ongoing",
                Some(Outcome::Draw) => "draw",
                Some(Outcome::Won(_)) => "win",
            },
            Verdict::Unreachable(why) if why.faults[0] == Fault::TurnCounts => "Wrong turn order",
            Verdict::Unreachable(_) => "Impossible board",
        };
        assert!(expected.starts_with(verdict), "{case}: {verdict}");
    }
}

#[test]
fn the_cloudwalk_quiz_gives_each_position_twice() {
    let Some(text) = data("cloudwalk/tictactoe_human_benchmark.txt") else { return };
    let boards = boards(&text);
    // Before the quiz comes a grid that shows the squares' numbers.
    assert_eq!((boards[0].0, boards.len()), (Board::EMPTY, 101));
    for pair in boards[1..].chunks(2) {
        assert_eq!(pair[0].0, pair[1].0, "{}", pair[0].1);
    }
}

#[test]
fn the_cloudwalk_data_set_holds_only_reachable_boards() {
    let Some(text) = data("cloudwalk/dataset.json") else { return };
    let boards: HashSet<Board> = boards(&text).into_iter().map(|(board, _)| board).collect();
    assert_eq!(boards.len(), 5_478);
    assert!(boards.iter().all(|&board| noughts::check::is_reachable(board, Mark::X)));
}
