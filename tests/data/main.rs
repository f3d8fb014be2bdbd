//! Tests on public data, which are ignored unless `cargo xtask test` finds its folder.
#![allow(clippy::unwrap_used)]

mod check;
mod cloudwalk;
mod four;
