//! Which nine columns of a table are the squares.

use super::{
    meaning::Nine,
    reading::{Assumption, Problem},
    symbol::Symbol,
    words::{Gap, Word},
};
use crate::Square;

/// What the lines so far have shown.
#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    /// The column of each square, where a header names them.
    named: Option<[usize; 9]>,
    /// Whether a header or a row has gone by.
    pub started: bool,
    /// Whether its rows write something on an empty square, so that a row of blanks is no board.
    pub writes_empties: bool,
}

impl Table {
    /// Learns from a line that holds no board, if it is a header.
    pub fn read_header(&mut self, line: &str, words: &[Word]) {
        let fields = words.chunk_by(|a, b| a.column == b.column);
        let fields = fields.filter(|field| field.iter().any(|word| !word.symbol.is_blank()));
        let names: Vec<(usize, String)> = fields
            .map(|field| {
                let letters =
                    field.iter().flat_map(|word| line.get(word.bytes.clone())).flat_map(str::chars);
                let name =
                    letters.filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase());
                (field[0].column, name.collect())
            })
            .collect();
        if names.len() >= 9 {
            *self = Self { named: named_columns(&names), started: true, writes_empties: false };
        }
    }

    /// The squares under the header's names, if there is a header and this line is a row of it.
    pub fn under_header(&self, line: &str, words: &[Word]) -> Option<Result<Nine, Problem>> {
        let mut fields = [&words[..0]; 9];
        for (field, column) in fields.iter_mut().zip(self.named?) {
            let from = &words[words.partition_point(|word| word.column < column)..];
            *field = &from[..from.partition_point(|word| word.column == column)];
        }
        let is_square = |field: &&[Word]| matches!(field, [word] if word.size == 1);
        if fields.iter().all(is_square) {
            return Some(Ok(Nine::new(fields.map(|field| field[0].symbol))));
        }
        let written = fields.iter().filter(|field| is_square(field) && !field[0].symbol.is_blank());
        let (field, square) =
            fields.iter().zip(Square::ALL).find(|(field, _)| !is_square(field))?;
        let text = line.get(field.first()?.bytes.start..field.last()?.bytes.end)?;
        (written.count() > 1).then(|| Err(Problem::unknown(text, square)))
    }
}

/// Finds the squares by their places (`TL`, `top-left`, `R1C1`), or as a series (`a`, `pos0`, `V1`).
fn named_columns(names: &[(usize, String)]) -> Option<[usize; 9]> {
    let mut columns = [usize::MAX; 9];
    for (column, name) in names {
        if let Some(square) = place(name) {
            columns[square.index()] = *column;
        }
    }
    if !columns.contains(&usize::MAX) {
        return Some(columns);
    }
    // A series counts up in its last character, at least along the first row.
    let follows = |a: &str, b: &str| match (a.as_bytes(), b.as_bytes()) {
        ([stem @ .., last], [same @ .., next]) => stem == same && last + 1 == *next,
        _ => false,
    };
    let series = names
        .windows(9)
        .find(|run| follows(&run[0].1, &run[1].1) && follows(&run[1].1, &run[2].1))?;
    Some(std::array::from_fn(|index| series[index].0))
}

fn place(name: &str) -> Option<Square> {
    let name = name.strip_suffix("square").unwrap_or(name);
    if let [b'r', row, b'c', column] = name.as_bytes() {
        return Square::at(row.wrapping_sub(b'0'), column.wrapping_sub(b'0'));
    }
    fn take<'a>(name: &'a str, words: [&str; 3]) -> Option<(u8, &'a str)> {
        let after = |word: &str| name.strip_prefix(word).or(name.strip_prefix(&word[..1]));
        (1..).zip(words).find_map(|(number, word)| Some((number, after(word)?)))
    }
    let (row, rest) = take(name, ["top", "middle", "bottom"])?;
    let (column, rest) = take(rest, ["left", "middle", "right"])?;
    Square::at(row, column).filter(|_| rest.is_empty())
}

/// The likeliest nine of a run of nine or more words, each of which could be a square.
pub(super) fn choose(run: &[Word], given: bool) -> Result<Nine, Problem> {
    let nine = |start: usize| Nine::new(run[start..].iter().map(|word| word.symbol));
    if run.len() == 9 {
        return if is_uneven(run) { Err(Problem::UnevenRows) } else { Ok(nine(0)) };
    }
    const UNLIKELY: usize = 3;
    let oddness = |start: usize| {
        let nine = nine(start);
        let (blanks, numbers) = (nine.count(Symbol::is_blank), nine.count(Symbol::is_number));
        if is_uneven(&run[start..start + 9]) || nine.board(given).is_err() {
            UNLIKELY
                + 1
                + nine.count(Symbol::is_unknown)
                + numbers * usize::from(!nine.is_numeric())
        } else if blanks > 0 && numbers + nine.count(Symbol::says_empty) > 0 {
            UNLIKELY
        } else {
            usize::from(blanks > 0) + 2 * usize::from(numbers > 0 && !nine.is_numeric())
        }
    };
    let starts = 0..(run.len() - 8).min(32);
    let start = starts.clone().min_by_key(|&start| oddness(start)).unwrap_or(0);
    let mut best = nine(start);

    // A column that looks like the squares may be the winner or a score. A list has no such thing.
    let is_alike = |word: &&Word| {
        let seen = best.symbols.contains(&word.symbol) && word.symbol.says_empty();
        seen || if best.is_numeric() { word.symbol.is_code() } else { word.symbol.is_mark() }
    };
    let alike = run[..start].iter().chain(&run[start + 9..]).filter(is_alike).count();
    let in_table = !run[start].listed && run[start].column + 8 == run[start + 8].column;
    if alike > if in_table { 2 } else { 0 }
        || run[start].listed
            && run[start + 8..]
                .iter()
                .skip(1)
                .any(|word| word.listed && word.bytes.is_empty() && word.symbol.is_blank())
    {
        return Err(Problem::Squares(run.len()));
    }
    let rival = |other| {
        oddness(other) < UNLIKELY.min(oddness(start) + 2) && nine(other).symbols != best.symbols
    };
    if alike > 0 || starts.clone().any(rival) {
        best.assumed = Some(Assumption::Columns(run[start].column + 1));
    }
    Ok(best)
}

/// Whether nine words are grouped, but not in threes.
fn is_uneven(nine: &[Word]) -> bool {
    let widest = nine[1..].iter().map(|word| word.gap).max().unwrap_or(Gap::Space);
    let breaks = nine[1..].iter().filter(|word| word.gap == widest).count();
    breaks <= 3 && (breaks, nine[3].gap, nine[6].gap) != (2, widest, widest)
}
