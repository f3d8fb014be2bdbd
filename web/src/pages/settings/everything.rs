//! What is done to all of the player's profiles together.

use noughts::{
    Rules,
    app::{
        saved::{Backup, Folder, Imported},
        series::{AnyRules, MatchId, Playable},
    },
    with_rules,
};

use crate::{chosen::Chosen, profile::Profile};

/// A profile in a folder of its own.
trait Part {
    fn export(&self, whole: &mut Backup);
    fn import(&self, whole: &mut Backup) -> Imported;
    fn make_room(&self) -> usize;
}

impl<R: Playable> Part for (Profile<R>, Folder) {
    fn export(&self, whole: &mut Backup) {
        self.1.put(self.0.change(|saved| saved.export()), whole);
    }

    fn import(&self, whole: &mut Backup) -> Imported {
        self.0.change(|saved| saved.import(self.1.take(whole)))
    }

    fn make_room(&self) -> usize {
        self.0.change(|saved| saved.make_room())
    }
}

/// Every profile but the main one, whose backup holds theirs.
fn parts() -> Vec<Box<dyn Part>> {
    fn of<R: Playable>(_: R) -> Vec<Box<dyn Part>> {
        let own = [(Profile::<R>::here(), false), (Profile::by_link(), true)];
        let own = own.map(|(profile, is_by_link)| (profile, Folder::of::<R>(is_by_link)));
        let parts = own.into_iter().filter(|(_, folder)| *folder != Folder::of::<Rules>(false));
        parts.map(|part| Box::new(part) as _).collect()
    }
    AnyRules::games().flat_map(|game| with_rules!(game, rules => of(rules))).collect()
}

/// The match on each game's board.
fn current_matches() -> Vec<(AnyRules, MatchId)> {
    fn of<R: Playable>(_: R) -> MatchId {
        Profile::<R>::here().series(|series| series.current().id())
    }
    AnyRules::games().map(|game| (game, with_rules!(game, rules => of(rules)))).collect()
}

pub fn export() -> Backup {
    let mut whole = Profile::<Rules>::here().change(|saved| saved.export());
    parts().iter().for_each(|part| part.export(&mut whole));
    whole
}

pub fn import(mut whole: Backup) -> Imported {
    let before = current_matches();
    let parts: Vec<_> = parts().iter().map(|part| part.import(&mut whole)).collect();
    let changed = current_matches().into_iter().find(|current| !before.contains(current));
    let imported = Profile::<Rules>::here().record(|saved| saved.import(whole));
    let is_playing = Profile::<Rules>::here().series(|series| series.current().is_under_way());
    if !is_playing && let Some((game, _)) = changed {
        Chosen::of(game, false).keep();
    }
    parts.into_iter().fold(imported, Imported::and)
}

/// How many results it packed.
pub fn make_room() -> usize {
    let packed = Profile::<Rules>::here().change(|saved| saved.make_room());
    packed + parts().iter().map(|part| part.make_room()).sum::<usize>()
}
