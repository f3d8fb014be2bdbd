//! A position for people: as text, and as a picture for notebooks.

use noughts::Mark;

use crate::{position::Position, rules::Rules};

/// The rows of the board, with any line in square brackets, and the mark that vanishes next in
/// round ones.
pub fn text(position: Position) -> String {
    let (rows, columns) = position.rules().shape();
    let (mut cells, on_a_line) =
        (vec![" . ".to_owned(); rows * columns], position.lines().concat());
    position.for_each_piece(|index, piece| {
        cells[index] = match piece.mark {
            mark if on_a_line.contains(&index) => format!("[{mark}]"),
            mark if position.vanishing() == Some(index as u8 + 1) => format!("({mark})"),
            mark => format!(" {mark} "),
        };
    });
    let rows = cells.chunks(columns).map(|row| row.concat().trim_end().to_owned());
    rows.collect::<Vec<_>>().join("\n")
}

/// A place is 100 units wide. Each move has its number, and a mark that will vanish fades with age.
pub fn svg(position: Position) -> String {
    let rules = position.rules();
    let (rows, columns) = rules.shape();
    let (width, height) = (columns * 100, rows * 100);
    let centre = |index: usize| (index % columns * 100 + 50, index / columns * 100 + 50);

    let across = (1..rows).map(|row| format!("M8 {}H{}", row * 100, width - 8));
    let down = (1..columns).map(|column| format!("M{} 8V{}", column * 100, height - 8));
    let grid: String = across.chain(down).collect();
    let mut shapes = format!(r##"<path stroke="#cfc5b2" stroke-width="4" d="{grid}"/>"##);
    for action in position.moves().actions() {
        let ((x, y), number) = (centre(action.into()), action + 1);
        shapes += &format!(r##"<text x="{x}" y="{}" fill="#756f62">{number}</text>"##, y + 11);
    }
    position.for_each_piece(|index, piece| {
        let ((x, y), shape) = (centre(index), strokes(piece.mark));
        let opacity = 100 - 30 * piece.age.saturating_sub(1);
        shapes += &format!(r#"<g transform="translate({x} {y})" opacity="{opacity}%">{shape}</g>"#);
    });
    for line in position.lines() {
        let points = line.into_iter().map(centre).map(|(x, y)| format!("{x},{y} "));
        let points: String = points.collect();
        shapes += &format!(r##"<polyline stroke="#25272e" stroke-width="6" points="{points}"/>"##);
    }

    let pixels = if rules == Rules::Four { 40 } else { 56 };
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" role="img" aria-label="{}" fill="none" stroke-width="10" stroke-linecap="round" font-family="sans-serif" font-size="32" text-anchor="middle"><rect width="{width}" height="{height}" rx="12" fill="#fffdf8"/>{shapes}</svg>"##,
        columns * pixels,
        rows * pixels,
        position.board(),
    )
}

const fn strokes(mark: Mark) -> &'static str {
    match mark {
        Mark::X => r##"<path stroke="#c8401f" d="M-22-22L22 22M22-22L-22 22"/>"##,
        Mark::O => r##"<circle stroke="#08737f" r="24"/>"##,
    }
}
