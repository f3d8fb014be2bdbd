//! Boards for people. Write them through `anstream`, which drops the colour where it is unwanted.

use crate::{
    cli::wrap,
    common::Mark,
    three::{
        Board, Game, Position, Square, Squares, Turn,
        coach::{Beat, Grade, Voice},
    },
};
use clap::builder::styling::{AnsiColor, Style};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();

/// A board with its own number in each empty square, and any line in square brackets.
pub fn board(board: Board) -> String {
    rows(board, None).join("\n")
}

/// As [`board`], with the mark that vanishes next in round brackets.
pub fn position(position: Position) -> String {
    rows(position.board(), position.vanishing()).join("\n")
}

/// What the round brackets mean, if the position has any.
pub fn vanishing(position: Position) -> Option<String> {
    position.vanishing().map(|square| format!("The {} on {square} vanishes next.", position.turn()))
}

/// The board after each move, side by side, with one ply flagged as the mistake. Of a long game
/// it draws the end.
pub fn filmstrip(game: &Game, mistake: u8) -> String {
    const MOST: usize = 20;
    // Each is eleven columns wide, with five between.
    let across = wrap::window().map_or(5, |width| ((width + 5) / 16).clamp(1, 5));
    let frame = |Turn { before, square, after, .. }: Turn| {
        let (style, flag) =
            if after.ply() == mistake { (WARNING, "?") } else { (Style::new(), "") };
        let caption = format!("{}. {} on {square}{flag}", after.ply(), before.turn());
        let caption = format!("{style}{caption:11}{style:#}");
        [&[caption][..], &rows(after.board(), after.vanishing())].concat()
    };
    let skipped = game.moves().len().saturating_sub(MOST);
    let frames: Vec<Vec<String>> = game.turns().skip(skipped).map(frame).collect();
    let strip = |frames: &[Vec<String>]| {
        let line = |row: usize| frames.iter().map(|frame| &*frame[row]).collect::<Vec<_>>();
        (0..frames[0].len())
            .map(|row| line(row).join("     ").trim_end().to_owned())
            .collect::<Vec<_>>()
    };
    frames.chunks(across).map(|frames| strip(frames).join("\n")).collect::<Vec<_>>().join("\n\n")
}

/// A mistake in a game between X and O: see [`mistake_told`].
pub fn mistake(grade: &Grade) -> String {
    mistake_told(grade, Voice::default().numbered())
}

/// What a mistake cost, why, what would have held, and the win that it allows or misses.
pub fn mistake_told(grade: &Grade, voice: Voice) -> String {
    let mut lines = vec![
        format!("{WARNING}Move {}. {}{WARNING:#}", grade.ply, grade.cost(voice)),
        grade.cause(voice),
    ];
    lines.extend(grade.remedy(voice));
    if let Some(story) = grade.story().filter(|story| story.beats.len() > 1) {
        lines.push(
            if story.winner == grade.mark { "The win that it missed:" } else { "With best play:" }
                .into(),
        );
        let step = |beat: &Beat| format!("{:>4}. {}", beat.turn.after.ply(), beat.caption(voice));
        lines.extend(story.beats.iter().map(step));
    }
    lines.join("\n  ")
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
