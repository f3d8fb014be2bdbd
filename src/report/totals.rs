//! What a batch of games or positions comes to.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use super::mistakes::{Mistake, Mistakes};
use crate::common::{
    Mark, Outcome, Prospect, Ruled, Solved,
    game::Step,
    words::{count, grouped, in_order, one_of},
};

const COMMONEST: usize = 5;

/// How often a mistake was made, and one of those times.
type Repeated<R> = (u64, Mistake<R>);

pub struct GameTotals<R: Solved> {
    /// Won by X, won by O, drawn and unfinished.
    results: [u64; 4],
    by_side: [u64; 2],
    by_ply: BTreeMap<usize, u64>,
    /// By the position before the mistake, and the move.
    mistakes: HashMap<(R::Key, R::Move), Repeated<R>>,
}

impl<R: Solved> Default for GameTotals<R> {
    fn default() -> Self {
        Self { results: [0; 4], by_side: [0; 2], by_ply: BTreeMap::new(), mistakes: HashMap::new() }
    }
}

impl<R: Solved> GameTotals<R> {
    pub fn add(&mut self, mistakes: &Mistakes<R>) {
        self.results[match mistakes.game.outcome() {
            Some(Outcome::Won(winner)) => winner as usize,
            Some(Outcome::Draw) => 2,
            None => 3,
        }] += 1;
        for &mistake in &mistakes.made {
            let Step { mark, ply, choice, .. } = mistake.step;
            self.by_side[mark as usize] += 1;
            *self.by_ply.entry(ply).or_default() += 1;
            self.mistakes.entry((R::key(mistake.position), choice)).or_insert((0, mistake)).0 += 1;
        }
    }

    fn games(&self) -> u64 {
        self.results.iter().sum()
    }

    pub fn lines(&self, unread: u64, solver: &mut R::Solver) -> Vec<String> {
        let [x, o, drawn, open] = self.results.map(grouped);
        let [by_x, by_o] = self.by_side.map(grouped);
        let games = count(self.games(), "game");
        let mut lines = vec![
            format!(
                "{games}: {x} won by X, {o} won by O, {drawn} drawn, {open} unfinished.{}",
                not_read(unread)
            ),
            format!("Mistakes: {by_x} by X, {by_o} by O."),
        ];
        if !self.mistakes.is_empty() {
            let plies =
                self.by_ply.iter().map(|(ply, &made)| format!("{} at ply {ply}", grouped(made)));
            lines.extend([format!("By ply: {}.", in_order(plies)), "Commonest mistakes:".into()]);
        }
        let mut mistakes: Vec<_> = self.mistakes.iter().collect();
        mistakes.sort_by_key(|(key, (made, it))| (Reverse(*made), it.step.ply, **key));
        lines.extend(mistakes.iter().take(COMMONEST).map(|&(_, &(made, Mistake { position, step }))| {
            let Step { mark, choice, before, after, .. } = step;
            let (made, played) = (count(made, "time"), R::entry(mark, choice));
            let (board, holding) = (R::board(position), one_of(R::holding_moves(position, solver)));
            format!(
                "  {made}: {played} in {board:#} turns a {before} into a {after}. Play {holding}."
            )
        }));
        lines
    }
}

#[derive(Default)]
pub struct PositionTotals {
    /// Won for X, won for O, drawn and over.
    values: [u64; 4],
}

impl PositionTotals {
    /// Takes the side to move with its prospect, or nothing for a game that is over.
    pub fn add(&mut self, standing: Option<(Mark, Prospect)>) {
        self.values[match standing {
            Some((mark, prospect)) => prospect.leader(mark).map_or(2, |leader| leader as usize),
            None => 3,
        }] += 1;
    }

    pub fn line(&self, unreachable: u64, unread: u64) -> String {
        let [x, o, drawn, over] = self.values.map(grouped);
        let (positions, unreachable) = (
            count(self.values.iter().sum::<u64>() + unreachable, "position"),
            grouped(unreachable),
        );
        format!(
            "{positions}: {x} won for X, {o} won for O, {drawn} drawn, {over} over, {unreachable} unreachable.{}",
            not_read(unread)
        )
    }
}

fn not_read(unread: u64) -> String {
    if unread == 0 { String::new() } else { format!(" {} could not be read.", grouped(unread)) }
}
