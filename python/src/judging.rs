//! The audit and the score of a Python function.

use std::mem;

use noughts::{
    app::games::{AnyGame, Solved},
    judging::{self, AuditPlan, Fault, Referee, Reply, ScorePlan},
    report::{AuditJson, ScoreJson},
    with_rules,
    words::excerpt,
};
use pyo3::{exceptions::PyException, prelude::*};

use crate::{
    game::{Game, number},
    reports::json,
    rules::{mark_named, rules_named},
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
    let plan = Plan::Audit(AuditPlan { tries, side, games, seed });
    with_rules!(rules_named(rules)?, rules => judge(bot, rules, &plan))
}

#[pyfunction]
pub fn score(
    bot: &Bound<'_, PyAny>,
    rules: &str,
    mark: Option<&str>,
    sample: usize,
) -> PyResult<String> {
    let side = mark.map(mark_named).transpose()?;
    let plan = Plan::Score(ScorePlan { side, sample });
    with_rules!(rules_named(rules)?, rules => judge(bot, rules, &plan))
}

fn judge<R: Solved<Game: Into<AnyGame>>>(
    bot: &Bound<'_, PyAny>,
    rules: R,
    plan: &Plan,
) -> PyResult<String> {
    let (py, bot) = (bot.py(), bot.as_unbound());
    let ask = |game: &R::Game| Python::attach(|py| ask::<R>(bot.bind(py), game.clone().into()));
    let run = |referee: &mut Referee<R>| match plan {
        Plan::Audit(plan) => json(AuditJson::new(&judging::audit(referee, plan, ask)?)),
        Plan::Score(plan) => json(ScoreJson::new(&judging::score(referee, plan, ask)?)),
    };
    search::with_solver::<R, _>(py, |solver| {
        let mut referee = Referee::new(rules, mem::replace(solver, R::solver(1)));
        // Between look-ups there is no work worth letting go of the GIL for.
        let report =
            if R::IS_ENUMERABLE { run(&mut referee) } else { py.detach(|| run(&mut referee)) };
        *solver = referee.solver;
        report
    })
}

/// An exception is the bot's fault, but such as `KeyboardInterrupt` stop the run.
fn ask<R: Solved>(bot: &Bound<'_, PyAny>, game: AnyGame) -> Reply<R, PyErr> {
    let py = bot.py();
    py.check_signals()?;
    match bot.call1((Game(game),)) {
        Ok(answer) => Ok(judging::read_answer::<R>(&match number::<R>(&answer) {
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
