//! Every picture in the page. A square, or a place for a disc, is 100 units wide.
//!
//! Only this module can make [`Markup`], and it takes no text: so nobody's words become HTML.

mod badges;
mod faces;
pub mod four;
pub mod four_signs;
mod marks;
mod markup;
pub mod three;
pub mod three_signs;

pub use faces::face;
pub use marks::{fallen, mark, prospect};
pub use markup::{Figure, Markup};
