//! Boards that are drawn on neighbouring lines: one, a stack, or several side by side.

use super::{
    cut::cut,
    legend::Cells,
    line::on_a_line,
    row::{Row, RowKind},
    symbol::Symbol,
};
use crate::{
    common::words::count,
    reading::{context::Context, note::Note, problem::Attempt, words::is_digits},
};

const SIDE_BY_SIDE: Note = Note::new("the lines were read as grids side by side");

/// A board and the line that it starts on.
pub type Drawing = (u64, Attempt<Cells>);

/// The board in a field of a table or of JSON, which may have line ends.
pub fn in_field(text: &str, context: &Context) -> Option<Attempt<Cells>> {
    if !text.contains('\n') || text.starts_with('[') {
        return on_a_line(text, context);
    }
    let rows = text.lines().filter(|it| !it.is_empty()).map(|it| Row::new(it, context));
    let mut drawn = drawings(&rows.collect::<Option<Vec<_>>>()?, context);
    drawn.pop().filter(|_| drawn.is_empty()).map(|(_, cells)| cells)
}

/// Reads a block of lines. If its rows do not add up, no board is made of any of them, since a
/// missing row would shift all that follow.
pub fn drawings(block: &[Row], context: &Context) -> Vec<Drawing> {
    let rows = real_rows(block, context);
    let is_stack = !rows.is_empty() && rows.len().is_multiple_of(context.height);
    let grids = rows.chunks(context.height).filter(|_| is_stack);
    let stack: Vec<Drawing> = grids.map(|rows| (rows[0].line, grid(rows, context))).collect();
    let is_known = |cells: &Cells| cells.0.iter().all(Symbol::is_known);
    let is_long = |row: &&Row| row.text.len() == context.size && row.kind == RowKind::Odd;
    if stack.iter().any(|it| it.1.as_ref().is_ok_and(is_known))
        && !rows.iter().all(|it| is_long(it) && it.is_spaced(context))
    {
        return stack;
    }
    // A line of strokes, or of marks and spaces, may be a whole board too.
    let alone = |row: &Row| {
        let cells = on_a_line(&row.text, context)?.ok().filter(|it| it.is_coherent(context))?;
        (row.kind != RowKind::Whole || row.is_spaced(context)).then_some((row.line, Ok(cells)))
    };
    let is_telling = |row: &&Row| row.symbols.iter().any(|it| it.is_mark() || it.is_number());
    let cause = match rows[..] {
        _ if let Some(all) =
            abreast(block, context).or_else(|| block.iter().map(alone).collect()) =>
        {
            return all;
        }
        _ if is_stack => return stack,
        _ if rows.iter().all(|row| row.kind == RowKind::Faint) => return Vec::new(),
        [only] if !is_telling(&only) && !only.text.contains(['X', 'O']) => return Vec::new(),
        [only] if only.kind == RowKind::Odd => {
            format!("found {}, needs {}", context.places(only.symbols.len()), context.size)
        }
        _ => format!("found {}", count(rows.len() as u64, "row")),
    };
    vec![(rows[0].line, Err(context.not_a_board(cause)))]
}

