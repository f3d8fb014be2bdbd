//! What a series of the 3 by 3 games adds: its bots and its hints.

use super::{Match, Series};
use crate::three::{
    Square,
    bots::{Bot, Comment},
    coach::{self, Explanation},
};

impl Match {
    /// What the bot says about the last move, if anything.
    pub fn comment(&self) -> Option<Comment> {
        let bot = self.choices.opponent.bot()?;
        bot.comment(!self.choices.mark, self.game.turns().last()?, self.id.0 as u32)
    }

    fn bot_move(&self) -> Option<Square> {
        let mut bot = self.choices.opponent.bot().filter(|_| self.awaits_bot())?;
        bot.choose(self.game.position(), &mut self.rng())
    }
}

impl Series {
    /// Plays the bot's move, if it is the bot's turn.
    pub fn play_bot(&mut self, now: u64) -> Option<Square> {
        let square = self.current.bot_move()?;
        self.advance(square, now).ok().map(|()| square)
    }

    /// A best move for the person to move. Taking one makes the match practice.
    pub fn hint(&mut self) -> Option<Explanation> {
        self.take_hint().then(|| coach::hint(self.current.game.position()))?
    }
}
