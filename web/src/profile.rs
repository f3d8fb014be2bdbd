//! The player's data as a signal, wired to the browser's storage and to other tabs.

use leptos::prelude::*;
use noughts::app::{
    Progress,
    saved::{self, Backup, Key, Settings, Trouble},
    series::Series,
};
use wasm_bindgen::JsCast;

use crate::platform::{
    self,
    storage::{self, Storage},
};

#[derive(Clone, Copy)]
pub struct Profile(RwSignal<saved::Profile<Storage>>);

impl Profile {
    pub fn open() -> Self {
        let profile =
            RwSignal::new(saved::Profile::open(Storage::Local, Storage::Session, platform::seed()));
        platform::on_window("storage", move |event| {
            let name = event.unchecked_into::<web_sys::StorageEvent>().key();
            if let Some(key) = name.as_deref().and_then(Key::parse) {
                profile.write().follow(key);
            }
        });
        // A page brought back from the browser's cache has missed those events.
        platform::on_window("pageshow", move |event| {
            if event.unchecked_into::<web_sys::PageTransitionEvent>().persisted() {
                profile.write().refresh();
            }
        });
        Self(profile)
    }

    pub fn series<T>(self, read: impl FnOnce(&Series) -> T) -> T {
        read(self.0.read().series())
    }

    pub fn settings(self) -> Settings {
        self.0.read().settings()
    }

    pub fn progress(self) -> Progress {
        self.0.read().progress().clone()
    }

    pub fn troubles(self) -> Vec<Trouble> {
        self.0.read().troubles()
    }

    pub fn play<T>(self, change: impl FnOnce(&mut Series) -> T) -> T {
        let outcome = self.0.write().play(change);
        if self.series(|series| series.current().is_over()) {
            storage::ask_to_persist();
        }
        outcome
    }

    pub fn reset_tally(self) {
        self.0.write().reset_tally();
    }

    pub fn set_settings(self, settings: Settings) {
        self.0.write().set_settings(settings);
    }

    pub fn advance(self, change: &dyn Fn(&mut Progress)) {
        storage::ask_to_persist();
        self.0.write().advance(change);
    }

    pub fn export(self) -> Backup {
        self.0.read().export()
    }

    pub fn import(self, backup: Backup) -> usize {
        storage::ask_to_persist();
        self.0.write().import(backup)
    }
}
