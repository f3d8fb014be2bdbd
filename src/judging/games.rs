//! Games between bots, any of which may fail to move.

use serde::Serialize;

use super::{
    answer::{Answer, play},
    fault::Fault,
};
use crate::common::{Mark, Playable, Ruled};

/// A game as far as it went.
#[derive(Clone, Debug)]
pub struct Played<Game> {
    pub game: Game,
    /// Why the side to move gave no legal move, and so lost.
    pub forfeit: Option<Fault>,
}

impl<Game: Ruled> Played<Game> {
    pub fn winner(&self) -> Option<Mark> {
        if self.forfeit.is_some() { Some(!self.game.turn()) } else { self.game.winner() }
    }
}

/// Plays a game out, with `ask` answering for both sides.
pub fn play_out<R: Playable>(
    mut game: R::Game,
    mut ask: impl FnMut(&R::Game) -> Answer<R>,
) -> Played<R::Game> {
    let mut forfeit = None;
    while forfeit.is_none() && !game.is_over() {
        forfeit = ask(&game).and_then(|choice| play::<R>(&mut game, choice)).err();
    }
    Played { game, forfeit }
}

/// The same moves, with this side making the first.
pub fn started_by<G: Ruled>(first: Mark, game: &G) -> G {
    let mut twin = G::new(game.rules(), first);
    let replayed = game.moves().iter().try_for_each(|&choice| twin.play(choice));
    debug_assert!(replayed.is_ok());
    twin
}

/// One bot's games against another, or against all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Results {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// Those of the losses in which it failed to move.
    pub forfeits: u64,
    /// How many of the games that were played were unlike each other.
    #[serde(rename = "different_games")]
    pub different: u64,
}

impl Results {
    /// Counts a game in which the bot played this side.
    pub fn add(&mut self, played: &Played<impl Ruled>, side: Mark) {
        match played.winner() {
            None => self.draws += 1,
            Some(winner) if winner == side => self.wins += 1,
            Some(_) => {
                self.losses += 1;
                self.forfeits += u64::from(played.forfeit.is_some());
            }
        }
    }

    pub const fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// 1 for a win, and a half for a draw.
    pub fn points(&self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }
}

impl std::iter::Sum for Results {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, next| Self {
            wins: sum.wins + next.wins,
            draws: sum.draws + next.draws,
            losses: sum.losses + next.losses,
            forfeits: sum.forfeits + next.forfeits,
            different: sum.different + next.different,
        })
    }
}
