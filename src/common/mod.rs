//! What every game shares.

#[doc(hidden)]
pub mod comment;
#[doc(hidden)]
pub mod crew;
#[doc(hidden)]
pub mod game;
mod level;
mod mark;
mod move_set;
mod opponent;
mod outcome;
pub mod question;
mod rng;
#[doc(hidden)]
pub mod training;
mod value;
mod voice;
#[doc(hidden)]
pub mod words;

pub use game::{History, Playable, Ruled, Solved};
pub use level::Level;
pub use mark::Mark;
pub(crate) use move_set::move_set;
pub use opponent::Opponent;
pub use outcome::Outcome;
pub use rng::Rng;
pub use value::{Prospect, Value};
pub use voice::Voice;
