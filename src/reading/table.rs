//! Rows under a header, with one delimiter throughout.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::{
    label::Label,
    names::Captions,
    record::{Fault, Fit, Origin, Row, Sink},
    symbol::is_decimal,
};

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub names: Vec<String>,
    pub fit: Fit,
    cutter: Cutter,
    captions: Captions,
    /// Whether the header has spaces after its commas, as a sentence does.
    may_be_prose: bool,
}

impl Table {
    pub fn new(names: Vec<String>, delimiter: u8, sink: &mut impl Sink) -> Self {
        let (fit, captions) = (sink.header(&names), Captions::new(&names));
        Self { names, fit, cutter: Cutter::new(delimiter), captions, may_be_prose: false }
    }

    /// The table that this line could be the header of.
    pub fn headed_by(text: &str, sink: &mut impl Sink) -> Option<Self> {
        let counts_up = || {
            text.bytes()
                .filter(u8::is_ascii_digit)
                .skip_while(|&c| c == b'0')
                .take(8)
                .eq(b'1'..=b'8')
        };
        if text.len() < 5 || !(is_wordy(text) || counts_up()) {
            return None;
        }
        let delimiter = delimiter(text);
        let rough = || text.split(char::from(delimiter)).map(plain).filter(|cell| !cell.is_empty());
        // Rows repeat themselves, and names never do.
        let repeats = rough().take(5).enumerate().any(|(at, a)| rough().take(at).any(|b| a == b));
        if repeats {
            return None;
        }
        let is_data = |cell: &str| {
            cell.len() > 2 && is_marks(cell) || cell.contains([':', '?']) && delimiter == b' '
        };
        if rough().count() < if delimiter == b' ' { 3 } else { 1 } || rough().any(is_data) {
            return None;
        }
        let names = Cutter::new(delimiter)
            .cut(text, |cells| cells.iter().map(|&cell| plain(cell).into()).collect())?;
        let table = Self { may_be_prose: text.contains(", "), ..Self::new(names, delimiter, sink) };
        let width = table.names.len();
        let letters = |cell: &str| cell.chars().filter(|c| c.is_alphabetic()).count();
        let words = rough().filter(|cell| letters(cell) > 2 || cell.eq_ignore_ascii_case("id"));
        let (cells, named) = (rough().count(), rough().filter(|cell| is_name(cell)).count());
        let are_names = named == cells && words.count() * 2 >= cells.max(3)
            || named >= 9 && named * 4 >= cells * 3 && delimiter != b' ';
        let leads_in = |lead: &str| {
            lead.contains(": ")
                || delimiter == b'|' && lead.ends_with(':')
                || Label::split(lead).is_some() && rough().skip(1).all(|it| it.len() == 1)
        };
        let is_header = match (table.fit, delimiter) {
            (Fit::Strong, _) => true,
            (_, b' ') => are_names && width >= 9,
            (Fit::Weak, _) => {
                width > 1
                    && !text.contains(['=', '{'])
                    && !text.split(char::from(delimiter)).take(1).any(leads_in)
                    && rough().all(|cell| {
                        cell.len() < 3 || cell.starts_with(|c: char| c.is_alphabetic() || c == '_')
                    })
            }
            (Fit::None, _) => are_names && (width > 3 || !table.may_be_prose),
        };
        is_header.then_some(table)
    }

    /// A table with no header, whose first row this is.
    pub fn unheaded(text: &str, sink: &mut impl Sink) -> Self {
        let width = Cutter::new(delimiter(text)).cut(text, |cells| cells.len()).unwrap_or(0);
        Self::new(vec![String::new(); width], delimiter(text), sink)
    }

    /// Whether the header needs no row to prove it.
    pub fn is_certain(&self) -> bool {
        self.fit == Fit::Strong && self.names.iter().any(|name| name.contains(char::is_alphabetic))
    }

    /// Whether this line is shaped like a row.
    pub fn is_like(&mut self, text: &str) -> bool {
        let (width, fit, is_spaced) = (self.names.len(), self.fit, self.cutter.delimiter == b' ');
        let is_unlike = self.may_be_prose && !text.contains(", ");
        let like = self.cutter.cut(text, |cells| match fit {
            Fit::None if is_spaced => cells.len() == width && text.contains(['0', '1']),
            Fit::None => cells.len() == width && !cells.iter().all(|cell| is_name(cell.trim())),
            _ if is_spaced => (width..=width + 1).contains(&cells.len()),
            Fit::Weak if is_unlike => cells.len() == width,
            Fit::Weak => cells.len() > 1,
            Fit::Strong => cells.len() * 2 > width,
        });
        like.unwrap_or(true)
    }

    /// Whether this line is one record across its cells, so that the header was only a title.
    pub fn is_title_of(&mut self, text: &str, sink: &mut impl Sink) -> bool {
        let (width, fit, may_be_prose) = (self.names.len(), self.fit, self.may_be_prose);
        let is_vague = width < 9 && (may_be_prose || fit == Fit::None);
        let is_across = |cells: &[&str]| {
            // A mark or two among other cells say who started or won.
            let marks = cells.iter().filter(|cell| is_marks(cell)).count();
            let is_drawn = marks > if may_be_prose { 0 } else { cells.len() / 2 };
            (cells.len() > width || text.starts_with('[') || is_vague && is_drawn)
                && cells.iter().all(|cell| sink.holds(cell) == Fit::None)
                && sink.holds(text) == Fit::Strong
        };
        fit != Fit::Strong && self.cutter.cut(text, is_across) == Some(true)
    }