/// The lines that are rows. A faint one is, unless the others make a board without it or show
/// their empty places in another way.
fn real_rows<'a>(block: &'a [Row], context: &Context) -> Vec<&'a Row> {
    let (height, is_faint) = (context.height, |row: &&Row| row.kind == RowKind::Faint);
    let whole = block.iter().filter(|row| row.kind == RowKind::Whole);
    let empty = whole.flat_map(|row| &row.symbols).find(|it| !it.is_mark() && !it.is_number());
    let is_rule = |row: &Row| {
        is_faint(&row)
            && !row.symbols[0].is_number()
            && empty.is_some_and(|&it| it != row.symbols[0])
    };
    let mut rows: Vec<&Row> =
        block.iter().filter(|it| it.kind != RowKind::Rule && !is_rule(it)).collect();
    let is_blank = |row: &Row| row.symbols.iter().all(|&it| it == Symbol::BLANK);
    let is_padded = |band: &[&Row]| is_blank(band[0]) && is_blank(band[2]);
    let is_headed = |top: &Row| {
        top.symbols[0].is_number() && is_faint(&top) || is_blank(top) && block[1].text.contains('-')
    };
    let solid = rows.iter().filter(|row| !is_faint(row)).count();
    // A spreadsheet's grids have an empty row between each two.
    let is_gap = |row: &&Row| is_faint(row) && is_blank(row);
    let are_parted = |length: usize| {
        let is_only_reading = !length.is_multiple_of(height)
            || rows.iter().filter(|it| is_gap(it)).count() == length / (height + 1);
        length % (height + 1) == height
            && rows.iter().skip(height).step_by(height + 1).all(is_gap)
            && is_only_reading
    };
    let is_cells = |row: &&Row| is_gap(row) && row.text.contains(['\t', ',', ';']);
    let has_cells_within = || rows[1..rows.len() - 1].iter().any(is_cells);
    match rows.len() {
        length if length == height => {}
        length if are_parted(length) => {
            rows = rows.chunks(height + 1).flat_map(|it| &it[..height]).copied().collect()
        }
        length if length == 3 * height && rows.chunks(3).all(is_padded) => {
            rows = rows.chunks(3).map(|it| it[1]).collect()
        }
        length if length == height + 1 && !rows[0].symbols.is_empty() && is_headed(rows[0]) => {
            rows = rows.split_off(1)
        }
        length if length == height + 1 && context.falls && is_faint(&rows[height]) => {
            rows.truncate(height)
        }
        _ if solid == height
            && !has_cells_within()
            && !rows.windows(2).any(|it| it.iter().all(is_faint)) =>
        {
            rows.retain(|it| !is_faint(it))
        }
        // Faint lines that could part the boards of a stack cannot be taken for its rows.
        length
            if length > 3 * height
                && rows.iter().skip(height).step_by(height + 1).all(is_faint) =>
        {
            rows.truncate(length - usize::from(length % height == 0));
        }
        _ => {}
    }
    rows
}

/// Grids that two or more blank columns part. A key to the squares' numbers beside them is no board.
fn abreast(block: &[Row], context: &Context) -> Option<Vec<Drawing>> {
    let line = |it: &Row| " ".repeat(it.indent) + &it.text.replace('\t', "  ");
    let lines: Vec<String> = Some(block).filter(|it| it.len() < 30)?.iter().map(line).collect();
    let written = lines.iter().flat_map(|it| it.chars().enumerate()).filter(|it| it.1 != ' ');
    let mut columns: Vec<usize> = written.map(|it| it.0).collect();
    columns.sort_unstable();
    let read = |part: &[usize]| {
        let cut = |it: &String| {
            it.chars().take(part[part.len() - 1] + 1).skip(part[0]).collect::<String>()
        };
        let rows: Vec<Row> =
            lines.iter().map(|it| Row::new(&cut(it), context)).collect::<Option<_>>()?;
        grid(&Some(real_rows(&rows, context)).filter(|it| it.len() == context.height)?, context)
            .ok()
    };
    let parts: Vec<Cells> = columns.chunk_by(|a, b| b - a <= 2).map(read).collect::<Option<_>>()?;
    let boards = Some(parts).filter(|it| it.len() > 1)?.into_iter().filter(|it| !it.is_key());
    Some(boards.map(|cells| (block[0].line, Ok(Cells(cells.0, Some(SIDE_BY_SIDE))))).collect())
}

