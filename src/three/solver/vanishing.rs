//! Vanishing has cycles, so it is solved backwards from the finished positions, a ply at a time.
//! Whatever is never reached that way is a draw.
//!
//! The work is done on trails: the last six moves as a decimal number, oldest first. Taking
//! a move back drops the last digit, and may put a vanished mark back in front.

use super::score::{DRAWN, LOST, Score, is_drawn, one_ply_earlier};
use crate::three::{Line, Square, Squares, rules::OLDEST};

const TRAILS: usize = OLDEST as usize * 10;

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
        if self.digits >= OLDEST {
            for vanished in !self.taken {
                let digits = u32::from(vanished.number()) * OLDEST + shorter.digits;
                visit(Self { digits, taken: shorter.taken | vanished });
            }
        }
    }
}

pub(super) fn solve() -> Vec<Score> {
    // Until a position is decided, its score counts the moves known to lose from it.
    let mut scores = vec![DRAWN; TRAILS];
    let mut frontier = finished();
    for trail in &frontier {
        scores[trail.digits as usize] = LOST;
    }

    let mut earlier = Vec::new();
    let mut decided = LOST;
    while !frontier.is_empty() {
        decided = one_ply_earlier(decided);
        // One move to a lost position wins. To lose, every move must lead to a won one.
        let winning = decided > DRAWN;
        for trail in frontier.drain(..) {
            trail.each_earlier(|trail| {
                let score = &mut scores[trail.digits as usize];
                if is_drawn(*score) {
                    *score += 1;
                    if winning || *score as usize == (!trail.taken).len() {
                        *score = decided;
                        earlier.push(trail);
                    }
                }
            });
        }
        std::mem::swap(&mut frontier, &mut earlier);
    }
    scores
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
