use std::{
    fmt::Display,
    io::{self, Write},
};

use crate::{
    app::series::{Match, Opponent, Playable, Series},
    cli::shown::Shown,
    common::Ruled,
};

/// The records last only until the command ends, so they need no date.
pub const UNDATED: u64 = 0;

/// A review lists no more mistakes than this. The last ones decided the match.
const MISTAKES_SHOWN: usize = 3;

pub type Game<H> = <<H as Host>::Rules as Playable>::Game;
pub type Move<H> = <Game<H> as Ruled>::Move;

/// What one game brings to matches in the terminal.
pub trait Host {
    type Rules: Playable + Display;
    type Referee: Shown<Game = Game<Self>>;

    /// What to type for a move.
    const MOVE: &str;
    /// The answer to anything that is neither a move nor a known word.
    const NO_MOVE: &str;

    fn referee(&self) -> Self::Referee;

    fn describe(&self, opponent: Opponent) -> &'static str;

    /// The rules, and how to read the board.
    fn summary(&self) -> String;

    fn draw(game: &Game<Self>) -> String;

    fn read_move(typed: &str) -> Option<Move<Self>>;

    fn play_bot(&mut self, series: &mut Series<Self::Rules>) -> Option<Move<Self>>;

    fn comment(played: &Match<Self::Rules>) -> Option<&'static str>;

    fn hint(&mut self, series: &mut Series<Self::Rules>) -> Option<String>;

    /// Writes the table of each move's grade.
    fn grade(&mut self, game: &Game<Self>, out: &mut impl Write) -> io::Result<()>;

    /// The last mistakes of a match, and where to see more.
    fn review(&mut self, played: &Match<Self::Rules>) -> Vec<String>;
}

/// The last few mistakes of a match, under a heading where they are not all.
pub fn last_mistakes<Grade>(mistakes: &[Grade], tell: impl FnMut(&Grade) -> String) -> Vec<String> {
    let heading = match mistakes.len() {
        0 => Some("Neither side made a mistake.".into()),
        1..=MISTAKES_SHOWN => None,
        all => Some(format!("The last {MISTAKES_SHOWN} of {all} mistakes:")),
    };
    let shown = &mistakes[mistakes.len().saturating_sub(MISTAKES_SHOWN)..];
    heading.into_iter().chain(shown.iter().map(tell)).collect()
}
