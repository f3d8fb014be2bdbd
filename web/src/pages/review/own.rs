//! A link holds only moves. The player's records tell whose they were.

use leptos::prelude::untrack;
use noughts::{Game, app::series::MatchId, coach::Review};

use crate::{platform::place, profile::Profile};

/// Names something kept about a game. The same game played again starts afresh.
pub fn place_name(name: &str) -> String {
    format!("{name}/{}", untrack(|| Profile::here().series(|series| series.records().len())))
}

/// Says which match is meant, as two can have the same moves.
pub fn note_match(MatchId(id): MatchId) {
    place::keep(&place_name("reviewed"), &id);
}

pub fn review_of(game: Game) -> Review {
    let named = place::recall(&place_name("reviewed")).map(MatchId);
    let voice = Profile::here().series(|series| series.voice_for(&game, named));
    Review::new(game, voice)
}
