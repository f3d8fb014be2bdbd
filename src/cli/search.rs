//! A solver as the commands use it, and the sign that it is at work.

use std::{borrow::Cow, time::Duration};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{
    common::{Solved, crew::cores, words::count},
    judging::Referee,
};

pub fn referee<R: Solved>(rules: R) -> Referee<R> {
    Referee::new(rules, R::solver(cores()))
}

/// It shows only on a terminal, and goes when it is dropped.
pub fn spinner(work: impl Into<Cow<'static, str>>) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg}: {elapsed}");
    let spinner = ProgressBar::new_spinner()
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
        .with_message(work)
        .with_finish(ProgressFinish::AndClear);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    spinner
}

/// A [`spinner`] that counts a bot's answers.
#[derive(Clone)]
pub struct Progress(&'static str, ProgressBar);

impl Progress {
    pub fn new(work: &'static str) -> Self {
        Self(work, spinner(format!("{work}, and waiting for the first answer")))
    }

    pub fn clear(&self) {
        self.1.finish_and_clear();
    }

    pub fn count<T>(&self, answer: T) -> T {
        let Self(work, spinner) = self;
        if !spinner.is_hidden() {
            spinner.inc(1);
            spinner.set_message(format!("{work}, {}", count(spinner.position(), "answer")));
        }
        answer
    }
}

/// Does some work under a [`spinner`].
pub fn during<T>(work: &'static str, run: impl FnOnce() -> T) -> T {
    let _spinner = spinner(work);
    run()
}
