//! What a plan says to do.

use serde::{Deserialize, Serialize};

use crate::four::rules::{
    Column, Place, Places, Position,
    bits::{self, BOARD, EVEN_ROWS, ODD_ROWS},
};

/// What a plan gets for its keeper, whatever the other side does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Four in a row.
    Win,
    /// At least a draw.
    Draw,
}

/// Where the keeper would sooner play when it has no answer. It takes the leftmost such place that
/// is not right under a winning place of either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Spare {
    /// Rows 2, 4 and 6.
    EvenRows,
    /// Rows 1, 3 and 5.
    OddRows,
    /// This column.
    Column(Column),
}

impl Spare {
    pub(super) const fn bits(self) -> u64 {
        match self {
            Self::EvenRows => EVEN_ROWS,
            Self::OddRows => ODD_ROWS,
            Self::Column(column) => column.bits(),
        }
    }
}

/// The part of a plan that chooses a move. The first that applies is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// Make four.
    Win,
    /// Take a place where the other side would make four.
    Block,
    /// Take the place that is tied to the one just taken.
    Tie,
    /// Play on top of a disc that was dropped in a place with no tie.
    OnTop,
    /// Play as [`Spare`] says.
    Spare,
}

/// A few [`Rule`]s that one side, the keeper, can follow with no looking ahead.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plan {
    /// What it is for.
    pub goal: Goal,
    /// Pairs of places: when the other side takes one, the keeper takes the other.
    pub ties: Vec<[Place; 2]>,
    /// Where to play when that cannot be done, nor playing on top.
    pub spare: Spare,
}

impl Plan {
    /// The keeper's move after the other side has dropped a disc in this place, and the rule that
    /// chose it. `None` if the game is over.
    pub fn reply(&self, position: Position, dropped: Place) -> Option<(Place, Rule)> {
        let (ours, occupied) = (position.mover, position.occupied);
        let [our_wins, their_wins] = [ours, ours ^ occupied].map(|it| bits::winning(it, occupied));
        let ties = self.tie_sets();
        let (choice, rule) =
            self.in_bits(&ties).choose(dropped.bit(), occupied, our_wins, their_wins);
        Some((Places(choice).iter().next().filter(|_| !position.is_over())?, rule))
    }

    /// Each tie as a set of two places.
    pub(super) fn tie_sets(&self) -> Vec<u64> {
        self.ties.iter().map(|[one, other]| one.bit() | other.bit()).collect()
    }

    pub(super) const fn in_bits<'a>(&self, ties: &'a [u64]) -> PlanBits<'a> {
        PlanBits { goal: self.goal, ties, spare: self.spare.bits() }
    }

    /// Each empty place that has an answer, with that answer.
    pub fn answers(&self, position: Position) -> Vec<[Place; 2]> {
        let ties = self.tie_sets();
        let answer = |place: Place| Places(self.in_bits(&ties).answer(place.bit()).0);
        let with_answer = |place| Some([place, answer(place).iter().next()?]);
        Places(BOARD & !position.occupied).iter().filter_map(with_answer).collect()
    }

    /// The empty places, in the order that the keeper tries them when it has no answer.
    pub fn spare_places(&self, position: Position) -> Vec<Place> {
        let (empty, sooner) = (BOARD & !position.occupied, self.spare.bits());
        Places(empty & sooner).iter().chain(Places(empty & !sooner).iter()).collect()
    }
}

/// A [`Plan`] as sets of places, for trying thousands.
#[derive(Clone, Copy)]
pub(super) struct PlanBits<'a> {
    pub goal: Goal,
    /// Each is two places, or none.
    pub ties: &'a [u64],
    pub spare: u64,
}

impl PlanBits<'_> {
    /// [`Plan::reply`], from each side's winning places.
    #[inline]
    pub fn choose(
        self,
        dropped: u64,
        occupied: u64,
        our_wins: u64,
        their_wins: u64,
    ) -> (u64, Rule) {
        let playable = bits::playable(occupied);
        let in_order = [(our_wins, Rule::Win), (their_wins, Rule::Block), self.answer(dropped)];
        if let Some((places, rule)) = in_order.into_iter().find(|it| it.0 & playable != 0) {
            return (bits::first(places & playable), rule);
        }
        let prefer = |all: u64, some: u64| if all & some == 0 { all } else { all & some };
        let clear = prefer(playable, !((our_wins | their_wins) >> 1));
        let spares = prefer(clear, self.spare);
        (spares & spares.wrapping_neg(), Rule::Spare)
    }

    /// The place that answers this one. There is none above the top row.
    #[inline]
    pub fn answer(self, dropped: u64) -> (u64, Rule) {
        match self.ties.iter().find(|&tie| tie & dropped != 0) {
            Some(tie) => (tie ^ dropped, Rule::Tie),
            None => (dropped << 1 & BOARD, Rule::OnTop),
        }
    }
}
