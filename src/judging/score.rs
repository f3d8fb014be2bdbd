//! Counts a bot's answers, one position at a time.

use std::{cmp::Reverse, convert::Infallible, iter::repeat};

use super::{
    answer::{Answer, Reply, apply},
    audit::example,
    counts::{Counts, Missed},
    findings::{Breakdown, Example},
    lookahead::in_sight,
    odds::losing_chance,
    referee::Referee,
    sample::sample,
};
use crate::common::{Mark, Prospect, Ruled, Solved};

/// So many answers are got before the threads grade them.
const BATCH: usize = 250;
const WORST_KEPT: usize = 3;
/// A mistake that takes more moves than this to show has no short reason.
const LONGEST_REASON: u8 = 4;

#[derive(Clone, Copy, Debug)]
pub struct ScorePlan {
    /// The only side that the bot plays, if it does not play both.
    pub side: Option<Mark>,
    /// How many positions to draw, where there are too many to ask about all. A smaller sample is the start of a larger.
    pub sample: usize,
    /// It settles which those are.
    pub seed: u64,
}

impl Default for ScorePlan {
    fn default() -> Self {
        Self { side: None, sample: 1000, seed: 1 }
    }
}

impl ScorePlan {
    /// A game to each unfinished position that X can start, or else to those of a sample.
    pub fn questions<R: Solved>(self, referee: &mut Referee<R>) -> Vec<R::Game> {
        let Ok(questions) = self.questions_heeding(referee, || Ok::<_, Infallible>(()));
        questions
    }

    /// The same, calling `heed` often, as to draw a sample takes the solver some work.
    ///
    /// # Errors
    ///
    /// The first that `heed` gives.
    pub fn questions_heeding<R: Solved, Stop>(
        self,
        referee: &mut Referee<R>,
        heed: impl FnMut() -> Result<(), Stop>,
    ) -> Result<Vec<R::Game>, Stop> {
        let mut games = match R::IS_ENUMERABLE {
            true => referee.rules.every_position(),
            false => sample(referee, self.sample, self.seed, heed)?,
        };
        games.retain(|game| !game.is_over() && self.side != Some(!game.turn()));
        Ok(games)
    }
}

/// The chance of losing to a random player, as X and as O, where the answers settle it.
pub type Chances = [Option<f64>; 2];

#[derive(Clone)]
#[non_exhaustive]
pub struct Score<Game: Ruled> {
    pub all: Counts,
    /// As X and as O.
    pub by_side: [Counts; 2],
    /// By how many moves had been played.
    pub by_ply: Vec<Counts>,
    /// How many of the answers were best moves.
    pub best: u64,
    /// How many sound answers random moves would give on average.
    random_sound: f64,
    /// Wins in one move.
    pub wins: Missed,
    /// Blocks, where it had no win of its own.
    pub blocks: Missed,
    /// The mistakes with the shortest reasons, and of those the costliest.
    pub worst: Vec<Example<Game>>,
    pub losing_chances: Chances,
    /// The margin of error of the share of sound answers, if the positions are a sample.
    pub margin: Option<f64>,
    pub first_fault: Option<Breakdown<Game>>,
    /// Positions left when the bot could not go on. They count as illegal.
    pub unasked: u64,
}

impl<Game: Ruled> Score<Game> {
    /// The share of the answers that were best moves, from 0 to 1.
    pub fn best_share(&self) -> f64 {
        self.best as f64 / self.all.positions.max(1) as f64
    }

    /// The share of sound answers that random moves would give in the same positions.
    pub fn random_share(&self) -> f64 {
        self.random_sound / self.all.positions.max(1) as f64
    }
}

/// Scores the bot that answers `ask`.
///
/// # Errors
///
/// The first that `ask` gives, which stops the run.
pub fn score<R: Solved, Stop>(
    referee: &mut Referee<R>,
    questions: &[R::Game],
    mut ask: impl FnMut(&R::Game) -> Reply<R, Stop>,
) -> Result<Score<R::Game>, Stop> {
    let (mut scorer, mut unasked, mut has_ended) = (Scorer::new(referee), 0, false);
    for batch in questions.chunks(BATCH) {
        let mut answers = Vec::new();
        while !has_ended && let Some(game) = batch.get(answers.len()) {
            let answer = ask(game)?;
            has_ended = answer.as_ref().is_err_and(|fault| fault.is_final);
            answers.push(answer);
        }
        let choices = answers.iter().map(|it| it.as_ref().ok().copied()).chain(repeat(None));
        scorer.study(batch.iter().cloned().zip(choices));
        let mut games = batch.iter().cloned();
        answers.into_iter().zip(&mut games).for_each(|(answer, game)| scorer.add(game, answer));
        unasked += games.len() as u64;
        games.for_each(|game| scorer.count(game, None));
    }
    let score = scorer.finish();
    Ok(Score { unasked, margin: (!R::IS_ENUMERABLE).then(|| score.all.margin()), ..score })
}

/// How many moves it takes to show a mistake, what it cost, and how early it came.
type Gravity = (Reverse<u8>, u8, Reverse<usize>);

