//! Four in a Row has too many lines to follow them all, so its audit plays seeded games.
//!
//! The hunter never takes a win that the bot has not given it: it keeps the bot in positions that
//! are not lost, until the bot walks into a loss. Then it finishes the game with best play.

use std::collections::HashSet;

use super::findings::{AuditPlan, Findings};
use crate::{
    common::{Mark, Prospect, Rng},
    four::{Column, Game, Position, solver::Solver, tactics::safe_moves},
};

pub(super) fn hunt(
    solver: &mut Solver,
    plan: &AuditPlan,
    ask: &mut dyn FnMut(&Game) -> Option<Column>,
) -> Findings<Game> {
    let (rng, asked) = (Rng::new(plan.seed), HashSet::new());
    let mut hunt = Hunt { solver, plan, ask, rng, asked, slips: Vec::new() };
    let (mut games, mut losing_game) = (0, None);
    for bot in plan.sides().into_iter().cycle().take(plan.games as usize) {
        let Some(game) = hunt.play(bot) else { break };
        games += 1;
        if game.position().outcome().and_then(|outcome| outcome.winner()) == Some(!bot) {
            losing_game = Some(game);
            break;
        }
    }
    hunt.slips.sort_by_key(|game| game.moves().len());
    let slips = hunt.slips.into_iter().map(|game| (game, false)).collect();
    Findings { positions: hunt.asked.len(), games: Some(games), losing_game, slips }
}

struct Hunt<'a> {
    solver: &'a mut Solver,
    plan: &'a AuditPlan,
    ask: &'a mut dyn FnMut(&Game) -> Option<Column>,
    rng: Rng,
    asked: HashSet<Position>,
    slips: Vec<Game>,
}

impl Hunt<'_> {
    /// One whole game, unless the bot fails to move.
    fn play(&mut self, bot: Mark) -> Option<Game> {
        let (mut game, mut has_blundered) = (Game::new(Mark::X), false);
        while let Some(mark) = game.position().next() {
            let position = game.position();
            let column = match (mark == bot, has_blundered) {
                (true, true) => (self.ask)(&game)?,
                (true, false) => {
                    let (column, left) = self.worst_answer(&game)?;
                    has_blundered = left == Prospect::Loss;
                    column
                }
                (false, true) => self.solver.best_moves(position).most_central()?,
                (false, false) => self.lure(position)?,
            };
            game.play(column).ok()?;
            if mark == bot {
                self.asked.insert(position);
            }
        }
        Some(game)
    }

    /// The worst of the bot's tries, and what it leaves the bot.
    fn worst_answer(&mut self, game: &Game) -> Option<(Column, Prospect)> {
        let position = game.position();
        let tries = 0..self.plan.tries.max(1);
        let answers: Vec<Column> = tries.map(|_| (self.ask)(game)).collect::<Option<_>>()?;
        let judged = answers.into_iter().map(|it| (it, !self.solver.prospect(position.after(it))));
        let (column, left) = judged.min_by_key(|&(_, left)| left)?;
        if left != Prospect::Win
            && !self.asked.contains(&position)
            && self.solver.prospect(position) == Prospect::Win
        {
            let mut slip = game.clone();
            slip.play(column).ok()?;
            self.slips.push(slip);
        }
        Some((column, left))
    }

    /// A move that does not lose at once, if there is one. Mostly it keeps the game drawn, where
    /// the bot has the least room.
    fn lure(&mut self, position: Position) -> Option<Column> {
        let is_strict = self.rng.chance(7, 8);
        let (mut untried, mut fallback) = (safe_moves(position).or(position.moves()), None);
        while let Some(column) = untried.pick(&mut self.rng) {
            match self.solver.prospect(position.after(column)) {
                Prospect::Loss => {}
                Prospect::Win if is_strict => fallback = fallback.or(Some(column)),
                _ => return Some(column),
            }
            untried = untried - column;
        }
        fallback
    }
}
