//! Remembers what short texts were read as. A large file says the same things over and over: a
//! 3 by 3 board has only 27 rows, and 19,683 ways to be filled.

use rustc_hash::FxHashMap;

const LONGEST: usize = 64;
const MOST: usize = 20_000;

#[derive(Clone, Debug)]
pub struct Memo<T>(FxHashMap<Box<str>, T>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T: Clone> Memo<T> {
    /// `is_small` says whether a reading is worth its memory.
    pub fn get(&mut self, text: &str, read: impl FnOnce() -> T, is_small: fn(&T) -> bool) -> T {
        self.0.get(text).cloned().unwrap_or_else(|| {
            let read = read();
            if text.len() <= LONGEST && self.0.len() < MOST && is_small(&read) {
                self.0.insert(text.into(), read.clone());
            }
            read
        })
    }
}
