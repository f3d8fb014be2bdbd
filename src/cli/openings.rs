//! The seeded moves that open the games of `match` and `tournament`.

use anyhow::Context;

use crate::{
    common::{Solved, words::count},
    judging::{Openings, Referee},
};

#[derive(clap::Args, Clone, Copy)]
pub struct OpeningsOption {
    /// How many seeded moves open each pair of games [default: 3, or 4 in Four in a Row; 0 between built-in players]
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u8).range(..=12))]
    openings: Option<u8>,
}

impl OpeningsOption {
    /// Built-in players vary their play by themselves, so by default they need none.
    pub fn draw<R: Solved>(
        self,
        referee: &mut Referee<R>,
        are_built_in: bool,
        (games, seed): (u32, u64),
    ) -> anyhow::Result<Openings<R::Game>> {
        let rules = referee.rules;
        match self.openings.unwrap_or(if are_built_in { 0 } else { R::OPENING_PLIES }) {
            0 => Ok(Openings::none(rules)),
            plies => Openings::draw(referee, plies, games, seed).with_context(|| {
                let moves = count(plies.into(), "move");
                format!("no game of {rules} goes on after {moves}: give fewer --openings")
            }),
        }
    }
}

/// How games begin, as a clause.
pub fn told(plies: usize) -> String {
    format!("from openings of {}, each played from both sides", count(plies as u64, "seeded move"))
}
