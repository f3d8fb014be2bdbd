//! Lines three rows up into nine squares.

use super::meaning::{Attempt, Nine};
use crate::{
    reading::{Symbol, count},
    three::notation::found::{Assumption, Problem},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    /// It has no marks, so it may be a divider or padding.
    Weak,
    /// It is more likely a number, or the labels of the columns.
    Strong,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub symbols: Vec<Symbol>,
    /// Where each that is written stands on the line, if only spaces part them.
    pub offsets: Vec<usize>,
    pub width: usize,
    /// Whether it may be no row at all.
    pub doubt: Option<Doubt>,
    pub is_barred: bool,
    /// Whether it is its own rule, as `_X_|___|_O_` is.
    pub is_underlined: bool,
}

impl Row {
    pub fn of(symbols: [Symbol; 3]) -> Self {
        let doubt = symbols.iter().all(|it| it.is_blank() || it.is_stroke()).then_some(Doubt::Weak);
        Self { symbols: symbols.into(), doubt, ..Self::default() }
    }

    pub fn underlined(symbols: [Symbol; 3]) -> Self {
        let squares =
            symbols.map(|symbol| if symbol.written == '_' { Symbol::BLANK } else { symbol });
        Self { is_underlined: true, ..Self::of(squares) }
    }

    pub fn is_loose(&self) -> bool {
        self.offsets.len() == self.symbols.len()
    }

    fn get(&self, column: usize) -> Symbol {
        self.symbols.get(column).copied().unwrap_or(Symbol::BLANK)
    }

    fn drop_first(&mut self) {
        self.symbols.drain(..self.symbols.len().min(1));
        self.offsets.drain(..self.offsets.len().min(1));
    }
}

/// Whether they count up or down, as `1 2 3` and `c b a` do.
pub(super) fn are_labels(symbols: [Symbol; 3]) -> bool {
    let [first, middle, last] = symbols.map(|symbol| symbol.written);
    let ends = (first.min(last), middle, first.max(last));
    matches!(ends, ('0', '1', '2') | ('1', '2', '3') | ('a', 'b', 'c') | ('A', 'B', 'C'))
        && !symbols.iter().any(Symbol::is_mark)
}

/// Reads labelled rows under or over the columns' labels, which show where the columns are.
pub(super) fn by_ruler(ruler: &Row, rows: [&Row; 3]) -> Option<Nine> {
    let is_ruler = ruler.offsets.len() == 3 && are_labels([0, 1, 2].map(|at| ruler.get(at)));
    let is_labelled =
        |row: &&Row| row.is_loose() && row.offsets.first().is_some_and(|&at| at < ruler.offsets[0]);
    (is_ruler && rows.iter().all(is_labelled) && are_labels(rows.map(|row| row.get(0))))
        .then_some(())?;
    place(rows, 1, |offset| ruler.offsets.iter().position(|&at| at == offset))
}