/// A score in the making, for answers that come in any order.
pub struct Scorer<'a, R: Solved> {
    referee: &'a mut Referee<R>,
    score: Score<R::Game>,
    answers: Vec<(R::Game, Option<R::Move>)>,
    /// Each game ends with the mistake.
    worst: Vec<(Gravity, R::Game)>,
}

impl<'a, R: Solved> Scorer<'a, R> {
    pub fn new(referee: &'a mut Referee<R>) -> Self {
        let score = Score {
            all: Counts::default(),
            by_side: Default::default(),
            by_ply: Vec::new(),
            best: 0,
            random_sound: 0.0,
            wins: Missed::default(),
            blocks: Missed::default(),
            worst: Vec::new(),
            losing_chances: [None; 2],
            margin: None,
            first_fault: None,
            unasked: 0,
        };
        Self { referee, score, answers: Vec::new(), worst: Vec::new() }
    }

    /// Searches on every thread for these answers, which are about to be added.
    pub fn study(&mut self, answers: impl Iterator<Item = (R::Game, Option<R::Move>)>) {
        // The solver of a small game is itself a table.
        if !R::IS_ENUMERABLE {
            self.referee.study(&answers.collect::<Vec<_>>());
        }
    }

    /// Counts the answer to an unfinished game.
    pub fn add(&mut self, game: R::Game, answer: Answer<R>) {
        let played = apply::<R>(&game, answer).map_err(|fault| {
            self.score.first_fault.get_or_insert_with(|| Breakdown { game: game.clone(), fault });
        });
        self.count(game, played.ok());
    }

    /// Whether a move is legal, and keeps its player's result. It counts nothing.
    pub fn is_sound(&mut self, game: &R::Game, choice: R::Move) -> bool {
        self.referee.is_sound(game, choice)
    }

    pub fn finish(self) -> Score<R::Game> {
        let Self { referee, score, answers, worst } = self;
        let losing_chances = Mark::ALL.map(|bot| losing_chance(referee.rules, &answers, bot));
        let worst = worst.iter().filter_map(|(_, game)| example(referee, game, game.moves().len()));
        Score { worst: worst.collect(), losing_chances, ..score }
    }

    fn count(&mut self, game: R::Game, played: Option<(R::Move, R::Game)>) {
        let (ply, choice) = (game.moves().len(), played.as_ref().map(|&(choice, _)| choice));
        let (before, sound) = (self.referee.prospect(&game), self.referee.sound_moves(&game));
        self.score.random_sound += sound.len() as f64 / game.legal_moves().count().max(1) as f64;
        let after = played.map(|(choice, next)| {
            if sound.contains(&choice) {
                self.score.best += u64::from(self.referee.best_moves(&game).contains(&choice));
                return before;
            }
            let after = !self.referee.prospect(&next);
            let cost = before as u8 - after as u8 + u8::from(after == Prospect::Loss);
            let length = self.reason_length(&game, choice);
            self.remember((Reverse(length), cost, Reverse(ply)), next);
            after
        });
        self.count_the_obvious(&game, choice, after.unwrap_or(Prospect::Loss) < before);
        let Score { all, by_side, by_ply, .. } = &mut self.score;
        by_ply.resize(by_ply.len().max(ply + 1), Counts::default());
        for counts in [all, &mut by_side[game.turn() as usize], &mut by_ply[ply]] {
            counts.add(after.map(|after| (before, after)));
        }
        self.answers.push((game, choice));
    }

    /// Counts a win at once, or else a block, if there was one to be made.
    fn count_the_obvious(&mut self, game: &R::Game, choice: Option<R::Move>, is_costly: bool) {
        let duties = [(game.turn(), &mut self.score.wins), (!game.turn(), &mut self.score.blocks)];
        for (mark, tally) in duties {
            let moves = R::winning_moves(game.position(), mark);
            if !moves.is_empty() {
                tally.of += 1;
                tally.missed +=
                    u64::from(is_costly && choice.is_none_or(|it| !moves.contains(&it)));
                return;
            }
        }
    }

    /// In how many moves a mistake shows, unless that is too many for it to be among the worst.
    fn reason_length(&mut self, game: &R::Game, mistake: R::Move) -> u8 {
        let kept = self.worst.get(WORST_KEPT - 1).map(|((Reverse(moves), ..), _)| *moves);
        let (position, solver) = (game.position(), &mut self.referee.solver);
        (1..=kept.unwrap_or(u8::MAX).min(LONGEST_REASON))
            .find(|moves| !in_sight::<R>(position, 2 * moves, solver).contains(&mistake))
            .unwrap_or(u8::MAX)
    }

    fn remember(&mut self, gravity: Gravity, game: R::Game) {
        if self.worst.iter().all(|(_, kept)| *kept != game) {
            let place = self.worst.partition_point(|(kept, _)| *kept >= gravity);
            self.worst.insert(place, (gravity, game));
            self.worst.truncate(WORST_KEPT);
        }
    }
}
