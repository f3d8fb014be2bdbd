//! A run of matches: who starts, whose turn it is, and the tallies. Every front end plays through
//! a [`Series`].

mod choices;
mod ledger;
mod one_match;
mod run;
mod tally;

pub use choices::Choices;
pub use one_match::{Match, MatchId, Record};
pub use run::{Refusal, Series};
pub use tally::Tally;

pub use crate::{
    app::games::AnyRules,
    common::{Opponent, Playable},
    four::FourInARow,
};
