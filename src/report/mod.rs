//! The promised JSON shapes, for every front end. A field may be added, but never renamed or removed.

mod analysis;
mod audit;
mod check;
pub mod four;
mod game;
mod review;
mod totals;

pub use analysis::AnalysisJson;
pub use audit::{AuditJson, FaultJson};
pub use check::{CheckJson, ComparisonJson, ErrorJson};
pub use game::GameJson;
pub use review::{Grader, ReviewJson};
pub use totals::{GameTotals, PositionTotals, game_in_brief};
