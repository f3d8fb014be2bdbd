//! All that belongs to the player, kept in step with storage and with other tabs.

use leptos::prelude::*;
use noughts::{
    saved::{Backup, Entry, Key, Settings, Store, Trouble},
    series::{Choices, Match, Series},
    training::Progress,
};
use wasm_bindgen::JsCast;

use crate::platform::{self, storage};

#[derive(Clone, Copy)]
pub struct Profile {
    series: RwSignal<Series>,
    settings: RwSignal<Settings>,
    progress: RwSignal<Progress>,
    store: RwSignal<Store<storage::Local>>,
}

impl Profile {
    pub fn open() -> Self {
        let profile = Self {
            series: RwSignal::new(Series::new(Choices::default(), platform::seed())),
            settings: RwSignal::default(),
            progress: RwSignal::default(),
            store: RwSignal::new(Store::new(storage::Local)),
        };
        let last_played = profile.read_all();
        // Another tab may have written since this one did, and its match is not ours.
        let begun = last_played
            .map(|last| storage::own_match().filter(|own| own.id() != last.id()).unwrap_or(last));
        profile.resume(begun);

        platform::on_window("storage", move |event| {
            let name = event.unchecked_into::<web_sys::StorageEvent>().key();
            if let Some(key) = name.as_deref().and_then(Key::parse) {
                profile.follow(key);
            }
        });
        // A page brought back from the browser's cache has missed those events.
        platform::on_window("pageshow", move |event| {
            if event.unchecked_into::<web_sys::PageTransitionEvent>().persisted() {
                profile.read_all();
            }
        });
        profile
    }

    pub fn series<T>(self, read: impl FnOnce(&Series) -> T) -> T {
        read(&self.series.read())
    }

    pub fn settings(self) -> Settings {
        self.settings.get()
    }

    pub fn progress(self) -> Progress {
        self.progress.get()
    }

    pub fn troubles(self) -> Vec<Trouble> {
        self.store.read().troubles().to_vec()
    }

    /// Changes the match, and saves it with its result if it has just finished.
    pub fn play<T>(self, change: impl FnOnce(&mut Series) -> T) -> T {
        let finished = self.catch_up();
        let result = change(&mut self.series.write());
        self.save_match(finished);
        result
    }

    pub fn reset_tally(self) {
        let changed = self.series.write().reset_tally();
        self.store.write().write_all(changed.into_iter().map(Entry::Result).collect());
    }

    pub fn set_settings(self, settings: Settings) {
        self.settings.set(settings);
        self.store.write().write(Entry::Settings(settings));
    }

    pub fn advance(self, change: &dyn Fn(&mut Progress)) {
        self.follow(Key::Progress);
        change(&mut self.progress.write());
        self.store.write().write(Entry::Progress(self.progress.get_untracked()));
        storage::ask_to_persist();
    }

    pub fn export(self) -> Backup {
        let series = self.series.read_untracked();
        Backup {
            current: series.current().clone(),
            results: series.records().to_vec(),
            settings: self.settings.get_untracked(),
            progress: self.progress.get_untracked(),
            set_aside: self.store.read_untracked().unreadable(),
        }
    }

    /// Adds a backup to what is here, and tells how many of its matches were new.
    pub fn import(self, backup: Backup) -> usize {
        let Backup { current, results, settings, progress, set_aside } = backup;
        let known = self.series(|series| series.records().len());
        self.series.write().adopt_all(results.clone());
        self.store.write().write_all(results.into_iter().map(Entry::Result).collect());
        for text in set_aside {
            // The store notes the trouble itself, and the file still holds the text.
            let _ = self.store.write().set_aside(&text);
        }
        self.set_settings(settings);
        self.advance(&|own| own.merge(&progress));
        if !self.series(|series| series.current().is_under_way()) {
            self.resume(Some(current));
        }
        self.series(|series| series.records().len()) - known
    }

    /// Takes in all that is stored, but for the match last played, which it returns.
    fn read_all(self) -> Option<Match> {
        let (mut records, mut last_played) = (Vec::new(), None);
        let entries = self.store.write().read_all();
        for entry in entries {
            match entry {
                Entry::Result(record) => records.push(record),
                Entry::Current(current) => last_played = Some(current),
                other => self.take_in(other),
            }
        }
        self.series.write().adopt_all(records);
        last_played
    }

    fn resume(self, begun: Option<Match>) {
        self.series.update(|series| match begun {
            Some(begun) if !begun.game().moves().is_empty() => series.resume(begun),
            // An empty board becomes a match of this tab's own.
            other => series.start(other.map_or_else(Choices::default, |empty| empty.choices())),
        });
        self.save_match(self.series(|series| series.records().len()));
    }

    /// Reads what other tabs have done to this match, in case their events are still on the
    /// way. Returns the number of finished matches.
    fn catch_up(self) -> usize {
        self.follow(Key::Current);
        let id = self.series.read_untracked().current().id();
        self.follow(Key::Result(id));
        self.series.read_untracked().records().len()
    }

    fn save_match(self, finished_before: usize) {
        let (series, mut store) = (self.series.read_untracked(), self.store.write());
        // The result goes first: if only one write lands, it must be that one.
        for record in series.records().iter().skip(finished_before) {
            store.write(Entry::Result(record.clone()));
            storage::ask_to_persist();
        }
        let current = Entry::Current(series.current().clone());
        storage::keep_own_match(&current);
        store.write(current);
    }

    fn follow(self, key: Key) {
        let entry = self.store.write().read(key);
        if let Some(entry) = entry {
            self.take_in(entry);
        }
    }

    fn take_in(self, entry: Entry) {
        match &entry {
            Entry::Result(record) => self.series.write().adopt(record.clone()),
            Entry::Settings(settings) => self.settings.set(*settings),
            Entry::Progress(progress) => self.progress.write().merge(progress),
            Entry::Current(current)
                if current.id() == self.series.read_untracked().current().id() =>
            {
                self.series.write().resume(current.clone());
                storage::keep_own_match(&entry);
            }
            Entry::Current(_) => {}
        }
    }
}
