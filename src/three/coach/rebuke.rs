//! What can be said against a wrong answer without giving the right one away.

use super::{Explanation, Reason};
use crate::{
    common::{Prospect, Value, Voice},
    three::{
        solver,
        tactics::{FalseThreat, false_threats},
    },
};

impl Explanation {
    /// The move's own fault, or else a sentence where it has none to draw.
    pub(crate) fn rebuke(self, voice: Voice) -> Result<Self, String> {
        if let Some(pair) = self.lost_pair() {
            let place = voice.place(pair.falling);
            return Err(format!(
                "Your mark at {place} fell as this one landed, so there is no line."
            ));
        }
        let fault = self.without_spoiler().filter(|why| why.value.prospect() != Prospect::Win);
        fault.ok_or_else(|| {
            String::from(match (solver::value(self.position), self.value.prospect()) {
                (Value::Win(1), _) => "That makes no line, and another move does.",
                (_, Prospect::Win) => "That wins in the end, but another move wins sooner.",
                _ => "There was a win, but after that move best play only draws.",
            })
        })
    }

    /// Whether the move's fault is in a mark that falls.
    pub(crate) fn turns_on_a_fall(self) -> bool {
        let fault = self.without_spoiler().map(|why| why.reason);
        self.lost_pair().is_some()
            || matches!(fault, Some(Reason::NeedlessBlock(_) | Reason::FalseThreat(_)))
    }

    /// The mover's own pair that the move seemed to complete, if any.
    fn lost_pair(self) -> Option<FalseThreat> {
        false_threats(self.position, self.position.turn()).find(|pair| pair.gap == self.square)
    }
}
