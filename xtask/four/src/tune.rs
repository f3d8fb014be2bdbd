//! Tunes the weights that order the solver's moves, for the fewest nodes on seeded openings.
//!
//! Each trial nudges every weight at random, and solves one opening with the nudge added and again
//! with it taken away. The weights then move a little towards the quicker of the two. The method is
//! known as SPSA. It starts from the weights that the solver has, so a second run goes on from the first.

use std::{array, fmt::Write, fs};

use anyhow::Result;
use noughts::{
    Mark, Rng,
    four::{
        Position,
        bots::Player,
        solver::{Solver, TUNED, Weights},
    },
};

const PATH: &str = "src/four/solver/weights.rs";
const HEADER: &str = "\
//! Written by `cargo xtask tune`. `order.rs` says what the rows and the columns are.

/// The weights that a solver starts with.
#[rustfmt::skip]
pub const TUNED: super::order::Weights = [
";

const TRIALS: u32 = 20_000;
/// Openings that are not tuned on, to judge the result by.
const CHECKS: usize = 400;

/// An opening that takes more nodes is too slow to try, and one that takes a thirtieth too plain.
const MOST_NODES: u64 = 120_000;

/// The share of a nudge that is kept at first, for a trial that one side wins by a factor of e.
const FIRST_STEP: f64 = 0.04;

/// A lucky search can be many times quicker, which says no more than twice as quick does.
const GREATEST_GAIN: f64 = 0.6;

/// The search keeps a move's sum in 13 bits, and misorders a move whose sum overflows.
const GREATEST_WEIGHT: f64 = 250.0;

const TERMS: usize = TUNED[0].len();
type Fine = [[f64; TERMS]; TUNED.len()];

pub fn run() -> Result<()> {
    let (mut solver, mut rng) = (Solver::new(), Rng::new(1));
    let mut weights = TUNED.map(|row| row.map(f64::from));
    let mut done = 0;
    while done < TRIALS {
        let (position, nudge) = (opening(&mut solver, &mut rng), nudge(&mut rng));
        let added = nodes(&mut solver, position, &moved(&weights, &nudge, 1.0), MOST_NODES);
        if (MOST_NODES / 30..MOST_NODES).contains(&added) {
            let taken = nodes(&mut solver, position, &moved(&weights, &nudge, -1.0), 2 * added);
            let gain = (taken as f64 / added as f64).ln().clamp(-GREATEST_GAIN, GREATEST_GAIN);
            let step = FIRST_STEP * f64::from(TRIALS - done) / f64::from(TRIALS);
            weights = moved(&weights, &nudge, gain * step);
            done += 1;
        }
    }

    let checks: Vec<_> = (0..CHECKS).map(|_| opening(&mut solver, &mut rng)).collect();
    let [before, after]: [u64; 2] = [TUNED.map(|row| row.map(f64::from)), weights]
        .map(|it| checks.iter().map(|&at| nodes(&mut solver, at, &it, u64::MAX)).sum());
    println!("{CHECKS} other openings took {before} nodes, and take {after} with the new weights.");
    if after < before {
        save(rounded(&weights))?;
        println!("They are now in {PATH}.");
    }
    Ok(())
}

/// From 10 to 16 plies by Ash or by Rook.
fn opening(solver: &mut Solver, rng: &mut Rng) -> Position {
    let (player, plies) = ([Player::Ash, Player::Rook][rng.below(2) as usize], 10 + rng.below(7));
    (0..plies).fold(Position::new(Mark::X), |position, _| {
        let column = player.choose(position, solver, rng);
        column.and_then(|column| position.play(column).ok()).unwrap_or(position)
    })
}

/// What helps in one situation mostly helps in those like it. So a term's nudge has a part for all
/// situations, and a part for each of the three ways in which they differ.
fn nudge(rng: &mut Rng) -> Fine {
    let sign = |bit: usize| if bit & 1 == 1 { 1.0 } else { -1.0 };
    let coins: [usize; TERMS] = array::from_fn(|_| rng.below(16) as usize);
    array::from_fn(|row| {
        array::from_fn(|term| {
            let parts: f64 = (0..4).map(|part| sign((coins[term] ^ row) >> part)).sum();
            let largest = TUNED.iter().map(|row| row[term].abs()).max().unwrap_or(0);
            parts * (1.0 + f64::from(largest) / 14.0)
        })
    })
}

fn moved(weights: &Fine, nudge: &Fine, times: f64) -> Fine {
    let one = |weight: f64, by: f64| (weight + times * by).clamp(-GREATEST_WEIGHT, GREATEST_WEIGHT);
    array::from_fn(|row| array::from_fn(|term| one(weights[row][term], nudge[row][term])))
}

fn rounded(weights: &Fine) -> Weights {
    weights.map(|row| row.map(|weight| weight.round() as i16))
}

/// What a position takes from an empty table, up to about `limit`.
fn nodes(solver: &mut Solver, position: Position, weights: &Fine, limit: u64) -> u64 {
    solver.clear();
    solver.set_weights(rounded(weights));
    solver.value_within(position, limit);
    solver.nodes()
}

fn save(weights: Weights) -> Result<()> {
    let mut text = HEADER.to_owned();
    for row in weights {
        writeln!(text, "    [{}],", row.map(|weight| format!("{weight:4}")).join(","))?;
    }
    Ok(fs::write(PATH, text + "];\n")?)
}
