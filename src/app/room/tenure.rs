use std::fmt;

use super::{
    fields::{OrDash, count, fields, optional},
    game::Seat,
    match_log::MatchLog,
};

/// Which of the guest's moves are this browser's. A match goes into the records of whoever made
/// the guest's last move in it, even if they learn of its end after losing the seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tenure {
    /// The steps up to and including the last move of an earlier guest.
    pub after: usize,
    /// The steps that it knew of when it lost the seat.
    until: Option<usize>,
    /// Its move after those, which a relay may have taken.
    pending: Option<u8>,
}

impl Tenure {
    pub fn starting_after(after: usize) -> Self {
        Self { after, ..Self::default() }
    }

    /// For a browser that is given the seat with this history.
    pub fn begun(self, history: &MatchLog) -> Self {
        let steps = history.through_last_move_of(Seat::Guest);
        let is_unbroken = self.has_ended() && self.covers(steps);
        Self::starting_after(if is_unbroken { self.after } else { steps.len() })
    }

    pub fn ended(self, history: &MatchLog, pending: Option<u8>) -> Self {
        Self { until: Some(history.steps().len()), pending, ..self }
    }

    pub const fn has_ended(self) -> bool {
        self.until.is_some()
    }

    /// Whether the guest's move with which these steps end is one of them.
    pub fn covers(self, steps: &str) -> bool {
        let is_in_time = |until| match steps.as_bytes().get(until..) {
            None | Some([]) => true,
            Some(&[step]) => step.checked_sub(b'0') == self.pending,
            Some(_) => false,
        };
        steps.len() > self.after && self.until.is_none_or(is_in_time)
    }

    pub fn read(text: &str) -> Option<Self> {
        let [after, until, pending] = fields(text)?;
        Some(Self {
            after: count(after)?,
            until: optional(until, count)?,
            pending: optional(pending, |number| number.parse().ok())?,
        })
    }
}

impl fmt::Display for Tenure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.after, OrDash(&self.until), OrDash(&self.pending))
    }
}