    pub fn row(&mut self, line: u64, text: &str, sink: &mut impl Sink) {
        let Self { names, captions, cutter, .. } = self;
        let is_spaced = cutter.delimiter == b' ';
        let read = cutter.cut(text, |cells| {
            // pandas and R print an index that has no name.
            let cells = &cells[usize::from(is_spaced && cells.len() == names.len() + 1)..];
            if cells.iter().map(|cell| plain(cell)).eq(names.iter())
                || is_footer(cells, names.len())
            {
                return;
            }
            let origin = captions.origin(line, |column| Some((*cells.get(column)?).into()));
            if cells.iter().skip(names.len()).any(|cell| !cell.trim().is_empty()) {
                sink.fault(origin, Fault::Width(cells.len(), names.len()));
            } else {
                sink.row(Row { origin, cells });
            }
        });
        if read.is_none() {
            sink.fault(Origin::at(line), Fault::OpenQuote);
        }
    }
}

/// The commonest delimiter outside quotation marks, or else the space.
pub(super) fn delimiter(text: &str) -> u8 {
    let count = |delimiter: u8| {
        text.split('"').step_by(2).flat_map(str::bytes).filter(|&c| c == delimiter).count()
    };
    let present = b",|;\t".iter().copied().filter(|delimiter| text.as_bytes().contains(delimiter));
    present.max_by_key(|&delimiter| count(delimiter)).unwrap_or(b' ')
}

fn plain(cell: &str) -> &str {
    cell.trim().trim_matches(['"', '\'', '*', '`'])
}

/// Whether it has a letter that is no square.
pub(super) fn is_wordy(text: &str) -> bool {
    text.bytes().any(|c| c.is_ascii_alphabetic() && !b"XOBxob".contains(&c))
}

fn is_marks(cell: &str) -> bool {
    !cell.eq_ignore_ascii_case("box")
        && cell.contains(['X', 'O', 'x', 'o', '.'])
        && cell.chars().all(|c| !c.is_alphanumeric() || "XOBxob".contains(c))
}

fn is_name(cell: &str) -> bool {
    let words = || cell.split(' ');
    cell == "#"
        || cell.starts_with(char::is_alphabetic)
            && !is_marks(cell)
            && !cell.contains(": ")
            && words().count() <= 4
            && !(words().count() > 2 && words().any(|word| word.parse::<u8>().is_ok()))
}

/// A total, a remark or a row of dashes for the columns' units.
fn is_footer(cells: &[&str], width: usize) -> bool {
    const TOTALS: [&str; 6] = ["total", "totals", "grand total", "sum", "mean", "average"];
    const REMARKS: [&str; 6] = ["source:", "note:", "generated ", "exported ", "# ", "// "];
    let mut filled = cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty());
    let Some(first) = filled.next() else { return false };
    let starts =
        |start: &&str| first.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
    if TOTALS.iter().any(|total| total.eq_ignore_ascii_case(first.trim_end_matches(':'))) {
        filled.all(|cell| cell.len() < 9 && is_decimal(&cell.replace(',', ".")))
    } else if REMARKS.iter().any(starts) || first.ends_with(" rows)") {
        cells.len() < width || filled.next().is_none()
    } else {
        width != 9 && width > 3 && cells.iter().all(|cell| cell.trim() == "-")
    }
}

/// Cuts a row into cells.
#[derive(Debug)]
pub(super) struct Cutter {
    delimiter: u8,
    /// Made when the first quotation mark is met, since that takes a while.
    csv: Option<Box<csv_core::Reader>>,
}

/// The parser holds nothing between rows, and its own clone loses its tables.
impl Clone for Cutter {
    fn clone(&self) -> Self {
        Self::new(self.delimiter)
    }
}

impl Cutter {
    pub const fn new(delimiter: u8) -> Self {
        Self { delimiter, csv: None }
    }

    /// Gives nothing if the text ends inside a quoted cell.
    pub fn cut<T>(&mut self, text: &str, take: impl FnOnce(&[&str]) -> T) -> Option<T> {
        let mut cells = Vec::with_capacity(16);
        if self.delimiter == b' ' {
            cells.extend(text.split_whitespace().map(|cell| cell.trim_matches('"')));
            return Some(take(&cells));
        } else if !text.contains('"') {
            cells.extend(text.split([char::from(self.delimiter)]));
            return Some(take(&cells));
        }
        let csv = self
            .csv
            .get_or_insert_with(|| ReaderBuilder::new().delimiter(self.delimiter).build().into());
        csv.reset();
        // A space before a quotation mark would make that mere text.
        let pieces = text.split('"').enumerate().map(|(at, piece)| {
            let opens_cell = at % 2 == 0
                && piece.trim_end_matches(' ').as_bytes().last() == Some(&self.delimiter);
            if opens_cell { piece.trim_end_matches(' ') } else { piece }
        });
        let input = pieces.collect::<Vec<_>>().join("\"") + "\n";
        let (mut bytes, mut ends) = (vec![0; input.len()], vec![0; input.len()]);
        let (result, .., count) = csv.read_record(input.as_bytes(), &mut bytes, &mut ends);
        let mut start = 0;
        for &end in &ends[..count] {
            cells.push(str::from_utf8(&bytes[start..end]).unwrap_or_default());
            start = end;
        }
        (result == ReadRecordResult::Record).then(|| take(&cells))
    }
}
