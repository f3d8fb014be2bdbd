//! A seed gives the same game on every platform. The numbers are pinned here to hold it so.

use std::fmt::Write;

use noughts::{
    Mark, Rng, Rules, Squares,
    bots::{Player, duel},
};

#[test]
fn a_seed_gives_the_same_draws() {
    let mut rng = Rng::new(0);
    assert_eq!([0; 4].map(|_| rng.below(1_000_000)), [69_547, 986_392, 78_250, 246_012]);
    assert_eq!((rng.below(0), rng.below(1), rng.pick(Squares::NONE)), (0, 0, None));
}

#[test]
fn a_seed_gives_the_same_games_and_comments() {
    let mut transcript = String::new();
    for &rules in Rules::ALL {
        for (seed, &(mut player)) in (0..).zip(Player::ALL).filter(|(_, p)| p.plays(rules)) {
            let mut rng = Rng::new(seed);
            for first in Mark::ALL {
                let game = duel(&mut player, &mut Player::Rook, rules, first, &mut rng).unwrap();
                writeln!(transcript, "{rules}, {player} (X) v Rook, {first} starts: {game}")
                    .unwrap();
                for turn in game.turns() {
                    if let Some(comment) = player.comment(Mark::X, turn, seed as u32) {
                        writeln!(transcript, "  {:2} {}", turn.after.ply(), comment.text).unwrap();
                    }
                }
            }
        }
    }
    insta::assert_snapshot!(transcript);
}
