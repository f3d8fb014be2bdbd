use leptos::prelude::*;
use noughts::{
    app::{
        games::Ruled,
        room::{Client, Finished},
        series::{Choices, Match, Opponent, Record},
    },
    with_game,
};

use crate::{platform::clock, profile::Profile};

/// Puts each of a player's finished matches into their records.
pub fn keep_records(client: RwSignal<Client>) {
    let own = Memo::new(move |_| client.with(|it| (it.seat(), it.kept().finished_count())));
    Effect::new(move || {
        let (_, 1..) = own.get() else { return };
        let finished: Vec<_> = client.read_untracked().finished().collect();
        for Finished { id, game, mark } in finished {
            with_game!(game, game under R => {
                let choices = Choices { opponent: Opponent::Remote, rules: Ruled::rules(&game), mark };
                let played = Match::of(id, choices, game);
                let record = Record { played, finished_at: clock::now(), reset: false };
                Profile::<R>::by_link().record(|saved| saved.add_record(record));
            });
        }
    });
}
