use super::{Rules, Square};
use crate::common::Mark;

/// All of a [`Position`](super::Position) but its marks, packed so that a whole position fits
/// in one register:
///
/// ```text
/// bits  31 ..... 10 |         9 |         8 | 7 ... 0
///             trail | Vanishing | O started |     ply
/// ```
///
/// The marks on a Vanishing board are the last six moves. The trail is the decimal number that
/// spells them, oldest first, so 214635 and then a move on 7 give 146357. It stays 0 in Classic,
/// where order does not matter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Progress(u32);

const O_STARTED: u32 = 1 << 8;
const VANISHING: u32 = 1 << 9;
const TRAIL: u32 = 1 << 10;

/// The place value of a full trail's oldest mark.
pub(crate) const OLDEST: u32 = 100_000;

impl Progress {
    #[inline]
    pub const fn new(rules: Rules, first: Mark) -> Self {
        let rules = match rules {
            Rules::Classic => 0,
            Rules::Vanishing => VANISHING,
        };
        Self(rules | if matches!(first, Mark::O) { O_STARTED } else { 0 })
    }

    #[inline]
    pub fn after(self, square: Square) -> Self {
        match self.rules() {
            Rules::Classic => Self(self.0 + 1),
            Rules::Vanishing => {
                let trail = self.trail() % OLDEST * 10 + u32::from(square.number());
                Self(trail * TRAIL + self.0 % TRAIL + 1)
            }
        }
    }

    #[inline]
    pub const fn ply(self) -> u8 {
        self.0 as u8
    }

    #[inline]
    pub const fn turn(self) -> Mark {
        let x_started = self.0 & O_STARTED == 0;
        if x_started == self.ply().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    #[inline]
    pub const fn rules(self) -> Rules {
        if self.0 & VANISHING == 0 { Rules::Classic } else { Rules::Vanishing }
    }

    #[inline]
    pub const fn trail(self) -> u32 {
        self.0 / TRAIL
    }
}
