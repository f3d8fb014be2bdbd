//! The ladder's levels. docs/four.md has their full table, which takes too long for a test.

use std::collections::HashSet;

use noughts::{
    Mark, Outcome, Rng,
    four::{
        Columns,
        bots::{Level, Player},
        solver::{Solver, Value},
        tactics::threats,
    },
};

use crate::{bots::series, positions, solver};

/// The percentage of the points that the first takes from the second, in games that mostly differ.
fn share(player: Player, rival: Player, count: usize) -> usize {
    let games = series(player, rival, count, 1);
    assert!(games.iter().collect::<HashSet<_>>().len() > count * 3 / 4, "{player} repeats");
    let halves = games.iter().map(|game| match game.position().outcome().unwrap() {
        Outcome::Won(winner) => 2 * usize::from(winner == Mark::X),
        Outcome::Draw => 1,
    });
    halves.sum::<usize>() * 50 / count
}

#[test]
fn each_level_is_a_step_above_the_last() {
    let levels = Level::ALL.map(Player::Level);
    assert!(share(levels[0], Player::Ash, 1000) < 50);
    for (step, pair) in levels.windows(2).enumerate() {
        // The upper levels search further, so they play fewer games, with a wider margin.
        let (count, expected) = if step < 4 { (1000, 62..=80) } else { (40, 55..=92) };
        let share = share(pair[1], pair[0], count);
        assert!(expected.contains(&share), "{} takes {share}%", pair[1]);
    }
    assert!(share(levels[9], Player::Queen, 40) > 0);
}

#[test]
fn a_level_errs_only_beyond_its_sight() {
    let (mut rng, mut solver, mut slips) = (Rng::new(20), solver(), [0; 10]);
    for (position, _) in positions(21, 60).into_iter().filter(|pair| pair.0.ply() >= 14) {
        let values = solver.move_values(position);
        for (level, slips) in Level::ALL.into_iter().zip(&mut slips) {
            let Some(column) = Player::Level(level).choose(position, &mut solver, &mut rng) else {
                continue;
            };
            let seen = |value: Value| match value.plies() {
                Some(plies) if plies <= level.sight() => value,
                _ => Value::Draw,
            };
            let best = values.iter().map(|(_, value)| seen(value)).max().unwrap();
            assert_eq!(seen(values.get(column).unwrap()), best, "{level} in {position:?}");
            *slips += usize::from(!values.holding().contains(column));

            let looks_best = values.iter().filter(|&(_, value)| seen(value) == best);
            assert_eq!(
                solver.best_moves_in_sight(position, level.sight(), u64::MAX),
                Some(looks_best.map(|(column, _)| column).collect::<Columns>())
            );
        }
    }
    assert!(slips[0] > slips[3] && slips[3] > slips[6] && slips[9] == 0, "{slips:?}");
}

#[test]
fn from_level_3_up_no_win_or_block_is_missed() {
    let (mut rng, mut solver, mut missed) = (Rng::new(22), solver(), HashSet::new());
    for (position, _) in positions(23, 40) {
        let [wins, blocks] = [position.turn(), !position.turn()].map(|it| threats(position, it));
        let due = wins.columns().or(blocks.columns());
        for level in Level::ALL.into_iter().filter(|_| !due.is_empty()) {
            if !due.contains(Player::Level(level).choose(position, &mut solver, &mut rng).unwrap())
            {
                missed.insert(level.number());
            }
        }
    }
    assert_eq!(missed, HashSet::from([1, 2]));
}

#[test]
fn the_lower_levels_need_no_solver() {
    let (mut rng, mut unused) = (Rng::new(24), Solver::new());
    for (position, _) in positions(25, 10) {
        for &level in &Level::ALL[..4] {
            Player::Level(level).choose(position, &mut unused, &mut rng);
        }
    }
    assert_eq!(unused.nodes(), 0);
}
