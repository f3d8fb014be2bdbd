//! Saved data that was read is written as text that reads the same.
#![no_main]

use noughts::app::saved::{Backup, Entry, Key};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(backup) = Backup::decode(bytes) {
        assert_eq!(Backup::decode(backup.encode().as_bytes()), Ok(backup));
    }
    // A stored entry is given as its key, a space and its text.
    if let Some((name, text)) = String::from_utf8_lossy(bytes).split_once(' ')
        && let Some(key) = Key::parse(name)
        && let Ok(entry) = <Entry>::decode(key, text)
    {
        assert_eq!(Entry::decode(key, &entry.encode()), Ok(entry));
    }
});
