//! When a browser connects, asks whether the relay is still there, and gives up on a socket.

use crate::common::Rng;

const TO_OPEN: u64 = 10_000;
const TO_ANSWER: u64 = 5_000;
const HEARTBEAT: u64 = 10_000;
const FIRST_RETRY: u32 = 250;
const SLOWEST_RETRY: u32 = 5_000;
const AFTER_REFUSAL: u64 = 10_000;
/// When a proxy's relays change, two players can be left on different ones. Connecting afresh
/// while the other is missing brings them together.
const ALONE: u64 = 30_000;

/// What the page must do with its socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Close any socket, hear no more from it, and open a new one.
    Connect,
    Send(String),
    /// Close the socket, and hear no more from it.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Connect,
    Claim,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Closed,
    Opening,
    Asked,
    Quiet,
    Stopped,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    phase: Phase,
    /// When the phase began, and how long it may last.
    since: u64,
    wait: u64,
    opened_at: u64,
    /// Since the relay last answered.
    pub failures: u32,
    /// Spreads out the browsers that return to a restarted relay.
    jitter: Rng,
}

impl Line {
    pub fn new(seed: u64) -> Self {
        let jitter = Rng::new(seed);
        Self { phase: Phase::Closed, since: 0, wait: 0, opened_at: 0, failures: 0, jitter }
    }

    /// The time until the next tick has work. A clock that was set back ends the wait.
    pub fn wait(&self, now: u64) -> Option<u64> {
        let left = now.checked_sub(self.since).map_or(0, |gone| self.wait.saturating_sub(gone));
        (self.phase != Phase::Stopped).then_some(left)
    }

    pub fn tick(&mut self, is_alone: bool, now: u64) -> Option<Step> {
        match self.phase {
            _ if self.wait(now) != Some(0) => None,
            Phase::Opening | Phase::Asked => self.lost(now),
            Phase::Quiet if is_alone && now.abs_diff(self.opened_at) >= ALONE => self.connect(now),
            _ => self.hurry(now),
        }
    }

    /// Sends or connects now, rather than when it is due.
    pub fn hurry(&mut self, now: u64) -> Option<Step> {
        match self.phase {
            Phase::Closed | Phase::Stopped => self.connect(now),
            Phase::Opening => None,
            Phase::Asked => Some(Step::Claim),
            Phase::Quiet => self.enter(Phase::Asked, TO_ANSWER, now, Some(Step::Claim)),
        }
    }

    pub fn opened(&mut self, now: u64) -> Option<Step> {
        self.opened_at = now;
        self.enter(Phase::Asked, TO_ANSWER, now, Some(Step::Claim))
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Asked | Phase::Quiet)
    }

    pub fn answered(&mut self, now: u64) {
        self.failures = 0;
        self.enter(Phase::Quiet, HEARTBEAT, now, None);
    }

    pub fn lost(&mut self, now: u64) -> Option<Step> {
        if matches!(self.phase, Phase::Closed | Phase::Stopped) {
            return None;
        }
        let longest = SLOWEST_RETRY.min(FIRST_RETRY << self.failures.min(8));
        let wait = longest - self.jitter.below(longest / 2);
        self.failures = self.failures.saturating_add(1);
        self.enter(Phase::Closed, wait.into(), now, Some(Step::Close))
    }

    pub fn refused(&mut self, may_pass: bool, now: u64) -> Option<Step> {
        self.failures = 0;
        let phase = if may_pass { Phase::Closed } else { Phase::Stopped };
        self.enter(phase, AFTER_REFUSAL, now, Some(Step::Close))
    }

    fn connect(&mut self, now: u64) -> Option<Step> {
        self.enter(Phase::Opening, TO_OPEN, now, Some(Step::Connect))
    }

    fn enter(&mut self, phase: Phase, wait: u64, now: u64, step: Option<Step>) -> Option<Step> {
        (self.phase, self.since, self.wait) = (phase, now, wait);
        step
    }
}
