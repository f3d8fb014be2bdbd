//! What is done to all of the player's profiles together.

use noughts::{
    Rules,
    app::{
        saved::{Backup, Folder, Imported},
        series::{FourInARow, Playable},
    },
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

fn parts() -> [Box<dyn Part>; 3] {
    [
        Box::new((Profile::<FourInARow>::here(), Folder::of::<FourInARow>(false))),
        Box::new((Profile::<FourInARow>::by_link(), Folder::of::<FourInARow>(true))),
        Box::new((Profile::<Rules>::by_link(), Folder::of::<Rules>(true))),
    ]
}

pub fn export() -> Backup {
    let mut whole = Profile::<Rules>::here().change(|saved| saved.export());
    parts().iter().for_each(|part| part.export(&mut whole));
    whole
}

pub fn import(mut whole: Backup) -> Imported {
    let four_match = || Profile::<FourInARow>::here().series(|series| series.current().id());
    let before = four_match();
    let parts = parts().map(|part| part.import(&mut whole));
    let imported = Profile::<Rules>::here().record(|saved| saved.import(whole));
    let is_playing = Profile::<Rules>::here().series(|series| series.current().is_under_way());
    if four_match() != before && !is_playing {
        Chosen { is_four: true, is_by_link: false }.keep();
    }
    parts.into_iter().fold(imported, Imported::and)
}

/// How many results it packed.
pub fn make_room() -> usize {
    let packed = Profile::<Rules>::here().change(|saved| saved.make_room());
    packed + parts().iter().map(|part| part.make_room()).sum::<usize>()
}
