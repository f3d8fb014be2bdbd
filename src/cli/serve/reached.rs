//! Counts and logs each limit that is reached. It is told nothing of rooms or visitors.

use std::{
    collections::BTreeMap,
    sync::Mutex,
    time::{Duration, Instant},
};

use crate::{app::room::Refusal, cli::exit::tell, common::crew::lock};

/// A connection said nothing, or took nothing, for too long.
pub const SILENCE: &str = "silence";
/// A connection for the page's files made way for a newer one.
pub const REQUESTS: &str = "requests";
/// A connection ended whose address has its whole share of paused matches.
pub const PAUSED: &str = "paused";

/// Between two lines about one limit, so that no visitor can flood the log.
const PAUSE: Duration = Duration::from_secs(10);

pub struct Reached(Mutex<BTreeMap<&'static str, Count>>);

#[derive(Default)]
struct Count {
    times: u64,
    logged_at: Option<Instant>,
}

impl Reached {
    pub fn new() -> Self {
        let limits = Refusal::ALL.map(Refusal::code).into_iter().chain([SILENCE, REQUESTS, PAUSED]);
        Self(Mutex::new(limits.map(|limit| (limit, Count::default())).collect()))
    }

    pub fn note(&self, limit: &'static str) {
        let mut counts = lock(&self.0);
        let count = counts.entry(limit).or_default();
        count.times += 1;
        if count.logged_at.is_none_or(|time| time.elapsed() >= PAUSE) {
            count.logged_at = Some(Instant::now());
            tell(format_args!("limit reached: {limit} ({} so far)", count.times));
        }
    }

    /// Every limit, with how often it has been reached.
    pub fn totals(&self) -> Vec<(&'static str, u64)> {
        lock(&self.0).iter().map(|(&limit, count)| (limit, count.times)).collect()
    }
}
