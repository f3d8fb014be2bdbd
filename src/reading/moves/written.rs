//! A game as it is written, before its numbers are given a meaning.

use std::{
    fmt,
    hash::BuildHasher,
    mem::{self, discriminant},
};

use rustc_hash::FxBuildHasher;

use crate::{
    common::Mark,
    reading::{
        context::Context,
        note::Note,
        options::Numbering,
        problem::{Attempt, Problem},
        words::words,
    },
};

/// No game is this long, so nothing more is kept of one that goes on.
pub const MOST_STEPS: usize = 255;
pub const TWO_NUMBERS: &str = "lines of two numbers could be games, turns or numbered moves: write \
    a game as 51, a turn as 1. 5 1, and a move as 1. 5";
const GAME_OR_TURN: &str = "a blank line after two moves may end a game or a turn: remove it, or \
    head each game as in Game 2";

/// Where a move is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Number(u8),
    /// A row and a column.
    Pair(u8, u8),
    /// `R1C2`, which always counts from 1.
    Named(u8, u8),
    /// A column from 1, by its letter, and perhaps a row.
    Lettered(u8, Option<u8>),
}

impl Spot {
    /// The index of its square or its column, if it is on the board.
    pub fn index(self, from: Numbering, context: &Context) -> Option<usize> {
        let (width, from) = (context.width, from as u8);
        let under = |number: u8, from, count| {
            Some(usize::from(number.checked_sub(from)?)).filter(|&it| it < count)
        };
        let at = |row, column, from| {
            Some(under(row, from, context.height)? * width + under(column, from, width)?)
        };
        match (self, context.falls) {
            (Self::Number(column), true) => under(column, from, width),
            (Self::Lettered(column, _), true) => under(column, 1, width),
            (_, true) => None,
            (Self::Number(square), _) => under(square, from, context.size),
            (Self::Pair(row, column), _) => at(row, column, from),
            (Self::Named(row, column), _) => at(row, column, 1),
            (Self::Lettered(column, row), _) => at(row?, column, 1),
        }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |column| char::from(b'a' + column - 1);
        match *self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Pair(row, column) => write!(f, "({row}, {column})"),
            Self::Named(row, column) => write!(f, "R{row}C{column}"),
            Self::Lettered(column, None) => write!(f, "{}", letter(column)),
            Self::Lettered(column, Some(row)) => write!(f, "{}{row}", letter(column)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Mark(Mark),
    /// `Player 1`. The lower of two numbers is X.
    Seat(u8),
    /// `Ann`, by a hash. It shows whether the sides take turns, but not which is X.
    Name(u32),
}

impl Side {
    pub fn called(name: &str) -> Self {
        Self::Name(FxBuildHasher.hash_one(words(name).collect::<String>().to_lowercase()) as u32)
    }
}

pub type Step = (Spot, Option<Side>);

/// Whether a solver's score followed the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Score {
    #[default]
    No,
    /// Their last number could be one, as in `2 1`. The rest of the file tells.
    Perhaps,
    Yes,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    pub spots: Vec<Spot>,
    /// Who started, if the sides of the moves say.
    pub first: Option<Mark>,
    /// The numbering that their source always uses.
    pub numbering: Option<Numbering>,
    pub score: Score,
    pub note: Option<Note>,
}

impl Moves {
    /// Whether their meaning depends on where the file's numbers start.
    pub fn are_numbered(&self) -> bool {
        self.numbering.is_none() && matches!(self.spots[..], [Spot::Number(_) | Spot::Pair(..), ..])
    }

    /// Those before any zeros at the end.
    pub fn unpadded(&self) -> &[Spot] {
        &self.spots
            [..self.spots.iter().rposition(|&it| it != Spot::Number(0)).map_or(0, |at| at + 1)]
    }
}

/// The steps of one game, from one line or from many.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub steps: Vec<Step>,
    /// Each turn's number, with the index of its first step.
    pub turns: Vec<(u32, usize)>,
    /// The first fault. The rest of the game is still gathered, so that it makes none of its own.
    pub problem: Option<Problem>,
    /// How many steps there have been since the last blank line.
    pub streak: usize,
    pub gap: Gap,
}

