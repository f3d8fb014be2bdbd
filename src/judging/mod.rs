//! Judges other people's bots, in any of the games: an audit, a score, and games between them.
//!
//! ```
//! use std::convert::Infallible;
//! use noughts::{Game, Rules, judging::{self, Fault, Referee, ScorePlan}};
//!
//! let lowest = |game: &Game| {
//!     Ok::<_, Infallible>(game.position().moves().first().ok_or(Fault::new("exit", "No move.")))
//! };
//! let mut referee = Referee::new(Rules::Classic, ());
//! let questions: Vec<Game> = ScorePlan::default().questions(&mut referee);
//! let Ok(score) = judging::score(&mut referee, &questions, lowest);
//! assert_eq!((score.all.positions, score.all.sound), (4520, 2651));
//! ```

mod answer;
mod audit;
mod casual;
mod counts;
mod fault;
mod findings;
mod games;
mod hunt;
mod ladder;
mod lookahead;
mod odds;
mod openings;
mod rating;
mod referee;
mod sample;
mod score;
mod strength;
mod tournament;
mod verdict;
mod walk;

pub use answer::{Answer, Reply, check_legal, nonsense, read_answer};
pub use audit::audit;
pub use counts::{Counts, Missed};
pub use fault::Fault;
pub use findings::{
    Audit, AuditPlan, Breakdown, Example, Inconsistency, Lesson, Placement, ThrownWin,
};
pub use games::{Played, Results, play_out, started_by};
pub use openings::Openings;
pub use rating::Rating;
pub use referee::Referee;
pub use score::{Chances, Score, ScorePlan, Scorer, score};
pub use strength::size_up;
pub use tournament::{Standing, meet, pairs, rank};
pub use verdict::Verdict;

pub use crate::common::question::{QuestionError, question, read_question};
