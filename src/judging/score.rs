//! Counts a bot's answers, one position at a time.

use std::cmp::Reverse;

use super::{
    answer::{Answer, Reply, apply},
    audit::example,
    casual,
    counts::{Counts, Missed},
    findings::{Breakdown, Example},
    odds::losing_chance,
    referee::Referee,
};
use crate::common::{Mark, Prospect, Ruled, Solved};

const WORST_KEPT: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct ScorePlan {
    /// The only side that the bot plays, if it does not play both.
    pub side: Option<Mark>,
    /// How many positions to draw, where there are too many to ask about all. A smaller sample is the start of a larger.
    pub sample: usize,
}

impl Default for ScorePlan {
    fn default() -> Self {
        Self { side: None, sample: 1000 }
    }
}

impl ScorePlan {
    /// A game to each unfinished position that X can start, or else to those of a fixed sample.
    pub fn questions<R: Solved>(&self, rules: R) -> Vec<R::Game> {
        let mut games = if R::IS_ENUMERABLE {
            rules.every_position()
        } else {
            casual::sample(rules, self.sample)
        };
        games.retain(|game| !game.is_over() && self.side != Some(!game.turn()));
        games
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
    /// Wins in one move.
    pub wins: Missed,
    /// Blocks, where it had no win of its own.
    pub blocks: Missed,
    /// The costliest mistakes, and of those the plainest.
    pub worst: Vec<Example<Game>>,
    pub losing_chances: Chances,
    /// The margin of error of the share of sound answers, if the positions are a sample.
    pub margin: Option<f64>,
    pub first_fault: Option<Breakdown<Game>>,
    /// Positions left when the bot could not go on. They count as illegal.
    pub unasked: u64,
}

/// Scores the bot that answers `ask`.
///
/// # Errors
///
/// The first that `ask` gives, which stops the run.
pub fn score<R: Solved, Stop>(
    referee: &mut Referee<R>,
    plan: &ScorePlan,
    mut ask: impl FnMut(&R::Game) -> Reply<R, Stop>,
) -> Result<Score<R::Game>, Stop> {
    let mut questions = plan.questions(referee.rules).into_iter();
    let mut scorer = Scorer::new(referee);
    for game in questions.by_ref() {
        let answer = ask(&game)?;
        let is_last = answer.as_ref().is_err_and(|fault| fault.is_final);
        scorer.add(game, answer);
        if is_last {
            break;
        }
    }
    let unasked = questions.map(|game| scorer.count(game, None)).count() as u64;
    let score = scorer.finish();
    Ok(Score { unasked, margin: (!R::IS_ENUMERABLE).then(|| score.all.margin()), ..score })
}

/// What a mistake cost, whether a win or a block was in plain sight, and how early it came.
type Gravity = (u8, bool, Reverse<usize>);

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

    /// Counts the answer to an unfinished game.
    pub fn add(&mut self, game: R::Game, answer: Answer<R>) {
        let played = apply::<R>(&game, answer).map_err(|fault| {
            self.score.first_fault.get_or_insert_with(|| Breakdown { game: game.clone(), fault });
        });
        self.count(game, played.ok());
    }

    /// Whether the move from one game to the other keeps its player's result. It counts nothing.
    pub fn keeps_result(&mut self, before: &R::Game, after: &R::Game) -> bool {
        let kept = !self.referee.prospect(after);
        kept == Prospect::Win || kept == self.referee.prospect(before)
    }

    pub fn finish(self) -> Score<R::Game> {
        let Self { referee, score, answers, worst } = self;
        let losing_chances = Mark::ALL.map(|bot| losing_chance(referee.rules, &answers, bot));
        let worst = worst.iter().filter_map(|(_, game)| example(referee, game, game.moves().len()));
        Score { worst: worst.collect(), losing_chances, ..score }
    }

    fn count(&mut self, game: R::Game, played: Option<(R::Move, R::Game)>) {
        let (ply, choice) = (game.moves().len(), played.as_ref().map(|&(choice, _)| choice));
        let is_plain = self.misses_the_obvious(&game, choice);
        let change = played.map(|(_, next)| {
            let after = !self.referee.prospect(&next);
            // A move that keeps a win proves that there was one.
            let before = if after == Prospect::Win { after } else { self.referee.prospect(&game) };
            if after < before {
                let cost = before as u8 - after as u8 + u8::from(after == Prospect::Loss);
                self.remember((cost, is_plain, Reverse(ply)), next);
            }
            (before, after)
        });
        let Score { all, by_side, by_ply, .. } = &mut self.score;
        by_ply.resize(by_ply.len().max(ply + 1), Counts::default());
        for counts in [all, &mut by_side[game.turn() as usize], &mut by_ply[ply]] {
            counts.add(change);
        }
        self.answers.push((game, choice));
    }

    fn misses_the_obvious(&mut self, game: &R::Game, choice: Option<R::Move>) -> bool {
        let duties = [(game.turn(), &mut self.score.wins), (!game.turn(), &mut self.score.blocks)];
        for (mark, tally) in duties {
            let moves = R::winning_moves(game.position(), mark);
            if !moves.is_empty() {
                let is_missed = choice.is_none_or(|choice| !moves.contains(&choice));
                tally.of += 1;
                tally.missed += u64::from(is_missed);
                return is_missed;
            }
        }
        false
    }

    fn remember(&mut self, gravity: Gravity, game: R::Game) {
        if self.worst.iter().all(|(_, kept)| *kept != game) {
            let place = self.worst.partition_point(|(kept, _)| *kept >= gravity);
            self.worst.insert(place, (gravity, game));
            self.worst.truncate(WORST_KEPT);
        }
    }
}
