//! What every game shares.

mod mark;
mod outcome;
mod rng;
mod value;
#[doc(hidden)]
pub mod words;

pub use mark::Mark;
pub use outcome::Outcome;
pub use rng::Rng;
pub use value::{Prospect, Value};
