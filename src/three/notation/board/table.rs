//! Which nine columns of a table are the squares.

use super::{
    line::Line,
    meaning::Nine,
    reading::{Assumption, Problem},
    symbol::{Kind, Symbol},
    words::{Gap, Word},
};
use crate::three::Square;

/// What the lines so far have shown.
#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    /// The column of each square and the number of columns, where a header names the squares.
    named: Option<([usize; 9], usize)>,
    /// The number of columns, where one is headed `board`.
    board: Option<usize>,
    /// Whether a header or a row has gone by.
    pub started: bool,
    /// Whether its rows write something on an empty square, so that a row of blanks is no board.
    pub writes_empties: bool,
    /// How many columns its header or first row has, or 0 once a gap or a title has followed.
    pub width: usize,
}

impl Table {
    /// Learns from a line of names, and says whether it can only be a header.
    pub fn takes_header(&mut self, line: &Line) -> bool {
        let words = &line.words.all;
        let is_board = |field: &[Word]| line.quote(field).eq_ignore_ascii_case("board");
        if words.iter().all(|word| {
            word.gap < Gap::Bracket
                && word.size < 3
                && !word.symbol.is_mark()
                && !word.symbol.is_number()
        }) && line.words.separated
            && words.chunk_by(|a, b| a.column == b.column).any(is_board)
        {
            self.board = Some(line.words.columns());
            return true;
        }
        let is_name = |word: &&Word| word.symbol.is_unknown() && word.size < 9;
        if words.iter().filter(is_name).count() < 8 || line.words.columns() < 9 {
            return false;
        }
        self.read_header(line);
        self.named.is_some()
    }

    pub fn read_header(&mut self, line: &Line) {
        let fields = line.words.all.chunk_by(|a, b| a.column == b.column);
        let names: Vec<_> = fields.map(|field| (field[0].column, line.quote(field))).collect();
        let named = by_place(&names).or_else(|| by_series(&names));
        *self = Self {
            named: named.zip(Some(line.words.columns())),
            board: self.board,
            started: true,
            writes_empties: false,
            width: line.words.columns(),
        };
    }

    /// Whether it has any bearing on how a line is read.
    pub fn is_open(&self) -> bool {
        self.started || self.board.is_some() || self.width > 0
    }

    /// Takes the first row's width, and notes a shorter row: its label may stand in for a square.
    pub fn measure(&mut self, columns: usize, nine: &mut Nine) {
        if (9..self.width).contains(&columns) {
            nine.assumed = Some(Assumption::ShortRow);
        } else if self.width < 9 || columns < 9 {
            self.width = columns;
        }
    }

    pub fn read_row(&mut self, nine: &Nine) {
        self.started = true;
        if nine.count(Symbol::is_mark) < 9 {
            self.writes_empties = nine.count(Symbol::is_blank) == 0;
        }
    }

    /// Whether this line is a row under a header with a `board`.
    pub fn has_board_field(&self, line: &Line) -> bool {
        self.board.is_some_and(|width| {
            let is_filled = |word: &Word| !word.symbol.is_blank() && word.symbol.written != '-';
            line.words.columns() == width && line.words.all.iter().any(is_filled)
        })
    }

    /// Whether a line with no board on it is what remains of one like those just before it.
    pub fn has_damaged_row(&self, line: &Line) -> bool {
        let words = &line.words.all;
        if let ([word], 1) = (&words[..], self.width) {
            return word.size > 3 && line.words.symbols(word).iter().all(Symbol::is_code);
        }
        let fields = |test: fn(&Symbol) -> bool| {
            let fields = words.chunk_by(|a, b| a.column == b.column);
            fields
                .filter(|field| matches!(field, [word] if word.size == 1 && test(&word.symbol)))
                .count()
        };
        self.width >= 9
            && line.has_text()
            && (fields(|s| s.is_mark() || s.kind == Kind::Empty) > 0 || fields(Symbol::is_code) > 1)
    }

    /// The squares under the header's names, if there is a header and this line is a row of it.
    pub fn under_header(&self, line: &Line) -> Option<Result<Nine, Problem>> {
        let ((columns, width), words) = (self.named?, &line.words.all);
        let is_foreign = |word: &Word| {
            word.column >= width && !word.symbol.is_blank()
                || word.size == 9 && !line.words.symbols(word).iter().all(Symbol::is_number)
        };
        if words.iter().any(is_foreign) {
            return None;
        }
        let (mut nine, mut odd) = (Nine::BLANK, None);
        for (square, column) in Square::ALL.into_iter().zip(columns) {
            let from = &words[words.iter().position(|word| word.column == column)?..];
            match &from[..from.iter().take_while(|word| word.column == column).count()] {
                [word] if word.size == 1 => nine.symbols[square.index()] = word.symbol,
                field => odd = odd.or(Some((field, square))),
            }
        }
        let Some((field, square)) = odd else { return Some(Ok(nine)) };
        // With fewer squares than this it is a footer.
        (nine.count(Symbol::is_blank) < 8).then(|| Err(Problem::unknown(line.quote(field), square)))
    }
}

