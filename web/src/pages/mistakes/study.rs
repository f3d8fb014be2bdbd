//! Goes through one game's recent matches in the background.

use std::time::Duration;

use leptos::prelude::*;
use noughts::app::{
    games::{Diagnosed, Playable},
    mistakes::{self, Card, Deck, Examined, Habit},
    saved::Shelf,
    series::Record,
};

use super::puzzle::puzzle;
use crate::{parts::shown::Shown, platform::storage::Storage, profile::Profile};

/// What has been found in one game, in a form that is the same for all.
#[derive(Clone, Copy)]
pub struct Study {
    pub deck: Memo<Deck>,
    pub habits: Memo<Vec<Habit>>,
    /// How many matches are still to be examined.
    pub waiting: Memo<usize>,
    /// Shows a card, if it is of this game, with what to do for the next.
    pub show: fn(&Card, Callback<()>) -> Option<AnyView>,
    /// Whether it waits in vain.
    pub is_stuck: fn() -> bool,
}

impl Study {
    pub fn of<G: Shown + Diagnosed>() -> Self {
        let [here, by_link] = Profile::<G::Rules>::both();
        let recent = Memo::new(move |_| {
            here.series(|own| {
                by_link.series(|other| mistakes::recent(&[own.records(), other.records()]))
            })
        });
        let attempts = Memo::new(move |_| here.read(|saved| saved.attempts().clone()));
        let examined = examine::<G>(recent.into());
        Self {
            deck: Memo::new(move |_| {
                Deck::of::<G>(&recent.read(), &examined.read(), &attempts.read())
            }),
            habits: Memo::new(move |_| mistakes::habits::<G>(&recent.read(), &examined.read())),
            waiting: Memo::new(move |_| examined.read().waiting(&recent.read()).count()),
            show: puzzle::<G>,
            is_stuck: G::is_oracle_stuck,
        }
    }
}

/// Takes one match at a time, and gives way in between: to the page, and to any puzzle that is
/// waiting for the oracle.
fn examine<G: Shown + Diagnosed>(recent: Signal<Vec<Record<G::Rules>>>) -> RwSignal<Examined> {
    // It is outside the player's data, so no export holds it.
    let name = format!("noughts-examined/{}", G::Rules::USUAL.name());
    let stored = Storage::Local.get(&name).and_then(|text| serde_json::from_str(&text).ok());
    let (examined, is_resting) =
        (RwSignal::<Examined>::new(stored.unwrap_or_default()), RwSignal::new(false));
    let may_work = Memo::new(move |was_working: Option<&bool>| {
        !is_resting.get() && (was_working == Some(&true) || !G::is_oracle_busy())
    });
    Effect::new(move || {
        let next = may_work
            .get()
            .then(|| examined.read_untracked().with_next::<G>(&recent.read(), G::ORACLE));
        let Some(Some(next)) = next else { return };
        // A failure costs only the time to work it out again.
        let _ = serde_json::to_string(&next).map(|text| Storage::Local.set(&name, &text));
        examined.set(next);
        is_resting.set(true);
        set_timeout(move || _ = is_resting.try_set(false), Duration::ZERO);
    });
    examined
}
