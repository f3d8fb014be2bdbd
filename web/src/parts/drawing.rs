//! Every picture in the page, as markup. A board is 300 units wide, and a square 100.
//!
//! Strokes carry their light colours as attributes, so that a saved image needs no style sheet.
//! In the page the style sheet overrides them.

use noughts::{
    Board, Line, Mark, Square,
    app::series::Opponent,
    solver::{Prospect, Value},
    words::count,
};

use super::board::value_text;

pub const BRAND: &str = r#"<svg viewBox="0 0 48 24" aria-hidden="true"><circle class="o" cx="12" cy="12" r="8"/><path class="x" d="M29 5l14 14M43 5L29 19"/></svg>Noughts"#;
pub const SLIDERS: &str = r#"<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M3 7h9m6 0h3M3 17h3m6 0h9"/><circle cx="15" cy="7" r="3"/><circle cx="9" cy="17" r="3"/></svg>"#;

const GRID: &str = r##"<path class="grid" stroke="#cfc5b2" stroke-width="4" d="M100 8v284M200 8v284M8 100h284M8 200h284"/>"##;
const HIDDEN: &str = r#"aria-hidden="true""#;

fn svg(size: u16, attributes: &str, content: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}" width="{size}" height="{size}" fill="none" stroke-linecap="round" stroke-linejoin="round" {attributes}>{content}</svg>"#
    )
}

const fn strokes(mark: Mark) -> &'static str {
    match mark {
        Mark::X => {
            r##"<g class="x" stroke="#c8401f" stroke-width="10"><path pathLength="1" d="M29 28Q48 51 72 72"/><path pathLength="1" d="M71 28Q52 48 29 72"/></g>"##
        }
        Mark::O => {
            r##"<g class="o" stroke="#08737f" stroke-width="10"><path pathLength="1" d="M52 26C37 25 26 36 26 51s11 23 24 23 24-10 24-24S64 27 52 26"/></g>"##
        }
    }
}

pub fn grid() -> String {
    svg(300, HIDDEN, GRID)
}

pub fn mark(mark: Mark) -> String {
    svg(100, HIDDEN, strokes(mark))
}

pub fn fallen(mark: Mark) -> String {
    svg(100, r#"class="fallen" aria-hidden="true""#, strokes(mark))
}

/// A dot for each of its owner's turns that a mark has left.
pub fn life(turns: u8) -> String {
    let (dots, left) = ("<i></i>".repeat(turns.into()), count(turns.into(), "turn"));
    format!(r#"<span class="life">{dots}<span class="unseen">{left} left</span></span>"#)
}

pub fn value(value: Value) -> String {
    let shape = match value.prospect() {
        Prospect::Win => "M12 4l9 15H3z",
        Prospect::Draw => "M4 6h16v4H4zm0 8h16v4H4z",
        Prospect::Loss => "M12 20L3 5h18z",
    };
    let icon = svg(24, HIDDEN, &format!(r#"<path d="{shape}"/>"#));
    format!(r#"<span class="value {}">{icon}{}</span>"#, value.prospect(), value_text(value))
}

/// A stroke through each line.
pub fn strikes(board: Board) -> String {
    svg(300, HIDDEN, &board.lines().map(strike).collect::<String>())
}

fn strike(line: Line) -> String {
    let centres: Vec<_> =
        line.squares().into_iter().map(corner).map(|(x, y)| (x + 50, y + 50)).collect();
    let [(x, y), _, (end_x, end_y)] = centres[..] else { return String::new() };
    let (over_x, over_y) = ((end_x - x) / 6, (end_y - y) / 6);
    let path = format!("M{} {}L{} {}", x - over_x, y - over_y, end_x + over_x, end_y + over_y);
    format!(
        r##"<path class="strike" stroke="#25272e" stroke-width="6" pathLength="1" d="{path}"/>"##
    )
}

fn corner(square: Square) -> (i32, i32) {
    (i32::from(square.column() - 1) * 100, i32::from(square.row() - 1) * 100)
}

/// A whole board as one still image.
pub fn diagram(board: Board) -> String {
    let marks = Square::ALL.into_iter().filter_map(|square| {
        let (x, y) = corner(square);
        Some(format!(r#"<g transform="translate({x} {y})">{}</g>"#, strokes(board.get(square)?)))
    });
    let drawn: String = marks.chain(board.lines().map(strike)).collect();
    let label = format!(
        r#"role="img" aria-label="{}""#,
        crate::platform::speech::of_board(board, None).trim_end()
    );
    svg(
        300,
        &label,
        &format!(r##"<rect class="paper" width="300" height="300" fill="#fffdf8"/>{GRID}{drawn}"##),
    )
}

/// How many lines pass through each square.
pub fn line_counts() -> String {
    let counts = Square::ALL.map(|square| {
        let (x, y) = corner(square);
        let lines = Line::ALL.iter().filter(|line| line.squares().contains(square)).count();
        format!(r#"<text x="{}" y="{}">{lines}</text>"#, x + 50, y + 68)
    });
    svg(300, HIDDEN, &(GRID.to_owned() + &counts.concat()))
}

pub fn face(opponent: Opponent) -> String {
    let features = match opponent {
        Opponent::Ash => {
            r#"<path class="ash" d="M24 3c2 7 7 8 8 13l4-4c3 5 5 10 5 16 0 10-7 17-17 17S7 38 7 28c0-5 2-9 6-13l2 4c1-7 4-12 9-16z"/><path class="eyes" d="M18 28v2m12-2v2"/><path class="lines" d="M20 36q4 4 8 0"/>"#
        }
        Opponent::Rook => {
            r#"<path class="rook" d="M8 5h7v5h5V5h8v5h5V5h7v12l-3 3v19l3 2v4H8v-4l3-2V20l-3-3z"/><path class="eyes" d="M19 28v1m10-1v1"/><path class="lines" d="M16 22l5 2m11-2l-5 2m-7 12h8"/>"#
        }
        Opponent::Queen => {
            r#"<circle class="queen" cx="24" cy="30" r="15"/><path class="crown" d="M11 20L8 6l9 6 7-9 7 9 9-6-3 14z"/><path class="lines" d="M15 28q3 3 6 0m6 0q3 3 6 0m-13 9q5 3 9-1"/>"#
        }
        Opponent::Friend => {
            r#"<circle class="one" cx="16" cy="19" r="13"/><circle class="other" cx="32" cy="30" r="13"/><path class="lines" d="M11 15v2m8-2v2m-8 5q3 3 6 1m11 3v2m8-2v2m-8 6q4 3 8 0"/>"#
        }
    };
    svg(48, HIDDEN, features)
}
