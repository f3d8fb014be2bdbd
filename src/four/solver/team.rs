//! How threads that work on one question keep out of each other's way.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::table::Hash;

const NOTICES: usize = 1024;

/// Every thread searches the same tree, but puts off a move that another is already searching.
/// By the time that it comes back, the answer is usually in the table. A notice that is lost or
/// stale only costs time.
pub struct Team {
    dismissed: AtomicBool,
    notices: [AtomicU64; NOTICES],
}

impl Team {
    pub fn new() -> Self {
        Self { dismissed: AtomicBool::new(false), notices: [const { AtomicU64::new(0) }; NOTICES] }
    }

    pub fn dismiss(&self) {
        self.dismissed.store(true, Relaxed);
    }

    pub fn is_dismissed(&self) -> bool {
        self.dismissed.load(Relaxed)
    }

    pub fn is_searching(&self, hash: Hash) -> bool {
        self.notice(hash).load(Relaxed) == hash.0
    }

    pub fn set_searching(&self, hash: Hash, searching: bool) {
        self.notice(hash).store(if searching { hash.0 } else { 0 }, Relaxed);
    }

    fn notice(&self, hash: Hash) -> &AtomicU64 {
        &self.notices[(hash.0 >> 48) as usize % NOTICES]
    }
}
