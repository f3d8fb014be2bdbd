//! Answers a lone record in full, or else each on a line, in the order in which they came.

use std::io::{self, Write};

use super::{
    answers::{Answers, Form, Rest},
    batch::{Output, heading},
    exit::{Exit, tell},
    games::Printed,
    verdicts::Verdicts,
};
use crate::{
    app::games::Taught,
    common::{Playable, crew::share_out, words::sentence},
    reading::{Note, Options, Read, ReadError, Record, Remedy, Subject, Summary},
    report::NotedJson,
};

/// A record to answer, or an error to print in its place.
type Job<R> = Result<(Record<<R as Playable>::Game>, Form), ReadError>;

pub struct Run<R: Printed, A> {
    answers: A,
    solver: R::Solver,
    threads: usize,
    /// Whether every record is shown in full. Otherwise only a lone one is.
    is_typed: bool,
    /// The first record, until it is known whether it is the only one.
    held: Option<Record<R::Game>>,
    /// How many have come, and how many of those could be read.
    arrived: u64,
    records: u64,
    printer: Printer<R>,
}

impl<R: Printed, A: Answers<R>> Run<R, A> {
    /// Only answers that have to be searched for are worth threads, and a sign of the work.
    const WORK: Option<&str> = if R::IS_ENUMERABLE { None } else { A::WORK };

    pub fn new(answers: A, options: &Options, threads: usize, is_typed: bool) -> Self {
        let printer = Printer {
            verdicts: Verdicts::new(options.first),
            told: Vec::new(),
            noted: NotedJson::default(),
        };
        let solver = R::solver(threads);
        Self { answers, solver, threads, is_typed, held: None, arrived: 0, records: 0, printer }
    }

    /// Takes all the records that can be had without waiting.
    pub fn add(
        &mut self,
        reads: impl Iterator<Item = Read<R::Game>>,
        output: &mut Output,
    ) -> io::Result<()> {
        let mut jobs = Vec::new();
        for read in reads {
            jobs.extend(self.held.take().map(|held| Ok((held, Form::OnALine))));
            self.arrived += 1;
            match read.and_then(says_enough::<R>).inspect(|_| self.records += 1) {
                Err(error) => jobs.push(Err(error)),
                Ok(record) if output.json => jobs.push(Ok((record, Form::Json))),
                Ok(record) if self.is_typed => jobs.push(Ok((record, Form::InFull))),
                Ok(record) if self.arrived == 1 => self.held = Some(record),
                Ok(record) => jobs.push(Ok((record, Form::OnALine))),
            }
            if Self::WORK.is_none() {
                self.answer(&jobs, output)?;
                jobs.clear();
            }
        }
        self.answer(&jobs, output)
    }

    pub fn finish(&mut self, summary: Summary, output: &mut Output) -> io::Result<()> {
        // A lone record's own notes and verdict have given any advice.
        let advice = summary.advice.into_iter().filter(|_| self.arrived > 1);
        let remarks: Vec<String> = summary.passed_over.into_iter().chain(advice).collect();
        let has_totals = self.held.is_none() && self.records > 0 && !output.json && !self.is_typed;
        if let Some(only) = self.held.take() {
            self.answer(&[Ok((only, Form::InFull))], output)?;
        } else if has_totals {
            let (verdicts, unread) = (&self.printer.verdicts, output.errors);
            let rest = Rest { unreachable: verdicts.unreachable, unread };
            let totals = self.answers.totals(rest, &mut self.solver);
            let totals = totals.unwrap_or_else(|| verdicts.totals(unread));
            let lines: Vec<_> = [totals].into_iter().chain(remarks.iter().map(sentence)).collect();
            writeln!(output, "\n{}", lines.join("\n"))?;
        }
        output.finish()?;
        if !has_totals && (self.records > 0 || output.errors > 1) {
            remarks.iter().for_each(|remark| tell(format!("noughts: {remark}")));
        }
        Ok(())
    }

    pub fn exit(&self, output: &Output) -> Exit {
        output.exit(self.printer.verdicts.unreachable > 0)
    }

    fn answer(&mut self, jobs: &[Job<R>], output: &mut Output) -> io::Result<()> {
        let Self { answers, solver, threads, printer, .. } = self;
        let answer = |job: &Job<R>, solver: &mut R::Solver| match job {
            Ok((record, form)) => answers.answer(record, *form, solver),
            Err(_) => Ok(None),
        };
        let Some(work) = Self::WORK else {
            return jobs
                .iter()
                .try_for_each(|job| printer.print(job, answer(job, solver)?, output));
        };
        let mut waiting = jobs.iter().peekable();
        share_out(
            solver,
            *threads,
            jobs,
            |job, solver| Some(answer(job, solver)),
            |ready| {
                for (answer, job) in ready.into_iter().zip(&mut waiting) {
                    printer.print(job, answer?, output)?;
                }
                match waiting.peek() {
                    Some(Ok((_, Form::InFull))) => output.show_work(work.into()),
                    Some(Ok((record, _))) => {
                        output.show_work(format!("{work} line {}", record.line))
                    }
                    _ => Ok(()),
                }
            },
        )
    }
}

struct Printer<R: Printed> {
    verdicts: Verdicts<R>,
    /// The notes on games so far. A file's games all have the same, so each is told only once.
    told: Vec<Note>,
    noted: NotedJson,
}

impl<R: Printed> Printer<R> {
    fn print(
        &mut self,
        job: &Job<R>,
        answer: Option<String>,
        output: &mut Output,
    ) -> io::Result<()> {
        let (record, form) = match job {
            Ok((record, form)) => (record, *form),
            Err(error) => return output.error(error),
        };
        let answer = answer.map_or_else(|| self.verdicts.answer(record, form), Ok)?;
        let (label, mut notes) = (record.label.as_deref(), record.notes.iter());
        match form {
            Form::Json => self.noted.write(output, &answer, &record.notes, label),
            Form::InFull => {
                let notes = notes.map(|note| format!("Note: {note}."));
                let parts: Vec<_> =
                    label.map(String::from).into_iter().chain(notes).chain([answer]).collect();
                writeln!(output.styled()?, "{}", parts.join("\n\n"))
            }
            Form::OnALine => {
                if let Subject::Game(_) = record.subject {
                    for note in notes.by_ref() {
                        if !self.told.contains(note) {
                            writeln!(output, "Note: {note}.")?;
                            self.told.push(*note);
                        }
                    }
                }
                write!(output, "{}{answer}", heading(record.line, label))?;
                notes.try_for_each(|note| write!(output, " Note: {note}."))?;
                writeln!(output)
            }
        }
    }
}

/// Refuses a board under rules by which it does not show all that matters.
fn says_enough<R: Printed>(record: Record<R::Game>) -> Read<R::Game> {
    let needs_moves = |error: &ReadError| error.remedy() == Some(Remedy::Moves);
    let refusal =
        (!R::Game::can_check(record.rules)).then(|| record.game().err().filter(needs_moves));
    refusal.flatten().map_or(Ok(record), Err)
}
