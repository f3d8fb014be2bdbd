//! The player's data as a signal, wired to the browser's storage and to other tabs.

use std::{cell::Cell, time::Duration};

use leptos::prelude::*;
use noughts::app::{
    saved::{self, Key, Settings},
    series::Series,
};
use web_sys::{PageTransitionEvent, StorageEvent};

use crate::platform::{
    clock,
    events::on_window,
    storage::{self, Storage},
};

/// An import in another tab brings thousands of results. Past this many in one spell, they are
/// drawn together at its end.
const MOST_DRAWN: u32 = 20;
const SPELL: Duration = Duration::from_millis(500);

thread_local!(static RESULTS_IN_SPELL: Cell<u32> = const { Cell::new(0) });

type Saved = saved::Profile<Storage>;

#[derive(Clone, Copy)]
pub struct Profile(RwSignal<Saved>);

impl Profile {
    /// Opens it for every component within the caller.
    pub fn provide() {
        let saved = RwSignal::new(Saved::open(Storage::Local, Storage::Session, clock::seed()));
        let end_spell = move || {
            RESULTS_IN_SPELL.set(0);
            drop(saved.write());
        };
        on_window("storage", move |event: StorageEvent| {
            let Some(key) = event.key().as_deref().and_then(Key::parse) else { return };
            let mut saved = saved.write();
            saved.follow(key);
            if let Key::Result(_) = key {
                match RESULTS_IN_SPELL.replace(RESULTS_IN_SPELL.get() + 1) {
                    0 => set_timeout(end_spell, SPELL),
                    MOST_DRAWN.. => saved.untrack(),
                    _ => {}
                }
            }
        });
        // A page brought back from the browser's cache has missed those events.
        on_window("pageshow", move |event: PageTransitionEvent| {
            if event.persisted() {
                saved.write().refresh();
            }
        });
        provide_context(Self(saved));
    }

    pub fn here() -> Self {
        expect_context()
    }

    pub fn read<T>(self, read: impl FnOnce(&Saved) -> T) -> T {
        read(&self.0.read())
    }

    pub fn series<T>(self, read: impl FnOnce(&Series) -> T) -> T {
        self.read(|saved| read(saved.series()))
    }

    pub fn settings(self) -> Settings {
        self.read(Saved::settings)
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Saved) -> T) -> T {
        change(&mut self.0.write())
    }

    /// A change that gives the player something to lose.
    pub fn record<T>(self, change: impl FnOnce(&mut Saved) -> T) -> T {
        storage::ask_to_persist();
        self.change(change)
    }

    pub fn play<T>(self, change: impl FnOnce(&mut Series) -> T) -> T {
        let outcome = self.change(|saved| saved.play(change));
        if self.series(|series| series.current().is_over()) {
            storage::ask_to_persist();
        }
        outcome
    }
}
