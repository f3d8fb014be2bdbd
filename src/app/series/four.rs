//! A series of Four in a Row. It borrows its solver, so a program that plays none carries none.

use super::{Match, Opponent, Playable, Series};
use crate::{
    common::Mark,
    four::{
        Column, FourInARow, Game,
        bots::{Comment, Player},
        coach::{self, Explanation},
        solver::Solver,
    },
    three::Rules,
};

impl FourInARow {
    /// One true line about playing this opponent.
    pub const fn description(opponent: Opponent) -> &'static str {
        match opponent {
            Opponent::Ash => "Easy. Misses one block in three.",
            Opponent::Rook => "Medium. Always blocks, but may not look far ahead.",
            Opponent::Queen => "Hard. Wins every match that she starts.",
            Opponent::Friend | Opponent::Remote => opponent.description(Rules::Classic),
        }
    }
}

impl Playable for FourInARow {
    type Game = Game;

    fn new_game(self, first: Mark) -> Game {
        Game::new(first)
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
