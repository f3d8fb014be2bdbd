use super::{Entry, Key, Settings, Shelf, Trouble, store::Store};
use crate::{
    app::{
        practice::{Attempts, Course, Progress},
        series::{Choices, Match, Playable, Played, Record, Series},
    },
    common::Ruled,
    three::Rules,
};

/// Where a tab keeps the match that can be brought back.
const CLEARED: &str = "noughts/cleared";

/// All that belongs to the player in one game, as one tab sees it. Every change is saved as it is made.
#[derive(Debug)]
pub struct Profile<S, R: Playable = Rules> {
    pub(super) series: Series<R>,
    settings: Settings,
    progress: Progress<R::Theme>,
    course: Course,
    attempts: Attempts,
    pub(super) store: Store<S, R>,
    /// This tab's own shelf. The shared one has only the matches that any tab played last.
    own: S,
}

impl<S: Shelf, R: Playable> Profile<S, R> {
    pub fn open(shared: S, own: S, seed: u64) -> Self {
        let mut profile = Self {
            series: Series::new(Choices::default(), seed),
            settings: Settings::default(),
            progress: Progress::default(),
            course: Course::default(),
            attempts: Attempts::default(),
            store: Store::new(shared),
            own,
        };
        // Clearing the shared shelf is a wish to start afresh.
        let [own, cleared] = [&Key::Current.to_string(), CLEARED]
            .map(|name| profile.own_match(name).filter(|_| !profile.store.is_empty()));
        profile.refresh();
        let how_far = |played: &Match<R>| (played.is_practice(), played.game().moves().len());
        let begun = match own {
            Some(own) => profile
                .stored_match(own.choices().rules)
                .filter(|last| own.id() == last.id() && how_far(last) > how_far(&own))
                .or(Some(own)),
            None => profile.last_match(),
        };
        match begun {
            Some(begun) if how_far(&begun) > (false, 0) => profile.series.resume(begun),
            // An untouched board becomes a match of this tab's own.
            untouched => {
                profile.series.start(untouched.map_or_else(Choices::default, |it| it.choices()))
            }
        }
        profile.series.set_cleared(cleared);
        profile.offer_match();
        profile
    }

