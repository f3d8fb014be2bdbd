//! What every game shares.

mod graded;
mod mark;
mod outcome;
pub mod question;
mod rng;
mod state;
mod value;
#[doc(hidden)]
pub mod words;

pub use graded::{Graded, Standing};
pub use mark::Mark;
pub use outcome::Outcome;
pub use rng::Rng;
pub use state::State;
pub use value::{Prospect, Value};
