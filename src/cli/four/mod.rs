//! `analyze`, `review` and `check` for Four in a Row, and its drawings.

mod analyze;
mod check;
pub mod draw;
mod request;
mod review;

pub use analyze::analyze;
pub use check::check;
pub use request::Request;
pub use review::review;
