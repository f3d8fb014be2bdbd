//! What every game's drawing shares. Write it through `anstream`, which drops the colour where it
//! is unwanted.

use clap::builder::styling::{AnsiColor, Style};

use crate::common::{Mark, Playable, Ruled};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();

/// Which mark vanishes next, as a sentence, if one does.
pub fn vanishing<G: Ruled>(game: &G) -> Option<String> {
    let place = G::Rules::vanishing(game.position())?;
    Some(format!("The {} on {place} vanishes next.", game.turn()))
}

/// A mark in its colour.
pub fn mark(mark: Mark) -> String {
    let colour = match mark {
        Mark::X => AnsiColor::Red,
        Mark::O => AnsiColor::Cyan,
    };
    let style = colour.on_default().bold();
    format!("{style}{mark}{style:#}")
}
