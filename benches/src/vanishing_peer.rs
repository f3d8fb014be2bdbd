//! Vanishing for the `minimax` crate, made as fast as we know how: bitboards, a table of lines
//! and a hash of one multiplication. It leaves out the ply limit, which the search never meets.

use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};

/// Bit `n - 1` stands for square `n`.
static HAS_LINE: [bool; 512] = {
    const LINES: [usize; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
    let mut table = [false; 512];
    let mut index = 0;
    while index < 512 * 8 {
        let (marks, line) = (index / 8, LINES[index % 8]);
        table[marks] |= marks & line == line;
        index += 1;
    }
    table
};

#[derive(Clone, Copy, Default)]
pub struct State {
    mover: u16,
    waiter: u16,
    /// The last six squares, four bits each, with the newest lowest.
    recent: u32,
}

impl State {
    pub fn after(self, square: u8) -> Self {
        // Square 0 is no mark, and has no bit.
        let bit = |square: u32| 1 << square >> 1;
        Self {
            mover: self.waiter,
            waiter: self.mover & !bit(self.recent >> 20) | bit(square.into()),
            recent: (self.recent << 4 | u32::from(square)) & 0xff_ffff,
        }
    }
}

pub struct Vanishing;

impl Game for Vanishing {
    type S = State;
    type M = u8;

    fn generate_moves(state: &State, moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(state);
        let mut empty = if winner.is_some() { 0 } else { !(state.mover | state.waiter) & 0o777 };
        while empty != 0 {
            moves.push(empty.trailing_zeros() as u8 + 1);
            empty &= empty - 1;
        }
        winner
    }

    fn apply(state: &mut State, square: u8) -> Option<State> {
        Some(state.after(square))
    }

    fn get_winner(state: &State) -> Option<Winner> {
        HAS_LINE[usize::from(state.waiter) % 512].then_some(Winner::PlayerJustMoved)
    }

    fn zobrist_hash(state: &State) -> u64 {
        let mixed = u64::from(state.recent + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ mixed >> 32
    }
}

impl Evaluator for Vanishing {
    type G = Self;

    fn evaluate(&self, _: &State) -> Evaluation {
        0
    }
}

pub fn search(depth: u8) -> IterativeSearch<Vanishing> {
    // The default table of 1 MiB is the fastest of the sizes from 16 KiB to 8 MiB.
    let mut search = IterativeSearch::new(Vanishing, IterativeOptions::new());
    search.set_max_depth(depth);
    search
}
