//! Export and import.

use std::fmt;

use super::{Backup, Entry, Key, Profile, Shelf, Trouble};
use crate::{
    app::{
        practice::Course,
        series::{Match, MatchId, Playable, Record},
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
        let mut entries = vec![
            Entry::Current(self.series.current().clone()),
            Entry::Settings(self.settings()),
            Entry::Progress(self.progress().clone()),
        ];
        entries.extend(
            (*self.course() != Course::default()).then(|| Entry::Course(self.course().clone())),
        );
        entries.extend(self.store.read(Key::Imported));
        let records = self.series.records();
        let (older, latest) = records.split_at(records.len().saturating_sub(MOST_LOOSE));
        entries.extend(Entry::packs(older));
        entries.extend(latest.iter().cloned().map(Entry::Result));
        Backup { entries, unread: self.store.unread() }
    }

    /// Adds a backup to what is here. Importing it again changes nothing.
    pub fn import(&mut self, backup: Backup<R>) -> Imported {
        self.refresh();
        let before = (self.settings(), self.progress().clone(), self.course().clone());
        let mut imported = Imported {
            is_fleeting: self.troubles().contains(&Trouble::Blocked),
            ..Imported::default()
        };
        let (mut records, mut begun, mut settings) = (Vec::new(), None, None);
        for entry in backup.entries {
            match entry {
                Entry::Current(current) => begun = Some(current).filter(|it| self.is_new(it.id())),
                Entry::Settings(theirs) => settings = Some(theirs),
                Entry::Progress(progress) => self.advance(|own| own.merge(&progress)),
                Entry::Course(course) => self.study(|own| own.merge(&course)),
                Entry::Imported(_) => self.store.write(vec![entry]),
                Entry::Result(record) => records.push(record),
                Entry::Pack(_, mut packed) => records.append(&mut packed),
            }
        }
        if let Some(settings) = settings {
            self.set_settings(settings);
        }
        self.import_records(records, &mut imported);
        let kept: Vec<_> =
            backup.unread.iter().map(|(name, text)| self.store.keep_unread(name, text)).collect();
        imported.left_out += kept.iter().filter(|kept| kept.is_err()).count();
        imported.match_waits =
            begun.as_ref().is_some_and(Match::is_under_way) && self.series.current().is_under_way();
        let changes = [
            ("the match on the board", begun.is_some_and(|begun| self.import_match(begun))),
            ("settings", self.settings() != before.0),
            ("puzzle progress", *self.progress() != before.1),
            ("lesson progress", *self.course() != before.2),
            ("data that this version keeps but cannot read", kept.contains(&Ok(true))),
        ];
        imported.changed =
            changes.into_iter().filter_map(|(name, is)| is.then_some(name)).collect();
        imported
    }

    /// Whether a match has never been on this board.
    fn is_new(&mut self, id: MatchId) -> bool {
        let was_imported = matches!(self.store.read(Key::Imported), Some(Entry::Imported(ids)) if ids.contains(&id));
        !was_imported && self.series.record(id).is_none() && self.series.current().id() != id
    }

    fn import_match(&mut self, begun: Match<R>) -> bool {
        let own = self.series.current();
        if own.is_under_way() {
            return false;
        }
        let differs = (own.choices(), own.game()) != (begun.choices(), begun.game());
        self.store.write(vec![Entry::Imported(vec![begun.id()])]);
        self.series.resume_copy(begun);
        self.save_match();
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
            if let (Ok(()), Entry::Pack(_, packed)) = (self.store.try_write(&pack), pack) {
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
