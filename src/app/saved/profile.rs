use super::{Backup, Entry, Key, Settings, Shelf, Trouble, store::Store};
use crate::app::{
    Progress,
    series::{Choices, Match, Record, Series},
};

/// All that belongs to the player, as one tab sees it. Every change is saved as it is made.
#[derive(Debug)]
pub struct Profile<S> {
    series: Series,
    settings: Settings,
    progress: Progress,
    store: Store<S>,
    /// This tab's own shelf. The shared one has only the match that any tab played last.
    own: S,
}

impl<S: Shelf> Profile<S> {
    pub fn open(shared: S, own: S, seed: u64) -> Self {
        let mut profile = Self {
            series: Series::new(Choices::default(), seed),
            settings: Settings::default(),
            progress: Progress::default(),
            store: Store::new(shared),
            own,
        };
        // Clearing the shared shelf is a wish to start afresh.
        let own = profile.own_match().filter(|_| !profile.store.is_empty());
        profile.refresh();
        let how_far = |played: &Match| (played.is_practice(), played.game().moves().len());
        let begun = match (own, profile.store.read(Key::Current)) {
            (Some(own), Some(Entry::Current(last)))
                if own.id() == last.id() && how_far(&last) > how_far(&own) =>
            {
                Some(last)
            }
            (None, Some(Entry::Current(last))) => Some(last),
            (own, _) => own,
        };
        match begun {
            Some(begun) if how_far(&begun) > (false, 0) => profile.series.resume(begun),
            // An untouched board becomes a match of this tab's own.
            untouched => {
                profile.series.start(untouched.map_or_else(Choices::default, |it| it.choices()))
            }
        }
        profile.save_match();
        profile
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        self.store.troubles()
    }

    /// Changes the match, and saves it with its result if it has just finished.
    pub fn play<T>(&mut self, change: impl FnOnce(&mut Series) -> T) -> T {
        // Another tab may have moved in this match, with word of it still on the way.
        self.follow(Key::Current);
        self.follow(Key::Result(self.series.current().id()));
        let finished = self.series.records().len();
        let outcome = change(&mut self.series);
        // The result goes first: if only one write lands, it must be that one.
        self.save_results(self.series.records().iter().skip(finished).cloned().collect());
        self.save_match();
        outcome
    }

    pub fn reset_tally(&mut self) {
        let changed = self.series.reset_tally();
        self.save_results(changed);
    }

    pub fn set_settings(&mut self, settings: Settings) {
        self.settings = settings;
        self.store.write(vec![Entry::Settings(settings)]);
    }

    pub fn advance(&mut self, change: &dyn Fn(&mut Progress)) {
        self.follow(Key::Progress);
        change(&mut self.progress);
        self.store.write(vec![Entry::Progress(self.progress.clone())]);
    }

    /// Takes in what another tab has written under a key.
    pub fn follow(&mut self, key: Key) {
        let entry = self.store.read(key);
        self.take_in(entry.into_iter().collect());
    }

    /// Takes in all that is stored.
    pub fn refresh(&mut self) {
        let entries = self.store.read_all();
        self.take_in(entries);
    }

    pub fn export(&self) -> Backup {
        let mut entries = vec![
            Entry::Current(self.series.current().clone()),
            Entry::Settings(self.settings),
            Entry::Progress(self.progress.clone()),
        ];
        entries.extend(self.series.records().iter().cloned().map(Entry::Result));
        Backup { entries, unread: self.store.unread() }
    }

    /// Adds a backup to what is here, and tells how many of its matches were new.
    pub fn import(&mut self, backup: Backup) -> usize {
        self.refresh();
        let (known, mut records, mut begun) = (self.series.records().len(), Vec::new(), None);
        for entry in backup.entries {
            match entry {
                Entry::Current(current) => begun = Some(current),
                Entry::Settings(settings) => self.set_settings(settings),
                Entry::Progress(progress) => self.advance(&|own| own.merge(&progress)),
                Entry::Result(record) => records.extend(self.gain_from(record)),
            }
        }
        self.series.adopt(records.clone());
        self.save_results(records);
        for (name, text) in &backup.unread {
            self.store.keep_unread(name, text);
        }
        if let Some(begun) = begun.filter(|_| !self.series.current().is_under_way()) {
            self.series.resume_copy(begun);
            self.save_match();
        }
        self.series.records().len() - known
    }

    /// What an imported record adds: a new match, or a known one's place in a tally since reset.
    fn gain_from(&self, imported: Record) -> Option<Record> {
        match self.series.record(imported.played.id()) {
            None => Some(imported),
            Some(own) => {
                (own.reset && !imported.reset).then(|| Record { reset: false, ..own.clone() })
            }
        }
    }

    fn take_in(&mut self, entries: Vec<Entry>) {
        let mut records = Vec::new();
        for entry in entries {
            match entry {
                Entry::Result(record) => records.push(record),
                Entry::Settings(settings) => self.settings = settings,
                Entry::Progress(progress) => self.progress.merge(&progress),
                Entry::Current(current) if current.id() == self.series.current().id() => {
                    self.series.resume(current);
                    self.keep_own_match();
                }
                Entry::Current(_) => {}
            }
        }
        if !records.is_empty() {
            self.series.adopt(records);
        }
    }

    fn save_results(&mut self, records: Vec<Record>) {
        if !records.is_empty() {
            self.store.write(records.into_iter().map(Entry::Result).collect());
        }
    }

    fn save_match(&mut self) {
        self.keep_own_match();
        self.store.write(vec![Entry::Current(self.series.current().clone())]);
    }

    fn keep_own_match(&mut self) {
        let current = Entry::Current(self.series.current().clone());
        // This is only a second copy, so a failure costs nothing.
        let _ = self.own.set(&Key::Current.to_string(), &current.encode());
    }

    fn own_match(&self) -> Option<Match> {
        match Entry::decode(Key::Current, &self.own.get(&Key::Current.to_string())?) {
            Ok(Entry::Current(own)) => Some(own),
            _ => None,
        }
    }
}
