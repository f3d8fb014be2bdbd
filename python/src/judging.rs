//! The audit and the score of a Python function.

use std::mem;

use noughts::{
    four::solver::Solver,
    judging::{self, AuditPlan, Fault, Four, Referee, Reply, ScorePlan, Three},
    report::{AuditJson, ScoreJson},
    words::excerpt,
};
use pyo3::{exceptions::PyException, prelude::*};

use crate::{
    game::{Game, number},
    record::Record,
    reports::json,
    rules::{Rules, mark_named},
    search,
};

enum Plan {
    Audit(AuditPlan),
    Score(ScorePlan),
}

#[pyfunction]
pub fn audit(
    bot: &Bound<'_, PyAny>,
    rules: &str,
    mark: Option<&str>,
    tries: u32,
    games: u32,
    seed: u64,
) -> PyResult<String> {
    let side = mark.map(mark_named).transpose()?;
    judge(bot, Rules::named(rules)?, &Plan::Audit(AuditPlan { tries, side, games, seed }))
}

#[pyfunction]
pub fn score(
    bot: &Bound<'_, PyAny>,
    rules: &str,
    mark: Option<&str>,
    sample: usize,
) -> PyResult<String> {
    let side = mark.map(mark_named).transpose()?;
    judge(bot, Rules::named(rules)?, &Plan::Score(ScorePlan { side, sample }))
}

fn judge(bot: &Bound<'_, PyAny>, rules: Rules, plan: &Plan) -> PyResult<String> {
    let (py, bot) = (bot.py(), bot.as_unbound());
    match rules {
        Rules::Three(rules) => run(&mut Three(rules), plan, bot, Record::Three),
        Rules::Four => search::with_solver(py, |solver| {
            let mut referee = Four::new(mem::replace(solver, Solver::new()));
            let report = py.detach(|| run(&mut referee, plan, bot, Record::Four));
            *solver = referee.solver;
            report
        }),
    }
}

fn run<R: Referee>(
    referee: &mut R,
    plan: &Plan,
    bot: &Py<PyAny>,
    record: fn(R::Game) -> Record,
) -> PyResult<String> {
    let ask = |game: &R::Game| Python::attach(|py| ask::<R>(bot.bind(py), record(game.clone())));
    match plan {
        Plan::Audit(plan) => json(AuditJson::new(&judging::audit(referee, plan, ask)?)),
        Plan::Score(plan) => json(ScoreJson::new(&judging::score(referee, plan, ask)?)),
    }
}

/// An exception is the bot's fault, but such as `KeyboardInterrupt` stop the run.
fn ask<R: Referee>(bot: &Bound<'_, PyAny>, game: Record) -> Reply<R, PyErr> {
    let (py, rules) = (bot.py(), game.position().rules());
    py.check_signals()?;
    match bot.call1((Game(game),)) {
        Ok(answer) => Ok(judging::read_answer::<R>(&match number(&answer, rules) {
            Ok(Ok(number)) => number.to_string(),
            _ => answer.repr()?.to_string_lossy().into_owned(),
        })),
        Err(error) if error.is_instance_of::<PyException>(py) => {
            let message = format!("It raised {}", excerpt(&error.to_string(), 200));
            let mut fault = Fault::new("exception", message);
            fault.stderr = error.traceback(py).and_then(|it| it.format().ok()).unwrap_or_default();
            Ok(Err(fault))
        }
        Err(stop) => Err(stop),
    }
}
