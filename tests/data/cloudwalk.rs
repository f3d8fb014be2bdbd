//! The solver against CloudWalk's solution of Classic (Daniel Gieseler, 2024, MIT licence).

use std::{collections::HashMap, fs};

use noughts::{
    Mark, Rules, every_position,
    solver::{self, Value},
};
use serde::Deserialize;

#[derive(Deserialize)]
struct Dataset {
    /// An empty square in a key shows its own number.
    boards: HashMap<String, Record>,
}

#[derive(Deserialize)]
struct Record {
    player: Mark,
    scores: Vec<Score>,
}

#[derive(Deserialize)]
struct Score {
    /// A finished game has one score, with no move.
    #[serde(rename = "move")]
    square: Option<u8>,
    value: i8,
    /// How many marks are on the board when the game ends.
    depth: u8,
}

#[test]
#[ignore = "needs the public data in ../shared/data"]
fn every_classic_move_has_the_published_result_and_distance() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/cloudwalk/dataset.json");
    let Dataset { boards } = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    let mut records: HashMap<String, Record> = boards
        .into_iter()
        .map(|(key, record)| (key.replace(char::is_numeric, "."), record))
        .collect();

    let mut moves = 0;
    for position in every_position(Rules::Classic).iter().map(|game| game.position()) {
        let record = records.remove(&position.board().to_string()).unwrap();
        assert_eq!(record.player, position.turn());

        let value = |score: &Score| match score.value {
            1 => Value::Win(score.depth - position.ply()),
            -1 => Value::Loss(score.depth - position.ply()),
            _ => Value::Draw,
        };
        assert_eq!(record.scores.iter().map(value).max(), Some(solver::value(position)));

        let theirs: HashMap<u8, Value> =
            record.scores.iter().filter_map(|score| Some((score.square?, value(score)))).collect();
        let ours = solver::move_values(position).map(|(square, value)| (square.number(), value));
        assert_eq!(theirs, ours.collect(), "{}", position.board());
        moves += theirs.len();
    }
    assert_eq!((records.len(), moves), (0, 16_167));
}
