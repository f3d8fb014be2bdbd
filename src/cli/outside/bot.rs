//! An outside bot, through all the programs that it takes to hear it out.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use super::{
    adapter::Adapter,
    failure::{ADAPTERS, Failure, ONE_LINE, Unsettled},
    launch::Launch,
    limits::Limits,
    program::Program,
};
use crate::{
    cli::games::Printed,
    common::{Mark, words::count},
    judging::{Answer, Fault, check_legal, question, read_answer},
};

/// Added to the wait for a program's first answer.
const START_UP: Duration = Duration::from_secs(3);
/// How long output that is already on its way may take to arrive.
const SETTLE: Duration = Duration::from_millis(50);
/// A bot that has never given a move gets this many starts.
const FRUITLESS_STARTS: u32 = 5;
const MOST_TIME_LOST: Duration = Duration::from_secs(120);
/// After this many different lines that were no legal move and came alone, the next is taken to be alone.
const LONE_LINES_CHECKED: usize = 40;

#[derive(Clone, Default)]
pub struct Timings {
    /// The wait for the first answer, which includes starting up. A function's is a trial.
    pub first: Option<Duration>,
    /// Of the answers that include no start, with its question.
    pub slowest: Option<(Duration, String)>,
}

pub struct Outside {
    launch: Launch,
    rules: &'static str,
    limits: Limits,
    adapter: Option<Adapter>,
    program: Option<Program>,
    /// Whether the program has yet to answer.
    is_starting: bool,
    has_moved: bool,
    lone_lines: HashSet<String>,
    failures: u32,
    time_lost: Duration,
    /// Why it is not started again.
    given_up: Option<Fault>,
    /// What went wrong before the first question, to which it is the answer.
    false_start: Option<Fault>,
    pub timings: Timings,
}

impl Outside {
    /// `side` is the only one that it will be asked to play. It fails with [`Unsettled`] for a
    /// function that cannot be understood.
    pub fn start<R: Printed>(
        launch: Launch,
        rules: R,
        limits: Limits,
        side: Option<Mark>,
    ) -> anyhow::Result<Self> {
        let adapter = match &launch {
            Launch::Function(source) => source.adapter(side),
            Launch::Program(..) => None,
        };
        let (start, mut program) = (Instant::now(), launch.start(rules.name())?);
        let mut bot = Self {
            program: None,
            launch,
            rules: rules.name(),
            limits,
            adapter,
            is_starting: true,
            has_moved: false,
            lone_lines: HashSet::new(),
            failures: 0,
            time_lost: Duration::ZERO,
            given_up: None,
            false_start: None,
            timings: Timings::default(),
        };
        let patience = limits.timeout + START_UP;
        match bot.adapter.as_mut().map(|adapter| adapter.settle::<R>(&mut program, patience)) {
            Some(Err(Failure::Unsettled(why))) => return Err(Unsettled(why).into()),
            Some(Err(failure)) => bot.false_start = Some(bot.fail(program, &failure)),
            settled => {
                bot.timings.first = settled.map(|_| start.elapsed());
                bot.program = Some(program);
            }
        }
        Ok(bot)
    }

    /// The game must have been started by X.
    pub fn ask<R: Printed>(&mut self, game: &R::Game) -> Answer<R> {
        self.false_start.take().map_or(Ok(()), Err)?;
        let mut program = self.wake()?;
        let (asked, start) = (question(game), Instant::now());
        let patience =
            self.limits.timeout + if self.is_starting { START_UP } else { Duration::ZERO };
        let answer = match &mut self.adapter {
            Some(adapter) => adapter.ask::<R>(&mut program, game, patience),
            None => self.ask_in_protocol::<R>(&mut program, game, patience),
        };
        let answer = match answer {
            Ok(answer) => answer,
            Err(failure) => return Err(self.fail(program, &failure)),
        };
        self.program = Some(program);
        self.time(start.elapsed(), asked);
        self.has_moved |= answer.is_ok();
        answer
    }

    /// Waits for a line too many, after which no answer can be trusted to match its question.
    pub fn surplus(&mut self) -> Option<Fault> {
        let slowest = self.timings.slowest.as_ref().map_or(Duration::ZERO, |(taken, _)| *taken);
        let patience = SETTLE + slowest.min(Duration::from_secs(1));
        Some(self.program.as_ref()?.surplus(patience)?.fault(true))
    }

