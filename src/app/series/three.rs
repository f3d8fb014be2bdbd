//! What a series of the 3 by 3 games adds: its bots, its hints and its words.

use super::{Match, MatchId, Series};
use crate::three::{
    Game, Square,
    bots::{Bot, Comment},
    coach::{self, Explanation, Voice},
};

impl Match {
    /// What the bot says about the last move, if anything.
    pub fn comment(&self) -> Option<Comment> {
        let bot = self.choices.opponent.bot()?;
        bot.comment(!self.choices.mark, self.game.turns().last()?, self.id.0 as u32)
    }

    /// What is worth knowing while nothing else needs saying.
    pub fn reminder(&self) -> &'static str {
        match self.choices.rules.marks_vanish() {
            _ if self.practice => "This match is practice, outside the tally.",
            _ if self.is_over() => "",
            true => {
                "A fourth mark removes your oldest. A hint or a take-back makes this a practice match, outside the tally."
            }
            false => "A hint or a take-back makes this a practice match, outside the tally.",
        }
    }

    fn bot_move(&self) -> Option<Square> {
        let mut bot = self.choices.opponent.bot().filter(|_| self.awaits_bot())?;
        bot.choose(self.game.position(), &mut self.rng())
    }
}

impl Series {
    /// How to speak of a game: as the player's own match, if it was one. Of several with the same
    /// moves, it is the one named, or else the latest.
    pub fn voice_for(&self, game: &Game, named: Option<MatchId>) -> Voice {
        let records =
            named.and_then(|id| self.record(id)).into_iter().chain(self.records().iter().rev());
        let mut matches = records.map(|record| &record.played);
        matches.find(|played| played.game() == game).map(Match::voice).unwrap_or_default()
    }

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
