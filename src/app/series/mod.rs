//! A run of matches: who starts, whose turn it is, and the tallies. Every front end plays through
//! a [`Series`].

mod choices;
mod ladder;
mod ledger;
mod one_match;
mod run;
mod tally;

pub use choices::{Choices, Picked};
pub(crate) use ladder::LevelPick;
pub use ladder::Rung;
pub use ledger::Played;
pub use one_match::{Match, MatchId, Record};
pub use run::{Refusal, Series};
pub use tally::Tally;

pub use crate::{
    app::games::AnyRules,
    common::{Level, Opponent, Playable},
    four::FourInARow,
};
