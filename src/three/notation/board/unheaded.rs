//! Which nine columns are the squares, in a table with no header. One answer serves every row.

use super::{
    meaning::{Attempt, Legend, Nine},
    symbol::{Symbol, count},
};
use crate::{
    reading::Origin,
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
    pub fn row(&mut self, origin: Origin, cells: Vec<Symbol>, found: &mut Vec<(Origin, Attempt)>) {
        if cells.iter().all(Symbol::is_blank) && (self.writes_empties || cells.len() > 11) {
            return;
        }
        let fits = |start: &usize| cells.get(*start..start + 9).is_some_and(is_plausible);
        let is_short = cells.len() < self.width;
        if cells.len() != self.width && !(is_short && self.starts.iter().any(fits)) {
            self.end(found);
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
            self.settle(found);
        }
    }

    /// Whether these cells have squares where the rows so far have had them.
    pub fn fits(&self, cells: &[Symbol]) -> bool {
        self.starts.iter().any(|&start| cells.get(start..start + 9).is_some_and(is_plausible))
    }

    pub fn end(&mut self, found: &mut Vec<(Origin, Attempt)>) {
        self.settle(found);
        (self.width, self.is_guess, self.writes_empties) = (0, false, false);
    }

    /// Reads the rows that wait, by the first answer that fits.
    pub fn settle(&mut self, found: &mut Vec<(Origin, Attempt)>) {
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
            found.push((
                origin,
                if is_too_long { Err(Problem::Squares(cells.len())) } else { Ok(nine) },
            ));
        }
    }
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