    pub fn series(&self) -> &Series<R> {
        &self.series
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn progress(&self) -> &Progress<R::Theme> {
        &self.progress
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn attempts(&self) -> &Attempts {
        &self.attempts
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        self.store.troubles()
    }

    /// Changes the match, and saves it with its result if it has just finished.
    pub fn play<T>(&mut self, change: impl FnOnce(&mut Series<R>) -> T) -> T {
        // Another tab may have moved in this match, with word of it still on the way.
        self.follow_match();
        let (id, pick) = (self.series.current().id(), self.series.level_pick());
        self.follow(Key::of_result(self.series.current()));
        let was_recorded = self.series.record(id).is_some();
        let outcome = change(&mut self.series);
        // The result goes first: if only one write lands, it must be that one.
        if let Some(record) = self.series.record(id).filter(|_| !was_recorded) {
            self.store.write(vec![Entry::Result(record.clone())]);
        }
        if let Some(picked) = self.series.level_pick().filter(|&picked| Some(picked) != pick) {
            self.store.write(vec![Entry::Level(picked)]);
        }
        if self.series.current().id() == id {
            self.offer_match()
        } else {
            self.save_match()
        }
        outcome
    }

    /// Keeps a match that was played outside this series, unless it is already kept.
    pub fn add_record(&mut self, record: Record<R>) {
        self.follow(Key::of_result(&record.played));
        if self.series.record(record.played.id()).is_none() {
            self.series.adopt(vec![record.clone()]);
            self.store.write(vec![Entry::Result(record)]);
        }
    }

    /// Counts the matches of the other games towards who starts.
    pub fn set_played_elsewhere(&mut self, played: Played) {
        self.series.set_played_elsewhere(played);
    }

    pub fn reset_tally(&mut self) {
        let changed = self.series.reset_tally();
        self.rewrite(changed);
    }

    pub fn set_settings(&mut self, settings: Settings) {
        self.settings = settings;
        self.store.write(vec![Entry::Settings(settings)]);
    }

    pub fn advance(&mut self, change: impl FnOnce(&mut Progress<R::Theme>)) {
        self.follow(Key::Progress);
        self.follow(Key::LaterProgress);
        change(&mut self.progress);
        self.store.write(Entry::of_progress(&self.progress));
    }

    pub fn study(&mut self, change: impl FnOnce(&mut Course)) {
        change(&mut self.course);
        self.store.write(vec![Entry::Course(self.course.clone())]);
    }

    pub fn attempt(&mut self, change: impl FnOnce(&mut Attempts)) {
        let before = self.attempts.clone();
        change(&mut self.attempts);
        if self.attempts != before {
            self.store.write(vec![Entry::Attempts(self.attempts.clone())]);
        }
    }

    /// Stores the results more tightly, losing nothing, and tells how many it packed.
    pub fn make_room(&mut self) -> usize {
        self.store.pack()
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

    fn take_in(&mut self, entries: Vec<Entry<R>>) {
        let mut records = Vec::new();
        for entry in entries {
            match entry {
                Entry::Result(record) => records.push(record),
                Entry::Pack(.., packed) => {
                    records.extend(packed.into_iter().filter(|record| !self.has_own_key(record)))
                }
                Entry::Settings(settings) => self.settings = settings,
                Entry::Progress(progress) | Entry::LaterProgress(progress) => {
                    self.progress.merge(&progress)
                }
                Entry::Course(course) => self.course.merge(&course),
                Entry::Attempts(attempts) => self.attempts.merge(&attempts),
                Entry::Level(pick) => self.series.set_level_pick(pick),
                Entry::Current(_) | Entry::Table(_) => self.follow_match(),
                Entry::Imported(_) => {}
            }
        }
        if !records.is_empty() {
            self.series.adopt(records);
        }
    }

    fn has_own_key(&self, record: &Record<R>) -> bool {
        self.store.has(Key::of_result(&record.played))
    }

    /// Saves changes to records, each where it is kept.
    pub(super) fn rewrite(&mut self, records: Vec<Record<R>>) {
        let (loose, packed): (Vec<_>, Vec<_>) =
            records.into_iter().partition(|record| self.has_own_key(record));
        self.store
            .write(loose.into_iter().map(Entry::Result).chain(Entry::packs(&packed)).collect());
    }

    /// Saves the match, unless it has nothing to lose and would take the place of another tab's that has.
    pub(super) fn offer_match(&mut self) {
        let own = self.series.current().clone();
        let is_in_the_way = !own.is_worth_keeping()
            && self.kept_match(own.choices().rules).is_some_and(|kept| kept.id() != own.id());
        if is_in_the_way { self.keep_own_match() } else { self.save_match() }
    }

    pub(super) fn save_match(&mut self) {
        self.keep_own_match();
        let entries = Entry::of_current(self.series.current());
        if entries.iter().all(|entry| entry.key() != Key::Current) {
            self.store.remove(Key::Current);
        }
        self.store.write(entries);
    }

    fn follow_match(&mut self) {
        let (id, rules) = (self.series.current().id(), self.series.current().choices().rules);
        if let Some(stored) = self.stored_match(rules).filter(|stored| stored.id() == id) {
            self.series.resume(stored);
            self.keep_own_match();
        }
    }

    /// The match last played under these rules, in any tab. A tab of the first release writes
    /// only [`Key::Current`], so that comes first unless it would hide a match under way.
    fn stored_match(&mut self, rules: R) -> Option<Match<R>> {
        let read = |key| match self.store.read(key)? {
            Entry::Current(it) | Entry::Table(it) => {
                Some(it).filter(|it| it.choices().rules == rules)
            }
            _ => None,
        };
        let stored = [Key::Current, Key::Table(rules.name())].map(read);
        stored.into_iter().flatten().min_by_key(|stored| !stored.is_under_way())
    }

    /// The same, if it is unfinished and a person has moves in it.
    pub(super) fn kept_match(&mut self, rules: R) -> Option<Match<R>> {
        let stored = self.stored_match(rules)?;
        self.follow(Key::of_result(&stored));
        (stored.is_worth_keeping() && self.series.record(stored.id()).is_none()).then_some(stored)
    }

    fn last_match(&mut self) -> Option<Match<R>> {
        match self.store.read(Key::Current) {
            Some(Entry::Current(last)) => self.stored_match(last.choices().rules),
            _ => self.stored_match(R::USUAL),
        }
    }

    fn keep_own_match(&mut self) {
        let text = |played: &Match<R>| Entry::Current(played.clone()).encode();
        // These are only for a reload, so a failure costs nothing now.
        let _ = self.own.set(&Key::Current.to_string(), &text(self.series.current()));
        match self.series.cleared() {
            Some(cleared) => _ = self.own.set(CLEARED, &text(cleared)),
            None => self.own.remove(CLEARED),
        }
    }

    fn own_match(&self, name: &str) -> Option<Match<R>> {
        match Entry::decode(Key::Current, &self.own.get(name)?) {
            Ok(Entry::Current(own)) => Some(own),
            _ => None,
        }
    }
}
