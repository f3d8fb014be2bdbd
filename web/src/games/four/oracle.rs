//! The oracle of Four in a Row: a cache that the solver's worker fills.
//!
//! A question is wanted for as long as the effect or memo that asked it stands. The worker is
//! told of each change to those, so a search that nobody needs stops.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    time::Duration,
};

use leptos::{prelude::*, task::spawn_local};
use noughts::four::solver::oracle::{Answer, Oracle, Question};

use crate::platform::worker::Worker;

/// A worker at work speaks several times a second. One that is killed says nothing at all.
const LONGEST_SILENCE: u8 = 5;

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
    /// Fired by each answer.
    static NEWS: ArcTrigger = ArcTrigger::new();
    static STATE: ArcRwSignal<State> = ArcRwSignal::default();
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct State {
    pub is_wanted: bool,
    pub trouble: Option<Trouble>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    /// Its files have not come yet. It goes on waiting for them.
    Slow,
    Failed,
}

#[derive(Default)]
struct Cache {
    answers: HashMap<Question, Answer>,
    /// One for each time that an open question was asked.
    wanted: Vec<Question>,
    worker: Option<Worker>,
    /// What the worker has still to answer, in order.
    given: Vec<Question>,
    /// Whether the worker has fetched its files and spoken.
    is_ready: bool,
    /// In seconds.
    silence: u8,
    watch: Option<IntervalHandle>,
    is_to_be_looked_over: bool,
}

pub struct FromWorker;

impl Oracle for FromWorker {
    fn ask(&self, question: Question) -> Option<Answer> {
        let answer = CACHE.with_borrow(|cache| cache.answers.get(&question).cloned());
        if answer.is_none() {
            NEWS.with(ArcTrigger::track);
            change(|cache| cache.wanted.push(question));
            on_cleanup(move || change(|cache| cache.withdraw(question)));
        }
        answer
    }
}

pub fn state() -> State {
    STATE.with(ArcRwSignal::get)
}

pub fn has_failed() -> bool {
    state().trouble == Some(Trouble::Failed)
}

/// The next question starts another worker.
pub fn try_again() {
    set_state(|state| state.trouble = None);
    change(Cache::dismiss_worker);
}

fn set_state(change: impl FnOnce(&mut State)) {
    STATE.with(|signal| {
        let mut state = signal.get_untracked();
        change(&mut state);
        if state != signal.get_untracked() {
            signal.set(state);
        }
    });
}

/// The worker hears of it later, when whatever is being run again has asked again.
fn change(change: impl FnOnce(&mut Cache)) {
    let was_due = CACHE.with_borrow_mut(|cache| {
        change(cache);
        std::mem::replace(&mut cache.is_to_be_looked_over, true)
    });
    if !was_due {
        spawn_local(async {
            leptos::task::tick().await;
            CACHE.with_borrow_mut(Cache::look_over);
        });
    }
}

fn hear(word: Option<String>) {
    let Some(word) = word else { return fail() };
    let answers = word.lines().filter_map(|line| line.split_once('='));
    let answers: Vec<_> =
        answers.filter_map(|(to, it)| Some((Question::parse(to)?, it.to_owned()))).collect();
    CACHE.with_borrow_mut(|cache| (cache.is_ready, cache.silence) = (true, 0));
    set_state(|state| state.trouble = state.trouble.filter(|&it| it != Trouble::Slow));
    if !answers.is_empty() {
        change(|cache| {
            cache.answers.extend(answers);
            for questions in [&mut cache.wanted, &mut cache.given] {
                questions.retain(|question| !cache.answers.contains_key(question));
            }
        });
        NEWS.with(ArcTrigger::notify);
    }
}

/// It counts ticks rather than time, as a device that sleeps stops the worker too.
fn mind_the_silence() {
    let (is_ready, silence) = CACHE.with_borrow_mut(|cache| {
        cache.silence = if cache.given.is_empty() { 0 } else { cache.silence.saturating_add(1) };
        (cache.is_ready, cache.silence)
    });
    match silence {
        ..=LONGEST_SILENCE => {}
        _ if is_ready => fail(),
        _ => set_state(|state| state.trouble = state.trouble.or(Some(Trouble::Slow))),
    }
}

fn fail() {
    set_state(|state| state.trouble = Some(Trouble::Failed));
    change(|_| ());
}

impl Cache {
    fn dismiss_worker(&mut self) {
        (self.worker, self.given, self.is_ready, self.silence) = (None, Vec::new(), false, 0);
    }

    fn withdraw(&mut self, question: Question) {
        if let Some(place) = self.wanted.iter().position(|&other| other == question) {
            self.wanted.remove(place);
        }
    }

    fn look_over(&mut self) {
        self.is_to_be_looked_over = false;
        let mut seen = HashSet::new();
        let mut next: Vec<_> = self.wanted.iter().copied().filter(|&it| seen.insert(it)).collect();
        next.sort_by_key(|question| question.urgency());
        set_state(|state| state.is_wanted = !next.is_empty());
        if untrack(has_failed) {
            self.dismiss_worker();
        } else if next != self.given {
            self.give(next);
        }
    }

    fn give(&mut self, questions: Vec<Question>) {
        if self.watch.is_none() {
            self.watch = set_interval_with_handle(mind_the_silence, Duration::from_secs(1)).ok();
        }
        self.worker = self.worker.take().or_else(|| Worker::start(hear).ok());
        match &self.worker {
            Some(worker) => {
                worker.send(&questions.iter().map(|it| format!("{it}\n")).collect::<String>());
                self.given = questions;
            }
            None => set_state(|state| state.trouble = Some(Trouble::Failed)),
        }
    }
}
