//! The 3 by 3 board. It is 300 units wide.

use noughts::{Board, Line, Mark, Square};

use super::{Markup, marks::strokes};

const GRID: &str = r##"<path class="grid" stroke="#cfc5b2" stroke-width="4" d="M100 8v284M200 8v284M8 100h284M8 200h284"/>"##;

pub fn grid() -> Markup {
    Markup::svg(300, GRID)
}

/// A stroke through each line.
pub fn strikes(board: Board) -> Markup {
    Markup::svg(300, &board.lines().map(strike).collect::<String>())
}

/// A whole board as one still image.
pub fn diagram(board: Board) -> Markup {
    let marks =
        Square::ALL.into_iter().filter_map(|square| Some(on(square, strokes(board.get(square)?))));
    let drawn: String = marks.chain(board.lines().map(strike)).collect();
    Markup::svg(
        300,
        &format!(r##"<rect class="paper" width="300" height="300" fill="#fffdf8"/>{GRID}{drawn}"##),
    )
}

/// How many lines pass through each square.
pub fn line_counts() -> Markup {
    let counts = Square::ALL.map(|square| {
        let lines = Line::ALL.iter().filter(|line| line.squares().contains(square)).count();
        on(square, &format!(r#"<text x="50" y="68">{lines}</text>"#))
    });
    Markup::svg(300, &(GRID.to_owned() + &counts.concat()))
}

/// Moves a drawing of one square to its place on the board.
pub(super) fn on(square: Square, drawing: &str) -> String {
    let (x, y) = corner(square);
    format!(r#"<g transform="translate({x} {y})">{drawing}</g>"#)
}

/// A path through the middles of a line's squares, and a little beyond.
pub(super) fn along(line: Line) -> String {
    let centres: Vec<_> =
        line.squares().into_iter().map(corner).map(|(x, y)| (x + 50, y + 50)).collect();
    let [(x, y), _, (end_x, end_y)] = centres[..] else { return String::new() };
    let (over_x, over_y) = ((end_x - x) / 8, (end_y - y) / 8);
    format!("M{} {}L{} {}", x - over_x, y - over_y, end_x + over_x, end_y + over_y)
}

fn strike(line: Line) -> String {
    let path = along(line);
    format!(
        r##"<path class="strike" stroke="#25272e" stroke-width="6" pathLength="1" d="{path}"/>"##
    )
}

fn corner(square: Square) -> (i32, i32) {
    (i32::from(square.column() - 1) * 100, i32::from(square.row() - 1) * 100)
}
