//! Four in a Row, where a bot is judged by samples.

use std::collections::HashSet;

use noughts::{
    Mark,
    four::{Book, FourInARow, notation::read_game, solver::Solver},
    judging::ScorePlan,
    solver::Prospect,
};
use serde_json::json;

use crate::{NOUGHTS, assert_says, counts, noughts, object, printed};

fn judged(words: &str, player: &str, code: i32) -> serde_json::Value {
    let mut command = noughts(&format!("{words} --rules four --json --"));
    object(command.args([NOUGHTS, "bot", player, "--seed", "1"]), code)
}

fn solver() -> Solver {
    Solver::new().with_book(Book::built_in())
}

#[test]
fn a_losing_game_is_really_lost_by_the_move_that_is_blamed() {
    let audit = judged("audit --as X", "random", 1);
    assert_eq!(
        (&audit["verdict"], &audit["losing_game"]["bot"]),
        (&json!("beatable"), &json!("X"))
    );
    let game = read_game(&audit["losing_game"]["moves"].to_string(), Mark::X).unwrap();
    assert_eq!(game.position().outcome().unwrap().winner(), Some(Mark::O));
    let ply = audit["losing_game"]["mistake_ply"].as_u64().unwrap() as usize;
    let mut solver = solver();
    assert_ne!(solver.prospect(game.up_to(ply - 1).position()), Prospect::Loss);
    assert_eq!(solver.prospect(game.up_to(ply).position()), Prospect::Win);
}

#[test]
fn one_game_covers_one_side() {
    let mut command = noughts("audit --rules four --games 1 --");
    let report = printed(command.args([NOUGHTS, "bot", "random", "--seed", "1"]), 1);
    assert_says(&report, &["as X only, in 1 game"]);
}

#[test]
fn the_best_verdict_is_unrefuted() {
    let audit = judged("audit --games 1", "queen", 0);
    assert_eq!((&audit["verdict"], &audit["games"]), (&json!("unrefuted"), &json!(1)));
    let refusal = printed(&mut noughts("audit --rules four --require perfect -- bot"), 2);
    assert_says(&refusal, &["--require unrefuted"]);
}

#[test]
fn the_sample_is_fixed_and_has_no_position_twice() {
    let sample = ScorePlan::default().questions(FourInARow);
    assert_eq!(sample.iter().map(|game| game.position()).collect::<HashSet<_>>().len(), 1000);
    assert!(sample.iter().all(|game| game.position().next().is_some()));
    // Scores from different releases can be compared only while this holds.
    insta::assert_snapshot!(format!("{}\n{}", sample[0], sample[999]));
}

#[test]
fn a_full_score_still_has_a_margin() {
    let score = judged("score --sample 10", "perfect", 0);
    assert_eq!(counts(&score), [10, 10, 0, 0, 0]);
    // Wilson's interval for n out of n starts at n / (n + z²).
    let expected = 1.0 - 10.0 / (10.0 + 1.96 * 1.96);
    assert!((score["margin"].as_f64().unwrap() - expected).abs() < 1e-9);
}
