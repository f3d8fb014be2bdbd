//! Quoted cells that go over several lines.

use super::{
    record::{Fit, Sink, is_invisible},
    table::{Cutter, delimiter, is_wordy},
};

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

pub(super) fn is_unpaired(text: &str) -> bool {
    text.matches('"').count() % 2 == 1
}

/// Whether the last quotation mark stands where a cell starts, unlike Python's long one.
pub(super) fn opens_cell(text: &str) -> bool {
    let unescaped = text.replace("\"\"", "");
    let before = unescaped.rsplit_once('"').map_or("", |(before, _)| before);
    let before = before.trim_matches(|c| c == ' ' || is_invisible(c));
    before.ends_with(DELIMITERS) || before.is_empty() && text.trim() != "\"\"\""
}

/// Whether a line could follow in an open cell. A quotation mark in it must end that cell.
pub(super) fn goes_on(text: &str) -> bool {
    let unescaped = text.replace("\"\"", "");
    let after = unescaped.split_once('"').map_or("", |(_, after)| after.trim_start_matches(' '));
    after.is_empty() || after.starts_with(DELIMITERS)
}

/// Hands over a row that has no header. Beside a whole record, a cell of words is a remark.
pub(super) fn unheaded(mut line: u64, row: &str, sink: &mut impl Sink) {
    let delimiter = Some(delimiter(row)).filter(|&it| it != b' ').unwrap_or(b',');
    let owned = |cells: &[&str]| cells.iter().map(|&cell| cell.to_owned()).collect::<Vec<_>>();
    let cells = Cutter::new(delimiter).cut(row, owned).unwrap_or_else(|| vec![row.into()]);
    let shortened = cells.iter().map(|cell| match cell {
        _ if cell.contains('\n') => first_word(cell).unwrap_or_default().into(),
        _ if cell.contains(char::from(delimiter)) => format!("\"{cell}\""),
        _ => cell.clone(),
    });
    let short = shortened.collect::<Vec<_>>().join(&char::from(delimiter).to_string());
    let is_whole = sink.holds(&short) != Fit::None;
    if is_whole {
        sink.text(line, &short);
    }
    for cell in cells.iter().filter(|cell| cell.contains('\n')) {
        if !is_whole || first_word(cell).is_none() {
            sink.divide();
            (line..).zip(cell.split('\n')).for_each(|(line, text)| sink.text(line, text));
            sink.divide();
        }
        line += cell.matches('\n').count() as u64;
    }
}

fn first_word(cell: &str) -> Option<&str> {
    cell.split(|c: char| !c.is_alphabetic()).find(|word| is_wordy(word))
}
