//! The legal moves of any game. Batches meet them in no order, so little here branches.

use noughts::{Rng, app::games::Playable};
use pyo3::{prelude::*, sync::PyOnceLock, types::PyList};

const MOST: u8 = 9;

/// A set of moves, with a bit for each action.
#[derive(Clone, Copy)]
pub struct Moves(u16);

impl Moves {
    #[inline]
    pub fn of<R: Playable>(position: R::Position) -> Self {
        let is_legal = R::MOVES.iter().map(|&choice| R::play(position, choice).is_ok());
        Self(is_legal.rfold(0, |bits, it| bits << 1 | u16::from(it)))
    }

    #[inline]
    pub const fn allows(self, action: u8) -> bool {
        self.0 >> action & 1 == 1
    }

    pub fn actions(self) -> impl Iterator<Item = u8> {
        (0..MOST).filter(move |&action| self.allows(action))
    }

    /// One of them, evenly. An empty set gives any action.
    #[inline]
    pub fn random_action(self, rng: &mut Rng) -> u8 {
        let (mut actions, mut count) = ([0; MOST as usize], 0);
        for action in 0..MOST {
            actions[count] = action;
            count += usize::from(self.allows(action));
        }
        actions[rng.below(count as u32) as usize]
    }

    /// Their numbers, from 1. To copy a list is quicker than to fill one.
    pub fn list(self, py: Python<'_>) -> PyResult<Bound<'_, PyList>> {
        static LISTS: [PyOnceLock<Py<PyList>>; 1 << MOST] = [const { PyOnceLock::new() }; _];
        let fill = || {
            let numbers: Vec<u8> = self.actions().map(|action| action + 1).collect();
            PyList::new(py, numbers).map(Bound::unbind)
        };
        let list = LISTS[usize::from(self.0)].get_or_try_init(py, fill)?;
        Ok(list.bind(py).get_slice(0, MOST.into()))
    }
}
