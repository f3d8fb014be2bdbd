//! A run of matches: who starts, whose turn it is, and the tallies. Every front end plays through
//! a [`Series`].

mod any_rules;
mod choices;
mod four;
mod ledger;
mod one_match;
mod opening;
mod playable;
mod run;
mod tally;
mod three;

pub use any_rules::AnyRules;
pub use choices::Choices;
pub use one_match::{Match, MatchId, Record};
pub use playable::Playable;
pub use run::{Refusal, Series};
pub use tally::Tally;

pub use crate::{common::Opponent, four::FourInARow};
