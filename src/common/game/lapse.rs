use super::{Playable, Taught};

/// A kind of mistake that the coach can show.
#[derive(Debug, PartialEq, Eq)]
pub struct Lapse {
    /// As a heading, such as `Missed blocks`.
    pub title: &'static str,
    /// The slug of the lesson on it.
    pub lesson: &'static str,
}

/// A game in which a player's own mistakes can be turned into puzzles.
pub trait Diagnosed: Taught {
    /// Its name in a heading, for all its rule sets together.
    const TITLE: &str;
    const LAPSES: &[Lapse];

    /// What kind of mistake this move is, if it is one and the coach can show why. The outer `None`
    /// is "not yet".
    fn lapse(&self, choice: Self::Move, oracle: &Self::Oracle) -> Option<Option<&'static Lapse>>;

    /// For how many of the other side's next moves, up to two, the side to move can stay in the game.
    fn can_hold_out(&self) -> usize {
        self.legal_moves().map(|choice| self.holds_out(choice)).max().unwrap_or(0)
    }

    /// The same after this move.
    fn holds_out(&self, choice: Self::Move) -> usize {
        let Ok(after) = Self::Rules::play(self.position(), choice) else { return 0 };
        (1..=2).take_while(|&moves| !wins_in_moves::<Self::Rules>(after, moves)).count()
    }

    /// Whether the move loses within two moves, and sooner than it had to. That is worth learning
    /// even in a game that was lost already.
    fn is_hasty(&self, choice: Self::Move) -> bool {
        let held = self.holds_out(choice);
        held < 2 && held < self.can_hold_out()
    }
}

/// Whether the side to move can force a win in so many moves of its own.
fn wins_in_moves<R: Playable>(position: R::Position, moves: usize) -> bool {
    R::successors(position).any(|(_, after)| match R::outcome(after) {
        Some(outcome) => outcome.winner().is_some(),
        None => {
            moves > 1 && R::successors(after).all(|(_, next)| wins_in_moves::<R>(next, moves - 1))
        }
    })
}
