use std::convert::Infallible;

use crate::{
    cli::{entrant::Entrant, games::Printed, outside::Timings, search::Progress},
    common::Rng,
    judging::{self, Audit, AuditPlan, Breakdown, Referee},
};

/// An audit, with what only running the bot can tell.
pub struct Examined<R: Printed> {
    pub audit: Audit<R::Game>,
    pub timings: Timings,
    pub adaptation: Option<String>,
}

pub fn examine<R: Printed>(
    referee: &mut Referee<R>,
    bot: &mut Entrant<R>,
    plan: &AuditPlan,
    progress: &Progress,
) -> Examined<R> {
    let (mut last_asked, mut rng) = (referee.start(), Rng::new(plan.seed));
    let mut ask = |game: &R::Game| {
        last_asked.clone_from(game);
        Ok::<_, Infallible>(progress.count(bot.ask(game, &mut rng)))
    };
    let Ok(mut audit) = judging::audit(referee, plan, &mut ask);
    let Ok(()) = judging::size_up(referee, plan, &mut audit, &mut ask);
    let Some(program) = bot.program() else {
        return Examined { audit, timings: Timings::default(), adaptation: None };
    };
    if audit.breakdown.as_ref().is_none_or(|breakdown| breakdown.fault.kind == "illegal")
        && let Some(fault) = program.surplus()
    {
        audit.break_down(Breakdown { game: last_asked, fault });
    }
    let stderr = program.rest();
    if let Some(Breakdown { fault, .. }) = &mut audit.breakdown
        && fault.stderr.is_empty()
    {
        fault.stderr = stderr;
    }
    Examined { audit, timings: program.timings.clone(), adaptation: program.adaptation() }
}
