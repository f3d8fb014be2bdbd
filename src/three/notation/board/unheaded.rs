//! Which nine columns are the squares, in a table with no header. One answer serves every row.

use super::{
    answers::Answers,
    meaning::{Legend, Nine},
};
use crate::{
    reading::{Alphabet, Gap, Kind, Origin, Symbol, Word, Words, count},
    three::notation::found::{Assumption, Problem},
};

/// How many rows wait, while more than one answer fits them all.
const MOST_ROWS: usize = 200;

#[derive(Clone, Debug, Default)]
pub(super) struct Unheaded {
    /// The number of columns, or 0 outside a table.
    pub width: usize,
    /// The columns in which the squares could start.
    starts: Vec<usize>,
    is_guess: bool,
    /// Whether its rows write something on an empty square, so that a row of blanks is no board.
    pub writes_empties: bool,
    held: Vec<(Origin, Vec<Symbol>)>,
}

impl Unheaded {
    pub fn row(&mut self, line: u64, cells: Vec<Symbol>, answers: &mut Answers) {
        answers.strokes.get_or_insert_default();
        let origin = answers.items.answer(line);
        if cells.iter().all(Symbol::is_blank) && (self.writes_empties || cells.len() > 11) {
            return;
        }
        let fits = |start: &usize| cells.get(*start..start + 9).is_some_and(is_plausible);
        let is_short = cells.len() < self.width;
        if cells.len() != self.width && !(is_short && self.starts.iter().any(fits)) {
            self.end(answers);
            (self.width, self.starts) = (cells.len(), starts(&cells));
        } else if self.starts.len() > 1 && self.starts.iter().any(fits) {
            self.starts.retain(fits);
        } else if !self.starts.iter().any(fits) && !self.is_guess && starts(&cells).iter().any(fits)
        {
            // Words in the columns before the squares may take more room or less.
            self.starts = starts(&cells);
        }
        self.held.push((origin, cells));
        if self.starts.len() <= 1 || self.held.len() == MOST_ROWS {
            self.settle(answers);
        }
    }

    /// The cells of a further row, if it is as plain as those of most big files.
    pub fn plain(&self, text: &str, alphabet: &Alphabet) -> Option<Vec<Symbol>> {
        if self.width == 0
            || !text.bytes().all(|c| c.is_ascii_alphanumeric() || b",.-".contains(&c))
        {
            return None;
        }
        let cell = |cell: &str| match *cell.as_bytes() {
            [] => Symbol::BLANK,
            [only] => alphabet.character(only.into()),
            [first, ..] => {
                alphabet.word(cell).unwrap_or(Symbol { kind: Kind::Unknown, written: first.into() })
            }
        };
        let mut cells = Vec::with_capacity(self.width);
        cells.extend(text.split([',']).map(cell));
        let fits = |&start: &usize| cells.get(start..start + 9).is_some_and(is_plausible);
        (cells.len() == self.width && self.starts.iter().any(fits)).then_some(cells)
    }

    /// Whether they are a title with a spreadsheet's empty cells after it, which then are no squares.
    pub fn is_title(&mut self, text: &str, cells: &[Symbol]) -> bool {
        let is_title = self.width == 0
            && !text.contains(char::is_numeric)
            && cells[0].is_unknown()
            && cells.iter().skip_while(|it| it.is_unknown()).all(Symbol::is_blank)
            && count(cells, Symbol::is_blank) >= 8;
        self.writes_empties |= is_title;
        is_title
    }

    /// Whether a line with words and too few squares is one of the rows all the same.
    pub fn is_damaged_row(&self, text: &str, words: &Words) -> bool {
        // A title such as `Next, X to play` has a comma and a symbol too.
        let is_worded = text.contains(", ") && text.starts_with(char::is_alphabetic);
        self.width > 0
            && words.has_fields
            && words.has_prose()
            && words.symbols.len() > usize::from(is_worded)
            && !text.to_lowercase().starts_with("total")
    }

    pub fn end(&mut self, answers: &mut Answers) {
        self.settle(answers);
        (self.width, self.is_guess, self.writes_empties) = (0, false, false);
    }

