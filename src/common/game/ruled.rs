//! The rules of a game, and a game so far under them. Each trait names the other.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    str::FromStr,
};

use serde::Serialize;

use crate::common::{
    Mark, Opponent, Outcome, Voice,
    comment::Comment,
    training::Topic,
    words::{excerpt, sentence},
};

/// A game's rules, with a value for each rule set. It prints as the rule set's title.
///
/// The places of a board have indices from 0, by rows from the top left.
pub trait Playable: Copy + Debug + Display + Eq + Hash + Send + Sync + 'static {
    /// Always `History<Self>`. Naming it lets code be generic over the rules or over the history.
    type Game: Ruled<
            Rules = Self,
            Position = Self::Position,
            Move = Self::Move,
            Board = Self::Board,
            Illegal = Self::Illegal,
        >;
    /// All that decides what can happen next.
    type Position: Copy + Debug + Eq + Hash + Send + Sync;
    /// It prints and serializes as its number, which is one digit.
    type Move: Copy + Debug + Display + Hash + Ord + Serialize + Send + Sync;
    /// The marks alone. It prints and parses as `X`, `O` or `.` for each place.
    type Board: Copy + Debug + Default + Display + Eq + FromStr + Hash + Send + Sync;
    /// Why a move is refused.
    type Illegal: Copy + Eq + Error + Send + Sync + 'static;
    /// Its kinds of puzzle, or `Infallible` if it has none.
    type Theme: Topic;

    /// Its rule sets.
    const EVERY: &[Self];
    const USUAL: Self = Self::EVERY[0];
    /// What the names of its saved data start with: for matches on this device, and by link.
    const FOLDERS: [&str; 2];
    /// Whether its players include one for each level of the ladder.
    const HAS_LADDER: bool = false;
    const ROWS: usize;
    const COLUMNS: usize;
    const PLACES: usize = Self::ROWS * Self::COLUMNS;
    /// Every move that there can be. The first is numbered 1.
    const MOVES: &[Self::Move];
    /// What a move names, such as `square`.
    const NOUN: &str;
    /// How moves are numbered, as a sentence.
    const NUMBERING: &str;
    /// What one does with [`Self::place`], now and in the past.
    const VERB: [&str; 2] = ["play", "played"];

    /// The lower-case name used in commands, links and saved data.
    fn name(self) -> &'static str;

    /// The title of the game that all its rule sets belong to.
    fn game_title(self) -> String {
        self.to_string()
    }

    /// The rules in two sentences.
    fn summary(self) -> &'static str;

    /// The empty board, with `first` to move.
    fn start(self, first: Mark) -> Self::Position;

    /// The rule set in force.
    fn of(_position: Self::Position) -> Self {
        Self::USUAL
    }

    fn play(position: Self::Position, choice: Self::Move) -> Result<Self::Position, Self::Illegal>;

    /// The side to move, or that would be if the game were not over.
    fn turn(position: Self::Position) -> Mark;

    fn outcome(position: Self::Position) -> Option<Outcome>;

    fn board(position: Self::Position) -> Self::Board;

    /// The indices of the places that hold this mark.
    fn places(board: Self::Board, mark: Mark) -> impl Iterator<Item = usize>;

    /// The indices of the places on each line that has been made.
    fn lines(board: Self::Board) -> Vec<Vec<usize>>;

    /// The lower-case names of its built-in players.
    fn players(self) -> Vec<&'static str>;

    /// Whether it can be played against this opponent.
    fn has_opponent(self, opponent: Opponent) -> bool {
        Self::HAS_LADDER || opponent.level().is_none()
    }

    /// What a built-in player of `mark` says after a move by either side.
    /// `variety` chooses among its lines, and stays the same throughout a game.
    fn comment(
        _player: &str,
        _mark: Mark,
        _played: (Self::Position, Self::Move),
        _variety: u32,
    ) -> Option<Comment> {
        None
    }

    /// One true line about playing this opponent.
    fn description(self, opponent: Opponent) -> &'static str {
        opponent.description()
    }

    /// A rule that is easy to forget during a match, as a sentence.
    fn caution(self) -> Option<&'static str> {
        None
    }

    /// Where marks vanish, the place of the one that the next move will remove.
    fn vanishing(_position: Self::Position) -> Option<Self::Move> {
        None
    }

    /// Where marks vanish, the age of the one in this place, from 1 for its owner's newest.
    /// Otherwise 0.
    fn age(_position: Self::Position, _place: usize) -> u8 {
        0
    }

    /// A move in a sentence: `the top edge` or `column 4`.
    fn place(choice: Self::Move, _voice: Voice) -> String {
        format!("{} {choice}", Self::NOUN)
    }

    /// A move in a list: `X on 5` or `X in column 4`.
    fn entry(mark: Mark, choice: Self::Move) -> String {
        format!("{mark} in {} {choice}", Self::NOUN)
    }

    /// Reads a list of moves, such as a game prints as.
    fn read_game(self, moves: &str, first: Mark) -> Result<Self::Game, Misread> {
        let mut game = self.new_game(first);
        for typed in moves.split_inclusive(|_| true) {
            let choice = Self::read_move(typed)
                .ok_or_else(|| Misread::NotAMove(Self::no_such_move(excerpt(typed, 1))))?;
            game.play(choice).map_err(|cause| Misread::Illegal(cause.to_string()))?;
        }
        Ok(game)
    }

    /// Reads text that names exactly one move.
    fn read_move(typed: &str) -> Option<Self::Move> {
        Self::numbered(typed.trim().parse().ok()?)
    }

    /// The rule set of this name, in any case.
    fn named(name: &str) -> Option<Self> {
        Self::EVERY.iter().copied().find(|rules| rules.name().eq_ignore_ascii_case(name))
    }

    fn new_game(self, first: Mark) -> Self::Game {
        Self::Game::new(self, first)
    }

    #[inline]
    fn numbered(number: u8) -> Option<Self::Move> {
        Self::MOVES.get(usize::from(number).checked_sub(1)?).copied()
    }

    fn number(choice: Self::Move) -> u8 {
        Self::MOVES.partition_point(|&other| other <= choice) as u8
    }

    /// Says that what is shown is not the number of a move.
    fn no_such_move(shown: impl Display) -> String {
        format!("{shown} is not a {}: use 1 to {}", Self::NOUN, Self::MOVES.len())
    }

    /// Each legal move in order, with the position that it makes.
    #[inline]
    fn successors(position: Self::Position) -> impl Iterator<Item = (Self::Move, Self::Position)> {
        Self::MOVES.iter().filter_map(move |&it| Some((it, Self::play(position, it).ok()?)))
    }

    /// The side to move, unless the game is over.
    fn next(position: Self::Position) -> Option<Mark> {
        Self::outcome(position).is_none().then(|| Self::turn(position))
    }
}

