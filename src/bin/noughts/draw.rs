//! Boards for people. Write them through `anstream`, which drops the colour where it is unwanted.

use clap::builder::styling::{AnsiColor, Style};
use noughts::{Board, Mark, Position, Square, Squares};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();

/// A board with its own number in each empty square, and any line in square brackets.
pub fn board(board: Board) -> String {
    rows(board, None).join("\n")
}

/// As [`board`], with the mark that vanishes next in round brackets.
pub fn position(position: Position) -> String {
    rows(position.board(), position.vanishing()).join("\n")
}

/// The five lines of a drawing, each eleven columns wide.
pub fn rows(board: Board, vanishing: Option<Square>) -> [String; 5] {
    let on_a_line = board.lines().fold(Squares::NONE, |squares, line| squares | line.squares());
    let cells = Square::ALL.map(|square| match board.get(square).map(mark) {
        None => format!(" {DIM}{square}{DIM:#} "),
        Some(mark) if on_a_line.contains(square) => format!("[{mark}]"),
        Some(mark) if vanishing == Some(square) => format!("({mark})"),
        Some(mark) => format!(" {mark} "),
    });
    let rule = || "---+---+---".to_owned();
    [cells[..3].join("|"), rule(), cells[3..6].join("|"), rule(), cells[6..].join("|")]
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
