//! Every picture in the page. A board is 300 units wide, and a square 100.
//!
//! Only this module can make [`Markup`], and it takes no text: so nobody's words become HTML.

mod board;
mod faces;
mod markup;
mod signs;

pub use board::{diagram, fallen, grid, line_counts, mark, prospect, strikes};
pub use faces::face;
pub use markup::{Figure, Markup};
pub use signs::{key, signs};
