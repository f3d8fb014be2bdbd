//! Export and import.

use std::fmt;

use super::{Backup, Entry, Key, Profile, Shelf, Trouble};
use crate::{
    app::{
        practice::{Attempts, Course},
        series::{LevelPick, Match, MatchId, Playable, Record},
    },
    common::words::{all_of, grouped, sentence},
};

/// An export packs the results before the latest this many, to stay within [`Backup::MAX_BYTES`].
const MOST_LOOSE: usize = 25_000;

/// All that an import changed. It prints as sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Matches that were new here, and have been added.
    pub added: usize,
    /// Matches that count again in a tally that had been reset.
    pub restored: usize,
    /// Matches and other items that there was no room for.
    pub left_out: usize,
    /// Results that have been packed to make room.
    pub packed: usize,
    /// The other things that changed, by name.
    pub changed: Vec<&'static str>,
    /// Whether an unfinished match was passed over, as one is under way here.
    pub match_waits: bool,
    /// Whether the browser stores nothing, so that it all lasts only as long as the tab.
    pub is_fleeting: bool,
}

impl<S: Shelf, R: Playable> Profile<S, R> {
    pub fn export(&mut self) -> Backup<R> {
        let mut entries = self.matches_to_export();
        entries.push(Entry::Settings(self.settings()));
        entries.extend(Entry::of_progress(self.progress()));
        entries.extend(
            (*self.course() != Course::default()).then(|| Entry::Course(self.course().clone())),
        );
        entries.extend(
            (*self.attempts() != Attempts::default())
                .then(|| Entry::Attempts(self.attempts().clone())),
        );
        entries.extend(self.series.level_pick().map(Entry::Level));
        entries.extend(self.store.read(Key::Imported));
        let records = self.series.records();
        let (older, latest) = records.split_at(records.len().saturating_sub(MOST_LOOSE));
        entries.extend(Entry::packs(older));
        entries.extend(latest.iter().cloned().map(Entry::Result));
        Backup { entries, unread: self.store.unread() }
    }

    /// The match on the board, and the unfinished ones of the other rules.
    fn matches_to_export(&mut self) -> Vec<Entry<R>> {
        let current = self.series.current().clone();
        let others = R::EVERY.iter().filter(|&&rules| rules != current.choices().rules);
        let kept = others.filter_map(|&rules| self.kept_match(rules)).map(Entry::Table);
        Entry::of_current(&current).into_iter().take(1).chain(kept).collect()
    }

    /// Adds a backup to what is here. Importing it again changes nothing.
    pub fn import(&mut self, backup: Backup<R>) -> Imported {
        self.refresh();
        let before = (self.settings(), self.progress().clone(), self.course().clone());
        let (attempts, rung, file) = (self.attempts().clone(), self.series.rung(), backup.id());
        let mut imported = Imported {
            is_fleeting: self.troubles().contains(&Trouble::Blocked),
            ..Imported::default()
        };
        let is_first_time = !self.was_imported(file);
        let (mut records, mut begun, mut has_settings) = (Vec::new(), Vec::new(), false);
        for entry in backup.entries {
            match entry {
                Entry::Current(played) | Entry::Table(played) => {
                    begun.extend(self.is_new(played.id()).then_some(played))
                }
                Entry::Settings(theirs) if is_first_time => {
                    has_settings = true;
                    self.set_settings(theirs);
                }
                Entry::Settings(_) => {}
                Entry::Level(pick) => self.import_level(pick),
                Entry::Progress(progress) | Entry::LaterProgress(progress) => {
                    self.advance(|own| own.merge(&progress))
                }
                Entry::Course(course) => self.study(|own| own.merge(&course)),
                Entry::Attempts(attempts) => self.attempt(|own| own.merge(&attempts)),
                Entry::Imported(_) => self.store.write(vec![entry]),
                Entry::Result(record) => records.push(record),
                Entry::Pack(.., mut packed) => records.append(&mut packed),
            }
        }
        if has_settings {
            self.store.write(vec![Entry::Imported(vec![file])]);
        }
        self.import_records(records, &mut imported);
        let kept: Vec<_> =
            backup.unread.iter().map(|(name, text)| self.store.keep_unread(name, text)).collect();
        imported.left_out += kept.iter().filter(|kept| kept.is_err()).count();
        let taken: Vec<_> =
            begun.into_iter().map(|it| self.import_match(it, &mut imported)).collect();
        let changes = [
            ("the match on the board", taken.contains(&true)),
            ("your place on the ladder", self.series.rung() != rung),
            ("settings", self.settings() != before.0),
            ("puzzle progress", *self.progress() != before.1 || *self.attempts() != attempts),
            ("lesson progress", *self.course() != before.2),
            ("data that this version keeps but cannot read", kept.contains(&Ok(true))),
        ];
        imported.changed =
            changes.into_iter().filter_map(|(name, is)| is.then_some(name)).collect();
        imported
    }

