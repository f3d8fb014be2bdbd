//! The board of Four in a Row. It is 700 units wide and 600 high.

use noughts::{
    Mark,
    four::{Board, Line, Place, training::lines_through},
};

use super::Markup;

/// A disc carries its letter, so that colour is never the only sign.
pub(super) const fn disc_shape(mark: Mark) -> &'static str {
    match mark {
        Mark::X => {
            r##"<g class="disc by-X"><circle cx="50" cy="50" r="42" fill="#c8401f"/><path stroke="#fffdf8" stroke-width="9" d="M36 36l28 28M64 36L36 64"/></g>"##
        }
        Mark::O => {
            r##"<g class="disc by-O"><circle cx="50" cy="50" r="42" fill="#08737f"/><path stroke="#fffdf8" stroke-width="9" d="M50 33a17 17 0 0 0 0 34 17 17 0 0 0 0-34"/></g>"##
        }
    }
}

pub fn disc(mark: Mark) -> Markup {
    Markup::svg(100, disc_shape(mark))
}

/// One column, with where its next disc would come to rest.
pub fn landing(mark: Mark, place: Place) -> Markup {
    let (down, disc) = (corner(place).1, disc_shape(mark));
    let dot = r#"<circle class="dot" cx="50" cy="50" r="7"/>"#;
    Markup::oblong(100, 600, &format!(r#"<g transform="translate(0 {down})">{dot}{disc}</g>"#))
}

pub fn frame() -> Markup {
    whole(&frame_shape())
}

/// A stroke through each line.
pub fn strikes(board: Board) -> Markup {
    whole(&board.lines().map(strike).collect::<String>())
}

pub fn diagram(board: Board) -> Markup {
    let discs = Place::all().filter_map(|place| Some(on(place, disc_shape(board.get(place)?))));
    squared(&discs.chain(board.lines().map(strike)).collect::<String>())
}

pub fn line_counts() -> Markup {
    let count = |place: Place| {
        let lines = lines_through(place);
        on(place, &format!(r#"<text x="50" y="68">{lines}</text>"#))
    };
    squared(&Place::all().map(count).collect::<String>())
}

pub(super) fn whole(drawing: &str) -> Markup {
    Markup::oblong(700, 600, drawing)
}

/// In its frame, and in the middle of a square, as the other games' diagrams are.
fn squared(drawing: &str) -> Markup {
    let frame = frame_shape();
    Markup::svg(
        700,
        &format!(r#"<g class="racked" transform="translate(0 50)">{frame}{drawing}</g>"#),
    )
}

/// The holes are one path, as each element costs the browser time.
fn frame_shape() -> String {
    let hole = |(x, y)| format!("M{x} {y}m0-42a42 42 0 0 0 0 84 42 42 0 0 0 0-84z");
    let holes: String = Place::all().map(middle).map(hole).collect();
    format!(
        r##"<rect class="panel" width="700" height="600" rx="28" fill="#ddd4c3"/><path class="hole" fill="#fffdf8" d="{holes}"/>"##
    )
}

/// Moves a drawing of one place to where that is.
pub(super) fn on(place: Place, drawing: &str) -> String {
    let (x, y) = corner(place);
    format!(r#"<g transform="translate({x} {y})">{drawing}</g>"#)
}

/// A path that joins each of a line's places to the next, and keeps clear of their marks.
pub(super) fn links(line: Line) -> String {
    let link = |pair: &[(usize, usize)]| {
        let near = |(x, y): (usize, usize), (far_x, far_y): (usize, usize)| {
            format!("{} {}", (5 * x + 3 * far_x) / 8, (5 * y + 3 * far_y) / 8)
        };
        format!("M{}L{}", near(pair[0], pair[1]), near(pair[1], pair[0]))
    };
    line.places().map(middle).windows(2).map(link).collect()
}

fn strike(line: Line) -> String {
    let [(x, y), .., (end_x, end_y)] = line.places().map(middle);
    format!(
        r##"<path class="strike" stroke="#25272e" stroke-width="11" pathLength="1" d="M{x} {y}L{end_x} {end_y}"/>"##
    )
}

pub(super) fn middle(place: Place) -> (usize, usize) {
    let (x, y) = corner(place);
    (x + 50, y + 50)
}

fn corner(place: Place) -> (usize, usize) {
    (place.column().index() * 100, usize::from(6 - place.row()) * 100)
}
