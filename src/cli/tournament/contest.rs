//! Runs the bots of a tournament: first each alone, and then in pairs.

use std::sync::Mutex;

use super::{
    rota::work_through,
    sheet::{Place, Sheet},
};
use crate::{
    cli::{
        audit::{Examined, examine, feedback},
        entrant::{Entrant, Entry},
        games::Printed,
        outside::{Limits, Unsettled},
        score::{ask_all, summary},
        search::Progress,
    },
    common::{crew::lock, words::sentence},
    judging::{
        self, Audit, AuditPlan, Breakdown, Fault, Openings, Referee, ScorePlan, Standing, Verdict,
    },
};

/// So many outside bots keep running from one pair to the next. Any more are started for each.
/// Their pipes stay within the 256 open files that macOS allows.
const MOST_KEPT_RUNNING: usize = 48;

pub struct Contest<R: Printed> {
    pub rules: R,
    pub entries: Vec<Entry>,
    pub audit: AuditPlan,
    pub score: ScorePlan,
    pub games: u32,
    /// For a pair with an outside bot in it, and for a pair of built-in players.
    pub openings: [Openings<R::Game>; 2],
    pub limits: Limits,
    pub threads: usize,
    pub sheet: Mutex<Sheet<R::Game>>,
    pub progress: Progress,
}

/// Each bot that is to play, by its number.
type Field<R> = Vec<Mutex<Option<Entrant<R>>>>;

impl<R: Printed> Contest<R> {
    /// Fills the sheet.
    pub fn hold(&self, mut referee: Referee<R>) {
        let questions = self.score.questions(&mut referee);
        let (bots, workers) = (self.entries.len(), self.threads.min(self.entries.len()));
        let field: Field<R> = self.entries.iter().map(|_| Mutex::new(None)).collect();

        let colleague = |_| referee.with_another_solver(R::solver(self.threads_each()));
        let (alone, referees) = ((0..bots).map(|bot| [bot]).collect(), (0..workers).map(colleague));
        work_through(alone, referees.collect(), |referee, [bot]| {
            let (place, entrant) = self.grade(referee, &self.entries[bot], &questions);
            *lock(&field[bot]) = entrant.filter(|_| place.standing.plays());
            lock(&self.sheet).graded.insert(bot, place);
        });

        self.give_walkovers();
        let playing: Vec<usize> = (0..bots).filter(|&bot| lock(&field[bot]).is_some()).collect();
        let outside = playing.iter().filter(|&&bot| self.entries[bot].player().is_none());
        let kept: Vec<usize> = outside.copied().take(MOST_KEPT_RUNNING).collect();
        let pairs = judging::pairs(playing.len()).into_iter().map(|it| it.map(|at| playing[at]));
        work_through(pairs.collect(), vec![(); workers], |(), pair| self.play(pair, &field, &kept));
        field.iter().for_each(|bot| lock(bot).iter_mut().for_each(Entrant::rest));
    }

    /// Threads that have no bot of their own help with the searches.
    fn threads_each(&self) -> usize {
        (self.threads / self.entries.len()).max(1)
    }

    /// A bot that could not be started has no entrant.
    fn grade(
        &self,
        referee: &mut Referee<R>,
        entry: &Entry,
        questions: &[R::Game],
    ) -> (Place<R::Game>, Option<Entrant<R>>) {
        let place = |referee: &Referee<R>, audit, score, adaptation, remarks: Vec<String>| {
            let feedback = [vec![feedback(referee, &audit, adaptation)], remarks].concat();
            let standing = Standing::new(entry.name().into(), audit, score);
            Place { standing, feedback: feedback.join("\n\n") }
        };
        let mut bot = match entry.start(self.rules, Limits { restarts: 0, ..self.limits }, None) {
            Ok(bot) => bot.with_threads(self.threads_each()),
            Err(error) => {
                let audit = unstarted(referee, &error);
                return (place(referee, audit, None, None, Vec::new()), None);
            }
        };
        let Examined { audit, adaptation, .. } =
            examine(referee, &mut bot, &self.audit, &self.progress);
        if let Some(program) = bot.program() {
            program.allow_restarts(self.limits.restarts);
        }
        // To wait for it again would hold up everyone.
        let is_late = (audit.breakdown.as_ref())
            .is_some_and(|breakdown| matches!(breakdown.fault.kind, "slow" | "silence"));
        let score = (!is_late)
            .then(|| ask_all(referee, &mut bot, questions, self.audit.seed, &self.progress));
        let mut remarks = Vec::from_iter(score.as_ref().map(|score| summary(self.rules, score)));
        let limit = bot.program().and_then(|program| program.limit_reached()).filter(|_| !is_late);
        remarks.extend(limit.map(|why| sentence(format!("{why}, and was asked no more"))));
        bot.rest();
        if audit.inconsistency.is_none() {
            bot.remember();
        }
        (place(referee, audit, score, adaptation, remarks), Some(bot))
    }

    fn give_walkovers(&self) {
        let mut sheet = lock(&self.sheet);
        for pair in judging::pairs(self.entries.len()) {
            let standings = pair.map(|bot| &sheet.graded[&bot].standing);
            if let Some(results) = Standing::walkover(standings, self.games) {
                sheet.record(pair, results);
            }
        }
    }

    /// The bots that are not `kept` are stopped afterwards.
    fn play(&self, pair: [usize; 2], field: &Field<R>, kept: &[usize]) {
        let mut taken = pair.map(|bot| lock(&field[bot]));
        let [Some(a), Some(b)] = taken.each_mut().map(|it| it.as_mut()) else { return };
        let (mut bots, entries) = ([a, b], pair.map(|bot| &self.entries[bot]));
        let openings = &self.openings[usize::from(entries.iter().all(|it| it.player().is_some()))];
        let (names, plan) = (entries.map(Entry::name), (self.games, self.audit.seed));
        let results = judging::meet::<R>(names, openings, plan, |which, game, rng| {
            self.progress.count(bots[which].ask(game, rng))
        });
        lock(&self.sheet).record(pair, results);
        let passing = bots.into_iter().zip(pair).filter(|(_, number)| !kept.contains(number));
        passing.for_each(|(bot, _)| bot.rest());
    }
}

fn unstarted<R: Printed>(referee: &Referee<R>, error: &anyhow::Error) -> Audit<R::Game> {
    let causes: Vec<String> = error.chain().skip(1).map(ToString::to_string).collect();
    let (verdict, why) = match error.downcast_ref() {
        Some(Unsettled(why)) => (Verdict::Ungraded, why.clone()),
        None => (Verdict::Broken, sentence(causes.join(": "))),
    };
    let fault = Fault::new("start", why);
    Audit { verdict, ..Audit::broken(Breakdown { game: referee.start(), fault }) }
}
