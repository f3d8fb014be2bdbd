//! `noughts score` on running bots.

use noughts::{Mark, Outcome, Position, Rules, every_position, solver, tactics::winning_squares};
use serde_json::json;

use crate::{LOWEST, assert_says, counts, object, printed, scripted};

/// By playing out every game.
fn lowests_chance_of_losing(position: Position, bot: Mark) -> f64 {
    if let Some(outcome) = position.outcome() {
        return f64::from(outcome == Outcome::Won(!bot));
    }
    let moves = position.moves().into_iter().take(if position.turn() == bot { 1 } else { 9 });
    let chances: Vec<f64> =
        moves.map(|square| lowests_chance_of_losing(position.play(square).unwrap(), bot)).collect();
    chances.iter().sum::<f64>() / chances.len() as f64
}

#[test]
fn every_figure_agrees_with_a_count_of_its_own() {
    let score = object(&mut scripted("score --json", LOWEST), 0);
    assert_eq!(counts(&score), [4520, 2651, 338, 1531, 0]);

    let (mut by_side, mut by_ply, mut wins, mut blocks) =
        ([[0; 2]; 2], [[0; 2]; 9], [0; 2], [0; 2]);
    let (mut best, mut random) = (0.0, 0.0);
    for position in every_position(Rules::Classic).iter().map(|game| game.position()) {
        let Some((mark, square)) = position.next().zip(position.moves().first()) else { continue };
        let tally = |pair: &mut [u64; 2], holds| *pair = [pair[0] + 1, pair[1] + u64::from(holds)];
        let is_sound = solver::holding_moves(position).contains(square);
        tally(&mut by_side[usize::from(mark == Mark::O)], is_sound);
        tally(&mut by_ply[usize::from(position.ply())], is_sound);
        best += f64::from(solver::best_moves(position).contains(square));
        random += solver::holding_moves(position).len() as f64 / position.moves().len() as f64;
        match [mark, !mark].map(|mark| winning_squares(position, mark)) {
            [own, _] if !own.is_empty() => tally(&mut wins, !is_sound),
            [_, other] if !other.is_empty() => {
                tally(&mut blocks, !is_sound && !other.contains(square))
            }
            _ => {}
        }
    }
    for (ply, expected) in by_ply.iter().enumerate() {
        assert_eq!(counts(&score["by_ply"][ply])[..2], *expected);
    }
    assert_eq!(score["immediate_wins"], json!({"of": wins[0], "missed": wins[1]}));
    assert_eq!(score["blocks"], json!({"of": blocks[0], "missed": blocks[1]}));
    for (name, sum) in [("best_share", best), ("random_share", random)] {
        assert!((score[name].as_f64().unwrap() - sum / 4520.0).abs() < 1e-9, "{name}");
    }
    for (mark, expected) in Mark::ALL.into_iter().zip(by_side) {
        assert_eq!(counts(&score["by_side"][mark.name()])[..2], expected);
        let exact = lowests_chance_of_losing(Position::new(Rules::Classic, Mark::X), mark);
        assert!((score["loses_to_random"][mark.name()].as_f64().unwrap() - exact).abs() < 1e-12);
    }
}

#[test]
fn the_report_draws_the_worst_answers() {
    insta::assert_snapshot!(printed(&mut scripted("score", LOWEST), 0));
}

/// Queen, but for what it does when the centre alone is taken.
fn queen_except(action: &str) -> String {
    let mishap = format!(r#"read s <&3; case $q in ....X....*) {action};; *) echo $s;; esac"#);
    format!(
        r#"cd "$(mktemp -d)"; mkfifo in out; "$0" bot queen <in >out & exec 4>in 3<out; rm -r "$PWD"
        while read q; do echo $q >&4; {mishap}; done"#
    )
}

#[test]
fn one_bad_answer_of_any_kind_costs_one_position() {
    for (action, expected, kind, restarts) in [
        ("echo 2", [2097, 2096, 0, 1, 0], json!(null), 0),
        ("echo 5", [2097, 2096, 0, 0, 1], json!("illegal"), 0),
        ("echo banana", [2097, 2096, 0, 0, 1], json!("nonsense"), 0),
        ("exit 1", [2097, 2096, 0, 0, 1], json!("exit"), 1),
        ("sleep 60", [2097, 2096, 0, 0, 1], json!("slow"), 1),
    ] {
        let mut command = scripted("score --as O --timeout 1 --json", &queen_except(action));
        let score = object(&mut command, 0);
        assert_eq!(counts(&score), expected, "{action}");
        assert_eq!((&score["fault"]["kind"], &score["restarts"]), (&kind, &json!(restarts)));
    }
}

#[test]
fn restarts_end_at_a_stated_limit() {
    let report = printed(&mut scripted("score --restarts 2", "read q; echo 5"), 1);
    assert_says(&report, &["restarted 2 times", "limit of 2 restarts", "4,514 positions unasked"]);
    assert_says(&printed(&mut scripted("score", "exit"), 1), &["started 5 times", "an adapter"]);
}

#[test]
fn a_bot_that_answers_twice_gets_no_credit_for_stray_lines() {
    let twice = r#""$0" bot queen | while read square; do printf '%s\n' $square $square; done"#;
    let score = object(&mut scripted("score --restarts 3 --json", twice), 1);
    assert_eq!(score["restarts"], 3);
    assert!(score["unasked"].as_u64().unwrap() > 4000, "{score}");
}
