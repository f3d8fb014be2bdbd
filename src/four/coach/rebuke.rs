//! What a puzzle says of a wrong answer.

use super::{explanation::Explanation, reason::Reason, sign::Sign};
use crate::{
    common::{Prospect, Value, Voice},
    four::{
        rules::Columns,
        tactics::{Run, Trap},
    },
};

#[doc(hidden)]
impl Explanation {
    /// What can be said and drawn against a move, on the board after it, without naming or marking
    /// a column that is better. A best move is simply explained.
    pub fn rebuke(&self, voice: Voice) -> (String, Vec<Sign>) {
        let (best, signs) = (self.choices.value, self.signs());
        let holding = self.choices.holding;
        let named = match &self.reason {
            Reason::Allows(run) => {
                run.sidelines.iter().flat_map(|it| [it.reply, it.answer]).collect()
            }
            Reason::AllowsPlan(route) => route.line.iter().copied().take(1).collect(),
            _ => Columns::NONE,
        };
        let drawn: Columns = signs.iter().map(|sign| sign.place().column()).collect();
        let is_discreet = (holding & (named | drawn)).is_empty();
        let (them, result) = (voice.name(!self.position.turn()), self.result(voice));
        let text = match (&self.reason, self.value.prospect()) {
            _ if self.value == best => return (self.told(voice), signs),
            _ if best == Value::Win(1) => "That makes no line, and another move does.".into(),
            (_, Prospect::Win) => "That wins in the end, but another move wins sooner.".into(),
            (Reason::PlaysUnder(_) | Reason::Allows(_) | Reason::AllowsPlan(_), _)
                if is_discreet =>
            {
                return (self.told(voice), signs);
            }
            (Reason::LeavesOpen(_), _) => format!("After that, {them} can win at once."),
            (Reason::Allows(run), _) => format!("After that, {them} can {}.", outline(run)),
            _ if best.prospect() == Prospect::Win => {
                format!("There was a win, but after that move {result}.")
            }
            _ => format!("After that, {result}."),
        };
        (text, Vec::new())
    }
}

/// A run with no column named, to follow "can".
fn outline(Run { moves, trap, sidelines }: &Run) -> String {
    if !sidelines.is_empty() {
        return "win in three moves".into();
    }
    let start = if moves.len() > 1 { "force every reply, and then " } else { "" };
    let end = match trap {
        Trap::Fork(_) => "win with a fork",
        Trap::Stack(_) => "win with a stack",
        Trap::NoSafeColumn(_) => "win by leaving no safe column",
    };
    format!("{start}{end}")
}
