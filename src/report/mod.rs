//! What the front ends report, in any game, and the promised JSON shapes of it. A field may be
//! added, but never renamed or removed.

mod analysis;
mod audit;
mod check;
mod fields;
mod game;
mod mistakes;
mod review;
mod score;
mod symmetry;
mod totals;
mod tournament;

pub use analysis::AnalysisJson;
pub use audit::AuditJson;
pub use check::{CheckJson, ComparisonJson, ErrorJson};
pub use fields::NotedJson;
pub use game::GameJson;
pub use mistakes::Mistakes;
pub use review::{Grade, Grader, Grades};
pub use score::ScoreJson;
pub use symmetry::symmetry_numbers;
pub use totals::{GameTotals, PositionTotals};
pub use tournament::StandingJson;
