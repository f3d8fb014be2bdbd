use serde::Serialize;

use crate::common::Prospect;

/// Each position counts once, under one of the last four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    pub positions: u64,
    /// The answer keeps the result.
    pub sound: u64,
    /// It turns a win into a draw.
    pub wins_slipped: u64,
    /// It walks into a loss.
    pub blunders: u64,
    /// It is no legal move.
    pub illegal: u64,
}

impl Counts {
    /// The share of sound answers, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.sound as f64 / self.positions.max(1) as f64
    }

    /// How far the share may be from that of all such positions: the longer arm of Wilson's 95%
    /// interval, which unlike the usual formula is not 0 for a full score.
    pub(super) fn margin(&self) -> f64 {
        const Z: f64 = 1.96;
        let (share, size) = (self.share(), self.positions.max(1) as f64);
        let pull = Z * Z / size;
        let spread = Z * (share * (1.0 - share) / size + pull / size / 4.0).sqrt();
        (spread + (0.5 - share).abs() * pull) / (1.0 + pull)
    }

    /// Takes the result before and after a legal move.
    pub(super) fn add(&mut self, change: Option<(Prospect, Prospect)>) {
        self.positions += 1;
        *match change {
            None => &mut self.illegal,
            Some((before, after)) if before == after => &mut self.sound,
            Some((_, Prospect::Loss)) => &mut self.blunders,
            Some(_) => &mut self.wins_slipped,
        } += 1;
    }
}

/// How often one kind of move was there to be made, and how often missing it cost the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Missed {
    pub missed: u64,
    pub of: u64,
}