    /// Reads the rows that wait, by the first answer that fits.
    pub fn settle(&mut self, answers: &mut Answers) {
        self.is_guess |= self.starts.len() > 1 || self.held.len() > 1;
        self.starts.truncate(1);
        for (origin, cells) in self.held.drain(..) {
            let start = self.starts.first().copied().unwrap_or(0);
            let mut nine = Nine::new(cells.iter().skip(start).copied());
            let is_alike = |it: &&Symbol| {
                if nine.is_numeric() { it.is_code() } else { it.is_mark() || it.says_empty() }
            };
            let others = cells.iter().take(start).chain(cells.iter().skip(start + 9));
            // A winner or a score may stand beside the squares, but more than that is another board.
            let is_too_long = others.filter(is_alike).count() > 2;
            let blanks = nine.count(Symbol::is_blank);
            if nine.count(Symbol::is_mark) < 9 && blanks < 9 {
                self.writes_empties = blanks == 0;
            }
            if cells.len() < self.width {
                nine.assumed = Some(Assumption::ShortRow);
            } else if blanks == 9 && (origin.line > 1 || cells.len() > 9) {
                nine.assumed = Some(Assumption::EmptyBoard);
            } else if self.is_guess {
                nine.assumed = Some(Assumption::Columns(start + 1, start + 9));
            } else if nine.is_numeric() && cells.len() > 9 {
                nine.assumed = Some(Assumption::Counts);
            }
            answers.found.push((
                origin,
                if is_too_long { Err(Problem::Squares(cells.len())) } else { Ok(nine) },
            ));
        }
    }
}

/// The line as columns, if nine or more in a row have a symbol each.
pub(super) fn cells(line: &str, words: &Words) -> Option<Vec<Symbol>> {
    let Words { all, bars, has_fields, .. } = words;
    let run = words.runs().find(|run| run[0].size() == 1 && run.len() >= 9)?;
    let are_numbers = words.of(run).iter().all(Symbol::is_number);
    let is_tabular = *has_fields || are_numbers && run.len() == all.len();
    let is_boxed = *bars > 10 && line.trim_start().starts_with("||");
    let is_grouped = run.len() == 9 && run[1..].iter().any(|word| word.gap != run[1].gap);
    let is_moves = are_numbers && words.has_prose() && count(words.of(run), Symbol::is_code) < 7;
    if !is_tabular || is_boxed || is_grouped || is_moves || run[0].is_listed {
        return None;
    }
    // Between semicolons, a comma is a decimal point.
    let inside = if line.matches(';').count() < 8 { Gap::Space } else { Gap::Comma };
    let mut cells = Vec::with_capacity(all.len());
    for field in all.chunk_by(|_, next| *has_fields && next.gap <= inside) {
        let text = &line[field[0].bytes.start..field[field.len() - 1].bytes.end];
        let other = Symbol { kind: Kind::Unknown, written: text.chars().next().unwrap_or(' ') };
        let symbol = |word: &Word| {
            if word.size() == 1 { words.symbols[word.symbols.start] } else { other }
        };
        // A field of several words is one column, unless it leads in to the squares or out.
        let leads_out = cells.len() == 8 && field[0].size() == 1 && !text.contains(',');
        if field.len() > 1
            && !leads_out
            && !text.contains([':', '='])
            && (text.contains(',') || field.iter().any(|word| word.size() == 0))
        {
            cells.push(other);
        } else {
            cells.extend(field.iter().map(symbol));
        }
    }
    let is_framed = *bars == 10 && cells.len() == 11 && cells[0].is_blank() && cells[10].is_blank();
    Some(if is_framed { cells[1..10].into() } else { cells })
}

fn is_plausible(squares: &[Symbol]) -> bool {
    let mut others = squares.iter().filter(|it| !it.is_mark());
    let has_one_empty = others.next().is_none_or(|first| {
        !first.is_unknown() && !first.is_number() && others.all(|it| it == first)
    });
    has_one_empty || Legend::default().board(&Nine::new(squares.iter().copied())).is_ok()
}

/// Where the squares could start in one row, the likeliest first.
fn starts(cells: &[Symbol]) -> Vec<usize> {
    let all = 0..cells.len().saturating_sub(8).min(32);
    let window = |start: usize| &cells[start..start + 9];
    let mut starts: Vec<usize> = all.clone().filter(|&start| is_plausible(window(start))).collect();
    // Beside squares with no numbers, a number is an identifier.
    if starts.iter().any(|&start| count(window(start), Symbol::is_number) == 0) {
        starts.retain(|&start| count(window(start), Symbol::is_number) == 0);
    }
    starts.sort_by_key(|&start| count(window(start), Symbol::is_blank));
    if starts.is_empty() {
        starts.extend(all.min_by_key(|&start| count(window(start), Symbol::is_unknown)));
    }
    starts
}