/// Reads the rows of one board as they stand, or else without the labels at their left.
fn grid(rows: &[&Row], context: &Context) -> Attempt<Cells> {
    let plain = cells(rows, context);
    let is_plain = plain.as_ref().is_ok_and(|it| !it.0[0].is_number() || it.is_coherent(context));
    if rows.iter().all(|row| row.kind != RowKind::Odd) && is_plain {
        return plain;
    }
    let labels: Vec<(&str, usize)> = rows.iter().map(|row| leading_word(&row.text)).collect();
    let count = labels.iter().map(|it| it.0).collect::<Vec<_>>().join(" ").to_ascii_lowercase();
    let counts = |count: String| {
        ["0 1 2 3 4 5", "1 2 3 4 5 6", "a b c d e f"].iter().any(|it| it.starts_with(&count))
    };
    let are_counted = counts(count.chars().rev().collect()) || counts(count);
    // A number beside one row stands to the left of all the others.
    let margin = labels.iter().find(|it| is_digits(it.0)).map_or(0, |it| it.1);
    let unlabelled = |(&row, &(label, end)): (&&Row, &(&str, usize))| {
        let is_labelled = are_counted || is_digits(label) && end == margin;
        let text = &row.text[if is_labelled { end } else { 0 }..];
        let symbols = cut(text, context.width, context);
        let is_clear = row.written().all(|(column, _)| column > margin);
        (is_labelled || is_clear).then_some(Row { text: text.into(), symbols, ..*row })
    };
    let stripped: Option<Vec<Row>> = rows.iter().zip(&labels).map(unlabelled).collect();
    let stripped = stripped.filter(|rows| !needs_spacing(&Vec::from_iter(rows), context));
    stripped.and_then(|rows| cells(&Vec::from_iter(&rows), context).ok()).map_or(plain, Ok)
}

fn needs_spacing(rows: &[&Row], context: &Context) -> bool {
    let is_full = |row: &&Row| row.written().count() == context.width;
    rows.iter().all(|row| row.is_spaced(context)) && !rows.iter().all(is_full)
}

/// The first word of a row, after any bar of a frame, and where it ends.
fn leading_word(text: &str) -> (&str, usize) {
    let rest = text.trim_start().trim_start_matches('|').trim_start();
    let word = rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
    let end = text.len() - rest.len() + word.len();
    (word, end + usize::from(text[end..].starts_with([',', ';', ':', '\t'])))
}

fn cells(rows: &[&Row], context: &Context) -> Attempt<Cells> {
    if needs_spacing(rows, context) {
        return by_spacing(rows, context);
    }
    let bars = |row: &Row| row.text.bytes().filter(|&it| it == b'|').count();
    let cause = match rows
        .iter()
        .find(|it| it.symbols.len() != context.width || bars(it) != bars(rows[0]))
    {
        None => {
            let places: Vec<&[Symbol]> = rows.iter().map(|row| &row.symbols[..]).collect();
            return Ok(Cells(places.concat(), None));
        }
        Some(row) if row.symbols.len() == context.width => "its rows differ in their bars".into(),
        Some(row) => format!("a row has {}", context.places(row.symbols.len())),
    };
    Err(context.not_a_board(cause))
}

/// Places marks by their columns, if just one even spacing fits them all.
fn by_spacing(rows: &[&Row], context: &Context) -> Attempt<Cells> {
    let width = context.width;
    let read = |(start, step): (usize, usize)| {
        let mut symbols = vec![Symbol::BLANK; context.size];
        for (row, places) in rows.iter().zip(symbols.chunks_mut(width)) {
            for (column, mark) in row.written() {
                let offset = column.checked_sub(start).filter(|it| it % step == 0)?;
                *places.get_mut(offset / step)? = Symbol::of(mark, context);
            }
        }
        Some(symbols)
    };
    let indent = rows.iter().filter_map(|it| Some(it.written().next()?.0)).min().unwrap_or(0);
    // Rows that keep their last spaces show how wide the drawing is.
    let kept = (1..=2).find(|step| rows.iter().all(|it| it.text.len() == (width - 1) * step + 1));
    let kept = kept.filter(|_| rows.iter().any(|it| it.text.ends_with(' ')));
    let spacings = (indent.saturating_sub(4 * width)..=indent)
        .flat_map(|it| (1..=4).map(move |step| (it, step)));
    let mut readings: Vec<_> =
        spacings.filter(|&it| kept.is_none_or(|step| it == (0, step))).filter_map(read).collect();
    readings.dedup();
    // A row that is merely short has lost a symbol, unless a space stands for one elsewhere.
    let has_gap = |row: &[Symbol]| row.windows(2).any(|it| !it[0].is_mark() && it[1].is_mark());
    let only = readings
        .pop()
        .filter(|it| readings.is_empty() && (kept.is_some() || it.chunks(width).any(has_gap)));
    let unclear =
        "a row is short, or its spaces leave the columns unclear: write . where there is no mark";
    only.map(|symbols| Cells(symbols, None)).ok_or(unclear.into())
}
