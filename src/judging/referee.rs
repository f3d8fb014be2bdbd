use std::fmt::Display;

use super::findings::{AuditPlan, Findings};
use crate::{
    common::{Mark, Prospect, Rng, Ruled},
    three::notation::Symbols,
};

/// A move in the game that this referee knows.
pub type Move<R> = <<R as Referee>::Game as Ruled>::Move;

/// All that judging needs to know of one game: its rules, its exact values and its coach.
///
/// It prints as the game's name.
pub trait Referee: Display {
    type Game: Ruled;

    /// What a move names: `square` or `column`.
    const MOVE: &str;
    /// Moves are numbered from 1 to this.
    const MOVES: u8;
    /// How they are numbered, as a sentence.
    const NUMBERING: &str;
    /// How many places a board has, and how many of them make a row.
    const SQUARES: usize;
    const WIDTH: u8;
    /// Whether every position can be asked about.
    const IS_SMALL: bool;

    /// The lower-case name used in commands.
    fn name(&self) -> &'static str;

    fn start(&self, first: Mark) -> Self::Game;

    fn numbered(number: u8) -> Option<Move<Self>>;

    /// A game to the position that a board or a list of moves names, and what that assumes.
    fn read_position(
        &self,
        text: &str,
        first: Mark,
        symbols: Option<&Symbols>,
    ) -> Result<(Self::Game, Vec<String>), String>;

    /// The moves that would give `mark` a line, if it played now.
    fn winning_moves(game: &Self::Game, mark: Mark) -> Vec<Move<Self>>;

    /// What the side to move can force.
    fn prospect(&mut self, game: &Self::Game) -> Prospect;

    /// The last move's reason, and the moves that would have kept its player's result.
    fn explain_last(&mut self, game: &Self::Game) -> (String, Vec<Move<Self>>);

    /// Where the page shows this game, while `noughts` is serving it.
    fn link(game: &Self::Game) -> String;

    /// The move of the built-in player of this name, if it has one.
    fn choose(&mut self, player: &str, game: &Self::Game, rng: &mut Rng) -> Option<Move<Self>>;

    /// A game to each unfinished position that X can start, or else to a fixed sample of this size.
    fn questions(&self, sample: usize) -> Vec<Self::Game>;

    /// Looks for the bot's mistakes, until `ask` has no legal move to give.
    fn search(
        &mut self,
        plan: &AuditPlan,
        ask: &mut dyn FnMut(&Self::Game) -> Option<Move<Self>>,
    ) -> Findings<Self::Game>;

    /// The chance that a bot with these answers, playing this side, loses to random play. There
    /// is none if play can reach a position that has no answer.
    fn losing_chance(&self, answers: &[(Self::Game, Option<Move<Self>>)], bot: Mark)
    -> Option<f64>;
}
