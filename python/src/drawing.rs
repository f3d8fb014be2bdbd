//! A position for people: as text, and as a picture for notebooks.

use noughts::{
    Mark,
    app::games::{Playable, Ruled},
};

use crate::arrays::for_each_piece;

/// The rows of the board, with any line in square brackets, and the mark that vanishes next in
/// round ones.
pub fn text<G: Ruled>(game: &G) -> String {
    let (rows, columns) = (G::Rules::ROWS, G::Rules::COLUMNS);
    let vanishing = G::Rules::vanishing(game.position()).map(G::Rules::number);
    let (mut cells, on_a_line) =
        (vec![" . ".to_owned(); rows * columns], G::Rules::lines(game.board()).concat());
    for_each_piece::<G::Rules>(game.position(), |index, mark, _| {
        cells[index] = match mark {
            mark if on_a_line.contains(&index) => format!("[{mark}]"),
            mark if vanishing == Some(index as u8 + 1) => format!("({mark})"),
            mark => format!(" {mark} "),
        };
    });
    let rows = cells.chunks(columns).map(|row| row.concat().trim_end().to_owned());
    rows.collect::<Vec<_>>().join("\n")
}

/// A place is 100 units wide. Each move has its number, and a mark that will vanish fades with age.
pub fn svg<G: Ruled>(game: &G) -> String {
    let (rows, columns) = (G::Rules::ROWS, G::Rules::COLUMNS);
    let (width, height) = (columns * 100, rows * 100);
    let centre = |index: usize| (index % columns * 100 + 50, index / columns * 100 + 50);

    let across = (1..rows).map(|row| format!("M8 {}H{}", row * 100, width - 8));
    let down = (1..columns).map(|column| format!("M{} 8V{}", column * 100, height - 8));
    let grid: String = across.chain(down).collect();
    let mut shapes = format!(r##"<path stroke="#cfc5b2" stroke-width="4" d="{grid}"/>"##);
    for number in game.legal_moves().map(G::Rules::number) {
        let (x, y) = centre(usize::from(number) - 1);
        shapes += &format!(r##"<text x="{x}" y="{}" fill="#756f62">{number}</text>"##, y + 11);
    }
    for_each_piece::<G::Rules>(game.position(), |index, mark, age| {
        let ((x, y), shape) = (centre(index), strokes(mark));
        let opacity = 100 - 30 * age.saturating_sub(1);
        shapes += &format!(r#"<g transform="translate({x} {y})" opacity="{opacity}%">{shape}</g>"#);
    });
    for line in G::Rules::lines(game.board()) {
        let points = line.into_iter().map(centre).map(|(x, y)| format!("{x},{y} "));
        let points: String = points.collect();
        shapes += &format!(r##"<polyline stroke="#25272e" stroke-width="6" points="{points}"/>"##);
    }

    let pixels = (280 / columns).min(56);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" role="img" aria-label="{}" fill="none" stroke-width="10" stroke-linecap="round" font-family="sans-serif" font-size="32" text-anchor="middle"><rect width="{width}" height="{height}" rx="12" fill="#fffdf8"/>{shapes}</svg>"##,
        columns * pixels,
        rows * pixels,
        game.board(),
    )
}

const fn strokes(mark: Mark) -> &'static str {
    match mark {
        Mark::X => r##"<path stroke="#c8401f" d="M-22-22L22 22M22-22L-22 22"/>"##,
        Mark::O => r##"<circle stroke="#08737f" r="24"/>"##,
    }
}
