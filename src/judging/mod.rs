//! Judges other people's bots, in any of the games: an audit, a score, and games between them.
//!
//! ```
//! use std::convert::Infallible;
//! use noughts::{Game, Rules, judging::{self, Fault, Referee, ScorePlan}};
//!
//! let lowest = |game: &Game| {
//!     Ok::<_, Infallible>(game.position().moves().first().ok_or(Fault::new("exit", "No move.")))
//! };
//! let Ok(score) = judging::score(&mut Referee::new(Rules::Classic, ()), &ScorePlan::default(), lowest);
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
mod odds;
mod referee;
mod score;
mod tournament;
mod verdict;
mod walk;

pub use answer::{Answer, Reply, check_legal, nonsense, read_answer};
pub use audit::audit;
pub use counts::{Counts, Missed};
pub use fault::Fault;
pub use findings::{Audit, AuditPlan, Breakdown, Example, Inconsistency, ThrownWin};
pub use games::{Played, Results, play_out, with_x_starting};
pub use referee::Referee;
pub use score::{Chances, Score, ScorePlan, Scorer, score};
pub use tournament::{Standing, meet};
pub use verdict::Verdict;

pub use crate::common::question::{QuestionError, question, read_question};
