//! Lines three rows up into nine squares.

use super::{
    meaning::Nine,
    reading::{Assumption, Problem},
    symbol::{Symbol, count},
};

/// Three squares, with room for a label on each side.
const WIDEST: usize = 5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub all: [Symbol; WIDEST],
    /// Where on the line each symbol stands.
    pub offsets: [u32; WIDEST],
    pub length: usize,
    /// Why it may be no row at all.
    pub doubt: Option<Doubt>,
    /// Nothing but spaces parts its symbols, so spaces may be squares.
    pub loose: bool,
    /// It is written as a list.
    pub listed: bool,
    /// It has two bars, and the first comes straight after its first symbol.
    pub indented: bool,
    /// It is drawn as `_X_|___|_O_`, and so is its own rule.
    pub underlined: bool,
    /// What it is if its two bars turn out to be a frame.
    pub inside: Option<[Symbol; 3]>,
}

/// A line that may be a divider or a heading instead of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    /// Such as `---`: more often not a row.
    Bare,
    /// Such as `- | - | -` or `1 2 3`: more often a row.
    Spaced,
}

impl Default for Row {
    fn default() -> Self {
        Self {
            all: [Symbol::BLANK; WIDEST],
            offsets: [0; WIDEST],
            length: 0,
            doubt: None,
            loose: false,
            listed: false,
            indented: false,
            underlined: false,
            inside: None,
        }
    }
}

impl Row {
    pub fn new(symbols: &[Symbol; 3]) -> Self {
        let mut row = Self { length: 3, ..Self::default() };
        row.all[..3].copy_from_slice(symbols);
        row.doubt = (count(symbols, Symbol::is_blank) == 3).then_some(Doubt::Spaced);
        row
    }

    pub fn symbols(&self) -> &[Symbol] {
        &self.all[..self.length]
    }

    /// Adds a symbol, if there is room.
    pub fn push(&mut self, symbol: Symbol, offset: usize) -> bool {
        let room = self.length < WIDEST;
        if room {
            (self.all[self.length], self.offsets[self.length]) = (symbol, offset as u32);
            self.length += 1;
        }
        room
    }

    fn drop_first(&mut self) {
        self.all.rotate_left(1);
        self.offsets.rotate_left(1);
        self.length = self.length.saturating_sub(1);
    }
}

pub(super) fn line_up(mut rows: [Row; 3]) -> Result<Nine, Problem> {
    if rows.iter().all(|row| row.inside.is_some()) {
        return Ok(Nine::new(rows.iter().flat_map(|row| row.inside).flatten()));
    }
    let mut assumed = None;
    let any = |rows: &[Row; 3], test| rows.iter().any(|row| count(row.symbols(), test) > 0);
    let wide = |rows: &[Row; 3]| rows.iter().any(|row| row.length > 3);

    if are_labels(rows.map(|row| row.all[0])) && (wide(&rows) || any(&rows, Symbol::is_mark)) {
        for row in &mut rows {
            // In `2   | X |` the label stands in the first square's field.
            if row.indented && row.length == 3 {
                row.all[0] = Symbol::BLANK
            } else {
                row.drop_first()
            }
        }
    }
    // Then labels on the right, and the empty columns of a spreadsheet.
    for column in [4, 3] {
        let symbols =
            rows.map(|row| if column < row.length { row.all[column] } else { Symbol::BLANK });
        if !wide(&rows) || rows.iter().any(|row| row.length > column + 1) {
            break;
        }
        if count(&symbols, Symbol::is_blank) == 3 || are_labels(symbols) {
            rows.iter_mut().for_each(|row| row.length = row.length.min(column));
        }
    }
    while wide(&rows) && rows.iter().all(|row| row.all[0].is_blank()) {
        rows.iter_mut().for_each(Row::drop_first);
        assumed = rows.iter().all(|row| row.all[0].is_blank()).then_some(Assumption::Spacing);
    }

    let spaces_are_squares =
        !wide(&rows) && rows.iter().all(|row| row.loose) && !any(&rows, Symbol::says_empty);
    match rows.iter().find(|row| row.length != 3) {
        None => Ok(Nine { assumed, ..Nine::new(rows.iter().flat_map(Row::symbols).copied()) }),
        Some(_) if spaces_are_squares => by_spacing(&rows),
        Some(row) => Err(Problem::RowLength(row.length)),
    }
}

/// Whether they count up or down, as `1 2 3` and `c b a` do.
fn are_labels(column: [Symbol; 3]) -> bool {
    let [a, b, c] = column.map(|symbol| symbol.written as u32);
    let (first, last) = (a.min(c), a.max(c));
    b == first + 1
        && last == b + 1
        && matches!(char::from_u32(first), Some('0' | '1' | 'a' | 'A'))
        && count(&column, Symbol::is_mark) == 0
}

/// Finds three evenly spaced columns that hold every symbol.
fn by_spacing(rows: &[Row; 3]) -> Result<Nine, Problem> {
    let place = |left: u32, pitch: u32| {
        let mut nine = Nine::new([]);
        for (row, squares) in rows.iter().zip(nine.symbols.chunks_mut(3)) {
            for (&symbol, offset) in row.symbols().iter().zip(row.offsets) {
                let along = offset.checked_sub(left).filter(|along| along % pitch == 0)?;
                *squares.get_mut((along / pitch) as usize)? = symbol;
            }
        }
        Some(nine)
    };
    if let Some(nine) = place(0, 1) {
        return Ok(nine);
    }
    let leftmost =
        rows.iter().filter(|row| row.length > 0).map(|row| row.offsets[0]).min().unwrap_or(0);
    let mut fits = (1..=4).flat_map(|pitch| {
        (0..3).filter_map(move |column| place(leftmost.checked_sub(column * pitch)?, pitch))
    });
    let first = fits.next().ok_or(Problem::Spacing)?;
    if fits.all(|other| other.symbols == first.symbols) {
        return Ok(first);
    }
    // Failing proof, a pitch that puts marks in both outer columns, or no margin, is the likeliest.
    let spans = |nine: &Nine| {
        [0, 2].iter().all(|&column| nine.symbols[column..].iter().step_by(3).any(|s| !s.is_blank()))
    };
    let likeliest = place(0, 2).or(Some(first).filter(spans)).ok_or(Problem::Spacing)?;
    Ok(Nine { assumed: Some(Assumption::Spacing), ..likeliest })
}
