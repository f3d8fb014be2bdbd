//! Keeps a table on this device and the choices beside it in step.

use leptos::prelude::*;
use noughts::app::series::{AnyRules, Choices, Opponent, Playable, Series, Tally};

use super::lobby::Lobby;
use crate::profile::Profile;

pub fn follow_choices<R: Playable + Into<AnyRules>>(lobby: Lobby, profile: Profile<R>) {
    let grant_wish = move || {
        if let Some(wanted) = Choices::narrowed(lobby.choices.get_untracked())
            && lobby.is_wanted.get_untracked()
            && wanted.opponent != Opponent::Remote
        {
            profile.change(|saved| saved.choose(wanted, lobby.picked.get_value()));
            lobby.is_wanted.set(false);
        }
    };
    // At once, as the loader may have presses waiting for this board.
    grant_wish();

    let reset = Callback::new(move |()| profile.change(|saved| saved.reset_tally()));
    on_cleanup(move || lobby.forget_table());
    Effect::new(move || {
        grant_wish();
        let own = profile.series(|series| series.current().choices());
        if !lobby.is_wanted.get() {
            lobby.choices.set(own.widened());
        }
        lobby.reset.set((profile.series(Series::tally) != Tally::default()).then_some(reset));
    });
    if R::HAS_LADDER {
        let pick_level =
            Callback::new(move |level| profile.play(|series| series.pick_level(level)));
        let rung =
            |series: &Series<R>| series.current().choices().opponent.level().map(|_| series.rung());
        Effect::new(move || lobby.ladder.set(profile.series(rung).map(|rung| (rung, pick_level))));
    }
}
