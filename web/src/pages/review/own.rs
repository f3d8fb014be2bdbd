//! A link holds only moves. The player's records tell whose they were.

use leptos::prelude::untrack;
use noughts::{
    app::{
        games::Ruled,
        series::{MatchId, Playable},
    },
    coach::Voice,
};

use crate::{platform::place, profile::Profile};

fn profiles<R: Playable>() -> [Profile<R>; 2] {
    [Profile::here(), Profile::by_link()]
}

/// Names something kept about a game. The same game played again starts afresh.
pub fn place_name<R: Playable>(name: &str) -> String {
    let count = |profile: Profile<R>| profile.series(|series| series.records().len());
    format!("{name}/{}", untrack(|| profiles().map(count).iter().sum::<usize>()))
}

/// Says which match is meant, as two can have the same moves.
pub fn note_match<R: Playable>(MatchId(id): MatchId) {
    place::keep(&place_name::<R>("reviewed"), &id);
}

/// As the player's own match, if it was one. Of several with the same moves, it is the one that
/// was noted, or else the latest.
pub fn voice_for<G: Ruled>(game: &G) -> Voice {
    let noted = place::recall(&place_name::<G::Rules>("reviewed")).map(MatchId);
    let own = profiles::<G::Rules>()
        .map(|profile| profile.series(|it| it.record_of(game, noted).cloned()));
    let meant =
        own.into_iter().flatten().max_by_key(|it| (Some(it.played.id()) == noted, it.finished_at));
    meant.map(|record| record.played.voice()).unwrap_or_default()
}
