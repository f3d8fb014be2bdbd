//! Four in a Row, where a bot is judged by samples.

use std::collections::HashSet;

use noughts::{
    Mark,
    app::games::Solved,
    four::{Book, FourInARow, notation::read_game, solver::Solver},
    judging::{Referee, ScorePlan},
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
    let audit = judged("audit --as X --games 2", "random", 1);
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
    assert_says(&report, &["as X only, in 1 game", "against the ladder", "\nMove "]);
}

#[test]
fn the_best_verdict_is_unrefuted() {
    let audit = judged("audit --games 1", "queen", 0);
    assert_eq!((&audit["verdict"], &audit["games"]), (&json!("unrefuted"), &json!(1)));
    let refusal = printed(&mut noughts("audit --rules four --require perfect -- bot"), 2);
    assert_says(&refusal, &["--require unrefuted"]);
}

#[test]
fn in_the_sample_every_move_matters_and_every_stage_is_there() {
    let mut referee = Referee::new(FourInARow, FourInARow::solver(1));
    let mut sample =
        |sample, seed| -> Vec<_> { ScorePlan { side: None, sample, seed }.questions(&mut referee) };
    let (games, other) = (sample(20, 1), sample(1, 2));
    assert_eq!(games.iter().map(|game| game.position()).collect::<HashSet<_>>().len(), 20);
    assert_ne!(games[0], other[0]);
    let mut crew = Referee::new(FourInARow, FourInARow::solver(3)).with_threads(3);
    assert_eq!(ScorePlan { side: None, sample: 12, seed: 1 }.questions(&mut crew), games[..12]);
    for (index, game) in games.iter().enumerate() {
        let (position, solver) = (game.position(), referee.solver.get_mut());
        let kept = solver.prospect(position);
        let is_sound = |&column: &_| !solver.prospect(position.play(column).unwrap()) == kept;
        let sound = position.moves().into_iter().filter(is_sound).count();
        assert!((1..position.moves().into_iter().count()).contains(&sound), "{game}");
        assert_eq!(game.moves().len() / 10, index % 4);
    }
    // Scores from different releases can be compared only while this holds.
    insta::assert_snapshot!(format!("{}\n{}", games[0], games[19]));
}

#[test]
fn a_level_is_placed_near_itself_and_is_shown_its_turning_point() {
    let audit = judged("audit", "level3", 1);
    let [least, most] = [0, 1].map(|end| audit["ladder"]["range"][end].as_u64().unwrap());
    assert!(least <= 3 && 3 <= most && most - least <= 3, "{}", audit["ladder"]);
    let plies = [&audit["turning_point"]["ply"], &audit["losing_game"]["mistake_ply"]];
    let [turning, lost] = plies.map(|ply| ply.as_u64().unwrap());
    assert!(turning >= lost && (turning - lost) % 2 == 0, "{audit}");
}

#[test]
fn a_full_score_still_has_a_margin() {
    let score = judged("score --sample 10", "perfect", 0);
    assert_eq!(counts(&score), [10, 10, 0, 0, 0]);
    // Wilson's interval for n out of n starts at n / (n + z²).
    let expected = 1.0 - 10.0 / (10.0 + 1.96 * 1.96);
    assert!((score["margin"].as_f64().unwrap() - expected).abs() < 1e-9);
}