/// What the blank lines since the last step mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gap {
    /// There are none, or the file has one after every move.
    #[default]
    None,
    GameOrTurn,
    EndOfGame,
}

impl Run {
    /// Whether a turn of this number starts the count afresh, and so another game.
    pub fn is_restarted_by(&self, turn: u32) -> bool {
        let is_over = |&(last, start): &(u32, usize)| (last, self.steps.len() - start) > (turn, 1);
        self.turns.last().is_some_and(is_over)
    }

    pub fn blank(&mut self) {
        self.gap = match mem::take(&mut self.streak) {
            0 => self.gap,
            1 => Gap::None,
            2 => Gap::GameOrTurn,
            _ => Gap::EndOfGame,
        };
    }

    pub fn add(&mut self, turn: Option<u32>, steps: &[Step]) {
        if mem::take(&mut self.gap) == Gap::GameOrTurn && turn.is_none() {
            self.spoil(GAME_OR_TURN);
        }
        self.streak += steps.len();
        if self.steps.len().max(self.turns.len()) < MOST_STEPS {
            let is_new = |turn: &u32| self.turns.last().is_none_or(|last| last.0 != *turn);
            self.turns.extend(turn.filter(is_new).map(|turn| (turn, self.steps.len())));
            self.steps.extend(steps);
        }
    }

    pub fn spoil(&mut self, problem: impl Into<Problem>) {
        self.problem.get_or_insert(problem.into());
    }

    pub fn finish(mut self) -> Attempt<Moves> {
        self.problem.take().map_or(Ok(()), Err)?;
        let spots: Vec<Spot> = self.steps.iter().map(|step| step.0).collect();
        if let Some(two) = spots.windows(2).find(|it| discriminant(&it[0]) != discriminant(&it[1]))
        {
            Err(format!("\"{}\" and \"{}\" are in two notations: keep to one", two[0], two[1]))?;
        }
        self.check_turns()?;
        Ok(Moves { spots, first: self.starter()?, ..Moves::default() })
    }

    /// Checks that the sides take turns, and says who started if they show it.
    fn starter(&self) -> Attempt<Option<Mark>> {
        let side = |at: usize| self.steps.get(at).and_then(|step| step.1);
        // A prompt may name one side alone, but marks and seats stand on every move or on none.
        let is_mixed = |at| {
            let named = side(at).xor(side(at - 1));
            named.is_some_and(|it| !matches!(it, Side::Name(_)))
        };
        let is_amiss = |&at: &usize| {
            side(at) != side(at % 2)
                || side(at).is_some() && side(at) == side(at - 1)
                || is_mixed(at)
        };
        if let Some(at) = (1..self.steps.len()).find(is_amiss) {
            let cause = "a move may be missing, or a line may be no move";
            Err(format!("the sides do not take turns at move {}: {cause}", at + 1))?;
        }
        Ok(match (side(0), side(1)) {
            (Some(Side::Mark(mark)), _) => Some(mark),
            (_, Some(Side::Mark(mark))) => Some(!mark),
            (Some(Side::Seat(first)), Some(Side::Seat(second))) if first > second => Some(Mark::O),
            _ => None,
        })
    }

    /// Checks that the turns count up from the start, and that all but the last are equally long.
    fn check_turns(&self) -> Attempt<()> {
        let Some(&(first, _)) = self.turns.first() else { return Ok(()) };
        let length = self.turns.get(1).map_or(2, |second| second.1.clamp(1, 2));
        let is_amiss = |&(at, &turn): &(usize, &(u32, usize))| {
            let is_long = at + 1 == self.turns.len() && self.steps.len() > turn.1 + length;
            is_long || turn != (first.min(1) + at as u32, at * length)
        };
        let Some((_, (turn, _))) = self.turns.iter().enumerate().find(is_amiss) else {
            return Ok(());
        };
        Err(format!("the count breaks at {turn}: a move may be missing or out of order").into())
    }
}