    fn was_imported(&mut self, id: MatchId) -> bool {
        matches!(self.store.read(Key::Imported), Some(Entry::Imported(ids)) if ids.contains(&id))
    }

    /// Whether a match has never been on this board.
    fn is_new(&mut self, id: MatchId) -> bool {
        !self.was_imported(id)
            && self.series.record(id).is_none()
            && self.series.current().id() != id
    }

    /// The later pick stands, and of two at the same point, this device's.
    fn import_level(&mut self, pick: LevelPick) {
        if self.series.level_pick().is_none_or(|own| own.after < pick.after) {
            self.series.set_level_pick(pick);
            self.store.write(vec![Entry::Level(pick)]);
        }
    }

    /// Takes a copy, unless its rules have a match under way here. Tells whether anything changed.
    fn import_match(&mut self, begun: Match<R>, imported: &mut Imported) -> bool {
        let (own, rules) = (self.series.current().clone(), begun.choices().rules);
        let on_show =
            Some(own.clone()).filter(|it| it.choices().rules == rules && it.is_under_way());
        let kept = on_show.or_else(|| self.kept_match(rules));
        if let Some(kept) = kept {
            imported.match_waits |= begun.is_under_way() && kept.id() != begun.id();
            return false;
        }
        if own.is_under_way() && !begun.is_under_way() {
            return false;
        }
        let differs = (own.choices(), own.game()) != (begun.choices(), begun.game());
        self.store.write(vec![Entry::Imported(vec![begun.id()])]);
        if own.is_under_way() {
            let copy = self.series.copy_of(begun);
            self.store.write(vec![Entry::Table(copy)]);
        } else {
            self.series.resume_copy(begun);
            self.save_match();
        }
        differs
    }

    fn import_records(&mut self, records: Vec<Record<R>>, imported: &mut Imported) {
        let (mut new, mut restored) = (Vec::new(), Vec::new());
        for record in records {
            match self.series.record(record.played.id()) {
                None => new.push(record),
                Some(own) if own.reset && !record.reset => {
                    restored.push(Record { reset: false, ..own.clone() })
                }
                Some(_) => {}
            }
        }
        imported.restored = restored.len();
        self.series.adopt(restored.clone());
        self.rewrite(restored);

        let (offered, known) = (new.len(), self.series.records().len());
        if !imported.is_fleeting {
            new = self.store_what_fits(new, imported);
        }
        imported.left_out = offered - new.len();
        self.series.adopt(new);
        imported.added = self.series.records().len() - known;
    }

    /// Returns the records that it stored. Once one does not fit, it makes room and packs the rest.
    fn store_what_fits(
        &mut self,
        mut records: Vec<Record<R>>,
        imported: &mut Imported,
    ) -> Vec<Record<R>> {
        let is_stored =
            |record: &&Record<R>| self.store.try_write(&Entry::Result((*record).clone())).is_ok();
        let stored = records.iter().take_while(is_stored).count();
        let rest = records.split_off(stored);
        if !rest.is_empty() {
            imported.packed = self.make_room();
        }
        for pack in Entry::packs(&rest) {
            if let (Ok(()), Entry::Pack(.., packed)) = (self.store.try_write(&pack), pack) {
                records.extend(packed);
            }
        }
        records
    }
}

impl Imported {
    /// What two imports changed between them.
    #[must_use]
    pub fn and(mut self, mut other: Self) -> Self {
        other.changed.retain(|name| !self.changed.contains(name));
        self.changed.append(&mut other.changed);
        Self {
            added: self.added + other.added,
            restored: self.restored + other.restored,
            left_out: self.left_out + other.left_out,
            packed: self.packed + other.packed,
            changed: self.changed,
            match_waits: self.match_waits || other.match_waits,
            is_fleeting: self.is_fleeting || other.is_fleeting,
        }
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |count: usize| grouped(count as u64);
        let mut lines = vec![format!("Matches that were new here: {}.", number(self.added))];
        if self.restored > 0 {
            lines.push(format!(
                "Matches restored to a tally that had been reset: {}.",
                number(self.restored)
            ));
        }
        if self.packed > 0 {
            lines.push(format!("Results packed to make room: {}.", number(self.packed)));
        }
        if !self.changed.is_empty() {
            lines.push(sentence(format!("also changed: {}", all_of(&self.changed))));
        }
        if self.left_out > 0 {
            lines.push(format!(
                "Left out, as there is no room to store them: {}. Keep the file.",
                number(self.left_out)
            ));
        } else if self.added == 0 && lines.len() == 1 {
            lines.push("Nothing has changed.".into());
        }
        if self.match_waits {
            lines.push("Its unfinished match was not opened, as you have one under way.".into());
        }
        if self.is_fleeting {
            lines.push(
                "This browser blocks storage, so it all lasts only until the tab is closed or reloaded.".into(),
            );
        }
        f.write_str(&lines.join(" "))
    }
}
