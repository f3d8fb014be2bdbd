//! Runs the bots of a tournament: first each alone, and then in pairs.

use std::{
    sync::{Mutex, PoisonError},
    thread,
    time::Duration,
};

use crate::{
    cli::{
        audit::{Examined, examine, feedback},
        entrant::{Entrant, Entry},
        games::Printed,
        outside::Limits,
        score::{ask_all, summary},
        search::{self, Progress, threads},
    },
    common::{Playable, Ruled, words::sentence},
    judging::{Audit, AuditPlan, Breakdown, Fault, Referee, ScorePlan, Standing, meet},
};

/// A minimax would otherwise think about the same opening in every game. A bot that has been
/// seen to vary its answers is asked again unless it is very slow.
const SLOW: Duration = Duration::from_millis(20);
const VERY_SLOW: Duration = Duration::from_millis(500);

pub struct Contest<R> {
    pub rules: R,
    pub audit: AuditPlan,
    pub score: ScorePlan,
    pub games: u32,
    pub limits: Limits,
}

/// One bot's part in the result.
pub struct Place<Game: Ruled> {
    /// From 1. Bots that nothing tells apart share one.
    pub rank: usize,
    pub standing: Standing<Game>,
    pub feedback: String,
}

impl<Game: Ruled> Place<Game> {
    pub fn plain_feedback(&self) -> String {
        anstream::adapter::strip_str(&self.feedback).to_string()
    }
}

/// A bot that could not be started has no entrant.
type Graded<R> = (Place<<R as Playable>::Game>, Option<Entrant<R>>);

impl<R: Printed> Contest<R> {
    /// The best comes first.
    pub fn hold(&self, entries: &[Entry]) -> Vec<Place<R::Game>> {
        let mut field = self.grade_all(entries);
        let progress = Progress::new("Playing");
        for next in 1..field.len() {
            let (earlier, later) = field.split_at_mut(next);
            for rival in earlier {
                self.play([rival, &mut later[0]], &progress);
            }
        }
        let mut places: Vec<_> = field.into_iter().map(|(place, _)| place).collect();
        places.sort_by_key(|place| place.standing.rank());
        let ranks: Vec<_> = places.iter().map(|place| place.standing.rank()).collect();
        for place in &mut places {
            place.rank = 1 + ranks.partition_point(|rank| *rank < place.standing.rank());
        }
        places
    }

    fn grade_all(&self, entries: &[Entry]) -> Vec<Graded<R>> {
        let progress = Progress::new("Auditing and scoring");
        let mut field: Vec<Option<Graded<R>>> = entries.iter().map(|_| None).collect();
        let queue = Mutex::new(entries.iter().zip(&mut field));
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        // A solver that searches has threads of its own, and what it learns serves every bot.
        let workers = if R::IS_ENUMERABLE { threads() } else { 1 };
        thread::scope(|scope| {
            for _ in 0..workers {
                scope.spawn(|| {
                    let mut referee = search::referee(self.rules);
                    while let Some((entry, slot)) = next() {
                        *slot = Some(self.grade(&mut referee, entry, &progress));
                    }
                });
            }
        });
        field.into_iter().flatten().collect()
    }

    fn grade(&self, referee: &mut Referee<R>, entry: &Entry, progress: &Progress) -> Graded<R> {
        let place = |audit, score, adaptation, remarks: Vec<String>| {
            let feedback = [vec![feedback::<R>(&audit, adaptation)], remarks].concat().join("\n\n");
            let standing =
                Standing { name: entry.name().into(), audit, score, against: Vec::new() };
            Place { rank: 0, standing, feedback }
        };
        let mut bot = match entry.start(self.rules, Limits { restarts: 0, ..self.limits }, None) {
            Ok(bot) => bot,
            Err(error) => {
                let causes: Vec<String> = error.chain().skip(1).map(ToString::to_string).collect();
                let fault = Fault::new("start", sentence(causes.join(": ")));
                let audit = Audit::broken(Breakdown { game: referee.start(), fault });
                return (place(audit, None, None, Vec::new()), None);
            }
        };
        let Examined { audit, adaptation, .. } = examine(referee, &mut bot, &self.audit, progress);
        bot.remembers_after = if audit.inconsistency.is_some() { VERY_SLOW } else { SLOW };
        if let Some(program) = bot.program() {
            program.allow_restarts(self.limits.restarts);
        }
        // To wait for it again would hold up everyone.
        let is_late = (audit.breakdown.as_ref())
            .is_some_and(|breakdown| matches!(breakdown.fault.kind, "slow" | "silence"));
        let score =
            (!is_late).then(|| ask_all(referee, &mut bot, &self.score, self.audit.seed, progress));
        let mut remarks = Vec::from_iter(score.as_ref().map(|score| summary(self.rules, score)));
        let limit = bot.program().and_then(|program| program.limit_reached()).filter(|_| !is_late);
        remarks.extend(limit.map(|why| sentence(format!("{why}, and was asked no more"))));
        bot.rest();
        (place(audit, score, adaptation, remarks), Some(bot))
    }

    fn play(&self, [(first, a), (second, b)]: [&mut Graded<R>; 2], progress: &Progress) {
        let (pair, mut bots) = ([&mut first.standing, &mut second.standing], [a, b]);
        meet(self.rules, pair, (self.games, self.audit.seed), |which, game, rng| {
            let bot =
                bots[which].as_mut().ok_or_else(|| Fault::new("start", "It never started."))?;
            progress.count(bot.ask(game, rng))
        });
        // Only two bots run at a time, however large the class.
        bots.into_iter().flatten().for_each(Entrant::rest);
    }
}