/// Names such as `TL`, `top-left-square` and `R1C1`, in any order.
fn by_place(names: &[(usize, &str)]) -> Option<[usize; 9]> {
    let mut columns = [usize::MAX; 9];
    for &(column, name) in names {
        let letters: Vec<u8> =
            name.bytes().filter(u8::is_ascii_alphanumeric).map(|c| c | 0x20).collect();
        if let Some(square) = place(letters.strip_suffix(b"square").unwrap_or(&letters)) {
            columns[square.index()] = column;
        }
    }
    columns.iter().all(|&column| column < usize::MAX).then_some(columns)
}

fn place(name: &[u8]) -> Option<Square> {
    fn take<'a>(name: &'a [u8], words: [&[u8]; 3]) -> Option<(u8, &'a [u8])> {
        let after = |word: &[u8]| name.strip_prefix(word).or(name.strip_prefix(&word[..1]));
        (1..).zip(words).find_map(|(number, word)| Some((number, after(word)?)))
    }
    if let [b'r', row, b'c', column] = name {
        return Square::at(row - b'0', column - b'0');
    }
    let (row, rest) = take(name, [b"top", b"middle", b"bottom"])?;
    let (column, rest) = take(rest, [b"left", b"middle", b"right"])?;
    Square::at(row, column).filter(|_| rest.is_empty())
}

/// Names that count up in their last character, such as `a`, `pos0` and `V1`: all nine in any
/// order, or else side by side in threes.
fn by_series(names: &[(usize, &str)]) -> Option<[usize; 9]> {
    let is_after = |first: &str, steps: u8, other: &str| match (first.as_bytes(), other.as_bytes())
    {
        ([stem @ .., start], [same @ .., end]) => stem == same && end.wrapping_sub(*start) == steps,
        _ => false,
    };
    let from = |first: &str| {
        let mut columns = [0; 9];
        for (column, steps) in columns.iter_mut().zip(0..) {
            *column = names.iter().find(|(_, other)| is_after(first, steps, other))?.0;
        }
        Some(columns)
    };
    let mut firsts = names.iter().filter(|(_, name)| name.ends_with(['0', '1', 'a', 'A'])).take(32);
    firsts.find_map(|(_, first)| from(first)).or_else(|| {
        let in_threes = |run: &&[(usize, &str)]| {
            run.chunks(3)
                .all(|row| is_after(row[0].1, 1, row[1].1) && is_after(row[0].1, 2, row[2].1))
        };
        let run = names.windows(9).find(in_threes)?;
        Some(std::array::from_fn(|index| run[index].0))
    })
}

/// The likeliest nine of a run of nine or more words, each of which could be a square.
pub(super) fn choose(run: &[Word], given: bool) -> Result<Nine, Problem> {
    let nine = |start: usize| Nine::new(&mut run[start..].iter().map(|word| word.symbol));
    if run.len() == 9 {
        return if is_uneven(run) { Err(Problem::UnevenRows) } else { Ok(nine(0)) };
    }
    // Blanks and numbers beside the squares are more often padding and identifiers.
    const UNLIKELY: usize = 3;
    let oddness = |start: usize| {
        let nine = nine(start);
        let blanks = nine.count(Symbol::is_blank) > 0;
        let numbers = if nine.is_numeric() { 0 } else { nine.count(Symbol::is_number) };
        if is_uneven(&run[start..start + 9]) || nine.board(given).is_err() {
            UNLIKELY + 1 + nine.count(Symbol::is_unknown) + numbers
        } else if blanks && nine.count(|s| s.is_number() || s.says_empty()) > 0 {
            UNLIKELY
        } else {
            usize::from(blanks) + 2 * numbers.min(1)
        }
    };
    let mut starts = 0..(run.len() - 8).min(32);
    let start = starts.clone().min_by_key(|&start| oddness(start)).unwrap_or(0);
    let (mut best, first) = (nine(start), &run[start]);

    // A column that looks like the squares may be the winner or a score. A list has no such thing.
    let is_alike = |word: &&Word| {
        let symbol = word.symbol;
        let is_empty = symbol.says_empty() || symbol.is_blank() && word.listed;
        is_empty && best.symbols.contains(&symbol)
            || if best.is_numeric() { symbol.is_code() } else { symbol.is_mark() }
    };
    let alike = run[..start].iter().chain(&run[start + 9..]).filter(is_alike).count();
    let is_in_table = !first.listed && first.column + 8 == run[start + 8].column;
    if alike > if is_in_table { 2 } else { 0 } {
        return Err(Problem::Squares(run.len()));
    }
    let close = UNLIKELY.min(oddness(start) + 2);
    if alike > 0
        || starts.any(|other| oddness(other) < close && nine(other).symbols != best.symbols)
    {
        best.assumed = Some(Assumption::Columns(first.column + 1, first.column + 9));
    }
    Ok(best)
}

/// Whether nine words are grouped, but not in threes.
fn is_uneven(nine: &[Word]) -> bool {
    let widest = nine[1..].iter().map(|word| word.gap).max().unwrap_or(Gap::Space);
    let breaks = nine[1..].iter().filter(|word| word.gap == widest).count();
    breaks <= 3 && (breaks, nine[3].gap, nine[6].gap) != (2, widest, widest)
}
