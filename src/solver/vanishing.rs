//! Vanishing has cycles, so it is solved backwards from the finished positions, a ply at a time.
//! Whatever is never reached that way is a draw.
//!
//! The work is done on trails: the last six moves as a decimal number (see [`Position`]). Taking
//! a move back drops the last digit, and may put a vanished mark back in front.

use super::Value;
use crate::{Line, Position, Square, Squares};

const TRAILS: usize = Position::OLDEST as usize * 10;

/// The marks on a board in age order, and the squares that they cover.
#[derive(Clone, Copy, Default)]
struct Trail {
    digits: u32,
    taken: Squares,
}

impl Trail {
    fn then(self, square: Square) -> Self {
        Self { digits: self.digits * 10 + u32::from(square.number()), taken: self.taken | square }
    }

    /// Visits each trail that is one move before this one.
    #[inline]
    fn each_earlier(self, mut visit: impl FnMut(Self)) {
        let Some(newest) = Square::new((self.digits % 10) as u8) else { return };
        let shorter = Self { digits: self.digits / 10, taken: self.taken - newest };
        visit(shorter);
        if self.digits >= Position::OLDEST {
            for vanished in !self.taken {
                let digits = u32::from(vanished.number()) * Position::OLDEST + shorter.digits;
                visit(Self { digits, taken: shorter.taken | vanished });
            }
        }
    }
}

pub(super) fn solve() -> Vec<u8> {
    // Until a position is decided, its code counts the moves known to lose from it.
    let mut codes = vec![0; TRAILS];
    let mut frontier = finished();
    for trail in &frontier {
        codes[trail.digits as usize] = Value::DECIDED;
    }

    let mut earlier = Vec::new();
    let mut plies = 0;
    while !frontier.is_empty() {
        plies += 1;
        // One move to a lost position wins. To lose, every move must lead to a won one.
        let winning = plies % 2 == 1;
        for trail in frontier.drain(..) {
            trail.each_earlier(|trail| {
                let code = &mut codes[trail.digits as usize];
                if *code < Value::DECIDED {
                    *code += 1;
                    if winning || usize::from(*code) == (!trail.taken).len() {
                        *code = Value::DECIDED + plies;
                        earlier.push(trail);
                    }
                }
            });
        }
        std::mem::swap(&mut frontier, &mut earlier);
    }
    codes
}

/// Every trail whose newest mark made a line: five marks or six, with the winner's alternating.
fn finished() -> Vec<Trail> {
    let mut found = Vec::new();
    for line in Line::ALL {
        let (winner, loser) = (line.squares(), !line.squares());
        spell(Trail::default(), &[winner, loser, winner, loser, winner], &mut found);
        spell(Trail::default(), &[loser, winner, loser, winner, loser, winner], &mut found);
    }
    found
}

/// Extends a trail in every way that takes one square from each set of the pattern.
fn spell(trail: Trail, pattern: &[Squares], found: &mut Vec<Trail>) {
    match pattern {
        [] => found.push(trail),
        [choices, rest @ ..] => {
            for square in *choices - trail.taken {
                spell(trail.then(square), rest, found);
            }
        }
    }
}
