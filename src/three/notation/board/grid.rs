//! Lines three rows up into nine squares.

use super::{
    meaning::Nine,
    reading::{Assumption, Problem},
    row::{Form, Row},
    ruler,
    symbol::Symbol,
};

type Rows = [Row; 3];

pub(super) fn line_up(mut rows: Rows) -> Result<Nine, Problem> {
    if let [Some(top), Some(middle), Some(bottom)] = [0, 1, 2].map(|row| rows[row].inside) {
        return Ok(Nine::new(&mut [top, middle, bottom].as_flattened().iter().copied()));
    }
    let is_labelled = are_labels([0, 1, 2].map(|row| rows[row].all[0]));
    let margin = if is_labelled { rows[0].offsets[0] + 2 } else { 0 };
    let assumed = trim(&mut rows);
    let spaces_are_squares = rows.iter().all(|row| {
        row.form == Form::Loose && row.length <= 3 && row.count(Symbol::says_empty) == 0
    });
    match rows.iter().find(|row| row.length != 3) {
        None => Ok(Nine {
            assumed,
            ..Nine::new(&mut (0..9).map(|square| rows[square / 3].all[square % 3]))
        }),
        Some(_) if spaces_are_squares => by_spacing(&rows, margin),
        Some(row) => Err(Problem::RowLength(row.length)),
    }
}

/// Takes off the rows' labels, and the empty columns of a spreadsheet.
fn trim(rows: &mut Rows) -> Option<Assumption> {
    let width = |rows: &Rows| rows[0].length.max(rows[1].length).max(rows[2].length);
    let column = |rows: &Rows, column: usize| {
        [0, 1, 2].map(|row| *rows[row].symbols().get(column).unwrap_or(&Symbol::BLANK))
    };
    let is_blank = |column: [Symbol; 3]| column == [Symbol::BLANK; 3];

    // In a board of numbers, 0, 1 and 2 down the side are squares unless there is room for both.
    let has_room =
        !is_blank(column(rows, 3)) || rows.iter().all(|row| row.count(Symbol::is_number) < 3);
    if has_room && are_labels(column(rows, 0)) {
        for row in rows.iter_mut() {
            // In `2   | X |` the label stands in the first square's field.
            if row.form == Form::Barred && row.length == 3 {
                row.all[0] = Symbol::BLANK;
            } else {
                row.drop_first();
            }
        }
    }
    while let last @ 3.. = width(rows).saturating_sub(1) {
        if is_blank(column(rows, last)) || are_labels(column(rows, last)) {
            let could_be_margin =
                last == 3 && rows.iter().all(|row| row.length == 4) && is_blank(column(rows, 0));
            rows.iter_mut().for_each(|row| row.length = row.length.min(last));
            if could_be_margin {
                return Some(Assumption::Columns(1, 3));
            }
        } else if is_blank(column(rows, 0)) {
            rows.iter_mut().for_each(Row::drop_first);
        } else {
            break;
        }
    }
    None
}

fn are_labels(column: [Symbol; 3]) -> bool {
    ruler::are_labels(column.map(|symbol| symbol.written)) && !column.iter().any(Symbol::is_mark)
}

/// Finds three evenly spaced columns that hold every symbol.
fn by_spacing(rows: &Rows, margin: u32) -> Result<Nine, Problem> {
    let place = |left: u32, pitch: u32| {
        let mut nine = Nine::BLANK;
        for (row, squares) in rows.iter().zip(nine.symbols.as_chunks_mut::<3>().0) {
            for (&symbol, offset) in row.symbols().iter().zip(&row.offsets) {
                let along = offset.checked_sub(left).filter(|along| along % pitch == 0)?;
                *squares.get_mut((along / pitch) as usize)? = symbol;
            }
        }
        Some(nine)
    };
    // `X O` is three squares or two with a space between. Spaces at the ends of lines tell which.
    let is_wide = |row: &Row| row.length == 0 || matches!(row.width.wrapping_sub(margin), 5 | 6);
    let is_narrow = |row: &Row| row.width == margin + 3 && !row.offsets.contains(&(margin + 2));
    match (place(margin, 1), place(margin, 2)) {
        (_, Some(wide)) if rows.iter().all(is_wide) => return Ok(wide),
        (Some(narrow), Some(wide))
            if narrow.symbols != wide.symbols && !rows.iter().any(is_narrow) =>
        {
            return Ok(Nine { assumed: Some(Assumption::Spacing), ..narrow });
        }
        (Some(narrow), _) => return Ok(narrow),
        _ => {}
    }
    let leftmost =
        rows.iter().filter(|row| row.length > 0).map(|row| row.offsets[0]).min().unwrap_or(0);
    let uses =
        |nine: &Nine, column: usize| (0..3).any(|row| !nine.symbols[row * 3 + column].is_blank());
    let spanning = (1..=4).find_map(|pitch| place(leftmost, pitch).filter(|nine| uses(nine, 2)));
    match spanning {
        // With a mark in each column, the margin and the pitch are plain.
        Some(nine) if uses(&nine, 1) => Ok(nine),
        _ => {
            let likeliest = place(margin, 2).or(spanning).ok_or(Problem::Spacing)?;
            Ok(Nine { assumed: Some(Assumption::Spacing), ..likeliest })
        }
    }
}