pub(super) fn line_up(rows: [&Row; 3]) -> Attempt {
    let column = |rows: [&Row; 3], column: usize| rows.map(|row| row.get(column));
    let nine = |rows: [&Row; 3]| Nine::new(rows.iter().flat_map(|row| row.symbols.iter().copied()));
    let is_blank = |column: [Symbol; 3]| column.iter().all(Symbol::is_blank);
    // In a board of numbers, 0, 1 and 2 down the side are squares unless there is room for both.
    let has_room = !is_blank(column(rows, 3))
        || rows.iter().all(|row| count(&row.symbols, Symbol::is_number) < 3);
    let is_labelled = has_room && are_labels(column(rows, 0));
    if !is_labelled && rows.iter().all(|row| row.symbols.len() == 3) {
        return Ok(nine(rows));
    }

    // A column or two of counts is no grid with its other squares left blank.
    let width = rows[0].symbols.len();
    let is_counts = |row: &&Row| count(&row.symbols, |it| it.written.is_ascii_digit()) == width;
    if matches!(width, 1 | 2) && rows.iter().all(|row| row.symbols.len() == width && is_counts(row))
    {
        return Err(Problem::RowLength(width));
    }

    let margin = rows[0].offsets.first().filter(|_| is_labelled).map_or(0, |label| label + 2);
    let (mut rows, mut assumed) = (rows.map(Row::clone), None);
    for row in rows.iter_mut().filter(|row| !row.offsets.is_empty() && !row.is_loose()) {
        row.symbols.retain(|symbol| !symbol.is_blank());
    }
    for row in rows.iter_mut().filter(|_| is_labelled) {
        // In `2   | X |` the label stands in the first square's field.
        match &mut row.symbols[..] {
            [label, _, _] if row.is_barred => *label = Symbol::BLANK,
            _ => row.drop_first(),
        }
    }
    // Frames and spreadsheets leave empty columns at either side.
    while let Some(last @ 3..) = rows.iter().map(|row| row.symbols.len().saturating_sub(1)).max() {
        let [left, right] = [0, last].map(|at| column(rows.each_ref(), at));
        if is_blank(right) || are_labels(right) {
            let is_either = last == 3 && is_blank(left) && !rows[0].is_barred;
            assumed = is_either.then_some(Assumption::Columns(1, 3));
            rows.iter_mut().for_each(|row| row.symbols.truncate(last));
            if rows[0].is_barred && last > 3 && is_blank(left) {
                rows.iter_mut().for_each(Row::drop_first);
            }
        } else if is_blank(left) {
            rows.iter_mut().for_each(Row::drop_first);
        } else {
            break;
        }
        if are_labels(column(rows.each_ref(), 0)) && rows.iter().all(|row| row.symbols.len() > 3) {
            rows.iter_mut().for_each(Row::drop_first);
        }
    }
    let is_spaced = |row: &Row| {
        row.is_loose() && row.symbols.len() <= 3 && count(&row.symbols, Symbol::says_empty) == 0
    };
    match rows.iter().find(|row| row.symbols.len() != 3) {
        None => Ok(Nine { assumed, ..nine(rows.each_ref()) }),
        Some(_) if rows.iter().all(is_spaced) => by_spacing(rows.each_ref(), margin),
        // A spreadsheet may leave out the empty cells that end a row.
        Some(_)
            if rows.iter().all(|row| {
                row.symbols.len() <= 3
                    && !row.is_barred
                    && count(&row.symbols, |it| it.is_mark() || it.is_blank()) == row.symbols.len()
            }) && rows.iter().any(|row| row.get(0).is_blank()) =>
        {
            Ok(Nine::new((0..9).map(|square| rows[square / 3].get(square % 3))))
        }
        Some(row) => Err(Problem::RowLength(row.symbols.len())),
    }
}

/// Puts each symbol after the first few in the column that its offset gives.
fn place(rows: [&Row; 3], skipped: usize, column: impl Fn(usize) -> Option<usize>) -> Option<Nine> {
    let mut nine = Nine::BLANK;
    for (row, squares) in rows.iter().zip(nine.symbols.chunks_mut(3)) {
        for (&symbol, &offset) in row.symbols.iter().zip(&row.offsets).skip(skipped) {
            *squares.get_mut(column(offset)?)? = symbol;
        }
    }
    Some(nine)
}

/// Finds three evenly spaced columns that hold every symbol.
fn by_spacing(rows: [&Row; 3], margin: usize) -> Attempt {
    let spaced = |left: usize, pitch: usize| {
        place(rows, 0, |offset| {
            offset.checked_sub(left).filter(|along| along % pitch == 0).map(|along| along / pitch)
        })
    };
    // `X O` is three squares or two with a space between. Spaces at the ends of lines tell which.
    let is_wide =
        |row: &&Row| row.symbols.is_empty() || matches!(row.width.wrapping_sub(margin), 5 | 6);
    let is_narrow = |row: &&Row| row.width == margin + 3 && !row.offsets.contains(&(margin + 2));
    match (spaced(margin, 1), spaced(margin, 2)) {
        (_, Some(wide)) if rows.iter().all(is_wide) => return Ok(wide),
        (Some(narrow), Some(wide))
            if narrow.symbols != wide.symbols && !rows.iter().any(is_narrow) =>
        {
            return Ok(narrow.assuming(Assumption::Spacing));
        }
        (Some(narrow), _) => return Ok(narrow),
        _ => {}
    }
    let leftmost = rows.iter().filter_map(|row| row.offsets.first().copied()).min().unwrap_or(0);
    let uses =
        |nine: &Nine, column: usize| (0..3).any(|row| !nine.symbols[row * 3 + column].is_blank());
    match (1..=4).find_map(|pitch| spaced(leftmost, pitch).filter(|nine| uses(nine, 2))) {
        // With a mark in each column, the margin and the pitch are plain.
        Some(nine) if uses(&nine, 1) => Ok(nine),
        spanning => Ok(spaced(margin, 2)
            .or(spanning)
            .ok_or(Problem::Spacing)?
            .assuming(Assumption::Spacing)),
    }
}
