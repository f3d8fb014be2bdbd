//! A link holds only moves. The player's records tell whose they were.

use noughts::{Game, app::series::MatchId, coach::Review};

use crate::{platform::place, profile::Profile};

const CHOSEN: &str = "reviewed match";

/// Says which match is meant, as two can have the same moves.
pub fn note_match(MatchId(id): MatchId) {
    place::keep(CHOSEN, &id);
}

pub fn review_of(game: Game) -> Review {
    let named = place::recall(CHOSEN).map(MatchId);
    let voice = Profile::here().series(|series| series.voice_for(&game, named));
    Review::new(game, voice)
}
