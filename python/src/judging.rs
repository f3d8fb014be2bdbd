//! The audit and the score of a Python function.

use std::mem;

use noughts::{
    app::games::{AnyGame, Coached, Solved},
    crew::cores,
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
    let plan = AuditPlan { tries, side, games, seed };
    with_rules!(rules_named(rules)?, rules => audit_under(bot, rules, &plan))
}

/// `prepare` is given all the games that will be asked about, in order, and returns the bot.
#[pyfunction]
pub fn score(
    prepare: &Bound<'_, PyAny>,
    rules: &str,
    mark: Option<&str>,
    sample: usize,
    seed: u64,
) -> PyResult<String> {
    let plan = ScorePlan { side: mark.map(mark_named).transpose()?, sample, seed };
    with_rules!(rules_named(rules)?, rules => score_under(prepare, rules, plan))
}

fn audit_under<R: Solved<Game: Coached + Into<AnyGame>>>(
    bot: &Bound<'_, PyAny>,
    rules: R,
    plan: &AuditPlan,
) -> PyResult<String> {
    let (py, bot) = (bot.py(), bot.as_unbound());
    let ask = |game: &R::Game| Python::attach(|py| ask::<R>(bot.bind(py), game.clone().into()));
    with_referee(py, rules, |referee| {
        let mut audit = judging::audit(referee, plan, ask)?;
        judging::size_up(referee, plan, &mut audit, ask)?;
        json(AuditJson::new(&audit))
    })
}

fn score_under<R: Solved<Game: Into<AnyGame>>>(
    prepare: &Bound<'_, PyAny>,
    rules: R,
    plan: ScorePlan,
) -> PyResult<String> {
    let (py, prepare) = (prepare.py(), prepare.as_unbound());
    with_referee(py, rules, |referee| {
        let questions =
            plan.questions_heeding(referee, || Python::attach(|py| py.check_signals()))?;
        let games: Vec<_> = questions.iter().map(|game| Game(game.clone().into())).collect();
        let bot = Python::attach(|py| prepare.call1(py, (games,)))?;
        let ask = |game: &R::Game| Python::attach(|py| ask::<R>(bot.bind(py), game.clone().into()));
        json(ScoreJson::new(&judging::score(referee, &questions, ask)?))
    })
}

fn with_referee<R: Solved>(
    py: Python<'_>,
    rules: R,
    run: impl FnOnce(&mut Referee<R>) -> PyResult<String> + Send,
) -> PyResult<String> {
    search::with_solver::<R, _>(py, |solver| {
        let mut referee =
            Referee::new(rules, mem::replace(solver, R::solver(1))).with_threads(cores());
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
