//! What holds for a whole file, and so has to be seen before its games can be read: above all,
//! where its numbers start. It depends on the text alone, and never on when that arrives.

use super::{
    context::Context,
    moves::{Moves, Score},
    options::Numbering::{self, FromOne, FromZero},
};

/// The lead in games that settles the numbering at once, and the games after which any lead does.
const CLEAR_LEAD: i32 = 3;
const VOTERS: usize = 200;
/// No shorter game is worth padding with zeros.
pub const SHORTEST_PADDED: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Conventions {
    pub numbering: Option<Numbering>,
    /// Whether its games are followed by scores, once one has shown it.
    pub has_scores: Option<bool>,
    /// How many lines have been two numbers, which may be a move and its score.
    pub two_numbers: usize,
    /// The length of each game that has voted.
    lengths: Vec<usize>,
    /// How many more games count from 1 than from 0, not counting zeros at their ends.
    lead: i32,
    ends_in_zero: bool,
}

impl Conventions {
    /// `proved` is the one numbering under which the moves lead to their record's board.
    pub fn observe(&mut self, moves: &Moves, proved: Option<Numbering>, context: &Context) {
        if moves.score == Score::Yes || moves.spots.len() > 2 && self.has_scores.is_none() {
            self.has_scores = Some(moves.score == Score::Yes);
        }
        self.two_numbers += usize::from(moves.score == Score::Perhaps && moves.spots.len() == 2);
        if self.numbering.is_some() || !moves.are_numbered() || moves.score == Score::Perhaps {
            return;
        }
        let fits =
            |from| i32::from(moves.unpadded().iter().all(|it| it.index(from, context).is_some()));
        self.lead += match proved {
            Some(FromZero) => -CLEAR_LEAD,
            Some(FromOne) => CLEAR_LEAD,
            None => fits(FromOne) - fits(FromZero),
        };
        self.ends_in_zero |= moves.unpadded().len() < moves.spots.len();
        self.lengths.push(moves.spots.len());
        if self.lead.abs() >= CLEAR_LEAD || self.lengths.len() >= VOTERS && self.lead != 0 {
            self.settle(FromOne);
        }
    }

    /// Settles the numbering by the games so far, or as `likeliest` if they do not show it.
    pub fn settle(&mut self, likeliest: Numbering) {
        // Zeros that only end games of one length may pad them. Those games then get an error.
        let is_even = |two: &[usize]| two[0] == two[1] && two[0] >= SHORTEST_PADDED;
        let may_be_padded = self.lengths.len() > 1 && self.lengths.windows(2).all(is_even);
        self.numbering.get_or_insert(match self.lead {
            ..0 => FromZero,
            0 if self.ends_in_zero && !may_be_padded => FromZero,
            0 if !self.ends_in_zero => likeliest,
            _ => FromOne,
        });
    }

    pub fn can_read(&self, moves: &Moves) -> bool {
        let is_sure = moves.score != Score::Perhaps || self.has_scores.is_some();
        is_sure && (self.numbering.is_some() || !moves.are_numbered())
    }
}