    /// Ends its program until it is next asked, and gives the end of its standard error.
    pub fn rest(&mut self) -> String {
        self.program.take().map(Program::finish).unwrap_or_default()
    }

    pub fn allow_restarts(&mut self, restarts: u32) {
        self.limits.restarts = restarts;
        self.given_up = self.given_up.take().filter(|_| self.limit_reached().is_some());
    }

    /// How often it has been started again after a failure.
    pub fn restarts(&self) -> u32 {
        self.failures.saturating_sub(self.program.is_none().into())
    }

    /// Why it is started no more, if that is so.
    pub fn limit_reached(&self) -> Option<String> {
        if self.failures > self.limits.restarts {
            let limit = count(self.limits.restarts.into(), "restart");
            Some(format!("it reached the limit of {limit}, which --restarts raises"))
        } else if self.failures >= FRUITLESS_STARTS && !self.has_moved {
            Some(format!("it was started {FRUITLESS_STARTS} times and never gave a move"))
        } else if self.time_lost >= MOST_TIME_LOST {
            Some(format!("it had kept us waiting for {MOST_TIME_LOST:?} in vain"))
        } else {
            None
        }
    }

    /// How its function is called, if it is run through an adapter.
    pub fn adaptation(&self) -> Option<String> {
        self.adapter.as_ref()?.description()
    }

    fn wake(&mut self) -> Result<Program, Fault> {
        match (self.program.take(), &self.given_up) {
            (Some(program), _) => Ok(program),
            (None, Some(fault)) => Err(fault.clone()),
            (None, None) => {
                self.is_starting = true;
                self.launch.start(self.rules).map_err(|error| {
                    let mut fault =
                        Fault::new("exit", format!("It could not be restarted: {error}"));
                    fault.is_final = true;
                    fault
                })
            }
        }
    }

    fn ask_in_protocol<R: Printed>(
        &mut self,
        program: &mut Program,
        game: &R::Game,
        patience: Duration,
    ) -> Result<Answer<R>, Failure> {
        // A run that goes on after faults must not take a stray line for the next answer.
        if self.limits.restarts > 0 && !self.is_starting {
            program.surplus(Duration::ZERO).map_or(Ok(()), Err)?;
        }
        let text = program.ask(&question(game), patience)?;
        let answer = read_answer::<R>(&text);
        // What is no legal move may be a stray line that came late, with the answer behind it.
        if check_legal::<R>(game, answer.clone()).is_err()
            && self.lone_lines.len() < LONE_LINES_CHECKED
            && !self.lone_lines.contains(&text)
        {
            if program.surplus(SETTLE).is_some() {
                return Err(Failure::Unasked(text));
            }
            self.lone_lines.insert(text.clone());
        }
        let Err(mut fault) = answer else { return Ok(answer) };
        // Such as 0, R1C1 or (1, 2).
        let is_attempt = text.len() < 10 && text.contains(|c: char| c.is_ascii_digit());
        if !is_attempt {
            fault.message = fault.message.replace(R::NUMBERING, ONE_LINE);
            self.point_to_adapters(&mut fault);
        }
        Ok(Err(fault))
    }

    fn fail(&mut self, program: Program, failure: &Failure) -> Fault {
        self.failures += 1;
        self.time_lost += failure.waited();
        let mut fault = failure.fault(self.has_moved);
        match (&self.adapter, failure) {
            (_, Failure::Slow(_) | Failure::Unflushed(_) | Failure::NoFunction(_)) => {}
            (_, Failure::Unsettled(_)) => {}
            (None, _) => self.point_to_adapters(&mut fault),
            (Some(_), _) => fault.message = Adapter::STOPPED.into(),
        }
        fault.stderr = program.finish();
        fault.is_final = self.limit_reached().is_some();
        self.given_up = fault.is_final.then(|| fault.clone());
        fault
    }

    fn point_to_adapters(&self, fault: &mut Fault) {
        if !self.has_moved {
            fault.message = format!("{}\n{ADAPTERS}", fault.message);
        }
    }

    fn time(&mut self, taken: Duration, asked: String) {
        let Timings { first, slowest } = &mut self.timings;
        first.get_or_insert(taken);
        let includes_a_start = std::mem::take(&mut self.is_starting);
        if !includes_a_start && slowest.as_ref().is_none_or(|(slowest, _)| taken > *slowest) {
            *slowest = Some((taken, asked));
        }
    }
}