/// Why a list of moves makes no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misread {
    #[error("{0}")]
    NotAMove(String),
    #[error("{0}")]
    Illegal(String),
}

/// A `History` under any rules, as generic code sees it. No game implements this itself.
pub trait Ruled: Clone + Debug + Display + Eq + Send + Sync + 'static {
    type Rules: Playable<
            Game = Self,
            Position = Self::Position,
            Move = Self::Move,
            Board = Self::Board,
            Illegal = Self::Illegal,
        >;
    type Position: Copy + Debug + Eq + Hash + Send + Sync;
    type Move: Copy + Debug + Display + Hash + Ord + Serialize + Send + Sync;
    type Board: Copy + Debug + Default + Display + Eq + FromStr + Hash + Send + Sync;
    type Illegal: Copy + Eq + Error + Send + Sync + 'static;

    const MOVES: &[Self::Move] = Self::Rules::MOVES;

    fn new(rules: Self::Rules, first: Mark) -> Self;

    fn first(&self) -> Mark;

    fn moves(&self) -> &[Self::Move];

    fn position(&self) -> Self::Position;

    fn play(&mut self, choice: Self::Move) -> Result<(), Self::Illegal>;

    fn up_to(&self, plies: usize) -> Self;

    fn rules(&self) -> Self::Rules {
        Self::Rules::of(self.position())
    }

    fn board(&self) -> Self::Board {
        Self::Rules::board(self.position())
    }

    fn outcome(&self) -> Option<Outcome> {
        Self::Rules::outcome(self.position())
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn winner(&self) -> Option<Mark> {
        self.outcome()?.winner()
    }

    /// The side to move, or that would be if the game were not over.
    fn turn(&self) -> Mark {
        Self::Rules::turn(self.position())
    }

    /// Whose turn it is after this many plies.
    fn turn_after(&self, plies: usize) -> Mark {
        if plies.is_multiple_of(2) { self.first() } else { !self.first() }
    }

    /// Each move, between the positions before and after it.
    fn transitions(&self) -> impl Iterator<Item = (Self::Position, Self::Move, Self::Position)> {
        self.moves().iter().scan(self.rules().start(self.first()), |position, &choice| {
            let before = std::mem::replace(position, Self::Rules::play(*position, choice).ok()?);
            Some((before, choice, *position))
        })
    }

    /// The game after this move, if it is legal.
    fn then(&self, choice: Self::Move) -> Option<Self> {
        let mut after = self.clone();
        after.play(choice).ok().map(|()| after)
    }

    fn legal_moves(&self) -> impl Iterator<Item = Self::Move> {
        Self::Rules::successors(self.position()).map(|(choice, _)| choice)
    }

    /// The game before its last move, and that move.
    fn last_move(&self) -> Option<(Self, Self::Move)> {
        let (&last, earlier) = self.moves().split_last()?;
        Some((self.up_to(earlier.len()), last))
    }

    /// `the top edge` or `column 4`.
    fn place(choice: Self::Move, voice: Voice) -> String {
        Self::Rules::place(choice, voice)
    }

    /// `X on 5` or `X in column 4`.
    fn entry(mark: Mark, choice: Self::Move) -> String {
        Self::Rules::entry(mark, choice)
    }

    /// A move in this position, such as `Queen took the centre`.
    fn played(&self, choice: Self::Move, voice: Voice) -> String {
        let [_, played] = Self::Rules::VERB;
        format!("{} {played} {}", voice.name(self.turn()), Self::place(choice, voice))
    }

    /// A move that was not played, as a sentence.
    fn supposed(&self, choice: Self::Move, voice: Voice) -> String {
        let does = voice.does(self.turn(), Self::Rules::VERB[0]);
        sentence(format!("suppose {does} {}", Self::place(choice, voice)))
    }
}
