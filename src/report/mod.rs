//! The promised JSON shapes, for every front end. A field may be added, but never renamed or removed.

mod analysis;
mod audit;
mod check;
pub mod four;
mod game;
mod review;
mod score;
mod table;
mod totals;
mod tournament;

pub use analysis::AnalysisJson;
pub use audit::AuditJson;
pub use check::{CheckJson, ComparisonJson, ErrorJson};
pub use game::GameJson;
pub use review::{Grader, ReviewJson};
pub use score::ScoreJson;
pub use table::{TableRow, table};
pub use totals::{GameTotals, PositionTotals, game_in_brief};
pub use tournament::StandingJson;
