//! The rules as plainly as they can be written. It shares no logic with the library.

use std::collections::VecDeque;

use noughts::{Mark, Rules};

pub const LINES: [[u8; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

pub fn other(mark: Mark) -> Mark {
    if mark == Mark::X { Mark::O } else { Mark::X }
}

/// A position, without its ply count.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub rules: Rules,
    pub turn: Mark,
    /// X's squares and O's: oldest first in Vanishing, and in order of number in Classic.
    queues: [VecDeque<u8>; 2],
}

impl State {
    pub fn new(rules: Rules, first: Mark) -> Self {
        Self { rules, turn: first, queues: Default::default() }
    }

    pub fn marks(&self, mark: Mark) -> &VecDeque<u8> {
        &self.queues[mark as usize]
    }

    pub fn owner(&self, square: u8) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.marks(mark).contains(&square))
    }

    pub fn board(&self) -> String {
        let symbol = |square| match self.owner(square) {
            Some(Mark::X) => 'X',
            Some(Mark::O) => 'O',
            None => '.',
        };
        (1..=9).map(symbol).collect()
    }

    pub fn lines(&self, mark: Mark) -> Vec<[u8; 3]> {
        let held = |line: &[u8; 3]| line.iter().all(|square| self.marks(mark).contains(square));
        LINES.into_iter().filter(held).collect()
    }

    pub fn winner(&self) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| !self.lines(mark).is_empty())
    }

    pub fn moves(&self) -> Vec<u8> {
        let won = self.winner().is_some();
        (1..=9).filter(|&square| !won && self.owner(square).is_none()).collect()
    }

    /// The mark that this side's next move will remove.
    pub fn falling(&self, mark: Mark) -> Option<u8> {
        let marks = self.marks(mark);
        (self.rules == Rules::Vanishing && marks.len() == 3).then(|| marks[0])
    }

    /// The state after `mark` plays here, whether or not it is that side's turn.
    pub fn with(&self, mark: Mark, square: u8) -> Self {
        let mut next = Self { turn: other(mark), ..self.clone() };
        let queue = &mut next.queues[mark as usize];
        queue.push_back(square);
        if self.rules == Rules::Classic {
            queue.make_contiguous().sort();
        } else if queue.len() > 3 {
            queue.pop_front();
        }
        next
    }

    pub fn winning_squares(&self, mark: Mark) -> Vec<u8> {
        let wins = |&square: &u8| self.with(mark, square).winner() == Some(mark);
        self.moves().into_iter().filter(wins).collect()
    }

    pub fn forking_squares(&self, mark: Mark) -> Vec<u8> {
        let forks = |&square: &u8| self.with(mark, square).winning_squares(mark).len() >= 2;
        self.moves().into_iter().filter(forks).collect()
    }
}
