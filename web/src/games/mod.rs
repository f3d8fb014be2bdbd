//! Each game's boards, and its part of [`Shown`](crate::parts::shown::Shown).

mod four;
pub mod three;
