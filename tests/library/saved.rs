use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use noughts::{
    Mark, Rules,
    saved::{Backup, Entry, ImportError, Key, Settings, Shelf, Store, Trouble},
    series::{Choices, Opponent, Series, Tally},
    training::Theme,
};

use crate::square;

/// Released data. These files never change: a new format gets new ones beside them.
const STORAGE_V1: &str = include_str!("../fixtures/saved-v1.json");
const EXPORT_V1: &str = include_str!("../fixtures/export-v1.json");

/// Its clones share their contents, as tabs do.
#[derive(Clone, Default)]
struct Memory {
    contents: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<RefCell<bool>>,
}

impl Shelf for Memory {
    fn names(&self) -> Vec<String> {
        self.contents.borrow().keys().cloned().collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        self.contents.borrow().get(name).cloned()
    }

    fn set(&mut self, name: &str, text: &str) -> Result<(), Trouble> {
        if *self.is_full.borrow() {
            return Err(Trouble::Full);
        }
        self.contents.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) {
        self.contents.borrow_mut().remove(name);
    }
}

fn released() -> Memory {
    Memory {
        contents: Rc::new(RefCell::new(serde_json::from_str(STORAGE_V1).unwrap())),
        ..Memory::default()
    }
}

fn finished(seed: u64) -> Entry {
    let mut series =
        Series::new(Choices { opponent: Opponent::Friend, ..Choices::default() }, seed);
    [1, 4, 2, 5, 3].into_iter().for_each(|number| series.play(square(number), seed).unwrap());
    Entry::Result(series.records()[0].clone())
}

#[test]
fn version_1_opens_whole() {
    let Backup { current, results, settings, progress, set_aside } =
        Backup::decode(EXPORT_V1.as_bytes()).unwrap();
    assert_eq!(
        current.choices(),
        Choices { opponent: Opponent::Rook, rules: Rules::Vanishing, mark: Mark::O }
    );
    assert_eq!((current.game().to_string().as_str(), current.game().first()), ("275", Mark::X));
    assert_eq!(settings, Settings { digit_keys: true, pad_layout: true, sounds: false });
    assert_eq!(Theme::ALL.map(|theme| progress.solved(theme)), [5, 2, 0, 0, 1, 0, 0, 3]);
    assert!(progress.has_day(20270103) && progress.days_solved() == 2);

    let mut series = Series::new(current.choices(), 0);
    series.adopt_all(results.clone());
    assert_eq!(
        (series.records().len(), series.tally()),
        (4, Tally { wins: 1, losses: 0, draws: 0 })
    );
    assert_eq!(series.starter(current.choices()), Mark::X);

    let mut store = Store::new(released());
    let mut expected = vec![Entry::Current(current), Entry::Progress(progress)];
    expected.extend(results.into_iter().map(Entry::Result));
    expected.push(Entry::Settings(settings));
    assert_eq!(
        (store.read_all(), store.unreadable(), store.troubles()),
        (expected, set_aside, &[][..])
    );
}

#[test]
fn what_is_written_reads_back() {
    for entry in Store::new(released()).read_all() {
        assert_eq!(Entry::decode(entry.key(), &entry.encode()), Ok(entry));
    }
    let backup = Backup::decode(EXPORT_V1.as_bytes()).unwrap();
    assert_eq!(Backup::decode(backup.encode().as_bytes()), Ok(backup));
}

#[test]
fn two_tabs_lose_no_result_and_count_none_twice() {
    let shelf = Memory::default();
    let (mut one, mut other) = (Store::new(shelf.clone()), Store::new(shelf.clone()));
    one.write(finished(1));
    other.write(finished(2));
    other.write(finished(1));
    assert_eq!(Store::new(shelf).read_all().len(), 2);
}

#[test]
fn damaged_text_is_set_aside_and_never_overwritten() {
    let good = released().get("noughts/match").unwrap();
    let cut_short = (0..good.len()).map(|length| good[..length].to_owned());
    let altered = [
        ("275", "277"),
        ("rook", "bishop"),
        ("\"practice\"", "\"extra\":1,\"practice\""),
        ("\"version\":1", "\"version\":0"),
    ];
    for damaged in cut_short.chain(altered.map(|(from, to)| good.replace(from, to))) {
        let mut shelf = Memory::default();
        shelf.set("noughts/match", &damaged).unwrap();
        let mut store = Store::new(shelf);
        let fresh = Entry::decode(Key::Current, &good).unwrap();
        store.write(fresh.clone());
        assert_eq!(
            (store.read_all(), store.unreadable(), store.troubles()),
            (vec![fresh], vec![damaged], &[Trouble::Damaged][..])
        );
    }
}

#[test]
fn newer_text_is_left_where_it_is() {
    let (mut shelf, newer) = (Memory::default(), r#"{"version":2,"volume":11}"#);
    shelf.set("noughts/settings", newer).unwrap();
    let mut store = Store::new(shelf.clone());
    store.write(Entry::Settings(Settings::default()));
    store.write(finished(1));
    assert_eq!((shelf.get("noughts/settings").unwrap().as_str(), shelf.names().len()), (newer, 2));
    assert_eq!(
        (store.troubles(), store.unreadable()),
        (&[Trouble::Newer][..], vec![newer.to_owned()])
    );
}

#[test]
fn a_full_shelf_keeps_its_damaged_text_and_takes_the_backlog_later() {
    let mut shelf = Memory::default();
    shelf.set("noughts/settings", "junk").unwrap();
    shelf.is_full.replace(true);
    let mut store = Store::new(shelf.clone());
    store.write(finished(1));
    store.write(Entry::Settings(Settings::default()));
    assert_eq!(shelf.get("noughts/settings").as_deref(), Some("junk"));
    assert_eq!(store.troubles(), [Trouble::Full, Trouble::Damaged]);

    shelf.is_full.replace(false);
    store.write(finished(2));
    assert_eq!(Store::new(shelf).read_all().len(), 3);
}

#[test]
fn an_export_reads_however_an_editor_saved_it() {
    let marked = format!("\u{feff}{}", EXPORT_V1.replace('\n', "\r\n"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    for bytes in [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(EXPORT_V1, u16::to_le_bytes),
    ] {
        assert_eq!(Backup::decode(&bytes).unwrap(), Backup::decode(EXPORT_V1.as_bytes()).unwrap());
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    for (text, error) in [
        (String::new(), ImportError::Foreign),
        (STORAGE_V1.into(), ImportError::Foreign),
        (EXPORT_V1[..400].into(), ImportError::Damaged),
        (EXPORT_V1.replace("14253", "1425"), ImportError::Damaged),
        (EXPORT_V1.replacen("\"version\": 1", "\"version\": 2", 1), ImportError::Newer),
        (" ".repeat(Backup::MAX_BYTES + 1), ImportError::TooLarge),
    ] {
        assert_eq!(Backup::decode(text.as_bytes()), Err(error));
    }
}
