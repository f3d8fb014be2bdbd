//! A series of Four in a Row. It borrows its solver, so a program that plays none carries none.

use super::{AnyRules, Match, Opponent, Series};
use crate::four::{
    Column, FourInARow,
    bots::{Comment, Player},
    coach::{self, Explanation},
    solver::Solver,
};

impl FourInARow {
    /// One true line about playing this opponent.
    pub const fn description(opponent: Opponent) -> &'static str {
        AnyRules::Four.description(opponent)
    }
}

impl Match<FourInARow> {
    /// What the bot says about the last move, if anything.
    pub fn remark(&self) -> Option<Comment> {
        self.bot()?.comment(!self.choices.mark, self.game.turns().last()?, self.id.0 as u32)
    }

    fn bot(&self) -> Option<Player> {
        Player::from_name(self.choices.opponent.name())
    }
}

impl Series<FourInARow> {
    /// Plays the bot's move, if it is the bot's turn.
    pub fn play_bot_with(&mut self, solver: &mut Solver, now: u64) -> Option<Column> {
        let current = &self.current;
        let bot = current.bot().filter(|_| current.awaits_bot())?;
        let column = bot.choose(current.game.position(), solver, &mut current.rng())?;
        self.advance(column, now).ok().map(|()| column)
    }

    /// A best move for the person to move. Taking one makes the match practice.
    pub fn hint_with(&mut self, solver: &mut Solver) -> Option<Explanation> {
        let position = self.take_hint().then(|| self.current.game.position())?;
        coach::hint(&solver.move_values(position))
    }
}
